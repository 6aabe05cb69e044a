package models

import (
	"context"
	"crypto/rand"
	"errors"

	"gorm.io/gorm"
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
	readers *gorm.DB
	writer  *writer
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
	s.writer.stop()
	return errors.Join(closeDB(s.readers), closeDB(s.writer.db))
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
	return s.read(ctx).Take(&migration{}).Error
}

func (s *Store) read(ctx context.Context) *gorm.DB { return s.readers.WithContext(ctx) }

// write returns once the work is on disk. The work may be run more than once.
func (s *Store) write(work func(tx *gorm.DB) error) error { return s.writer.do(work) }

type key struct {
	Name  string `gorm:"primaryKey"`
	Value []byte
}

// Key returns the installation's 32-byte secret of this name, made on first use.
func (s *Store) Key(name string) ([]byte, error) {
	fresh, kept := key{Name: name, Value: make([]byte, 32)}, key{}
	rand.Read(fresh.Value)
	err := s.write(func(tx *gorm.DB) error {
		if err := createMissing(tx, fresh); err != nil {
			return err
		}
		return tx.Take(&kept, "name = ?", name).Error
	})
	return kept.Value, err
}
