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
	// Epoch is in the cookies of the first release, which name no device. Raising it ends them.
	Epoch   int
	Created Millis
	// Lang is the tag of the language that the person chose, or empty.
	Lang string
	// Ranked is set for someone who has asked to be on the leaderboards.
	Ranked bool
	Roles  `gorm:"embedded"`
	// TellBy is how they hear of their turns.
	TellBy TellBy
}

func (p *Profile) named() args { return args{"id": p.ID, "address": p.Address} }

// Profile reads a profile.
func (s *Store) Profile(ctx context.Context, id string) (*Profile, error) {
	return one[Profile](s.read(ctx).Where("id = ?", id))
}

// ProfileByAddress reads the profile at an address.
func (s *Store) ProfileByAddress(ctx context.Context, address string) (*Profile, error) {
	return profileByAddress(s.read(ctx), address)
}

func profileByAddress(db *gorm.DB, address string) (*Profile, error) {
	return one[Profile](db.Where("address = ? AND address <> ''", address))
}

// ensureProfile returns the profile at the newcomer's address, and stores the newcomer if there is none.
func ensureProfile(tx *gorm.DB, newcomer Profile) (*Profile, error) {
	if err := createMissing(tx, newcomer); err != nil {
		return nil, err
	}
	return profileByAddress(tx, newcomer.Address)
}

// RestyleProfile stores a profile's name and emblem, at its unfinished matches too,
// and returns those. A new name also reaches the seats that it holds by a link.
func (s *Store) RestyleProfile(ctx context.Context, profile *Profile) (touched []string, err error) {
	named := args{"id": profile.ID, "name": profile.Name, "emblem": profile.Emblem}
	err = s.submit(ctx, "", func(tx *gorm.DB) error {
		renamed, err := changes(tx, named, "UPDATE profiles SET name = @name WHERE id = @id AND name <> @name")
		if err != nil {
			return err
		}
		if err := execute(tx, named, "UPDATE profiles SET emblem = @emblem WHERE id = @id"); err != nil {
			return err
		}
		if err := restyleInLeagues(tx, profile, renamed); err != nil {
			return err
		}
		seats := tx.Where("(match_id, number) IN (SELECT match_id, seat FROM holds WHERE profile_id = ? AND (own OR (by_link AND ?)))", profile.ID, renamed)
		touched, err = editSeats(tx, unfinished(seats), func(seat *Seat) {
			if seat.Emblem = profile.Emblem; renamed {
				seat.Name = profile.Name
			}
		})
		return err
	})
	return touched, err
}

// SetProfileLang stores a profile's language.
func (s *Store) SetProfileLang(ctx context.Context, id, lang string) error {
	return s.write(ctx, statements(args{"id": id, "lang": lang}, "UPDATE profiles SET lang = @lang WHERE id = @id"))
}
