package table

import (
	"context"
	"slices"
	"strings"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/names"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Plan describes a new match.
type Plan struct {
	Game    *game.Game
	Options map[string]any
	Seats   []SeatPlan
	// First is the planned seat that starts. The seats are turned to make it seat 0.
	First     int
	CreatorID string
}

// SeatPlan describes one seat: a bot's, an open one, or else a named person's.
type SeatPlan struct {
	Name string
	Bot  string
	Open bool
	// ProfileID is the person whose seat it is.
	ProfileID string
	// Holders are the profiles whose browsers may play it.
	Holders []string
}

// Create stores a new match. It starts at once unless a seat is open.
func (s *Service) Create(plan Plan) (*Snapshot, error) {
	d := newDraft(&Snapshot{Rules: plan.Game})
	if err := s.commit(d, func(d *draft) error { return d.lay(plan) }); err != nil {
		return nil, err
	}
	s.admit(d.Snapshot)
	return d.Snapshot, nil
}

// admit puts a newly stored match in memory.
func (s *Service) admit(match *Snapshot) {
	t := s.enter(match.ID)
	defer s.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.current.Load() == nil {
		s.publish(t, match)
	}
}

func (d *draft) lay(plan Plan) error {
	setup, err := plan.Game.NewSetup(len(plan.Seats), plan.Options)
	if err != nil {
		return Refuse(Invalid, "%v", err)
	}
	d.Match = models.Match{
		ID: secret.ID(), Game: plan.Game.ID, Options: setup.Options, Revision: setup.Revision, Seed: secret.Seed(),
		CreatorID: plan.CreatorID, Created: d.now, Seats: make([]models.Seat, setup.Seats),
		Progress: models.Progress{Status: models.Lobby, Marks: make([]models.Marks, setup.Seats)},
	}
	for _, option := range plan.Game.Options {
		if option.Kind == game.PerSeat {
			d.Options[option.Key] = strings.Join(turned(setup.Options.BySeat(option.Key), plan.First), ",")
		}
	}
	for number, seat := range turned(plan.Seats, plan.First) {
		if err := d.seat(number, seat); err != nil {
			return Refuse(Invalid, "seats[%d]: %v", (number+plan.First)%setup.Seats, err)
		}
	}
	return d.dealIfFull()
}

func turned[T any](bySeat []T, first int) []T { return slices.Concat(bySeat[first:], bySeat[:first]) }

// seat fills a seat anew. Its old token stops working.
func (d *draft) seat(number int, plan SeatPlan) error {
	seat := models.Seat{MatchID: d.ID, Number: number, Bot: plan.Bot, Open: plan.Open, ProfileID: plan.ProfileID}
	var err error
	switch {
	case plan.Bot != "":
		_, err = bots.Find(plan.Bot)
		seat.Name = d.freeBotName()
	case !plan.Open || plan.Name != "":
		seat.Name, err = names.Clean(plan.Name)
		seat.Secret = secret.Text()
	}
	d.Seats[number] = seat
	for _, holder := range plan.Holders {
		d.change.Holds = append(d.change.Holds, models.Hold{ProfileID: holder, MatchID: d.ID, Seat: number})
	}
	return err
}

func (d *draft) freeBotName() string {
	n := 0
	for n < len(d.Seats) && slices.Contains(d.Names(), names.Bot(n)) {
		n++
	}
	return names.Bot(n)
}

func (d *draft) dealIfFull() error {
	if slices.ContainsFunc(d.Seats, func(seat models.Seat) bool { return seat.Open }) {
		return nil
	}
	return d.deal()
}

// Rematch accepts, for the given seats, another match on the same terms, and
// returns it. The first to ask creates it, with the next player starting and
// the other people's seats reserved.
func (s *Service) Rematch(ctx context.Context, id, profileID string, seats []int) (*Snapshot, error) {
	if len(seats) == 0 {
		return nil, Refuse(Forbidden, "only the players can ask for a rematch")
	}
	holds, err := s.store.Holds(ctx, id)
	if err != nil {
		return nil, err
	}
	var next *draft
	old, err := s.change(ctx, id, func(d *draft) error {
		next = nil
		if d.Status != models.Over {
			return Refuse(Stale, "this match is not over yet")
		}
		if _, err := s.store.Match(ctx, d.RematchID); err == nil {
			return errUnchanged
		}
		next = newDraft(&Snapshot{Rules: d.Rules})
		if err := next.lay(rematchPlan(d.Snapshot, holds, profileID, seats)); err != nil {
			return err
		}
		next.settle()
		d.editTerms()
		d.RematchID, d.change.Next = next.ID, &next.change
		return nil
	})
	if err != nil {
		return nil, err
	}
	if next != nil {
		s.admit(next.Snapshot)
		return next.Snapshot, nil
	}
	return s.Join(ctx, old.RematchID, Joiner{ProfileID: profileID, ReservedOnly: true})
}

func rematchPlan(old *Snapshot, holds []models.Hold, profileID string, accepting []int) Plan {
	plan := Plan{Game: old.Rules, Options: old.Rules.TypedOptions(old.Options), First: 1 % len(old.Seats), CreatorID: profileID}
	for _, seat := range old.Seats {
		plan.Seats = append(plan.Seats, SeatPlan{
			Name: seat.Name, Bot: seat.Bot, ProfileID: seat.ProfileID, Open: seat.Bot == "" && !slices.Contains(accepting, seat.Number),
		})
	}
	for _, hold := range holds {
		plan.Seats[hold.Seat].Holders = append(plan.Seats[hold.Seat].Holders, hold.ProfileID)
	}
	return plan
}
