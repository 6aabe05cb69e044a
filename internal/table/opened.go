package table

import (
	"context"
	"log/slog"
	"slices"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// openedStates is about how many bytes of states an opened file may store. A file
// that would take more keeps states at even intervals, and the rest are worked out.
const openedStates = 2 << 20

// Open stores a match file as a finished match that nobody plays in, whether or
// not the file reaches the game's end. Its refusals are in a player's words.
func (s *Service) Open(ctx context.Context, file *matchfile.File) (*Snapshot, error) {
	replay, err := file.Start()
	if err != nil {
		return nil, refusal.Errorf(refusal.Invalid, "%s", matchfile.Explain(err))
	}
	var stored string
	match, err := s.create(ctx, replay.Match.Game, func(d *draft) error {
		if err := d.layOpened(file, replay); err != nil {
			return err
		}
		stored = d.ID
		err := s.store.WriteLogAhead(ctx, &d.change)
		if err != nil && ctx.Err() == nil {
			slog.Error("saving an opened file", "error", err)
			return refusal.Errorf(refusal.Unsaved, "the server could not save it; try again later")
		}
		return err
	})
	if err != nil && stored != "" {
		s.report("removing a half-saved file", s.store.DropLogAhead(stored))
	}
	return match, err
}

func (d *draft) layOpened(file *matchfile.File, replay *matchfile.Replay) error {
	setup := replay.Match.Setup
	seats := make([]SeatPlan, setup.Seats)
	for i := range seats {
		seats[i].Name = names.Placeholder(i)
	}
	if err := d.layFrom(models.Opened, setup, seats, ""); err != nil {
		return err
	}
	head := *file
	head.Moves, head.Rules = nil, setup.Revision
	if err := d.begin(replay.Match, &head, replay.Opening); err != nil {
		return err
	}
	d.change.Moves = slices.Grow(d.change.Moves, len(file.Moves))
	for nextKept := 0; !replay.Done(); {
		played, err := replay.Step()
		if err != nil {
			return refusal.Errorf(refusal.Invalid, "%s", matchfile.Explain(err))
		}
		// A fork makes a new match, which no later move could be played up to.
		forked := d.Play != replay.Match
		d.Play = replay.Match
		if d.Version++; d.Version >= nextKept || forked || replay.Done() {
			nextKept, err = d.keepState(played, len(file.Moves))
		} else {
			err = d.addMove(played, []byte{})
		}
		if err != nil {
			return err
		}
	}
	d.Status = models.Over
	return nil
}

// keepState records one of a file's moves, and says at which the next state is due.
func (d *draft) keepState(played game.Played, moves int) (next int, err error) {
	if err := d.record(played); err != nil {
		return 0, err
	}
	state, err := models.Unpack(d.change.Moves[len(d.change.Moves)-1].State)
	return d.Version + 1 + len(state)*moves/openedStates, err
}

// workOut plays an opened file from the last state that it kept up to a version.
func (s *Service) workOut(ctx context.Context, match *Snapshot, version int) (*game.Match, error) {
	first, err := s.store.Moves(ctx, match.ID, 0, 0)
	if err != nil {
		return nil, err
	}
	moves, err := s.store.MovesFromState(ctx, match.ID, version)
	if err != nil {
		return nil, err
	}
	if len(first) == 0 || len(moves) == 0 {
		return nil, errNoMatch
	}
	seed, err := matchfile.SeedAfter([]byte(first[0].Text), version)
	if err != nil {
		return nil, err
	}
	state, err := s.store.State(ctx, match.ID, moves[0].Version)
	if err != nil {
		return nil, err
	}
	play, err := match.Rules.Load(match.Setup(), seed, state)
	for _, move := range moves[1:] {
		if err == nil {
			_, err = play.Play(game.Seat(move.Seat), move.Text)
		}
	}
	return play, err
}
