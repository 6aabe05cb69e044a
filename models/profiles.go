package models

import (
	"context"

	"gorm.io/gorm"
)

// Profile is a person. Any number of devices can be that person.
type Profile struct {
	ID     string
	Name   string
	Emblem string
	// Address is empty for a guest. Only a mailed link or code can set it.
	Address string
	// Unclaimed profiles keep the record of an address at which nobody has signed in.
	Unclaimed bool
	// Epoch is in the cookies from before there were devices. Raising it ends them.
	Epoch   int
	Created Millis
	// Lang is the tag of the language that the person chose, or empty.
	Lang string
}

// Profile reads a profile.
func (s *Store) Profile(ctx context.Context, id string) (*Profile, error) {
	var profile Profile
	return &profile, s.read(ctx).Take(&profile, "id = ?", id).Error
}

// RestyleProfile stores a profile's name and emblem, at its unfinished matches too,
// and returns those. A new name also reaches the seats that it holds by a link.
func (s *Store) RestyleProfile(ctx context.Context, profile *Profile) (touched []string, err error) {
	err = withDeed(ctx, s.write, "", func(tx *gorm.DB) error {
		renamed := tx.Model(&Profile{}).Where("id = ? AND name <> ?", profile.ID, profile.Name).Update("name", profile.Name)
		if renamed.Error != nil {
			return renamed.Error
		}
		if err := tx.Model(&Profile{}).Where("id = ?", profile.ID).Update("emblem", profile.Emblem).Error; err != nil {
			return err
		}
		isRenamed := renamed.RowsAffected > 0
		seats := tx.Where("(match_id, number) IN (SELECT match_id, seat FROM holds WHERE profile_id = ? AND (own OR (by_link AND ?)))", profile.ID, isRenamed)
		touched, err = editSeats(tx, unfinished(seats), func(seat *Seat) {
			if seat.Emblem = profile.Emblem; isRenamed {
				seat.Name = profile.Name
			}
		})
		return err
	})
	return touched, err
}

// SetProfileLang stores a profile's language.
func (s *Store) SetProfileLang(id, lang string) error {
	return s.write(func(tx *gorm.DB) error { return tx.Exec("UPDATE profiles SET lang = ? WHERE id = ?", lang, id).Error })
}

// Addressee reads the profile at an address.
func (s *Store) Addressee(ctx context.Context, address string) (*Profile, error) {
	return addressee(s.read(ctx), address)
}

func addressee(db *gorm.DB, address string) (*Profile, error) {
	var profile Profile
	return &profile, db.Take(&profile, "address = ? AND address <> ''", address).Error
}

func profileAt(tx *gorm.DB, newcomer Profile) (*Profile, error) {
	if err := createMissing(tx, newcomer); err != nil {
		return nil, err
	}
	return addressee(tx, newcomer.Address)
}
