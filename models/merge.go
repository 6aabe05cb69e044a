package models

import (
	"gorm.io/gorm"
)

// Merge is how what a guest has goes to another profile.
type Merge int

// The ways to merge.
const (
	// NoMerge leaves both as they are.
	NoMerge Merge = iota
	// CopyGuest gives the profile a share in the guest's seats, matches and record. The guest keeps them.
	CopyGuest
	// MoveGuest gives the profile all that the guest has, and removes the guest.
	MoveGuest
)

// merge returns the matches whose seats changed.
func merge(tx *gorm.DB, how Merge, guestID string, profile *Profile) (touched []string, err error) {
	named := profile.named()
	named["guest"], named["moves"] = guestID, how == MoveGuest
	if how != NoMerge {
		for _, copyPart := range []func(*gorm.DB, args) error{copyLeagues, copyBlocks, copyRoles, copySoloPlay} {
			if err := copyPart(tx, named); err != nil {
				return nil, err
			}
		}
	}
	switch how {
	case CopyGuest:
		return nil, copyGuest(tx, named, ordinarySeats)
	case MoveGuest:
		return moveGuest(tx, named)
	}
	return nil, nil
}

// ordinarySeats leaves out game nights, where a name has one device, and the
// matches in which the profile is the guest's opponent.
const ordinarySeats = `NOT EXISTS (SELECT 1 FROM matches WHERE id = mine.match_id AND night_id <> '')
	AND NOT EXISTS (SELECT 1 FROM (` + heldSeats + `) theirs WHERE theirs.match_id = mine.match_id
		AND NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = @guest AND match_id = theirs.match_id AND seat = theirs.seat))`

// copyGuest copies a guest's seats, matches and record, in the matches that a condition chooses.
func copyGuest(tx *gorm.DB, named args, chosen string) error {
	return execute(tx, named,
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

func moveGuest(tx *gorm.DB, named args) (touched []string, err error) {
	if err := copyGuest(tx, named, "TRUE"); err != nil {
		return nil, err
	}
	touched, err = scan[string](tx, named, "SELECT match_id FROM holds WHERE profile_id = @guest UNION SELECT match_id FROM match_hosts WHERE profile_id = @guest")
	if err != nil {
		return nil, err
	}
	for _, id := range touched {
		named["match"] = id
		err := execute(tx, named,
			"UPDATE matches SET stamp = stamp + 1, creator_id = CASE WHEN creator_id = @guest THEN @id ELSE creator_id END WHERE id = @match",
			"UPDATE seats SET profile_id = @id WHERE match_id = @match AND profile_id = @guest")
		if err != nil {
			return nil, err
		}
	}
	return touched, execute(tx, named,
		"UPDATE nights SET stamp = stamp + 1, unsettled = TRUE WHERE id IN (SELECT night_id FROM night_people WHERE profile_id = @guest)",
		"INSERT INTO night_guests SELECT @id, night_id FROM night_guests WHERE profile_id = @guest ON CONFLICT DO NOTHING",
		`UPDATE night_people SET profile_id = CASE WHEN night_id IN (SELECT night_id FROM night_people WHERE profile_id = @id AND NOT removed)
			THEN '' ELSE @id END WHERE profile_id = @guest`,
		"UPDATE league_people SET profile_id = @id WHERE profile_id = @guest AND id IN (SELECT person_id FROM league_holds WHERE profile_id = @guest)",
		"UPDATE former_holds SET profile_id = @id WHERE profile_id = @guest",
		"UPDATE chats SET author_id = @id WHERE author_id = @guest AND author_id <> ''",
		"DELETE FROM results WHERE profile_id = @guest",
		"DELETE FROM sign_ins WHERE profile_id = @guest",
		"DELETE FROM profiles WHERE id = @guest")
}
