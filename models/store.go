package models

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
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
	// release gives up the data folder.
	release func() error
}

// openStore connects the writer, migrates, and then connects the readers.
func openStore(connectPool func(connections int) (*gorm.DB, error), readers int) (*Store, error) {
	writes, err := connectPool(1)
	if err != nil {
		return nil, err
	}
	store := &Store{release: func() error { return nil }}
	if err = migrate(writes); err == nil {
		store.prepared, err = prepareStatements(writes)
	}
	if err == nil {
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

// IsDiskFault reports whether a write failed for want of space or of a working disk.
func IsDiskFault(err error) bool {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		kind := fault.Code() & 0xff
		return kind == sqlite3.SQLITE_FULL || kind == sqlite3.SQLITE_IOERR
	}
	fault, ok := errors.AsType[*pgconn.PgError](err)
	const diskFull = "53100"
	return ok && fault.Code == diskFull
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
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
		return s.read(ctx).Transaction(queries, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	}
	return s.read(ctx).Transaction(queries)
}

// write returns once the work is on disk. The work may be run more than once.
func (s *Store) write(ctx context.Context, work step) error {
	ctx = context.WithoutCancel(ctx)
	return s.writer.do(func(tx *gorm.DB) error { return work(tx.WithContext(ctx)) })
}
