// Package table runs matches. It is the one way to change a match, for people,
// bots and clocks alike: lock, check, apply, write, and only then tell anyone.
package table

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

// idleFor is how long a match that nobody uses stays in memory.
const idleFor = 2 * time.Minute

// A rendered board is far larger than its match, so one that nobody has asked for
// through this many patrols is dropped.
const memoPatrols = 2

// Settings tunes a Service.
type Settings struct {
	// BotDelay is the least that a bot waits before moving on a page that people watch.
	BotDelay time.Duration
	// Mail is set when there is a mail server, and MailDelay is how long a turn mail waits.
	Mail      bool
	MailDelay time.Duration
}

// Service holds the matches in use. The database holds them all.
type Service struct {
	store    *models.Store
	settings Settings
	thinkers chan struct{}
	clock    atomic.Pointer[models.Clock]
	// mailPaused is set while the mail server takes no mail from this server.
	mailPaused atomic.Bool
	// nightChanged is set by OnNightChange.
	nightChanged atomic.Pointer[func(nightID string)]
	// life ends when the service stops.
	life context.Context
	stop context.CancelFunc

	mu     sync.Mutex
	tables map[string]*table
}

// table is a match in memory.
type table struct {
	id      string
	current atomic.Pointer[Snapshot]
	// pages counts the browsers that follow the match.
	pages atomic.Int32

	// mu is held from reading the match until its change is on disk.
	mu      sync.Mutex
	deleted bool
	alarm   *time.Timer
	awake   atomic.Bool

	// users and lastUsed belong to the service's lock.
	users    int
	lastUsed time.Time
}

// Start makes a Service, and resumes whatever the server had left to do.
func Start(store *models.Store, settings Settings) (*Service, error) {
	s := &Service{store: store, settings: settings, tables: map[string]*table{}, thinkers: make(chan struct{}, max(1, runtime.NumCPU()-1))}
	if err := s.beat(); err != nil {
		return nil, err
	}
	s.life, s.stop = context.WithCancel(context.Background())
	go s.patrol()
	go s.expireAbandoned()
	return s, nil
}

// SendsMail reports whether there is a mail server.
func (s *Service) SendsMail() bool { return s.settings.Mail }

// MailPaused reports whether the mail server refused this server's last try, so
// that a new mail has to wait. It costs nothing to ask.
func (s *Service) MailPaused() bool { return s.mailPaused.Load() }

// SetMailPaused is told when the outbox pauses and resumes.
func (s *Service) SetMailPaused(paused bool) { s.mailPaused.Store(paused) }

// Stop ends the bots' work and every Watch. Changes can still be made.
func (s *Service) Stop() { s.stop() }

// Get returns a match as it stands.
func (s *Service) Get(ctx context.Context, id string) (*Snapshot, error) {
	t, err := s.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	defer s.release(t)
	return t.current.Load(), nil
}

// Peek is Get for a passing look: it keeps nothing more in memory.
func (s *Service) Peek(ctx context.Context, id string) (*Snapshot, error) { return s.load(ctx, id) }

// acquire loads a match if need be, and keeps it in memory until release.
func (s *Service) acquire(ctx context.Context, id string) (*table, error) {
	if !secret.IsID(id) {
		return nil, errNoMatch
	}
	t := s.enter(id)
	seen := t.current.Load()
	current, err := s.isCurrent(ctx, seen)
	if !current && err == nil {
		t.mu.Lock()
		if seen != nil || t.current.Load() == nil {
			err = s.reload(ctx, t)
		}
		t.mu.Unlock()
	}
	if err == nil {
		return t, nil
	}
	s.release(t)
	if !refusal.Is(err, refusal.Unknown) && ctx.Err() == nil {
		slog.Error("reading a match", "error", err)
		return nil, errUnreadable
	}
	return nil, err
}

func (s *Service) enter(id string) *table {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.tables[id]
	if t == nil {
		t = &table{id: id}
		s.tables[id] = t
	}
	t.users++
	return t
}

func (s *Service) release(t *table) { s.leave(t, true) }

func (s *Service) leave(t *table, used bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t.users--
	if used {
		t.lastUsed = time.Now()
	}
	if match := t.current.Load(); t.users == 0 && (match == nil || match.Status == models.Over) && s.tables[t.id] == t {
		delete(s.tables, t.id)
	}
}

func (s *Service) evictIdle(unusedSince time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, t := range s.tables {
		if t.users == 0 && t.lastUsed.Before(unusedSince) {
			delete(s.tables, id)
		} else if match := t.current.Load(); match != nil {
			match.memos.Age(memoPatrols)
		}
	}
	metrics.Matches.Set(float64(len(s.tables)))
}

// reload replaces the match in memory with the stored one, under the table's lock.
func (s *Service) reload(ctx context.Context, t *table) error {
	loaded, err := s.load(ctx, t.id)
	switch {
	case errors.Is(err, models.ErrNotFound):
		s.forget(t)
		return errNoMatch
	case err != nil:
		return err
	}
	if current := t.current.Load(); current == nil || current.Stamp != loaded.Stamp {
		s.publish(t, loaded)
	}
	return nil
}

// publish makes a stored snapshot the current one, under the table's lock.
func (s *Service) publish(t *table, next *Snapshot) {
	if previous := t.current.Swap(next); previous != nil {
		previous.next = next
		close(previous.superseded)
	}
	s.setAlarm(t, next)
	s.tellNight(next)
}

// forget drops a match that is no longer stored, under the table's lock.
func (s *Service) forget(t *table) {
	if last := t.current.Load(); last != nil && !t.deleted {
		close(last.superseded)
	}
	t.deleted = true
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tables[t.id] == t {
		delete(s.tables, t.id)
	}
}

func (s *Service) report(what string, err error) {
	if err != nil && s.life.Err() == nil {
		slog.Error(what, "error", err)
	}
}
