package night

import (
	"context"
	"slices"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/review"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	// replayPace is how long a running replay shows each move.
	replayPace = 2 * time.Second
	// leastSwing is the smallest shift of a chance, in thousandths, that is worth a class's time.
	leastSwing = 100
)

// Replay is a finished table as the projector shows it at one moment.
type Replay struct {
	Table Table
	Match *table.Snapshot
	// Move counts the moves shown, from 0 to Last. Then is the game after them, and Events what the latest did.
	Move, Last int
	Then       *game.Match
	Events     []game.Event
	Running    bool
	// Turns is known once the match is Reviewed. Seeking is set while the host waits for that, with Percent of it done.
	Turns             []review.Turn
	Reviewed, Seeking bool
	Percent           int
}

// tableOf finds a match among the rounds that count, or gives nil.
func (r Record) tableOf(matchID string) Table {
	for _, seats := range r.countedTables() {
		if seats[0].MatchID == matchID {
			return seats
		}
	}
	return nil
}

// ShowReplay puts a finished table on the projector, or with no match takes it down.
func (s *Service) ShowReplay(ctx context.Context, id string, replay models.NightReplay) error {
	return s.change(ctx, id, func(d *draft) error {
		if replay.MatchID == "" {
			d.Replay = models.NightReplay{}
			return nil
		}
		if seats := d.tableOf(replay.MatchID); seats == nil || !seats.Over() {
			return refusal.New(refusal.Stale, "night.refusal.no-replay")
		}
		d.Replay, d.Podium, d.Featured = replay, false, 0
		return nil
	})
}

// replayAt gives nil if the projector shows no replay.
func (s *Service) replayAt(ctx context.Context, record Record, now models.Millis) (*Replay, error) {
	asked := record.Replay
	if asked.MatchID == "" {
		return nil, nil
	}
	match, err := s.tables.Get(ctx, asked.MatchID)
	if err != nil {
		return nil, err
	}
	steps, err := s.tables.History(ctx, match)
	if err != nil {
		return nil, err
	}
	r := &Replay{Table: record.tableOf(match.ID), Match: match, Last: len(steps) - 1}
	r.Move = min(max(asked.Move, 0), r.Last)
	if err := s.review(ctx, r, asked.AtTurn); err != nil {
		return nil, err
	}
	if asked.Since != 0 {
		r.Move = min(r.Move+int(max(now-asked.Since, 0)/models.Millis(replayPace.Milliseconds())), r.Last)
		r.Running = r.Move < r.Last
	}
	if r.Events, err = steps[r.Move].Events(); err != nil {
		return nil, err
	}
	r.Then, err = s.tables.StateAt(ctx, match, steps[r.Move].Version)
	return r, err
}

// review adds a replay's turning points, if they are known. To go to the greatest, it has them found.
func (s *Service) review(ctx context.Context, r *Replay, toTurn bool) (err error) {
	var report *review.Report
	if toTurn {
		// A review that is refused for now is asked for again with the next view.
		report, r.Percent, err = s.reviews.Ask(ctx, r.Match)
		s.report("reviewing a night's match", err)
		r.Move, r.Seeking = r.Last, report == nil
	} else if report, err = s.reviews.Stored(ctx, r.Match.ID); err != nil {
		return err
	}
	if r.Reviewed = report != nil; r.Reviewed {
		r.Turns = slices.DeleteFunc(report.Turns, func(turn review.Turn) bool { return swing(turn) < leastSwing })
	}
	if toTurn && len(r.Turns) > 0 {
		// The class sees the board as its player faced it, and can guess before the move is shown.
		r.Move = slices.MaxFunc(r.Turns, func(a, b review.Turn) int { return swing(a) - swing(b) }).Move - 1
	}
	return nil
}

func shift(turn review.Turn, seat game.Seat) int {
	return max(turn.After[seat]-turn.Before[seat], turn.Before[seat]-turn.After[seat])
}

// MostAffected is the seat whose chance a turning point shifted most, and of those its mover.
func MostAffected(turn review.Turn) game.Seat {
	most := turn.Seat
	for seat := range game.Seat(len(turn.Before)) {
		// Rounding can make one of two rivals' shifts the larger by a thousandth.
		if shift(turn, seat) > shift(turn, most)+1 {
			most = seat
		}
	}
	return most
}

func swing(turn review.Turn) int { return shift(turn, MostAffected(turn)) }

// TurnAt is the turning point that a move is, or nil.
func (r *Replay) TurnAt(move int) *review.Turn {
	if i := slices.IndexFunc(r.Turns, func(turn review.Turn) bool { return turn.Move == move }); i >= 0 {
		return &r.Turns[i]
	}
	return nil
}

// lifetime is how long a view stays true when nothing announces a change.
func (v *View) lifetime() time.Duration {
	switch {
	case v.Replay == nil:
	case v.Replay.Seeking:
		return calmFor
	case v.Replay.Running:
		next := v.Made.Time().Add(replayPace - v.Made.Time().Sub(v.Night.Replay.Since.Time())%replayPace)
		return time.Until(next)
	}
	return rereadEvery
}
