package night

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

var errNoRound = refusal.New(refusal.Stale, "night.refusal.no-round")

// RoundPlan describes a new round.
type RoundPlan struct {
	Game    *game.Game
	Options map[string]any
	// TableSize is the most people at a table, unless one more spares a bot. Zero is the usual size.
	TableSize int
	Seating   Seating
	// ByHand lists each table's people, by id, when the Seating is ByHand.
	ByHand [][]string
	// Minutes limits the round. Zero means no limit.
	Minutes int
}

// StartRound seats everyone who has joined, and starts their matches.
func (s *Service) StartRound(ctx context.Context, id string, plan RoundPlan) error {
	return s.change(ctx, id, func(d *draft) error {
		switch {
		case d.Playing():
			return refusal.New(refusal.Stale, "night.refusal.round-playing", "Round", len(d.Rounds))
		case len(d.Rounds) >= MaxRounds:
			return refusal.New(refusal.Stale, "night.refusal.too-many-rounds", "Count", MaxRounds)
		}
		groups, err := d.Arrange(plan, secret.Chance("seating"))
		if err != nil {
			return err
		}
		d.Paused, d.Featured, d.Podium, d.Message = 0, 0, false, ""
		d.Rounds = append(d.Rounds, models.NightRound{
			NightID: d.ID, Number: len(d.Rounds) + 1, Game: plan.Game.ID, Options: map[string]any{},
			TableSize: cmp.Or(plan.TableSize, UsualSize(plan.Game)),
		})
		maps.Copy(d.Round().Options, plan.Options)
		if err := d.limit(plan.Minutes); err != nil {
			return err
		}
		return d.addTables(plan.Game, groups)
	})
}

// addTables adds a match to the round for each group of people.
func (d *draft) addTables(g *game.Game, groups [][]string) error {
	people, earlier := d.PeopleByID(), len(d.Tables())
	for i, group := range groups {
		group = slices.Concat(group, make([]string, max(0, Fewest(g)-len(group))))
		plan := seating.Plan{Game: g, Options: d.Round().Options, NoChat: !d.Chat, Hosted: d.hosted()}
		for _, id := range group {
			plan.Seats = append(plan.Seats, seatPlan(people[id]))
		}
		match, err := d.batch.Create(g, func(match *table.Draft) error { return d.seating.Fill(match, plan) })
		if err != nil {
			return err
		}
		for seat, id := range group {
			d.Seats = append(d.Seats, models.NightSeat{
				MatchID: match.ID, Seat: seat, NightID: d.ID, Round: len(d.Rounds), TableNumber: earlier + i + 1, PersonID: id,
			})
		}
	}
	// A match is dealt running, so a pause has yet to reach it.
	d.Unsettled = d.Unsettled || d.Paused != 0
	return nil
}

func (s *Service) changeRound(ctx context.Context, id string, edit func(*draft) error) error {
	return s.change(ctx, id, func(d *draft) error {
		if !d.Playing() || d.Round().Stopped {
			return errNoRound
		}
		return edit(d)
	})
}

// SeatLatecomers gives a seat to one person, or with no id to all who have none.
// They take over from bots first, and the rest get new tables.
func (s *Service) SeatLatecomers(ctx context.Context, id, personID string) error {
	return s.changeRound(ctx, id, func(d *draft) error {
		var late []string
		for _, person := range d.Latecomers() {
			if personID == "" || person.ID == personID {
				late = append(late, person.ID)
			}
		}
		if len(late) == 0 {
			return refusal.New(refusal.Stale, "night.refusal.no-latecomers")
		}
		for i, seat := range d.Seats {
			if seat.PersonID == "" && seat.Place == 0 && len(late) > 0 {
				d.Seats[i].PersonID, late = late[0], late[1:]
			}
		}
		g, err := rules.Find(d.Round().Game)
		if err != nil {
			return err
		}
		return d.addTables(g, split(late, tableSizes(g, len(late), d.Round().TableSize)))
	})
}

// Pause stops or restarts every table, and the round's clock.
func (s *Service) Pause(ctx context.Context, id string, paused bool) error {
	return s.changeRound(ctx, id, func(d *draft) error {
		switch {
		case paused && d.Paused == 0:
			d.Paused = d.now
		case !paused && d.Paused != 0:
			if d.Closes != 0 {
				d.Closes += d.now - d.Paused
			}
			d.Paused, d.Resumed = 0, models.Now()
		}
		return nil
	})
}

// Limit gives the round this many more minutes, or with zero no limit.
func (s *Service) Limit(ctx context.Context, id string, minutes int) error {
	return s.changeRound(ctx, id, func(d *draft) error { return d.limit(minutes) })
}

func (d *draft) limit(minutes int) error {
	if minutes < 0 || minutes > MaxMinutes {
		return refusal.New(refusal.Invalid, "night.refusal.bad-limit", "Count", MaxMinutes)
	}
	if d.Closes = 0; minutes > 0 {
		d.Closes = cmp.Or(d.Paused, d.now).Add(time.Duration(minutes) * time.Minute)
	}
	return nil
}

// EndRound ends every match, ranked as it stands.
func (s *Service) EndRound(ctx context.Context, id string) error {
	return s.changeRound(ctx, id, func(d *draft) error {
		d.Round().Stopped, d.Paused = true, 0
		return nil
	})
}

// Announce shows a message on every page of the night. An empty one clears it.
func (s *Service) Announce(ctx context.Context, id, message string) error {
	words := strings.FieldsFunc(strings.ToValidUTF8(message, ""), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	message = strings.Join(words, " ")
	if length := utf8.RuneCountInString(message); length > MaxMessage {
		return refusal.New(refusal.Invalid, "night.refusal.long-message", "Count", length, "Most", MaxMessage)
	}
	return s.change(ctx, id, func(d *draft) error {
		d.Message = message
		return nil
	})
}

// Settings changes those of a night's switches that are not nil.
type Settings struct {
	Locked      *bool `json:"locked"`
	InventNames *bool `json:"generated_names"`
	Chat        *bool `json:"chat"`
	Podium      *bool `json:"podium"`
	// Featured is a table's number, or zero for all.
	Featured *int `json:"featured"`
}

// Configure sets a night's switches.
func (s *Service) Configure(ctx context.Context, id string, settings Settings) error {
	return s.change(ctx, id, func(d *draft) error {
		set(&d.Locked, settings.Locked)
		set(&d.InventNames, settings.InventNames)
		set(&d.Chat, settings.Chat)
		set(&d.Podium, settings.Podium)
		set(&d.Featured, settings.Featured)
		switch {
		case d.Featured < 0 || d.Featured > len(d.Tables()):
			return refusal.New(refusal.Invalid, "night.refusal.no-table", "Table", d.Featured)
		case d.Podium && (d.Playing() || len(d.Rounds) == 0):
			return refusal.New(refusal.Stale, "night.refusal.early-podium")
		}
		return nil
	})
}

func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}
