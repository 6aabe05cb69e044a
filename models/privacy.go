package models

import (
	"context"

	"gorm.io/gorm"
)

// SignOutEverywhere makes every cookie of a profile worthless.
func (s *Store) SignOutEverywhere(profileID string) error {
	return s.write(func(tx *gorm.DB) error {
		return tx.Exec("UPDATE profiles SET epoch = epoch + 1 WHERE id = ?", profileID).Error
	})
}

const profileSeats = "(match_id, seat) IN (SELECT match_id, number FROM seats WHERE profile_id = @id AND profile_id <> '')"

// RevokeSeatLinks gives a profile's seats new secrets, and takes them from every
// other browser. It returns their matches.
func (s *Store) RevokeSeatLinks(profileID string, newSecret func() string) (touched []string, err error) {
	err = s.write(func(tx *gorm.DB) error {
		if err := tx.Exec("DELETE FROM holds WHERE profile_id <> @id AND "+profileSeats, map[string]any{"id": profileID}).Error; err != nil {
			return err
		}
		touched, err = editSeats(tx, seatsOf(profileID, everyMatch), func(seat *Seat) {
			seat.Secret = newSecret()
			if seat.MailSecret != "" {
				seat.MailSecret = newSecret()
			}
		})
		return err
	})
	return touched, err
}

// DeleteProfile removes a person. The other players keep their matches, in which
// the seat loses its name and a bot plays on. It returns those matches.
func (s *Store) DeleteProfile(profile *Profile) (touched []string, err error) {
	err = s.erase(func(tx *gorm.DB) error {
		for _, statement := range []string{
			"DELETE FROM chats WHERE " + profileSeats,
			"DELETE FROM holds WHERE " + profileSeats,
			"DELETE FROM mails WHERE address = @address OR " + profileSeats,
			"DELETE FROM results WHERE profile_id = @id",
			"UPDATE night_people SET profile_id = '' WHERE profile_id = @id",
			"DELETE FROM sign_ins WHERE address = @address OR guest_id = @id",
			"DELETE FROM mailboxes WHERE address = @address",
			"DELETE FROM profiles WHERE id = @id",
		} {
			if err := tx.Exec(statement, map[string]any{"id": profile.ID, "address": profile.Address}).Error; err != nil {
				return err
			}
		}
		touched, err = editSeats(tx, seatsReaching(profile), func(seat *Seat) {
			if seat.Mailing = (Mailing{}); seat.ProfileID == profile.ID {
				*seat = Seat{MatchID: seat.MatchID, Number: seat.Number, Name: "Former player", StandIn: true, Open: seat.Open}
			}
		})
		for _, id := range touched {
			if err == nil {
				err = tx.Exec("UPDATE matches SET wake = 1, rated = FALSE WHERE id = ? AND status <> ?", id, Over).Error
			}
		}
		return err
	})
	return touched, err
}

// Belongings is what is stored about a person beside their profile and results.
type Belongings struct {
	Seats []Seat
	Chats []Chat
}

// Belongings reads a profile's seats and messages.
func (s *Store) Belongings(ctx context.Context, profile *Profile) (Belongings, error) {
	var all Belongings
	if err := seatsReaching(profile)(s.read(ctx)).Order("match_id").Find(&all.Seats).Error; err != nil {
		return all, err
	}
	err := s.read(ctx).Order("made").Find(&all.Chats, profileSeats, map[string]any{"id": profile.ID}).Error
	return all, err
}
