package models

import (
	"slices"

	"gorm.io/gorm"
)

type seatFilter func(*gorm.DB) *gorm.DB

func unfinished(db *gorm.DB) *gorm.DB {
	return db.Where("EXISTS (SELECT 1 FROM matches WHERE id = match_id AND status <> ?)", Over)
}

func everyMatch(db *gorm.DB) *gorm.DB { return db }

func seatsOf(profileID string, among seatFilter) seatFilter {
	return func(db *gorm.DB) *gorm.DB {
		return among(db.Where("profile_id = ? AND profile_id <> ''", profileID))
	}
}

// seatsReaching also takes the seats that were only invited at a profile's address.
func seatsReaching(profile *Profile) seatFilter {
	return func(db *gorm.DB) *gorm.DB {
		return db.Where("(profile_id = ? AND profile_id <> '') OR (address = ? AND address <> '')", profile.ID, profile.Address)
	}
}

// editSeats changes seats across many matches, and returns those matches. It
// raises their stamps, so that no copy in memory can write the old seats back.
func editSeats(tx *gorm.DB, filter seatFilter, edit func(*Seat)) ([]string, error) {
	var seats []Seat
	if err := filter(tx).Order("match_id").Find(&seats).Error; err != nil {
		return nil, err
	}
	var touched []string
	for _, seat := range seats {
		if err := tx.Exec("UPDATE matches SET stamp = stamp + 1 WHERE id = ?", seat.MatchID).Error; err != nil {
			return nil, err
		}
		edit(&seat)
		if err := saveAll(tx, []Seat{seat}); err != nil {
			return nil, err
		}
		touched = append(touched, seat.MatchID)
	}
	return slices.Compact(touched), nil
}
