package models

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"gorm.io/gorm"
)

const (
	// maxGroup bounds how long one commit can keep the next waiting.
	maxGroup = 512
	// A flush to disk costs as much processor time as several moves, so a busy server makes few. From the
	// start of one commit to the next it leaves busyPause for each write that shared it, up to longestPause.
	busyPause    = 2 * time.Millisecond
	longestPause = 20 * time.Millisecond
)

// takeTurn makes the writers of all servers one, until the transaction ends. What a
// job has read then stays true until it commits, as it does with SQLite.
const takeTurn = "SELECT pg_advisory_xact_lock(hashtext('quarterdeck writer'))"

// writer runs all the writes that are waiting in one transaction, so that they
// share one flush to disk.
type writer struct {
	db      *gorm.DB
	jobs    chan job
	closing chan struct{}
	closed  chan struct{}
	// turn is held through each commit, and by whoever needs a moment between two.
	turn sync.Mutex
	// recall is set before the first write, or never.
	recall *recall
	outage atomic.Pointer[Outage]
}

type job struct {
	work step
	// guarded work rests on nothing that its own statements do not check, so it need not takeTurn.
	guarded bool
	done    chan error
}

func startWriter(db *gorm.DB) *writer {
	w := &writer{db: db, jobs: make(chan job), closing: make(chan struct{}), closed: make(chan struct{})}
	w.outage.Store(&Outage{})
	go w.run()
	return w
}

// do takes no context: a write that was begun is always seen through, so that
// memory and disk never disagree about it.
func (w *writer) do(queued job) error {
	queued.done = make(chan error, 1)
	select {
	case w.jobs <- queued:
		return <-queued.done
	case <-w.closing:
		return fmt.Errorf("%w: %w", ErrUnavailable, ErrClosed)
	}
}

func (w *writer) stop() {
	close(w.closing)
	<-w.closed
}

func (w *writer) run() {
	defer close(w.closed)
	for next := time.Now(); ; {
		select {
		case first := <-w.jobs:
			time.Sleep(time.Until(next))
			w.turn.Lock()
			group := w.gather(first)
			next = time.Now().Add(min(time.Duration(len(group)-1)*busyPause, longestPause))
			w.commitAll(group)
			w.turn.Unlock()
		case <-w.closing:
			return
		}
	}
}

func (w *writer) gather(first job) []job {
	group := []job{first}
	for len(group) < maxGroup {
		select {
		case next := <-w.jobs:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

// commitAll lets the moves in a shared database go first, and wait for no other server.
func (w *writer) commitAll(group []job) {
	if !isPostgres(w.db) {
		w.commit(group, false)
		return
	}
	var guarded, others []job
	for _, queued := range group {
		if queued.guarded {
			guarded = append(guarded, queued)
		} else {
			others = append(others, queued)
		}
	}
	w.commit(guarded, false)
	w.commit(others, true)
}

func (w *writer) commit(group []job, inTurn bool) {
	if len(group) == 0 {
		return
	}
	switch err := w.transact(group, inTurn); {
	case isDeadlock(err):
		w.commit(group, inTurn)
	case err != nil && len(group) > 1 && !isOutOfReach(err):
		// One job's failure must not cost the others, so find it by halves.
		w.commit(group[:len(group)/2], inTurn)
		w.commit(group[len(group)/2:], inTurn)
	default:
		err = sorted(err)
		w.outage.Store(w.outage.Load().after(err))
		for _, queued := range group {
			queued.done <- err
		}
	}
}

func (w *writer) transact(group []job, inTurn bool) error {
	var changed []string
	committing := false
	err := w.db.Transaction(func(tx *gorm.DB) (err error) {
		// A job runs on this goroutine, where its panic would end the process.
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
			}
		}()
		if inTurn {
			if err := tx.Exec(takeTurn).Error; err != nil {
				return err
			}
		}
		for _, queued := range group {
			if err := queued.work(tx); err != nil {
				return err
			}
		}
		changed, err = w.recall.changedIDs(tx)
		committing = err == nil
		return err
	})
	w.recall.forget(changed)
	if committing && isPostgres(w.db) && isOutOfReach(err) {
		return fmt.Errorf("%w: %w", ErrUnconfirmed, err)
	}
	return err
}
