package table

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
)

// ErrUnchanged lets an edit succeed without writing anything.
var ErrUnchanged = errors.New("nothing to change")

// Change edits a copy of the match, settles what follows from that, stores it, and
// then makes it current. It returns the match as it stands, also beside a refusal.
// If another server got in first, edit is called again on the newer match.
//
// Changing a match does not keep it in memory, as reading does: a whole outbox may pass.
func (s *Service) Change(ctx context.Context, id string, edit func(*Draft) error) (*Snapshot, error) {
	m := s.enter(id)
	defer s.leave(m, false)
	if err := s.makeCurrent(ctx, m); err != nil {
		return nil, BeforeChange(err)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for !m.deleted {
		current := m.current.Load()
		d := s.newDraft(ctx, current)
		err := s.commit(d, edit)
		switch {
		case err == nil && d.removed:
			s.forget(m)
			return current, nil
		case err == nil:
			s.publish(m, d.Snapshot)
			if d.next != nil {
				s.admit(d.next.Snapshot)
			}
			return d.Snapshot, nil
		case errors.Is(err, ErrUnchanged):
			return current, nil
		case !errors.Is(err, models.ErrConflict):
			return current, err
		}
		if err := s.reload(ctx, m); err != nil {
			return nil, err
		}
	}
	return nil, errNoMatch
}

func (s *Service) commit(d *Draft, edit func(*Draft) error) error {
	began := time.Now()
	if err := d.prepare(edit); err != nil {
		return err
	}
	if d.removed {
		return s.store.EraseMatch(d.ctx, d.ID)
	}
	err := s.store.CommitFor(d.ctx, &d.Rows)
	if err != nil && !errors.Is(err, models.ErrConflict) && !errors.Is(err, models.ErrRepeated) {
		slog.Error("saving a match", "error", err)
		switch {
		case models.IsDiskFault(err):
			return refusal.New(refusal.Unsaved, "table.change.disk-fault")
		case errors.Is(err, models.ErrUnavailable) && !errors.Is(err, models.ErrUnconfirmed):
			return refusal.New(refusal.Unsaved, "table.change.unreachable")
		}
		return refusal.New(refusal.Unsaved, "table.change.unconfirmed")
	}
	if err == nil {
		metrics.ChangeSeconds.UpdateDuration(began)
		metrics.Moves(d.Game).Add(len(d.Rows.Moves))
	}
	return err
}

// Safely turns a panic into a refusal. The work must be on a copy, so that only it is lost.
func Safely(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			slog.Error("panic in a match", "panic", fmt.Sprint(fault), "stack", string(debug.Stack()))
			err = refusal.New(refusal.Faulty, "table.change.fault")
		}
	}()
	return work()
}
