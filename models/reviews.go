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
	stored, err := one[review](s.read(ctx).Where("match_id = ?", matchID))
	return stored.Report, err
}

// AddReview stores a match's review, unless another server was quicker.
func (s *Store) AddReview(ctx context.Context, matchID, report string) error {
	return s.write(ctx, func(tx *gorm.DB) error { return createMissing(tx, review{matchID, report}) })
}
