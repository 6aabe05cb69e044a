package night

import (
	"context"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// botLevel fills a table that would be too small.
const botLevel = "easy"

// terms is how the night's record says that one of its matches should stand.
type terms struct {
	rulings
	Seats []seating.SeatPlan
}

// rulings is the part of a match's terms that is not its seats.
type rulings struct {
	Hosted  models.Hosted
	Seconds int
	Paused  bool
	NoChat  bool
	Stopped bool
}

func (t terms) equal(other terms) bool {
	return t.rulings == other.rulings && slices.EqualFunc(t.Seats, other.Seats, func(a, b seating.SeatPlan) bool {
		return a.Name == b.Name && a.Bot == b.Bot && slices.Equal(a.Holders, b.Holders)
	})
}

func (r Record) hosted() models.Hosted {
	return models.Hosted{NightID: r.ID, Announcement: r.Message, Closes: r.Closes}
}

// terms says how each match should stand that is still going, or has a change to hear of.
func (r Record) terms() map[string]terms {
	byMatch, players := map[string]terms{}, r.Index()
	for _, seats := range r.allTables() {
		if seats.Over() && !slices.ContainsFunc(seats, func(seat models.NightSeat) bool { return seat.Unsettled }) {
			continue
		}
		round := r.roundOf(seats[0])
		want := terms{rulings: rulings{Hosted: r.hosted(), Seconds: r.DecisionSeconds, Paused: r.Paused != 0, NoChat: !r.Chat, Stopped: round.Stopped}}
		want.Hosted.Discarded = round.Discarded
		for _, seat := range seats {
			want.Seats = append(want.Seats, seatPlan(r.Language(), players.At(seat)))
		}
		byMatch[seats[0].MatchID] = want
	}
	return byMatch
}

// seatPlan ties the seat to no profile, so only the host can rename it and no result outlives the night.
func seatPlan(language *msg.Language, people []models.NightPerson) seating.SeatPlan {
	if len(people) == 0 {
		return seating.SeatPlan{Bot: botLevel}
	}
	plan := seating.SeatPlan{Name: names.Together(language, Names(people))}
	for _, person := range people {
		if hold := (models.Hold{ProfileID: person.ProfileID}); person.ProfileID != "" && !slices.Contains(plan.Holders, hold) {
			plan.Holders = append(plan.Holders, hold)
		}
	}
	return plan
}

// unsettleSeats marks the seats whose matches have to hear of a change, even when they are over.
func (r Record) unsettleSeats(is func(models.NightSeat) bool) {
	for i, seat := range r.Seats {
		if is(seat) {
			r.Seats[i].Unsettled, r.Unsettled = true, true
		}
	}
}

// playerNames gives each player's name by id.
func (r Record) playerNames() map[string]string {
	byID := make(map[string]string, len(r.People))
	for _, person := range r.People {
		if isPlayer(person) {
			byID[person.ID] = person.Name
		}
	}
	return byID
}

// unsettleRenamed marks the seats of everyone who has come, gone or been renamed.
func (r Record) unsettleRenamed(before map[string]string) {
	now := r.playerNames()
	r.unsettleSeats(func(seat models.NightSeat) bool {
		return before[seat.PersonID] != now[seat.PersonID] || before[seat.SecondID] != now[seat.SecondID] || before[seat.ThirdID] != now[seat.ThirdID]
	})
}

// apply brings a match into line with its terms. Doing so twice changes nothing.
func (s *Service) apply(ctx context.Context, matchID string, want terms) error {
	_, err := s.tables.Change(ctx, matchID, func(d *table.Draft) error {
		if d.Status != models.Playing {
			applyToFinished(d, want)
		} else if err := s.applyInPlay(d, want); err != nil {
			return err
		}
		if !d.TermsChanged() && d.Version == d.From.Version {
			return table.ErrUnchanged
		}
		return nil
	})
	return err
}

// applyToFinished changes only what a match is called. Who played it stays as it was.
func applyToFinished(d *table.Draft, want terms) {
	d.Discarded = want.Hosted.Discarded
	for number, plan := range want.Seats {
		if plan.Bot != "" {
			plan.Name = names.Former
		}
		if d.Seats[number].Bot == "" {
			d.Seats[number].Name = plan.Name
		}
	}
}

func (s *Service) applyInPlay(d *table.Draft, want terms) error {
	holds, err := s.store.Holds(d.Context(), d.ID)
	if err != nil {
		return err
	}
	for number, plan := range want.Seats {
		if err := s.applySeat(d, number, plan, holds); err != nil {
			return err
		}
	}
	d.Hosted, d.NoChat = want.Hosted, want.NoChat
	if want.Stopped {
		return clocks.EndMatch(d)
	}
	clocks.SetPaused(d, want.Paused)
	if d.Seconds != want.Seconds {
		d.Seconds = want.Seconds
		d.RestartClocks()
	}
	return nil
}

func (s *Service) applySeat(d *table.Draft, number int, plan seating.SeatPlan, holds []models.Hold) error {
	seat := d.Seats[number]
	holds = slices.DeleteFunc(slices.Clone(holds), func(hold models.Hold) bool { return hold.Seat != number })
	arrives := slices.ContainsFunc(plan.Holders, func(wanted models.Hold) bool {
		return !slices.ContainsFunc(holds, func(hold models.Hold) bool { return hold.ProfileID == wanted.ProfileID })
	})
	if seat.Bot == plan.Bot && (plan.Bot != "" || (!arrives && len(holds) == len(plan.Holders) && seat.Name == plan.Name)) {
		return nil
	}
	d.Rows.Vacated = append(d.Rows.Vacated, number)
	if err := s.seating.FillSeat(d, number, plan); err != nil {
		return err
	}
	if seat.Bot == plan.Bot {
		// It is the same people, renamed or between devices. Arriving on a new one ends a stand-in.
		d.Seats[number].Orders, d.Seats[number].StandIn = seat.Orders, seat.StandIn && !arrives
	}
	if arrives || seat.Bot != "" {
		d.RestartClock(game.Seat(number))
	}
	return nil
}
