package models

import (
	"context"

	"gorm.io/gorm"
)

// SignIn is a mailed link that signs a browser in, once.
type SignIn struct {
	Token   string `gorm:"primaryKey"`
	Address string
	// GuestID is the guest who asked for it, if any.
	GuestID string
	Expires Millis
	Code    string `gorm:"-"`
}

// OfferSignIn stores a link together with the mail that carries it.
func (s *Store) OfferSignIn(link SignIn, mail Mail) error {
	return s.write(func(tx *gorm.DB) error {
		if err := tx.Delete(&SignIn{}, "expires < ?", Now()).Error; err != nil {
			return err
		}
		if err := tx.Create(&link).Error; err != nil {
			return err
		}
		return queue(tx, []Mail{mail})
	})
}

// SignIn reads a link that is still good.
func (s *Store) SignIn(ctx context.Context, token string) (*SignIn, error) {
	var link SignIn
	return &link, s.read(ctx).Take(&link, "token = ? AND expires >= ?", token, Now()).Error
}

// UseSignIn spends a link. It returns the profile at the link's address, which
// is the newcomer if there was none, and the matches whose seats changed.
//
// The matches of the guest who asked and of the guest who is here come along.
// The asker's browser gains nothing, since anyone can ask with any address.
func (s *Store) UseSignIn(link *SignIn, newcomer Profile, guestHere string) (profile *Profile, touched []string, err error) {
	err = s.write(func(tx *gorm.DB) error {
		spent := tx.Delete(&SignIn{}, "token = ?", link.Token)
		if spent.Error == nil && spent.RowsAffected == 0 {
			return ErrNotFound
		}
		if profile, err = profileAt(tx, newcomer); err != nil {
			return err
		}
		touched = nil
		var guests []string
		if err := tx.Model(&Profile{}).Where("id IN ? AND address = ''", []string{link.GuestID, guestHere}).Pluck("id", &guests).Error; err != nil {
			return err
		}
		for _, guest := range guests {
			moved, err := bringAlong(tx, guest, profile.ID)
			if err != nil {
				return err
			}
			touched = append(touched, moved...)
		}
		// The address is proved now, so its invitations are this profile's too.
		if err := tx.Exec(`INSERT INTO holds (profile_id, match_id, seat, by_link, by_mail)
			SELECT ?, match_id, number, FALSE, TRUE FROM seats WHERE address = ? AND address <> '' ON CONFLICT DO NOTHING`,
			profile.ID, profile.Address).Error; err != nil {
			return err
		}
		return tx.Delete(&Profile{}, "id = ? AND address = ''", guestHere).Error
	})
	return profile, touched, err
}

func bringAlong(tx *gorm.DB, guestID, profileID string) ([]string, error) {
	ids := map[string]any{"guest": guestID, "profile": profileID}
	for _, statement := range []string{
		`INSERT INTO holds (profile_id, match_id, seat, by_link, by_mail)
			SELECT @profile, match_id, seat, by_link, by_mail FROM holds WHERE profile_id = @guest ON CONFLICT DO NOTHING`,
		// Two runs of ratings cannot be joined, so an established one stands.
		`UPDATE results SET rated = FALSE WHERE profile_id = @guest
			AND game IN (SELECT game FROM results WHERE profile_id = @profile AND rated)`,
		`DELETE FROM results WHERE profile_id = @guest AND match_id IN (SELECT match_id FROM results WHERE profile_id = @profile)`,
		`UPDATE results SET profile_id = @profile WHERE profile_id = @guest`,
		`INSERT INTO night_hosts (profile_id, night_id) SELECT @profile, night_id FROM night_hosts WHERE profile_id = @guest ON CONFLICT DO NOTHING`,
		`UPDATE night_people SET profile_id = CASE WHEN night_id IN (SELECT night_id FROM night_people WHERE profile_id = @profile)
			THEN '' ELSE @profile END WHERE profile_id = @guest`,
		`UPDATE matches SET creator_id = @profile, stamp = stamp + 1
			WHERE creator_id = @guest AND id IN (SELECT match_id FROM holds WHERE profile_id = @guest)`,
	} {
		if err := tx.Exec(statement, ids).Error; err != nil {
			return nil, err
		}
	}
	return editSeats(tx, seatsOf(guestID, everyMatch), func(seat *Seat) { seat.ProfileID = profileID })
}
