package models

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"gorm.io/gorm"
)

const (
	// readerPatience is the longest that emptying the log keeps the writer waiting for readers.
	readerPatience = 200 * time.Millisecond
	// erasePause is between two tries, so that a run of deletions shares one.
	erasePause = 500 * time.Millisecond
)

// erase is submit for work that deletes what a person asked to have gone. With
// SQLite, its bytes leave the data folder a moment after it returns.
func (s *Store) erase(ctx context.Context, work step) error {
	err := s.expire(ctx, work)
	if err == nil && s.eraser != nil {
		s.eraser.removeSetAsideLog()
	}
	return err
}

// expire is erase for what nobody asked to have gone. It spares the log that a
// restore set aside, because it runs as soon as the restored server starts.
func (s *Store) expire(ctx context.Context, work step) error {
	err := s.submit(ctx, "", work)
	if err == nil && s.eraser != nil {
		s.eraser.ask()
	}
	return err
}

// eraser empties SQLite's write-ahead log after a deletion. secure_delete and
// package scrub blank what was deleted in the latest version of each page, but the
// log keeps the earlier ones, and so does the database's file until a checkpoint.
type eraser struct {
	path   string
	db     *gorm.DB
	writer *writer
	// logged is how many pages the log held at the last try, if that failed.
	logged                 int
	asked, closing, closed chan struct{}
}

// startEraser begins by erasing what an earlier run may have left.
func startEraser(path string, isNew bool, w *writer) (*eraser, error) {
	db, err := connectSQLite(path, 1, forWriting)
	if err != nil {
		return nil, err
	}
	if err := rebuildOnce(db, isNew); err != nil {
		slog.Warn("what was deleted earlier may stay in the database's file until a start with more room on the disk", "error", err)
	}
	if _, err := shrinkFile(db, anySize); err != nil {
		slog.Warn("the database's file keeps its unused room until a start with more room on the disk", "error", err)
	}
	if err := db.Exec(fmt.Sprint("PRAGMA busy_timeout = ", readerPatience.Milliseconds())).Error; err != nil {
		return nil, errors.Join(err, closeDB(db))
	}
	e := &eraser{path: path, db: db, writer: w, asked: make(chan struct{}, 1), closing: make(chan struct{}), closed: make(chan struct{})}
	if emptied, err := e.emptyLog(); err != nil || !emptied {
		e.ask() // The next try reports a fault that lasts.
	}
	go e.run()
	return e, nil
}

// rebuildOnce rewrites a file that was not always scrubbed: an earlier version's,
// or a backup. user_version records that it was done.
func rebuildOnce(db *gorm.DB, isNew bool) error {
	if isNew {
		return db.Exec("PRAGMA user_version = 1").Error
	}
	var rebuilt bool
	if err := db.Raw("PRAGMA user_version").Scan(&rebuilt).Error; err != nil || rebuilt {
		return err
	}
	return db.Exec(rebuild + "PRAGMA user_version = 1").Error
}

func (e *eraser) ask() {
	select {
	case e.asked <- struct{}{}:
	default:
	}
}

func (e *eraser) run() {
	defer close(e.closed)
	for failing := false; ; {
		select {
		case <-e.asked:
		case <-e.closing:
			return
		}
		emptied, err := e.emptyLog()
		if err != nil && !failing {
			slog.Warn("what was deleted is still in the database's log", "error", err)
		}
		if failing = err != nil; !emptied {
			e.ask()
		}
		select {
		case <-time.After(erasePause):
		case <-e.closing:
			return
		}
	}
}

// emptyLog fails without an error while some reader still needs the log.
func (e *eraser) emptyLog() (emptied bool, err error) {
	// Most of the copying is done beside the writer.
	passive, err := e.checkpoint("PASSIVE")
	// A reader from before the last try, such as a backup, is not worth another wait.
	held := passive.Checkpointed < min(e.logged, passive.Log)
	if e.logged = passive.Log; err != nil || held {
		return false, err
	}
	// When the log is emptied, the writer also drops the pages in its cache, whose
	// stale copies it would otherwise write to the log again.
	e.writer.turn.Lock()
	defer e.writer.turn.Unlock()
	final, err := e.checkpoint("TRUNCATE")
	if emptied = err == nil && !final.Busy; emptied {
		e.logged = 0
	}
	return emptied, err
}

// checkpointed is SQLite's account of a checkpoint, in pages.
type checkpointed struct {
	Busy              bool
	Log, Checkpointed int
}

func (e *eraser) checkpoint(mode string) (done checkpointed, err error) {
	err = e.db.Raw("PRAGMA wal_checkpoint("+mode+")").Row().Scan(&done.Busy, &done.Log, &done.Checkpointed)
	return done, err
}

func (e *eraser) removeSetAsideLog() {
	if err := os.Remove(e.path + setAsideLog); err != nil && !errors.Is(err, fs.ErrNotExist) {
		slog.Warn("what was deleted may still be in the log that a restore set aside", "error", err)
	}
}

// stop tries once more, because SQLite leaves the log if another program has the database open.
func (e *eraser) stop() error {
	close(e.closing)
	<-e.closed
	if len(e.asked) > 0 {
		if _, err := e.emptyLog(); err != nil {
			slog.Warn("what was deleted stays in the database's log until the next start", "error", err)
		}
	}
	return closeDB(e.db)
}
