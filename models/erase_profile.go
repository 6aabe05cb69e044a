package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// goneCreator stands for a deleted profile. An empty creator would mean the API.
const goneCreator = "-"

// Erasure is what a profile's removal leaves in its matches.
type Erasure struct {
	// FormerName goes to the seats that the profile has given up and nobody has taken since.
	FormerName string
	// Seat decides what becomes of a seat that the profile holds or that has its address.
	Seat func(ErasedSeat) (Seat, SeatFate)
}

// ErasedSeat is a seat that is tied to a profile that is being removed.
type ErasedSeat struct {
	Seat
	Status Status
	// Held is set if the profile has a hold on it.
	Held bool
	// Owners lists the other profiles that are its person, but for unclaimed ones.
	Owners []string
}

// SeatFate says what goes, beside its waiting mails, when an erased profile's seat is rewritten.
type SeatFate int

// The fates.
const (
	// SeatKept seats keep their messages and holds.
	SeatKept SeatFate = iota
	// SeatPassedOn seats lose their messages, and all holds but those of their Owners.
	SeatPassedOn
	// SeatVacated seats lose their messages and all holds. A match in play is woken, and is not rated.
	SeatVacated
)

// Erased lists what changed when a profile was removed.
type Erased struct{ Matches, Nights []string }

// EraseProfile removes a person with their messages, results and addresses, and rewrites their seats.
func (s *Store) EraseProfile(ctx context.Context, profile *Profile, erasure Erasure) (erased Erased, err error) {
	err = s.erase(ctx, func(tx *gorm.DB) error {
		named := profile.named()
		seats, err := all[Seat](tx.Where("(match_id, number) IN ("+personalSeats+" UNION "+seatsOfPlaces+") OR (address = @address AND address <> '')", named))
		if err != nil {
			return err
		}
		matches, err := scan[string](tx, named, `SELECT match_id FROM chats WHERE author_id = @id AND author_id <> ''
			UNION SELECT match_id FROM match_hosts WHERE profile_id = @id`)
		if err != nil {
			return err
		}
		if erased.Nights, err = leaveNights(tx, named); err != nil {
			return err
		}
		addresses, renamed, err := eraseFormerSeats(tx, named, erasure.FormerName)
		if err != nil {
			return err
		}
		inLeagues, err := leaveLeagues(tx, profile, erasure.FormerName)
		if addresses = append(addresses, inLeagues...); err != nil {
			return err
		}
		for _, seat := range seats {
			matches, addresses = append(matches, seat.MatchID), append(addresses, seat.Address)
			if err := erasure.rewrite(tx, seat, profile); err != nil {
				return err
			}
		}
		erased.Matches = slices.Compact(slices.Sorted(slices.Values(append(matches, renamed...))))
		return eraseOwner(tx, profile, erased.Matches, addresses)
	})
	return erased, err
}

// eraseFormerSeats renames the seats that a profile has given up and nobody has taken
// since. It returns the addresses that they had, and their matches.
func eraseFormerSeats(tx *gorm.DB, named args, name string) (addresses, touched []string, err error) {
	if addresses, err = scan[string](tx, named, "SELECT address FROM former_holds WHERE profile_id = @id"); err != nil {
		return nil, nil, err
	}
	left := tx.Where(`(match_id, number) IN (SELECT match_id, seat FROM former_holds WHERE profile_id = @id)
		AND (declined OR reissued) AND NOT open AND profile_id = ''`, named)
	touched, err = editSeats(tx, left, func(seat *Seat) { seat.Name = name })
	return addresses, touched, err
}

// leaveNights takes a profile's names out of their nights, whose matches then follow.
func leaveNights(tx *gorm.DB, named args) (nights []string, err error) {
	if nights, err = scan[string](tx, named, "SELECT DISTINCT night_id FROM night_people WHERE profile_id = @id"); err != nil {
		return nil, err
	}
	return nights, execute(tx, named,
		"UPDATE nights SET stamp = stamp + 1, unsettled = TRUE WHERE id IN (SELECT night_id FROM night_people WHERE profile_id = @id)",
		"UPDATE night_seats SET unsettled = TRUE WHERE (match_id, seat) IN ("+seatsOfProfile+")",
		"UPDATE night_seats SET kept_for = '' WHERE kept_for = @id AND night_id IN (SELECT night_id FROM night_guests WHERE profile_id = @id)",
		"DELETE FROM night_people WHERE profile_id = @id")
}

const atSeat = " match_id = @match AND seat = @seat "

func (e Erasure) rewrite(tx *gorm.DB, seat Seat, profile *Profile) error {
	// This locks the match, so what is read next is what will be rewritten.
	if err := touchMatch(tx, seat.MatchID); err != nil {
		return err
	}
	named := args{"id": profile.ID, "match": seat.MatchID, "seat": seat.Number}
	found, err := readErasedSeat(tx, named)
	if err != nil {
		return err
	}
	left, fate := e.Seat(found)
	deletions := []string{"DELETE FROM mails WHERE" + atSeat}
	if fate != SeatKept {
		deletions = append(deletions, "UPDATE matches SET public = FALSE WHERE id = @match")
	}
	switch fate {
	case SeatPassedOn:
		deletions = append(deletions, "DELETE FROM chats WHERE"+atSeat,
			"DELETE FROM holds WHERE"+atSeat+"AND (NOT own OR EXISTS (SELECT 1 FROM profiles WHERE id = profile_id AND unclaimed))")
	case SeatVacated:
		deletions = append(deletions, "DELETE FROM chats WHERE"+atSeat, "DELETE FROM holds WHERE"+atSeat,
			"UPDATE matches SET wake = 1, rated = FALSE WHERE id = @match AND status = 'playing'")
	}
	if err := execute(tx, named, deletions...); err != nil {
		return err
	}
	return saveAll(tx, []Seat{left})
}

func readErasedSeat(tx *gorm.DB, named args) (found ErasedSeat, err error) {
	match, err := one[Match](tx.Select("status").Where("id = @match", named))
	if err != nil {
		return found, err
	}
	seat, err := one[Seat](tx.Where("match_id = @match AND number = @seat", named))
	if err != nil {
		return found, err
	}
	found.Seat, found.Status = *seat, match.Status
	if found.Held, err = exists(tx, named, "SELECT 1 FROM holds WHERE"+atSeat+"AND profile_id = @id"); err != nil {
		return found, err
	}
	found.Owners, err = scan[string](tx, named, "SELECT id FROM holds JOIN profiles ON id = profile_id WHERE"+atSeat+"AND own AND NOT unclaimed AND id <> @id")
	return found, err
}

// eraseOwner removes the profile itself, and the addresses that only it had a use for.
func eraseOwner(tx *gorm.DB, profile *Profile, matches, addresses []string) error {
	named := profile.named()
	named["gone"] = goneCreator
	for _, id := range matches {
		named["match"] = id
		err := execute(tx, named, "UPDATE matches SET stamp = stamp + 1, creator_id = CASE WHEN creator_id = @id THEN @gone ELSE creator_id END, "+
			"listed_until = CASE WHEN creator_id = @id THEN 0 ELSE listed_until END WHERE id = @match")
		if err != nil {
			return err
		}
	}
	if err := signOutProfile(profile.ID)(tx); err != nil {
		return err
	}
	err := execute(tx, named,
		"DELETE FROM chats WHERE author_id = @id AND author_id <> ''",
		"DELETE FROM results WHERE profile_id = @id",
		"DELETE FROM reports WHERE subject_id = @id AND subject_id <> ''",
		"UPDATE profiles SET invited_by = '' WHERE invited_by = @id AND invited_by <> ''",
		"DELETE FROM mails WHERE address = @address",
		"DELETE FROM mailboxes WHERE address = @address",
		"DELETE FROM profiles WHERE id = @id")
	if err != nil {
		return err
	}
	asked, err := scan[string](tx, named, "DELETE FROM sign_ins WHERE guest_id = @id RETURNING address")
	if err != nil {
		return err
	}
	return forgetAddresses(tx, slices.Concat(addresses, asked, []string{profile.Address}))
}

// forgetAddresses removes what is kept for addresses that no seat or league has and nobody has
// signed in at. A wish for no mail stays, unless the address's own profile is deleted.
func forgetAddresses(tx *gorm.DB, addresses []string) error {
	const unused = `address = @address AND NOT EXISTS (SELECT 1 FROM seats WHERE address = @address AND address <> '')
		AND NOT EXISTS (SELECT 1 FROM league_people WHERE address = @address AND address <> '')
		AND NOT EXISTS (SELECT 1 FROM sign_ins WHERE address = @address)`
	const unclaimed = "SELECT id FROM profiles WHERE address <> '' AND unclaimed AND NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = profiles.id) AND " + unused
	const ownerless = unused + " AND NOT EXISTS (SELECT 1 FROM profiles WHERE address = @address AND address <> '')"
	slices.Sort(addresses)
	for _, address := range slices.Compact(addresses) {
		if address == "" {
			continue
		}
		err := execute(tx, args{"address": address},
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
