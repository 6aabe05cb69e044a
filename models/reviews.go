package models

import (
	"context"

	"gorm.io/gorm"
)

type review struct {
	MatchID string `gorm:"primaryKey"`
	Report  string
}

// Review reads a match's review. One that was never made gives ErrNotFound.
func (s *Store) Review(ctx context.Context, matchID string) (report string, err error) {
	var stored review
	err = s.read(ctx).Take(&stored, "match_id = ?", matchID).Error
	return stored.Report, err
}

// SaveReview stores a match's review, unless another server was quicker.
func (s *Store) SaveReview(matchID, report string) error {
	return s.write(func(tx *gorm.DB) error { return createMissing(tx, review{matchID, report}) })
}
