package models

import (
	"slices"

	"gorm.io/gorm"
)

// welcomeGuests gives a profile what two guests have: the one who asked for its
// sign-in link, and the one that the signing-in device was. The second ends there,
// unless it has another device, which must not be signed in with it.
func welcomeGuests(tx *gorm.DB, profile *Profile, askerID, hereID string) (touched []string, err error) {
	var guests []string
	if err := tx.Model(&Profile{}).Where("id IN ? AND id <> ? AND address = ''", []string{askerID, hereID}, profile.ID).Pluck("id", &guests).Error; err != nil {
		return nil, err
	}
	for _, guest := range slices.Compact([]string{hereID, askerID}) {
		if !slices.Contains(guests, guest) {
			continue
		}
		named := profile.named()
		named["guest"] = guest
		var devices int64
		if err := tx.Model(&Device{}).Where("profile_id = ?", guest).Count(&devices).Error; err != nil {
			return nil, err
		}
		if guest == hereID && devices == 0 {
			touched, err = handOver(tx, named)
		} else {
			err = share(tx, named, ordinarySeats)
		}
		if err != nil {
			return nil, err
		}
	}
	return touched, nil
}

// ordinarySeats leaves out game nights, where a name has one device, and the
// matches in which the profile is the guest's opponent.
const ordinarySeats = `NOT EXISTS (SELECT 1 FROM matches WHERE id = mine.match_id AND night_id <> '')
	AND NOT EXISTS (SELECT 1 FROM (` + heldSeats + `) theirs WHERE theirs.match_id = mine.match_id
		AND NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = @guest AND match_id = theirs.match_id AND seat = theirs.seat))`

// share copies a guest's seats, tables and record, in the matches that a condition chooses.
func share(tx *gorm.DB, named map[string]any, chosen string) error {
	return execAll(tx, named,
		`INSERT INTO match_hosts SELECT @id, match_id FROM match_hosts mine WHERE profile_id = @guest AND `+chosen+` ON CONFLICT DO NOTHING`,
		`INSERT INTO hidden_matches SELECT @id, match_id FROM hidden_matches mine WHERE profile_id = @guest AND `+chosen+` ON CONFLICT DO NOTHING`,
		// Two runs of ratings cannot be joined, so an established one stands.
		`INSERT INTO results SELECT @id, match_id, game, place, seats, outcome,
			rated AND game NOT IN (SELECT game FROM results WHERE profile_id = @id AND rated
				AND match_id NOT IN (SELECT match_id FROM results WHERE profile_id = @guest)), mu, sigma, finished
			FROM results mine WHERE profile_id = @guest AND `+chosen+` ON CONFLICT DO NOTHING`,
		`INSERT INTO holds (profile_id, match_id, seat, by_link, by_mail, own)
			SELECT @id, match_id, seat, by_link, by_mail, own FROM holds mine WHERE profile_id = @guest AND `+chosen+`
			ON CONFLICT (profile_id, match_id, seat) DO UPDATE SET own = holds.own OR excluded.own, by_link = holds.by_link AND excluded.by_link`,
		`INSERT INTO night_hosts SELECT @id, night_id FROM night_hosts WHERE profile_id = @guest ON CONFLICT DO NOTHING`)
}

// handOver moves all that a guest has to a profile, and removes the guest.
func handOver(tx *gorm.DB, named map[string]any) (touched []string, err error) {
	if err := share(tx, named, "TRUE"); err != nil {
		return nil, err
	}
	err = tx.Raw("SELECT match_id FROM holds WHERE profile_id = @guest UNION SELECT match_id FROM match_hosts WHERE profile_id = @guest", named).Scan(&touched).Error
	if err != nil {
		return nil, err
	}
	for _, id := range touched {
		named["match"] = id
		err := execAll(tx, named,
			"UPDATE matches SET stamp = stamp + 1, creator_id = CASE WHEN creator_id = @guest THEN @id ELSE creator_id END WHERE id = @match",
			"UPDATE seats SET profile_id = @id WHERE match_id = @match AND profile_id = @guest")
		if err != nil {
			return nil, err
		}
	}
	return touched, execAll(tx, named,
		"UPDATE nights SET stamp = stamp + 1, unsettled = TRUE WHERE id IN (SELECT night_id FROM night_people WHERE profile_id = @guest)",
		"INSERT INTO night_guests SELECT @id, night_id FROM night_guests WHERE profile_id = @guest ON CONFLICT DO NOTHING",
		`UPDATE night_people SET profile_id = CASE WHEN night_id IN (SELECT night_id FROM night_people WHERE profile_id = @id)
			THEN '' ELSE @id END WHERE profile_id = @guest`,
		"UPDATE former_holds SET profile_id = @id WHERE profile_id = @guest",
		"UPDATE chats SET author_id = @id WHERE author_id = @guest AND author_id <> ''",
		"DELETE FROM results WHERE profile_id = @guest",
		"DELETE FROM sign_ins WHERE profile_id = @guest",
		"DELETE FROM profiles WHERE id = @guest")
}
