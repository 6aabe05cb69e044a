package models

import (
	"context"

	"gorm.io/gorm"
)

// HasSeatLinks reports whether a profile holds any seat, or place in a league, that has a link.
func (s *Store) HasSeatLinks(ctx context.Context, profile *Profile) (bool, error) {
	return exists(s.read(ctx), profile.named(), linkedSeats+" UNION ALL SELECT person_id, 0 FROM ("+heldPlaces+") places")
}

// SharesSeats reports whether another profile is also the person of one of this one's seats.
func (s *Store) SharesSeats(ctx context.Context, profile *Profile) (bool, error) {
	return exists(s.read(ctx), profile.named(), `SELECT 1 FROM holds JOIN profiles p ON p.id = profile_id
		WHERE own AND NOT unclaimed AND p.id <> @id AND (match_id, seat) IN (`+linkedSeats+`)`)
}

// RevokeLinks gives new secrets to every seat that a profile holds, and takes those
// seats from the other browsers that came by a link. It returns their matches.
func (s *Store) RevokeLinks(ctx context.Context, profile *Profile, newSecret func() string) (touched []string, err error) {
	err = s.submit(ctx, "", func(tx *gorm.DB) error {
		// An address that a borrower gave would keep the seat open to them.
		const lentSeats = `SELECT s.match_id, s.number FROM seats s JOIN holds h ON h.match_id = s.match_id AND h.seat = s.number
			WHERE h.profile_id = @id AND h.own AND NOT h.by_mail AND s.lent AND s.address <> @address`
		err := execute(tx, profile.named(),
			"DELETE FROM holds WHERE profile_id <> @id AND by_link AND NOT own AND (match_id, seat) IN ("+linkedSeats+")",
			"DELETE FROM holds WHERE profile_id <> @id AND by_mail AND (match_id, seat) IN ("+lentSeats+")")
		if err != nil {
			return err
		}
		if err := revokePlaceLinks(tx, profile, newSecret); err != nil {
			return err
		}
		if _, err := editSeats(tx, tx.Where("(match_id, number) IN ("+lentSeats+")", profile.named()), func(seat *Seat) { seat.Mailing = Mailing{} }); err != nil {
			return err
		}
		touched, err = editSeats(tx, tx.Where("(match_id, number) IN ("+linkedSeats+")", profile.named()), func(seat *Seat) {
			seat.Secret = newSecret()
			if seat.MailSecret != "" {
				seat.MailSecret = newSecret()
			}
		})
		return err
	})
	return touched, err
}
