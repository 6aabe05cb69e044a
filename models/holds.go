package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// Hold lets a profile's browsers play a seat.
type Hold struct {
	ProfileID string `gorm:"primaryKey"`
	MatchID   string `gorm:"primaryKey"`
	Seat      int    `gorm:"primaryKey;autoIncrement:false"`
	// ByLink is set when a seat link gave the hold, and ByMail when it was a mailed one.
	ByLink bool
	ByMail bool
	// Own is set when the profile is the seat's person, and so gets its result.
	Own bool
}

// Borrowed reports whether the hold rests on nothing but a link that someone passed on.
func (h Hold) Borrowed() bool { return h.ByLink && !h.ByMail && !h.Own }

// heldSeats selects the seats that a profile may play: its holds, and in a match
// where it has none, a seat that was invited at its address. Rights agrees with it.
const heldSeats = `SELECT match_id, seat FROM holds WHERE profile_id = @id
	UNION SELECT match_id, number FROM seats WHERE address = @address AND address <> ''
		AND NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = @id AND holds.match_id = seats.match_id)`

const (
	// linkedSeats selects a profile's seats outside game nights, which have no seat links.
	linkedSeats = `SELECT match_id, seat FROM (` + heldSeats + `) held JOIN matches ON id = match_id WHERE night_id = ''`
	// personalSeats adds those played under the name that it has at a night.
	personalSeats = linkedSeats + " UNION " + seatsOfProfile
)

// Rights is all that a profile may do at one match.
type Rights struct {
	// Holds is in the order of the seats.
	Holds []Hold
	// Host is set for whoever made the match.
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
	holds, err := s.writer.recall.holdsOf(profile.ID, match.ID, func() ([]Hold, error) {
		return scan[Hold](s.read(ctx), args{"id": profile.ID, "match": match.ID},
			`SELECT profile_id, match_id, seat, by_link, by_mail, own FROM holds WHERE profile_id = @id AND match_id = @match
			UNION ALL SELECT profile_id, match_id, -1, FALSE, FALSE, FALSE FROM match_hosts WHERE profile_id = @id AND match_id = @match
			ORDER BY seat`)
	})
	if err != nil {
		return Rights{}, err
	}
	rights.Holds = slices.Clone(holds)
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
	return rights, nil
}

// Holds lists who holds which seat of a match.
func (s *Store) Holds(ctx context.Context, matchID string) ([]Hold, error) {
	return all[Hold](s.read(ctx).Where("match_id = ?", matchID))
}

// GrantSeat stores the hold that a seat link gives, in place of any other that a link
// to the same match gave. If one gave way, the profile has seen two hands: the match
// is no longer rated, and its stamp has risen.
func (s *Store) GrantSeat(ctx context.Context, hold Hold) (replaced bool, err error) {
	const theirs = " profile_id = @id AND match_id = @match AND "
	named := args{"id": hold.ProfileID, "match": hold.MatchID, "seat": hold.Seat, "by_mail": hold.ByMail}
	err = s.submit(ctx, hold.MatchID, func(tx *gorm.DB) error {
		known, err := changes(tx, named, "UPDATE holds SET by_mail = (by_mail OR @by_mail) WHERE"+theirs+"seat = @seat")
		if replaced = false; err != nil || known {
			return err
		}
		if replaced, err = changes(tx, named, "DELETE FROM holds WHERE"+theirs+"by_link AND NOT own"); err != nil {
			return err
		}
		if replaced {
			if err := execute(tx, named, "UPDATE matches SET stamp = stamp + 1, rated = (rated AND status = 'over') WHERE id = @match"); err != nil {
				return err
			}
		}
		return createMissing(tx, hold)
	})
	return replaced, err
}
