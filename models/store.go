package models

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"quarterdeck/models/internal/line"
)

// Why a call to the store can fail, beside the database's own faults.
var (
	ErrNotFound = gorm.ErrRecordNotFound
	// ErrConflict means that the match changed since it was read.
	ErrConflict = errors.New("the match has changed")
	ErrClosed   = errors.New("the server is shutting down")
)

// Store is the database: one writer that commits in groups, and a pool of readers.
type Store struct {
	readers  *gorm.DB
	writer   *writer
	prepared preparedStatements
	// eraser is nil unless the store has claimed a data folder.
	eraser *eraser
	// postgres is nil for SQLite.
	postgres *pgx.ConnConfig
	line     *line.Line
	// release gives up the data folder.
	release func() error
}

// openStore connects the writer, and then the readers. The writer must find the database migrated.
func openStore(connectPool func(connections int) (*gorm.DB, error), readers int) (*Store, error) {
	writes, err := connectPool(1)
	if err != nil {
		return nil, err
	}
	store := &Store{release: func() error { return nil }}
	if store.prepared, err = prepareStatements(writes); err == nil {
		store.readers, err = connectPool(readers)
	}
	if err != nil {
		return nil, errors.Join(err, closeDB(writes))
	}
	store.writer = startWriter(writes)
	return store, nil
}

func connect(dialect gorm.Dialector, connections int) (*gorm.DB, error) {
	// GORM's log would print queries, with their tokens.
	db, err := gorm.Open(dialect, &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true})
	if err != nil {
		return nil, err
	}
	pool, err := db.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return db, nil
}

// HangUp ends every wait for PostgreSQL, for a server that has no more time to stop in. Only Close may follow.
func (s *Store) HangUp() {
	if s.line != nil {
		s.line.Close()
	}
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
	defer s.HangUp()
	s.writer.stop()
	err := closeDB(s.readers)
	if s.eraser != nil {
		err = errors.Join(err, s.eraser.stop())
	}
	return errors.Join(err, closeDB(s.writer.db), s.release())
}

func closeDB(db *gorm.DB) error {
	pool, err := db.DB()
	if err != nil {
		return err
	}
	return pool.Close()
}

// Ping checks that the database answers.
func (s *Store) Ping(ctx context.Context) error {
	_, err := one[migration](s.read(ctx))
	return err
}

func (s *Store) read(ctx context.Context) *gorm.DB { return s.readers.WithContext(ctx) }

// readAtOnce runs queries that see the database at one moment. By default PostgreSQL would give each its own.
func (s *Store) readAtOnce(ctx context.Context, queries step) error {
	if s.Shared() {
		return sorted(s.read(ctx).Transaction(queries, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}))
	}
	return sorted(s.read(ctx).Transaction(queries))
}

// write returns once the work is on disk. The work may be run more than once.
// On any number of servers, no other write comes between its reading and its writing.
func (s *Store) write(ctx context.Context, work step) error {
	ctx = context.WithoutCancel(ctx)
	return s.writer.do(job{work: func(tx *gorm.DB) error { return work(tx.WithContext(ctx)) }})
}

// writeGuarded is write for work whose statements check all that it rests on. It waits for no other server.
func (s *Store) writeGuarded(work step) error { return s.writer.do(job{work: work, guarded: true}) }
