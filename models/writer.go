package models

import (
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"gorm.io/gorm"
)

const (
	// maxGroup bounds how long one commit can keep the next waiting.
	maxGroup = 512
	// busyPause is the least time from the start of a commit that several shared to the next.
	// A flush to disk costs as much processor time as several moves, so a busy server makes few.
	busyPause = 8 * time.Millisecond
)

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
}

type job struct {
	work step
	done chan error
}

func startWriter(db *gorm.DB) *writer {
	w := &writer{db: db, jobs: make(chan job), closing: make(chan struct{}), closed: make(chan struct{})}
	go w.run()
	return w
}

// do takes no context: a write that was begun is always seen through, so that
// memory and disk never disagree about it.
func (w *writer) do(work step) error {
	queued := job{work, make(chan error, 1)}
	select {
	case w.jobs <- queued:
		return <-queued.done
	case <-w.closing:
		return ErrClosed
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
			if len(group) > 1 {
				next = time.Now().Add(busyPause)
			}
			w.commit(group)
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

func (w *writer) commit(group []job) {
	var changed []string
	err := w.db.Transaction(func(tx *gorm.DB) (err error) {
		// A job runs on this goroutine, where its panic would end the process.
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
			}
		}()
		for _, queued := range group {
			if err := queued.work(tx); err != nil {
				return err
			}
		}
		changed, err = w.recall.changedIDs(tx)
		return err
	})
	w.recall.forget(changed)
	if err != nil && len(group) > 1 {
		// One job's failure must not cost the others, so find it by halves.
		w.commit(group[:len(group)/2])
		w.commit(group[len(group)/2:])
		return
	}
	for _, queued := range group {
		queued.done <- err
	}
}
