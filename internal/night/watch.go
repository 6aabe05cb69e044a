package night

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"quarterdeck/internal/memo"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

const (
	// calmFor gathers a busy room's changes into one view.
	calmFor = 300 * time.Millisecond
	// rereadEvery notices who has dropped off, which nothing announces.
	rereadEvery = 5 * time.Second
)

// View is a State with the latest round's matches. It never changes.
type View struct {
	*State
	// Matches has an entry for each of Tables.
	Matches []*table.Snapshot
	// Replay is nil unless the projector shows one.
	Replay *Replay
	Made   models.Millis

	superseded chan struct{}
	memos      memo.Set
}

// Memo makes a value once for a view, however many ask for it.
func Memo[T any](v *View, key any, build func() (T, error)) (T, error) {
	return memo.Get(&v.memos, key, build)
}

// room is a night that this server has pages open on.
type room struct {
	view  atomic.Pointer[View]
	stale chan struct{}
	// ended closes when the night is deleted or cannot be read, or nobody watches it.
	ended chan struct{}
	// watchers belongs to the service's lock.
	watchers int
}

// Refresh tells a night's streams that it, or one of its matches, has changed. It never waits.
func (s *Service) Refresh(id string) {
	if r := s.room(id); r != nil {
		select {
		case r.stale <- struct{}{}:
		default:
		}
	}
}

// MatchChanged is the hook that tells a night's streams of a change to one of its matches.
func (s *Service) MatchChanged(match *table.Snapshot) {
	if match.NightID != "" {
		s.Refresh(match.NightID)
	}
}

func (s *Service) room(id string) *room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rooms[id]
}

// View gives a night as it stands.
func (s *Service) View(ctx context.Context, id string) (*View, error) {
	view := &View{Made: models.Now(), superseded: make(chan struct{})}
	var err error
	if view.State, err = s.StateOf(ctx, id); err != nil {
		return nil, err
	}
	if view.Replay, err = s.replayAt(ctx, view.Record, view.Made); err != nil {
		return nil, err
	}
	finished := s.finishedMatches(id, view.Stamp)
	for _, seats := range view.Tables() {
		match := finished[seats[0].MatchID]
		if match == nil {
			if match, err = s.tables.Get(ctx, seats[0].MatchID); err != nil {
				return nil, err
			}
		}
		view.Matches = append(view.Matches, match)
	}
	return view, nil
}

// finishedMatches gives, by id, those of a room's last view that still hold at a stamp.
// The table does not keep them in memory, and only a change to the night can change one.
func (s *Service) finishedMatches(id string, stamp int) map[string]*table.Snapshot {
	r := s.room(id)
	if r == nil {
		return nil
	}
	last := r.view.Load()
	if last.Stamp != stamp || last.Unsettled {
		return nil
	}
	finished := map[string]*table.Snapshot{}
	for _, match := range last.Matches {
		if match.Status == models.Over {
			finished[match.ID] = match
		}
	}
	return finished
}

// Watch follows a night. However many watch, each view is made once.
type Watch struct {
	service *Service
	room    *room
	// View is the one that the watcher has reached.
	View *View
}

// Watch starts at the latest view.
func (s *Service) Watch(ctx context.Context, id string) (*Watch, error) {
	var first *View
	for {
		if r := s.enter(id, first); r != nil {
			return &Watch{s, r, r.view.Load()}, nil
		}
		var err error
		if first, err = s.View(ctx, id); err != nil {
			return nil, err
		}
	}
}

// enter joins a night's room. If there is none, it needs a first view to open one.
func (s *Service) enter(id string, first *View) *room {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.rooms[id]
	if r == nil {
		if first == nil {
			return nil
		}
		r = &room{stale: make(chan struct{}, 1), ended: make(chan struct{})}
		r.view.Store(first)
		r.stale <- struct{}{} // Nobody was listening while the first view was made.
		s.rooms[id] = r
		go s.renew(id, r)
	}
	r.watchers++
	return r
}

// renew keeps a room's view fresh until the room ends.
func (s *Service) renew(id string, r *room) {
	defer close(r.ended)
	for gone := false; !s.shut(id, r, gone); time.Sleep(calmFor) {
		select {
		case <-r.stale:
		case <-time.After(r.view.Load().lifetime()):
		case <-s.life.Done():
		}
		view, err := s.View(s.life, id)
		if err == nil {
			close(r.view.Swap(view).superseded)
		}
		s.report("reading a night", err)
		// In an outage, silent streams would leave their pages looking live. Ended ones have them say why.
		gone = errors.Is(err, ErrNoNight) || errors.Is(err, models.ErrUnavailable) || s.life.Err() != nil
	}
}

func (s *Service) shut(id string, r *room, gone bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if gone || r.watchers == 0 {
		delete(s.rooms, id)
		return true
	}
	return false
}

// Wait blocks until there is a newer View, which is at most a few seconds. It
// reports false when the context or the service has ended, or the night cannot be read.
func (w *Watch) Wait(ctx context.Context) bool {
	select {
	case <-w.View.superseded:
		w.View = w.room.view.Load()
		return true
	case <-w.room.ended:
	case <-ctx.Done():
	case <-w.service.life.Done():
	}
	return false
}

// Close ends the watch.
func (w *Watch) Close() {
	w.service.mu.Lock()
	defer w.service.mu.Unlock()
	w.room.watchers--
}

// RefreshAll refreshes every night that is being watched, after notices may have been missed.
func (s *Service) RefreshAll() {
	s.mu.Lock()
	ids := slices.Collect(maps.Keys(s.rooms))
	s.mu.Unlock()
	for _, id := range ids {
		s.Refresh(id)
	}
}
