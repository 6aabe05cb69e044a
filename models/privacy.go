package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// FormerPlayer names a seat whose person has deleted their profile.
const FormerPlayer = "Former player"

// goneCreator stands for a deleted profile. An empty creator would mean the API.
const goneCreator = "-"

const (
	// linkedSeats selects a profile's seats outside game nights, which have no seat links.
	linkedSeats = `SELECT match_id, seat FROM (` + heldSeats + `) held JOIN matches ON id = match_id WHERE night_id = ''`
	// personalSeats adds those played under the name that it has at a night.
	personalSeats = linkedSeats + ` UNION SELECT s.match_id, s.seat FROM night_people p
		JOIN night_seats s ON s.night_id = p.night_id AND s.person_id = p.id WHERE p.profile_id = @id AND p.profile_id <> ''`
	personalChats = "(author_id = @id AND author_id <> '') OR (match_id, seat) IN (" + personalSeats + ")"
)

// HasSeatLinks reports whether a profile holds any seat that has a link.
func (s *Store) HasSeatLinks(ctx context.Context, profile *Profile) (has bool, err error) {
	err = s.read(ctx).Raw("SELECT EXISTS ("+linkedSeats+")", profile.named()).Scan(&has).Error
	return has, err
}

// RevokeLinks gives new secrets to every seat that a profile holds, and takes those
// seats from the other browsers that came by a link. It returns their matches.
func (s *Store) RevokeLinks(ctx context.Context, profile *Profile, newSecret func() string) (touched []string, err error) {
	err = withDeed(ctx, s.write, "", func(tx *gorm.DB) error {
		// An address that a borrower gave would keep the seat open to them.
		const lentSeats = `SELECT s.match_id, s.number FROM seats s JOIN holds h ON h.match_id = s.match_id AND h.seat = s.number
			WHERE h.profile_id = @id AND h.own AND NOT h.by_mail AND s.lent AND s.address <> @address`
		err := execAll(tx, profile.named(),
			"DELETE FROM holds WHERE profile_id <> @id AND by_link AND NOT own AND (match_id, seat) IN ("+linkedSeats+")",
			"DELETE FROM holds WHERE profile_id <> @id AND by_mail AND (match_id, seat) IN ("+lentSeats+")")
		if err != nil {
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

// SharesSeats reports whether another profile is also the person of one of this one's seats.
func (s *Store) SharesSeats(ctx context.Context, profile *Profile) (shares bool, err error) {
	err = s.read(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM holds JOIN profiles p ON p.id = profile_id
		WHERE own AND NOT unclaimed AND p.id <> @id AND (match_id, seat) IN (`+linkedSeats+`))`, profile.named()).Scan(&shares).Error
	return shares, err
}

// Erased lists what changed when a profile was removed.
type Erased struct{ Matches, Nights []string }

// EraseProfile removes a person, and their name, address, messages and links at every
// seat that they hold. The other players keep their matches, in which a bot plays on.
// A seat that is also another profile's stays with that profile, which loses nothing else.
func (s *Store) EraseProfile(profile *Profile, newSecret func() string) (erased Erased, err error) {
	err = s.erase(func(tx *gorm.DB) error {
		erased = Erased{}
		named := profile.named()
		var seats []Seat
		if err := tx.Find(&seats, "(match_id, number) IN ("+personalSeats+") OR (address = @address AND address <> '')", named).Error; err != nil {
			return err
		}
		err := tx.Raw(`SELECT match_id FROM chats WHERE author_id = @id AND author_id <> ''
			UNION SELECT match_id FROM match_hosts WHERE profile_id = @id`, named).Scan(&erased.Matches).Error
		if err != nil {
			return err
		}
		if erased.Nights, err = leaveNights(tx, named); err != nil {
			return err
		}
		addresses, unnamed, err := eraseFormerSeats(tx, named)
		if err != nil {
			return err
		}
		erased.Matches = append(erased.Matches, unnamed...)
		for _, seat := range seats {
			erased.Matches, addresses = append(erased.Matches, seat.MatchID), append(addresses, seat.Address)
			if err := eraseSeat(tx, seat, profile, newSecret); err != nil {
				return err
			}
		}
		slices.Sort(erased.Matches)
		erased.Matches = slices.Compact(erased.Matches)
		return eraseOwner(tx, profile, erased.Matches, addresses)
	})
	return erased, err
}

// eraseFormerSeats unnames the seats that a profile has given up and nobody has taken
// since. It returns the addresses that they had, and their matches.
func eraseFormerSeats(tx *gorm.DB, named map[string]any) (addresses, touched []string, err error) {
	if err := tx.Raw("SELECT address FROM former_holds WHERE profile_id = @id", named).Scan(&addresses).Error; err != nil {
		return nil, nil, err
	}
	left := tx.Where(`(match_id, number) IN (SELECT match_id, seat FROM former_holds WHERE profile_id = @id)
		AND (declined OR reissued) AND NOT open AND profile_id = ''`, named)
	touched, err = editSeats(tx, left, func(seat *Seat) { seat.Name = FormerPlayer })
	return addresses, touched, err
}

// leaveNights takes a profile's names out of their nights, whose matches then follow.
func leaveNights(tx *gorm.DB, named map[string]any) (nights []string, err error) {
	if err := tx.Model(&NightPerson{}).Where("profile_id = @id", named).Pluck("night_id", &nights).Error; err != nil {
		return nil, err
	}
	return nights, execAll(tx, named,
		"UPDATE nights SET stamp = stamp + 1, unsettled = TRUE WHERE id IN (SELECT night_id FROM night_people WHERE profile_id = @id)",
		"UPDATE night_seats SET person_id = '' WHERE (night_id, person_id) IN (SELECT night_id, id FROM night_people WHERE profile_id = @id)",
		"DELETE FROM night_people WHERE profile_id = @id")
}

func eraseSeat(tx *gorm.DB, seat Seat, profile *Profile, newSecret func() string) error {
	named := map[string]any{"id": profile.ID, "match": seat.MatchID, "seat": seat.Number}
	const here = " match_id = @match AND seat = @seat "
	var match Match
	var holds []Hold
	var owners []string
	err := inOrder(tx,
		func(tx *gorm.DB) error { return touchMatch(tx, seat.MatchID) },
		func(tx *gorm.DB) error {
			return tx.Select("status").Take(&match, "id = ?", seat.MatchID).Error
		},
		func(tx *gorm.DB) error { return tx.Take(&seat, "match_id = @match AND number = @seat", named).Error },
		func(tx *gorm.DB) error { return tx.Find(&holds, here+"AND profile_id = @id", named).Error },
		func(tx *gorm.DB) error {
			return tx.Raw("SELECT id FROM holds JOIN profiles ON id = profile_id WHERE"+here+"AND own AND NOT unclaimed AND id <> @id", named).Scan(&owners).Error
		},
		func(tx *gorm.DB) error { return execAll(tx, named, "DELETE FROM mails WHERE"+here) })
	if err != nil {
		return err
	}
	left := Seat{MatchID: seat.MatchID, Number: seat.Number, Name: FormerPlayer}
	statements := []string{"DELETE FROM chats WHERE" + here}
	switch {
	case len(holds) == 0 && len(owners) > 0:
		// Someone else's seat was only given this address.
		left, statements = seat, nil
		left.Mailing = Mailing{}
	case len(owners) > 0:
		left.ProfileID, left.Secret, left.Open, left.StandIn = owners[0], newSecret(), seat.Open, seat.StandIn
		statements = append(statements, "DELETE FROM holds WHERE"+here+"AND (NOT own OR EXISTS (SELECT 1 FROM profiles WHERE id = profile_id AND unclaimed))")
	default:
		if left.StandIn = true; match.Status == Lobby {
			left = Seat{MatchID: seat.MatchID, Number: seat.Number, Open: true}
		}
		statements = append(statements, "DELETE FROM holds WHERE"+here,
			"UPDATE matches SET wake = 1, rated = FALSE WHERE id = @match AND status = 'playing'")
	}
	if err := execAll(tx, named, statements...); err != nil {
		return err
	}
	return saveAll(tx, []Seat{left})
}

// eraseOwner removes the profile itself, and the addresses that only it had a use for.
func eraseOwner(tx *gorm.DB, profile *Profile, matches, addresses []string) error {
	named := profile.named()
	named["gone"] = goneCreator
	for _, id := range matches {
		named["match"] = id
		err := execAll(tx, named, "UPDATE matches SET stamp = stamp + 1, creator_id = CASE WHEN creator_id = @id THEN @gone ELSE creator_id END WHERE id = @match")
		if err != nil {
			return err
		}
	}
	if err := signOutEverywhere(tx, profile.ID); err != nil {
		return err
	}
	err := execAll(tx, named,
		"DELETE FROM chats WHERE author_id = @id AND author_id <> ''",
		"DELETE FROM results WHERE profile_id = @id",
		"DELETE FROM mails WHERE address = @address",
		"DELETE FROM mailboxes WHERE address = @address",
		"DELETE FROM profiles WHERE id = @id")
	if err != nil {
		return err
	}
	var asked []string
	if err := tx.Raw("DELETE FROM sign_ins WHERE guest_id = @id RETURNING address", named).Scan(&asked).Error; err != nil {
		return err
	}
	return forgetAddresses(tx, slices.Concat(addresses, asked, []string{profile.Address}))
}

// forgetAddresses removes what is kept for addresses that no seat has and nobody has
// signed in at. A wish for no mail stays, unless the address's own profile is deleted.
func forgetAddresses(tx *gorm.DB, addresses []string) error {
	const unused = `address = @address AND NOT EXISTS (SELECT 1 FROM seats WHERE address = @address AND address <> '')
		AND NOT EXISTS (SELECT 1 FROM sign_ins WHERE address = @address)`
	const unclaimed = "SELECT id FROM profiles WHERE address <> '' AND unclaimed AND NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = profiles.id) AND " + unused
	const ownerless = unused + " AND NOT EXISTS (SELECT 1 FROM profiles WHERE address = @address AND address <> '')"
	slices.Sort(addresses)
	for _, address := range slices.Compact(addresses) {
		if address == "" {
			continue
		}
		err := execAll(tx, map[string]any{"address": address},
			"DELETE FROM results WHERE profile_id IN ("+unclaimed+")",
			"DELETE FROM profiles WHERE id IN ("+unclaimed+")",
			"DELETE FROM mails WHERE "+ownerless,
			"DELETE FROM mailboxes WHERE NOT stopped AND "+ownerless)
		if err != nil {
			return err
		}
	}
	return nil
}

// Belongings is what is stored about a person beside their profile and results.
type Belongings struct {
	// Seats leaves out an address that the profile has not shown to be its own.
	Seats []Seat
	Chats []Chat
	// Names lists who the person is at each game night.
	Names []NightPerson
}

// Belongings reads the seats that a profile holds, and their messages.
func (s *Store) Belongings(ctx context.Context, profile *Profile) (all Belongings, err error) {
	named := profile.named()
	var borrowed []Hold
	err = inOrder(s.read(ctx),
		func(db *gorm.DB) error {
			return db.Order("match_id, number").Find(&all.Seats, "(match_id, number) IN ("+personalSeats+")", named).Error
		},
		func(db *gorm.DB) error { return db.Order("made").Find(&all.Chats, personalChats, named).Error },
		func(db *gorm.DB) error {
			return db.Find(&all.Names, "profile_id = @id AND profile_id <> ''", named).Error
		},
		func(db *gorm.DB) error {
			return db.Find(&borrowed, "profile_id = @id AND by_link AND NOT by_mail AND NOT own", named).Error
		})
	for i, seat := range all.Seats {
		isBorrowed := func(hold Hold) bool { return hold.MatchID == seat.MatchID && hold.Seat == seat.Number }
		if seat.Address != profile.Address && slices.ContainsFunc(borrowed, isBorrowed) {
			all.Seats[i].Mailing = Mailing{}
		}
	}
	return all, err
}
