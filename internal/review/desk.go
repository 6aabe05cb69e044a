package review

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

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
var ErrBusy = fmt.Errorf("%d reviews are already waiting; try again in a minute", maxWaiting)

var errForgotten = errors.New("nobody is waiting for the review")

// Desk makes reviews in the background, one at a time, and stores them. A review
// comes out the same anywhere, so servers need not agree on who makes it.
type Desk struct {
	store  *models.Store
	tables *table.Service
	// turn is held by the review that is being made.
	turn chan struct{}
	life context.Context
	stop context.CancelFunc

	mu   sync.Mutex
	jobs map[string]*job
}

// job belongs to the desk's lock.
type job struct {
	percent int
	asked   time.Time
	failure error
}

// NewDesk returns a desk with nothing to do.
func NewDesk(store *models.Store, tables *table.Service) *Desk {
	d := &Desk{store: store, tables: tables, turn: make(chan struct{}, 1), jobs: map[string]*job{}}
	d.life, d.stop = context.WithCancel(context.Background())
	return d
}

// Stop drops the reviews under way.
func (d *Desk) Stop() { d.stop() }

// Stored returns a match's review, or nil if none has been made.
func (d *Desk) Stored(ctx context.Context, matchID string) (*Report, error) {
	text, err := d.store.Review(ctx, matchID)
	if errors.Is(err, models.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var report Report
	return &report, json.Unmarshal([]byte(text), &report)
}

// Ask returns a match's review, or else sees that one is being made and says how far it is.
func (d *Desk) Ask(ctx context.Context, match *table.Snapshot) (report *Report, percent int, err error) {
	if match.Status != models.Over {
		return nil, 0, refusal.Errorf(refusal.Stale, "a match can be reviewed once it is over, because the review looks at every secret")
	}
	if report, err = d.Stored(ctx, match.ID); report != nil || err != nil {
		return report, 100, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	j := d.jobs[match.ID]
	if j == nil {
		if len(d.jobs) >= maxWaiting {
			return nil, 0, ErrBusy
		}
		j = &job{}
		d.jobs[match.ID] = j
		go d.work(match, j)
	}
	j.asked = time.Now()
	return nil, j.percent, j.failure
}

func (d *Desk) work(match *table.Snapshot, j *job) {
	d.turn <- struct{}{}
	err := d.makeAndStore(match, j)
	<-d.turn
	// The job lingers, so that those who ask hear of a failure and do not start it again.
	linger := time.Second
	if err != nil && d.life.Err() == nil && !errors.Is(err, errForgotten) {
		slog.Error("reviewing a match", "error", err)
		d.mu.Lock()
		j.failure, linger = refusal.Errorf(refusal.Faulty, "the review ran into a fault; try again in a minute"), forgottenAfter
		d.mu.Unlock()
	}
	time.Sleep(linger)
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.jobs, match.ID)
}

func (d *Desk) makeAndStore(match *table.Snapshot, j *job) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	steps, err := d.tables.History(d.life, match)
	if err != nil {
		return err
	}
	record := Record{After: func(move int) (*game.Match, error) { return d.tables.StateAt(d.life, match, steps[move].Version) }}
	for _, step := range steps {
		record.Moves = append(record.Moves, Move{step.Seat, step.Text})
	}
	rested := time.Now()
	report, err := Make(record, func(percent int) error {
		// A rest after each piece of work leaves the core to moves and bots.
		time.Sleep(time.Since(rested) / 4)
		rested = time.Now()
		return d.advance(j, percent)
	})
	if err != nil {
		return err
	}
	text, err := json.Marshal(report)
	if err != nil {
		return err
	}
	return d.store.SaveReview(match.ID, string(text))
}

func (d *Desk) advance(j *job, percent int) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if j.percent = percent; time.Since(j.asked) > forgottenAfter {
		return errForgotten
	}
	return d.life.Err()
}
