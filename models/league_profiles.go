package models

import "gorm.io/gorm"

// What a profile's leagues undergo when it is renamed, merged or removed, or ends its links.

// seatsOfPlaces selects all the seats of a profile's own places, whichever browser played them.
const seatsOfPlaces = "SELECT match_id, seat FROM league_seats WHERE person_id IN (" + ownPlaces + ")"

// editPlaces changes the league people whom a statement selects, and has their leagues settled.
func editPlaces(tx *gorm.DB, named args, selection string, edit func(*LeaguePerson) error) error {
	// This locks the leagues, so what is read next is what will be rewritten.
	err := execute(tx, named, "UPDATE leagues SET stamp = stamp + 1, unsettled = TRUE WHERE id IN (SELECT league_id FROM league_people WHERE id IN ("+selection+"))")
	if err != nil {
		return err
	}
	people, err := all[LeaguePerson](tx.Where("id IN ("+selection+")", named))
	for i := 0; i < len(people) && err == nil; i++ {
		err = edit(&people[i])
	}
	if err != nil {
		return err
	}
	return saveAll(tx, people)
}

// restyleInLeagues shows a profile's name and emblem in its unfinished leagues.
func restyleInLeagues(tx *gorm.DB, profile *Profile, renamed bool) error {
	const places = `SELECT p.id FROM league_holds h JOIN league_people p ON p.id = h.person_id JOIN leagues l ON l.id = p.league_id
		WHERE h.profile_id = @id AND h.own AND l.status <> 'over'`
	return editPlaces(tx, profile.named(), places, func(person *LeaguePerson) error {
		if person.Emblem = profile.Emblem; renamed {
			person.Name, person.Unnamed = profile.Name, false
		}
		return nil
	})
}

// copyLeagues gives a profile (@id) a share in the leagues and places of a guest (@guest).
func copyLeagues(tx *gorm.DB, named args) error {
	return execute(tx, named,
		"INSERT INTO league_hosts SELECT @id, league_id FROM league_hosts WHERE profile_id = @guest ON CONFLICT DO NOTHING",
		// A profile that has another place in the league is the guest's opponent there.
		`INSERT INTO league_holds SELECT @id, h.person_id, h.by_link, h.by_mail, h.own FROM league_holds h JOIN league_people p ON p.id = h.person_id
			WHERE h.profile_id = @guest AND (@moves OR NOT EXISTS (SELECT 1 FROM league_people WHERE league_id = p.league_id AND id <> p.id AND id IN (`+heldPlaces+`)))
			ON CONFLICT (profile_id, person_id) DO UPDATE SET own = league_holds.own OR excluded.own, by_link = league_holds.by_link AND excluded.by_link`)
}

// revokePlaceLinks gives a profile's places new links, and takes them from the other browsers that came by one.
func revokePlaceLinks(tx *gorm.DB, profile *Profile, newSecret func() string) error {
	return inOrder(tx,
		statements(profile.named(), "DELETE FROM league_holds WHERE profile_id <> @id AND by_link AND NOT own AND person_id IN ("+heldPlaces+")"),
		func(tx *gorm.DB) error {
			return editPlaces(tx, profile.named(), heldPlaces, func(person *LeaguePerson) error {
				person.Secret, person.MailSecret = newSecret(), newSecret()
				return nil
			})
		})
}

// leaveLeagues takes a profile's name and address from its places. A place that is no
// other profile's is withdrawn, and an unstarted league that it alone hosts is removed.
// It returns the addresses that the places had.
func leaveLeagues(tx *gorm.DB, profile *Profile, formerName string) (addresses []string, err error) {
	var vacated []string
	err = editPlaces(tx, profile.named(), ownPlaces, func(person *LeaguePerson) error {
		named := args{"id": profile.ID, "person": person.ID}
		owners, err := scan[string](tx, named, "SELECT id FROM league_holds JOIN profiles ON id = profile_id WHERE person_id = @person AND own AND NOT unclaimed AND id <> @id")
		if err != nil {
			return err
		}
		held, err := exists(tx, named, "SELECT 1 FROM league_holds WHERE person_id = @person AND profile_id = @id")
		addresses = append(addresses, person.Address)
		person.Address, person.Confirmed, person.Bounce, person.Lang, person.MailSecret = "", false, "", "", newSecret()
		if err != nil || (len(owners) > 0 && !held) {
			return err // Someone else's place was only given this address.
		}
		person.Name, person.Unnamed, person.Emblem, person.Secret = formerName, false, "", newSecret()
		if len(owners) > 0 {
			person.ProfileID = owners[0]
			return execute(tx, named, "DELETE FROM league_holds WHERE person_id = @person AND (NOT own OR EXISTS (SELECT 1 FROM profiles WHERE id = profile_id AND unclaimed))")
		}
		// A finished league keeps its table, and its champion.
		over, err := exists(tx, args{"league": person.LeagueID}, "SELECT 1 FROM leagues WHERE id = @league AND status = 'over'")
		if err != nil {
			return err
		}
		person.ProfileID, person.Withdrawn, vacated = "", person.Withdrawn || !over, append(vacated, person.ID)
		return execute(tx, named, "DELETE FROM league_holds WHERE person_id = @person")
	})
	if err == nil && len(vacated) > 0 {
		err = execute(tx, args{"ids": vacated}, "DELETE FROM league_people WHERE id IN @ids AND league_id IN (SELECT id FROM leagues WHERE status = 'lobby')")
	}
	if err != nil {
		return nil, err
	}
	unhosted, err := scan[string](tx, profile.named(), `SELECT id FROM leagues JOIN league_hosts h ON h.league_id = id WHERE h.profile_id = @id AND status = 'lobby'
		AND NOT EXISTS (SELECT 1 FROM league_hosts WHERE league_id = h.league_id AND profile_id <> @id)`)
	for i := 0; i < len(unhosted) && err == nil; i++ {
		_, err = eraseLeague(tx, unhosted[i])
	}
	return addresses, err
}
