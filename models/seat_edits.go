package models

import (
	"slices"

	"gorm.io/gorm"
)

// unfinished narrows a query of seats to the matches that still go on, outside game nights.
func unfinished(seats *gorm.DB) *gorm.DB {
	return seats.Where("EXISTS (SELECT 1 FROM matches WHERE id = match_id AND status <> ? AND night_id = '')", Over)
}

// touchMatch raises a match's stamp, so that no copy in memory can write old rows back.
func touchMatch(tx *gorm.DB, id string) error {
	return tx.Exec("UPDATE matches SET stamp = stamp + 1 WHERE id = ?", id).Error
}

// editSeats changes the seats that a query finds, and returns the matches in which one changed.
func editSeats(tx, query *gorm.DB, edit func(*Seat)) ([]string, error) {
	var seats []Seat
	if err := query.Order("match_id").Find(&seats).Error; err != nil {
		return nil, err
	}
	var touched []string
	for _, seat := range seats {
		edited := seat
		if edit(&edited); edited == seat {
			continue
		}
		if err := touchMatch(tx, seat.MatchID); err != nil {
			return nil, err
		}
		if err := saveAll(tx, []Seat{edited}); err != nil {
			return nil, err
		}
		touched = append(touched, seat.MatchID)
	}
	return slices.Compact(touched), nil
}
