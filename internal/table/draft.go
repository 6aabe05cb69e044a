package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// draft is a private copy of a match, and the rows that a change adds to it.
type draft struct {
	*Snapshot
	from    *Snapshot
	service *Service
	change  models.Change
	// now is on the table clock, and wall on the real one.
	now, wall models.Millis
	// actor is the person whose own doing the change is, if anyone's.
	actor game.Seat
}

// errUnchanged lets an edit succeed without writing anything.
var errUnchanged = errors.New("nothing to change")

// change edits a copy of the match, stores it, and then makes it current. It
// returns the match as it stands, also beside a refusal.
func (s *Service) change(ctx context.Context, id string, edit func(*draft) error) (*Snapshot, error) {
	t, err := s.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	defer s.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	for !t.deleted {
		current := t.current.Load()
		d := s.newDraft(current)
		err := s.commit(ctx, d, edit)
		switch {
		case err == nil:
			s.publish(t, d.Snapshot)
			return d.Snapshot, nil
		case errors.Is(err, errUnchanged):
			return current, nil
		case !errors.Is(err, models.ErrConflict):
			return current, err
		}
		if err := s.reload(ctx, t); err != nil {
			return nil, err
		}
	}
	return nil, errNoMatch
}

func (s *Service) newDraft(from *Snapshot) *draft {
	copied := &Snapshot{Match: from.Match, Rules: from.Rules, Play: from.Play, Recent: from.Recent, Chat: from.Chat, superseded: make(chan struct{})}
	copied.Marks = slices.Clone(from.Marks)
	return &draft{
		Snapshot: copied, from: from, service: s, change: models.Change{Match: &copied.Match},
		now: s.Now(), wall: models.Now(), actor: game.Spectator,
	}
}

func (s *Service) commit(ctx context.Context, d *draft, edit func(*draft) error) error {
	began := time.Now()
	err := safely(func() error {
		if err := edit(d); err != nil {
			return err
		}
		return d.settle()
	})
	if err != nil {
		return err
	}
	err = s.store.CommitFor(ctx, &d.change)
	if err != nil && !errors.Is(err, models.ErrConflict) && !errors.Is(err, models.ErrRepeated) {
		slog.Error("saving a match", "error", err)
		if models.IsDiskFault(err) {
			return refusal.Errorf(refusal.Unsaved, "the server's disk is full or failing, so this was not saved; try again later")
		}
		return refusal.Errorf(refusal.Unsaved, "the database did not confirm this; look at the match, and try again in a moment")
	}
	if err == nil {
		metrics.ChangeSeconds.UpdateDuration(began)
		metrics.Moves(d.Game).Add(len(d.change.Moves))
	}
	return err
}

// safely turns a panic into a refusal. The work is on a copy, so only it is lost.
func safely(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			slog.Error("panic in a match", "panic", fmt.Sprint(fault), "stack", string(debug.Stack()))
			err = refusal.Errorf(refusal.Faulty, "that ran into a fault in the game, and nothing has changed; try another move")
		}
	}()
	return work()
}

// editTerms must come before any edit outside the match's Progress.
func (d *draft) editTerms() {
	if !d.change.Terms {
		d.change.Terms, d.Seats, d.Options = true, slices.Clone(d.Seats), maps.Clone(d.Options)
	}
}

// deal starts the match.
func (d *draft) deal() error {
	play, events, err := d.Rules.Start(d.Setup(), game.Deal{Seed: d.Seed})
	if err != nil {
		return err
	}
	d.editTerms()
	d.Play, d.Status = play, models.Playing
	d.restartClocks()
	if d.Timed {
		d.Bell = d.now.Add(time.Duration(d.Rules.TimedMinutes) * time.Minute)
	}
	return d.record(game.Played{Seat: game.Host, Move: game.TableMove(""), Events: events, Revealed: true})
}

// play makes a move.
func (d *draft) play(seat game.Seat, move game.Move) error {
	next := d.Play.Clone()
	played, err := next.Apply(seat, move)
	if err != nil {
		return d.refuseMove(err)
	}
	d.noteUndo(played)
	d.advance(seat, next)
	return d.record(played)
}

// advance makes a seat's doing the next version.
func (d *draft) advance(seat game.Seat, next *game.Match) {
	before := d.Play
	d.Play = next
	d.Version++
	for other := range game.Seat(len(d.Seats)) {
		was, _ := before.PromptFor(other)
		if is, _ := d.Play.PromptFor(other); other == seat || is != was {
			d.Marks[other].Asked = d.Version
			d.restartClock(other)
		}
	}
	if seat >= 0 && seat == d.actor {
		d.Marks[seat].Moved = d.Version
	}
}

func (d *draft) refuseMove(err error) error {
	cause := refusal.Invalid
	if errors.Is(err, game.ErrOver) || errors.Is(err, game.ErrNotAsked) || errors.Is(err, game.ErrResigned) {
		cause = refusal.Stale
	}
	return refusal.Errorf(cause, "%s", game.Named(err.Error(), d.Names()))
}

func (d *draft) record(played game.Played) error {
	state, err := d.Play.Save()
	if err != nil {
		return err
	}
	if err := d.addMove(played, models.Pack(state)); err != nil {
		return err
	}
	// Only the newest snapshot is ever extended, so the log can grow in place.
	d.Recent = append(d.Recent[max(len(d.Recent)-recentMoves+1, 0):], Entry{d.Version, played.Events, d.wall})
	return nil
}

// addMove adds a row to the log that the change stores.
func (d *draft) addMove(played game.Played, packedState []byte) error {
	events, err := json.Marshal(played.Events)
	if err != nil {
		return err
	}
	d.change.Moves = append(d.change.Moves, models.Move{
		MatchID: d.ID, Version: d.Version, Seat: int(played.Seat), Text: played.Move.String(),
		Events: string(events), State: packedState, Revealed: played.Revealed, Made: d.wall,
	})
	return nil
}
