package review

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	maxWaiting = 64
	// A review that nobody has asked after for this long gives up its place.
	forgottenAfter = 30 * time.Second
)

// ErrBusy means that too many reviews are waiting.
var ErrBusy = msg.Error("review.refusal.busy", "Count", maxWaiting)

var errForgotten = errors.New("nobody is waiting for the review")

// Service makes reviews in the background, one at a time, and stores them. A review
// comes out the same anywhere, so servers need not agree on who makes it.
type Service struct {
	store  *models.Store
	tables *table.Service
	bots   *bots.Pool
	// turn is held by the review that is being made.
	turn chan struct{}
	life context.Context

	mu   sync.Mutex
	jobs map[string]*job
}

// job belongs to the service's lock.
type job struct {
	percent int
	asked   time.Time
	failure error
}

// New returns a Service with nothing to do. The end of life drops the reviews under way.
func New(life context.Context, store *models.Store, tables *table.Service, pool *bots.Pool) *Service {
	return &Service{life: life, store: store, tables: tables, bots: pool, turn: make(chan struct{}, 1), jobs: map[string]*job{}}
}

// Stored returns a match's review, or nil if none has been made.
func (s *Service) Stored(ctx context.Context, matchID string) (*Report, error) {
	text, err := s.store.Review(ctx, matchID)
	if errors.Is(err, models.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var report Report
	if err := json.Unmarshal([]byte(text), &report); err != nil {
		return nil, err
	}
	return &report, nil
}

// Ask returns a match's review, or else sees that one is being made and says how far it is.
func (s *Service) Ask(ctx context.Context, match *table.Snapshot) (report *Report, percent int, err error) {
	if match.Status != models.Over {
		return nil, 0, refusal.New(refusal.Stale, "review.refusal.not-over")
	}
	if report, err = s.Stored(ctx, match.ID); report != nil || err != nil {
		return report, 100, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	j := s.jobs[match.ID]
	if j == nil {
		if len(s.jobs) >= maxWaiting {
			return nil, 0, ErrBusy
		}
		j = &job{}
		s.jobs[match.ID] = j
		go s.work(match, j)
	}
	if j.asked = time.Now(); j.failure != nil {
		// The failure is told once, and whoever asks next starts afresh.
		delete(s.jobs, match.ID)
	}
	return nil, j.percent, j.failure
}

func (s *Service) work(match *table.Snapshot, j *job) {
	s.turn <- struct{}{}
	err := s.makeAndStore(match, j)
	<-s.turn
	// The job lingers, for whoever looked in the store a moment too soon, or has yet to hear of its failure.
	linger := time.Second
	if err != nil && s.life.Err() == nil && !errors.Is(err, errForgotten) {
		slog.Error("reviewing a match", "error", err)
		s.mu.Lock()
		j.failure, linger = refusal.New(refusal.Faulty, "review.refusal.fault"), forgottenAfter
		s.mu.Unlock()
	}
	time.Sleep(linger)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.jobs[match.ID] == j {
		delete(s.jobs, match.ID)
	}
}

func (s *Service) makeAndStore(match *table.Snapshot, j *job) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	steps, err := s.tables.History(s.life, match)
	if err != nil {
		return err
	}
	record := Record{Seed: match.Seed, After: func(move int) (*game.Match, error) { return s.tables.StateAt(s.life, match, steps[move].Version) }}
	for _, step := range steps {
		record.Moves = append(record.Moves, Move{step.Seat, step.Text, step.Version - 1})
	}
	report, err := s.makeInPool(record, j)
	if err != nil {
		return err
	}
	text, err := json.Marshal(report)
	if err != nil {
		return err
	}
	return s.store.AddReview(s.life, match.ID, string(text))
}

func (s *Service) makeInPool(record Record, j *job) (report *Report, err error) {
	s.bots.InTurns(bots.Watched, func(pause func()) {
		report, err = Make(record, func(percent int) error {
			pause()
			return s.advance(j, percent)
		})
	})
	return report, err
}

func (s *Service) advance(j *job, percent int) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if j.percent = percent; time.Since(j.asked) > forgottenAfter {
		return errForgotten
	}
	return s.life.Err()
}
