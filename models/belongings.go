package models

import (
	"context"
	"slices"
)

// Belongings is what is stored about a person beside their profile and results.
type Belongings struct {
	// Seats leaves out an address that the profile has not shown to be its own.
	Seats []Seat
	Chats []Chat
	// Names lists who the person is at each game night.
	Names []NightPerson
}

// Belongings reads the seats that a profile holds, and their messages.
func (s *Store) Belongings(ctx context.Context, profile *Profile) (owned Belongings, err error) {
	db, named := s.read(ctx), profile.named()
	if owned.Seats, err = all[Seat](db.Where("(match_id, number) IN ("+personalSeats+")", named).Order("match_id, number")); err != nil {
		return Belongings{}, err
	}
	const chats = "(author_id = @id AND author_id <> '') OR (match_id, seat) IN (" + personalSeats + ")"
	if owned.Chats, err = all[Chat](db.Where(chats, named).Order("made")); err != nil {
		return Belongings{}, err
	}
	if owned.Names, err = all[NightPerson](db.Where("profile_id = ? AND profile_id <> ''", profile.ID)); err != nil {
		return Belongings{}, err
	}
	borrowed, err := all[Hold](db.Where("profile_id = ? AND by_link AND NOT by_mail AND NOT own", profile.ID))
	if err != nil {
		return Belongings{}, err
	}
	for i, seat := range owned.Seats {
		isBorrowed := func(hold Hold) bool { return hold.MatchID == seat.MatchID && hold.Seat == seat.Number }
		if seat.Address != profile.Address && slices.ContainsFunc(borrowed, isBorrowed) {
			owned.Seats[i].Mailing = Mailing{}
		}
	}
	return owned, nil
}
