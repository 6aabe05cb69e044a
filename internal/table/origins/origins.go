// Package origins creates the matches that are not dealt from their seed: one
// that goes on from a point of a finished match, and an opened match file.
package origins

import (
	"cmp"
	"context"
	"slices"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Service creates matches from other matches.
type Service struct {
	store   *models.Store
	tables  *table.Service
	seating *seating.Service
}

// New returns a Service.
func New(store *models.Store, tables *table.Service, seats *seating.Service) *Service {
	return &Service{store: store, tables: tables, seating: seats}
}

// Open stores a match file as a finished match that nobody plays in, whether or
// not the file reaches the game's end. Its refusals are in a player's words.
func (s *Service) Open(ctx context.Context, file *matchfile.File) (*table.Snapshot, error) {
	replay, err := file.Start()
	if err != nil {
		return nil, refusal.From(refusal.Invalid, matchfile.Explain(err))
	}
	setup := replay.Match.Setup
	seats := make([]seating.SeatPlan, setup.Seats)
	for i := range seats {
		if seats[i].Name = names.Placeholder(msg.In(ctx), i); i < len(file.Names) {
			seats[i].Name = cmp.Or(file.Names[i], seats[i].Name)
		}
	}
	return s.tables.Create(ctx, replay.Match.Game, func(d *table.Draft) error {
		if err := s.fill(d, models.Opened, setup, seats, ""); err != nil {
			return err
		}
		return d.LogFile(file, replay)
	})
}

// Fork describes a match that goes on from a point of a finished one.
type Fork struct {
	// Step is an index into the finished match's History.
	Step int
	// Seat keeps what it knew there. All else that was hidden is shuffled afresh.
	Seat      game.Seat
	Seats     []seating.SeatPlan
	CreatorID string
}

// PlayOn starts an unrated match with a new seed from a point of a finished one.
func (s *Service) PlayOn(ctx context.Context, source *table.Snapshot, fork Fork) (*table.Snapshot, error) {
	if source.Status != models.Over {
		return nil, refusal.New(refusal.Stale, "origins.fork.not-over")
	}
	steps, err := s.tables.History(ctx, source)
	if err != nil {
		return nil, err
	}
	if fork.Step < 0 || fork.Step >= len(steps) {
		return nil, refusal.New(refusal.Invalid, "origins.fork.no-move", "Last", len(steps)-1, "Move", fork.Step)
	}
	then, err := s.tables.StateAt(ctx, source, steps[fork.Step].Version)
	switch {
	case err != nil:
		return nil, err
	case then.Over():
		return nil, refusal.New(refusal.Invalid, "origins.fork.over-by-then")
	case !slices.Contains(then.StillIn(), fork.Seat):
		return nil, refusal.New(refusal.Invalid, "origins.fork.seat-out")
	}
	file, err := source.FileOf(steps[:fork.Step+1])
	if err != nil {
		return nil, err
	}
	holds, err := s.store.Holds(ctx, source.ID)
	if err != nil {
		return nil, err
	}
	seats := fork.namedSeats(msg.In(ctx), source, holds)
	return s.tables.Create(ctx, source.Rules, func(d *table.Draft) error {
		if err := s.fill(d, models.Forked, source.Setup(), seats, fork.CreatorID); err != nil {
			return err
		}
		d.Hints = true
		file.Proof = nil
		file.Forks = append(forksBefore(file.Forks, then.Ply()), matchfile.Fork{After: then.Ply(), Seat: fork.Seat, Seed: d.Seed})
		if len(file.Forks) > matchfile.MaxForks {
			return refusal.New(refusal.Invalid, "origins.fork.too-many", "Count", matchfile.MaxForks)
		}
		opening := game.NewEvent("origins.log.fork", "Move", fork.Step)
		return d.Begin(then.Fork(fork.Seat, d.Seed), file, []game.Event{opening})
	})
}

// forksBefore keeps the forks that a game had passed by this many moves.
func forksBefore(forks []matchfile.Fork, moves int) []matchfile.Fork {
	return slices.DeleteFunc(forks, func(fork matchfile.Fork) bool { return fork.After > moves })
}

// fill is seating's Fill for a match whose terms are already settled.
func (s *Service) fill(d *table.Draft, origin models.Origin, setup game.Setup, seats []seating.SeatPlan, creatorID string) error {
	d.SetUp(setup)
	d.Status, d.Origin, d.CreatorID, d.Pace = models.Playing, origin, creatorID, models.Live
	for number, seat := range seats {
		if err := s.seating.FillSeat(d, number, seat); err != nil {
			return seating.RefuseSeat(number, err)
		}
	}
	d.RestartClocks()
	return nil
}
