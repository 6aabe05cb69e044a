package models

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"

	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
	_ "modernc.org/sqlite" // This driver needs no C compiler.
)

// FileName is the database's name in the data folder.
const FileName = "quarterdeck.db"

// OpenSQLite opens the database in a folder, making both if need be.
func OpenSQLite(folder string) (*Store, error) {
	path := filepath.Join(folder, FileName)
	if err := ensureWritable(path); err != nil {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		return nil, fmt.Errorf("cannot write to the data folder %s: %w; choose another with --data", folder, err)
	}
	store, err := openSQLite(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return store, nil
}

// ensureWritable makes the file itself, because it holds keys and SQLite would
// let other users read it.
func ensureWritable(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func openSQLite(path string) (*Store, error) {
	// An immediate transaction waits for the lock at its start. A deferred one
	// fails at its first write, whatever the busy timeout.
	writes, err := connectSQLite(path, 1, "&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)")
	if err != nil {
		return nil, err
	}
	if err := migrate(writes); err != nil {
		return nil, errors.Join(err, closeDB(writes))
	}
	reads, err := connectSQLite(path, max(4, runtime.NumCPU()), "&_pragma=query_only(1)")
	if err != nil {
		return nil, errors.Join(err, closeDB(writes))
	}
	return &Store{readers: reads, writer: startWriter(writes)}, nil
}

func connectSQLite(path string, connections int, settings string) (*gorm.DB, error) {
	address := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_pragma=busy_timeout(10000)" + settings
	db, err := gorm.Open(sqlite.New(sqlite.Config{DriverName: "sqlite", DSN: address}), &gorm.Config{
		// GORM's log would print queries, with their tokens.
		Logger: logger.Discard, SkipDefaultTransaction: true,
	})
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
