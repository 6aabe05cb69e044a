package models

import (
	"context"

	"gorm.io/gorm"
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

// StyleProfile changes a profile's name and emblem, at its unfinished matches
// too, and returns those matches.
func (s *Store) StyleProfile(id, name, emblem string) (touched []string, err error) {
	style := map[string]any{"name": name, "emblem": emblem}
	err = s.write(func(tx *gorm.DB) error {
		if err := tx.Model(&Profile{}).Where("id = ?", id).Updates(style).Error; err != nil {
			return err
		}
		touched, err = editSeats(tx, seatsOf(id, unfinished), func(seat *Seat) { seat.Name, seat.Emblem = name, emblem })
		return err
	})
	return touched, err
}

// ProfileAt returns the profile with the newcomer's address, storing the
// newcomer if there is none.
func (s *Store) ProfileAt(newcomer Profile) (profile *Profile, err error) {
	err = s.write(func(tx *gorm.DB) error {
		profile, err = profileAt(tx, newcomer)
		return err
	})
	return profile, err
}

func profileAt(tx *gorm.DB, newcomer Profile) (*Profile, error) {
	if err := createMissing(tx, newcomer); err != nil {
		return nil, err
	}
	var profile Profile
	return &profile, tx.Take(&profile, "address = ? AND address <> ''", newcomer.Address).Error
}

// Holds lists who holds which seat of a match.
func (s *Store) Holds(ctx context.Context, matchID string) ([]Hold, error) {
	var holds []Hold
	err := s.read(ctx).Find(&holds, "match_id = ?", matchID).Error
	return holds, err
}

// HoldsOf lists a profile's holds on a match, by seat.
func (s *Store) HoldsOf(ctx context.Context, profileID, matchID string) ([]Hold, error) {
	var holds []Hold
	err := s.read(ctx).Order("seat").Find(&holds, "profile_id = ? AND match_id = ?", profileID, matchID).Error
	return holds, err
}

// HoldByLink gives a profile a seat, in place of any other that a link to the
// same match gave it.
func (s *Store) HoldByLink(profileID, matchID string, seat int, byMail bool) error {
	return s.write(func(tx *gorm.DB) error {
		const theirs = "profile_id = ? AND match_id = ? AND "
		if err := tx.Delete(&Hold{}, theirs+"by_link AND seat <> ?", profileID, matchID, seat).Error; err != nil {
			return err
		}
		if err := createMissing(tx, Hold{ProfileID: profileID, MatchID: matchID, Seat: seat, ByLink: true}); err != nil || !byMail {
			return err
		}
		return tx.Model(&Hold{}).Where(theirs+"seat = ?", profileID, matchID, seat).Update("by_mail", true).Error
	})
}

// Profile is a person, known by their browser's cookie.
type Profile struct {
	ID     string
	Name   string
	Emblem string
	// Address is empty for a guest. Only a mailed link can set it.
	Address string
	// Epoch is in the cookie too. Raising it signs every browser out.
	Epoch   int
	Created Millis
}
