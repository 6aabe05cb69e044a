package table

import (
	"context"
	"encoding/json"
	"strconv"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Fork describes a match that goes on from a point of a finished one.
type Fork struct {
	// Step is an index into the finished match's History.
	Step int
	// Seat keeps what it knew there. All else that was hidden is shuffled afresh.
	Seat      game.Seat
	Seats     []SeatPlan
	CreatorID string
}

// PlayOn starts an unrated match with a new seed from a point of a finished one.
func (s *Service) PlayOn(ctx context.Context, source *Snapshot, fork Fork) (*Snapshot, error) {
	if source.Status != models.Over {
		return nil, refusal.Errorf(refusal.Stale, "you can play on from a match once it is over")
	}
	steps, err := s.History(ctx, source)
	if err != nil {
		return nil, err
	}
	if fork.Step < 0 || fork.Step >= len(steps) {
		return nil, refusal.Errorf(refusal.Invalid, "this match has moves 0 to %d, and no move %d", len(steps)-1, fork.Step)
	}
	then, err := s.StateAt(ctx, source, steps[fork.Step].Version)
	switch {
	case err != nil:
		return nil, err
	case then.Over():
		return nil, refusal.Errorf(refusal.Invalid, "the match was over by then; go back a move")
	case fork.Seat < 0 || fork.Seat >= source.seats() || then.HasResigned(fork.Seat):
		return nil, refusal.Errorf(refusal.Invalid, "choose a seat that was still playing")
	}
	file, err := source.fileOf(steps[:fork.Step+1])
	if err != nil {
		return nil, err
	}
	return s.create(ctx, source.Rules, func(d *draft) error {
		if err := d.layFrom(models.Forked, source.Setup(), fork.Seats, fork.CreatorID); err != nil {
			return err
		}
		d.Hints = true
		file.Proof = nil
		file.Forks = append(forksBefore(file.Forks, then.Ply()), matchfile.Fork{After: then.Ply(), Seat: fork.Seat, Seed: d.Seed})
		if len(file.Forks) > matchfile.MaxForks {
			return refusal.Errorf(refusal.Invalid, "a match can be played on from at most %d times in a row", matchfile.MaxForks)
		}
		opening := "Play goes on from move " + strconv.Itoa(fork.Step) + " of an earlier match, with what was hidden shuffled afresh."
		return d.begin(then.Fork(fork.Seat, d.Seed), file, []game.Event{{Text: opening}})
	})
}

// layFrom is lay for a match whose terms are already settled.
func (d *draft) layFrom(origin models.Origin, setup game.Setup, seats []SeatPlan, creatorID string) error {
	d.Match = models.Match{
		ID: secret.ID(), Game: d.Rules.ID, Options: setup.Options, Revision: setup.Revision, Seed: secret.Seed(), Origin: origin,
		CreatorID: creatorID, Created: d.wall, Timing: models.Timing{Pace: models.Live}, Seats: make([]models.Seat, setup.Seats),
		Status: models.Playing, Progress: models.Progress{Marks: make([]models.Marks, setup.Seats)},
	}
	for number, seat := range seats {
		if err := d.seat(number, seat); err != nil {
			return refusal.Errorf(refusal.Invalid, "seats[%d]: %v", number, err)
		}
	}
	d.restartClocks()
	return nil
}

// begin takes the place of the deal. The log's first row keeps the file that leads to it.
func (d *draft) begin(play *game.Match, file *matchfile.File, opening []game.Event) error {
	text, err := json.Marshal(file)
	if err != nil {
		return err
	}
	d.Play = play
	return d.record(game.Played{Seat: game.Host, Move: game.TableMove(text), Events: opening, Revealed: true})
}
