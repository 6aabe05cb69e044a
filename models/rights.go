package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// heldSeats selects the seats that a profile may play: its holds, and in a match
// where it has none, a seat that was invited at its address. Rights agrees with it.
const heldSeats = `SELECT match_id, seat FROM holds WHERE profile_id = @id
	UNION SELECT match_id, number FROM seats WHERE address = @address AND address <> ''
		AND NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = @id AND holds.match_id = seats.match_id)`

func (p *Profile) named() map[string]any { return map[string]any{"id": p.ID, "address": p.Address} }

// Rights is all that a profile may do at one match.
type Rights struct {
	// Holds is in the order of the seats.
	Holds []Hold
	// Host is set for whoever set the table.
	Host bool
}

// Hold returns the hold on a seat, if there is one.
func (r Rights) Hold(seat int) (Hold, bool) {
	if i := slices.IndexFunc(r.Holds, func(hold Hold) bool { return hold.Seat == seat }); i >= 0 {
		return r.Holds[i], true
	}
	return Hold{}, false
}

// Rights reads what a profile may do at a match.
func (s *Store) Rights(ctx context.Context, profile *Profile, match *Match) (rights Rights, err error) {
	if profile.ID == "" {
		return rights, nil
	}
	const hostSeat = -1
	err = s.read(ctx).Raw(`SELECT profile_id, match_id, seat, by_link, by_mail, own FROM holds WHERE profile_id = @id AND match_id = @match
		UNION ALL SELECT profile_id, match_id, -1, FALSE, FALSE, FALSE FROM match_hosts WHERE profile_id = @id AND match_id = @match
		ORDER BY seat`, map[string]any{"id": profile.ID, "match": match.ID}).Scan(&rights.Holds).Error
	if rights.Host = len(rights.Holds) > 0 && rights.Holds[0].Seat == hostSeat; rights.Host {
		rights.Holds = rights.Holds[1:]
	}
	for _, seat := range match.Seats {
		if seat.Address == "" || seat.Address != profile.Address {
			continue
		}
		if len(rights.Holds) == 0 {
			rights.Holds = []Hold{{ProfileID: profile.ID, MatchID: match.ID, Seat: seat.Number}}
		}
		// Signing in has proved the address as well as its mailed link could.
		for i := range rights.Holds {
			rights.Holds[i].ByMail = rights.Holds[i].ByMail || rights.Holds[i].Seat == seat.Number
		}
	}
	return rights, err
}

// Holds lists who holds which seat of a match.
func (s *Store) Holds(ctx context.Context, matchID string) ([]Hold, error) {
	var holds []Hold
	err := s.read(ctx).Find(&holds, "match_id = ?", matchID).Error
	return holds, err
}

// GrantSeat stores the hold that a seat link gives, in place of any other that a link
// to the same match gave. If one gave way, the profile has seen two hands: the match
// is no longer rated, and its stamp has risen.
func (s *Store) GrantSeat(ctx context.Context, hold Hold) (replaced bool, err error) {
	const theirs = "profile_id = ? AND match_id = ? AND "
	err = withDeed(ctx, s.write, hold.MatchID, func(tx *gorm.DB) error {
		known := tx.Exec("UPDATE holds SET by_mail = (by_mail OR ?) WHERE "+theirs+"seat = ?", hold.ByMail, hold.ProfileID, hold.MatchID, hold.Seat)
		if replaced = false; known.Error != nil || known.RowsAffected > 0 {
			return known.Error
		}
		others := tx.Delete(&Hold{}, theirs+"by_link AND NOT own", hold.ProfileID, hold.MatchID)
		if others.Error != nil {
			return others.Error
		}
		if replaced = others.RowsAffected > 0; replaced {
			if err := tx.Exec("UPDATE matches SET stamp = stamp + 1, rated = (rated AND status = ?) WHERE id = ?", Over, hold.MatchID).Error; err != nil {
				return err
			}
		}
		return createMissing(tx, hold)
	})
	return replaced, err
}
