// Package table holds the matches in use, and makes their moves. Service.Change is
// the one way to change a match, for people, bots and clocks alike: lock, edit a
// copy, write, and only then tell anyone.
//
// Seating, clocks, mail and the rest are its clients, in the packages below it.
// What they need done with every change, they give it once, as Hooks.
package table

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"quarterdeck/internal/memo"
	"quarterdeck/internal/metrics"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	// IdleFor is how long a match that nobody uses stays in memory.
	IdleFor    = 2 * time.Minute
	sweepEvery = time.Second
	// A rendered board is far larger than its match, so one that nobody has asked for
	// through this many sweeps is dropped.
	memoSweeps = 2
)

// Hooks are the clients' parts in every change.
type Hooks struct {
	// Seed gives what a new match is dealt from.
	Seed func() string
	// Now reads the clock that deadlines are set in.
	Now func() models.Millis
	// Welcome notes that a seat's own player is acting. Draft.ActAs calls it.
	Welcome func(*Draft, Player) error
	// AutomaticMove gives a move that nobody need be asked for, or nil. It is
	// asked after the edit, and again after each move that it gives.
	AutomaticMove func(*Draft) (game.Seat, game.Move)
	// Settle then works out all else that follows from the change, in order, before it is stored.
	Settle []func(*Draft) error
	// Published are told of each snapshot that becomes current. They are called
	// under the match's lock, so they must not wait.
	Published []func(*Snapshot)
}

// Service holds the matches in use. The database holds them all.
type Service struct {
	store *models.Store
	hooks Hooks
	// life ends every Watch. Changes can still be made after it.
	life context.Context

	mu     sync.Mutex
	loaded map[string]*loadedMatch
}

// loadedMatch is a match in memory.
type loadedMatch struct {
	id      string
	current atomic.Pointer[Snapshot]
	// pages counts the browsers that follow the match.
	pages atomic.Int32
	kept  *memo.Set

	// mu is held from reading the match until its change is on disk.
	mu      sync.Mutex
	deleted bool

	// users and lastUsed belong to the service's lock.
	users    int
	lastUsed time.Time
}

// New returns a Service for its clients to be built on. It cannot be used before Start.
func New(life context.Context, store *models.Store) *Service {
	return &Service{store: store, life: life, loaded: map[string]*loadedMatch{}}
}

// Start takes the clients' hooks, and from then on keeps only the matches in use in memory.
func (s *Service) Start(hooks Hooks) {
	s.hooks = hooks
	go func() {
		for {
			select {
			case <-time.After(sweepEvery):
				s.evictIdle(time.Now().Add(-IdleFor))
			case <-s.life.Done():
				return
			}
		}
	}()
}

// Get returns a match as it stands.
func (s *Service) Get(ctx context.Context, id string) (*Snapshot, error) {
	m, err := s.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	defer s.release(m)
	return m.current.Load(), nil
}

// Peek is Get for a passing look: it keeps nothing more in memory.
func (s *Service) Peek(ctx context.Context, id string) (*Snapshot, error) { return s.load(ctx, id) }

// acquire loads a match if need be, and keeps it in memory until release.
func (s *Service) acquire(ctx context.Context, id string) (*loadedMatch, error) {
	m := s.enter(id)
	if err := s.makeCurrent(ctx, m); err != nil {
		s.release(m)
		return nil, err
	}
	return m, nil
}

// makeCurrent reads the match from the store, unless memory has its latest stamp.
func (s *Service) makeCurrent(ctx context.Context, m *loadedMatch) error {
	if !secret.IsID(m.id) {
		return errNoMatch
	}
	seen := m.current.Load()
	current, err := s.isCurrent(ctx, seen)
	if !current && err == nil {
		m.mu.Lock()
		if seen != nil || m.current.Load() == nil {
			err = s.reload(ctx, m)
		}
		m.mu.Unlock()
	}
	if err != nil && !refusal.Is(err, refusal.Unknown) && ctx.Err() == nil {
		slog.Error("reading a match", "error", err)
		return errUnreadable
	}
	return err
}

// find gives nil for a match that is not in memory.
func (s *Service) find(id string) *loadedMatch {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.loaded[id]
}

func (s *Service) enter(id string) *loadedMatch {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.loaded[id]
	if m == nil {
		m = &loadedMatch{id: id, kept: &memo.Set{}}
		s.loaded[id] = m
	}
	m.users++
	return m
}

func (s *Service) release(m *loadedMatch) { s.leave(m, true) }

// leave undoes enter. Only a match that was read keeps its place in memory, from
// its last reading on, and a finished one never does.
func (s *Service) leave(m *loadedMatch, read bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m.users--
	if read {
		m.lastUsed = time.Now()
	}
	match := m.current.Load()
	if m.users == 0 && (m.lastUsed.IsZero() || match == nil || match.Status == models.Over) && s.loaded[m.id] == m {
		delete(s.loaded, m.id)
	}
}

func (s *Service) evictIdle(unusedSince time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, m := range s.loaded {
		if m.users == 0 && m.lastUsed.Before(unusedSince) {
			delete(s.loaded, id)
		} else if match := m.current.Load(); match != nil {
			match.memos.Age(memoSweeps)
		}
	}
	metrics.Matches.Set(float64(len(s.loaded)))
}

// reload replaces the match in memory with the stored one, under its lock.
func (s *Service) reload(ctx context.Context, m *loadedMatch) error {
	loaded, err := s.load(ctx, m.id)
	switch {
	case errors.Is(err, models.ErrNotFound):
		s.forget(m)
		return errNoMatch
	case err != nil:
		return err
	}
	if current := m.current.Load(); current == nil || current.Stamp != loaded.Stamp {
		s.publish(m, loaded)
	}
	return nil
}

// publish makes a stored snapshot the current one, under the match's lock.
func (s *Service) publish(m *loadedMatch, next *Snapshot) {
	next.kept = m.kept
	next.derive(m.current.Load())
	if previous := m.current.Swap(next); previous != nil {
		previous.next = next
		close(previous.superseded)
	}
	for _, tell := range s.hooks.Published {
		tell(next)
	}
}

// forget drops a match that is no longer stored, under its lock.
func (s *Service) forget(m *loadedMatch) {
	if last := m.current.Load(); last != nil && !m.deleted {
		close(last.superseded)
	}
	m.deleted = true
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.loaded[m.id] == m {
		delete(s.loaded, m.id)
	}
}

// LogFailure logs the error, if any, of work that no request waits for. Once
// life has ended, such work is expected to fail.
func LogFailure(life context.Context, what string, err error) {
	if err != nil && life.Err() == nil {
		slog.Error(what, "error", err)
	}
}

// IsGone reports whether an error only means that something was deleted meanwhile.
func IsGone(err error) bool {
	return errors.Is(err, models.ErrNotFound) || refusal.Is(err, refusal.Unknown)
}

func (s *Service) report(what string, err error) { LogFailure(s.life, what, err) }
