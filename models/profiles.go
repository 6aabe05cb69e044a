package models

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// Profile reads a profile.
func (s *Store) Profile(ctx context.Context, id string) (*Profile, error) {
	var profile Profile
	return &profile, s.read(ctx).Take(&profile, "id = ?", id).Error
}

// CreateProfile stores a new profile.
func (s *Store) CreateProfile(profile *Profile) error {
	return s.write(func(tx *gorm.DB) error { return tx.Create(profile).Error })
}

// RenameProfile changes a profile's name.
func (s *Store) RenameProfile(id, name string) error {
	return s.write(func(tx *gorm.DB) error { return tx.Model(&Profile{}).Where("id = ?", id).Update("name", name).Error })
}

// Holds lists who holds which seat of a match.
func (s *Store) Holds(ctx context.Context, matchID string) ([]Hold, error) {
	var holds []Hold
	err := s.read(ctx).Find(&holds, "match_id = ?", matchID).Error
	return holds, err
}

// HeldSeats lists the seats of a match that a profile holds, in order.
func (s *Store) HeldSeats(ctx context.Context, profileID, matchID string) ([]int, error) {
	var seats []int
	err := s.read(ctx).Model(&Hold{}).Where("profile_id = ? AND match_id = ?", profileID, matchID).Order("seat").Pluck("seat", &seats).Error
	return seats, err
}

// HoldByLink gives a profile a seat, in place of any that an earlier link to
// the same match gave it.
func (s *Store) HoldByLink(profileID, matchID string, seat int) error {
	return s.write(func(tx *gorm.DB) error {
		if err := tx.Delete(&Hold{}, "profile_id = ? AND match_id = ? AND by_link", profileID, matchID).Error; err != nil {
			return err
		}
		return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&Hold{profileID, matchID, seat, true}).Error
	})
}
