package models

import (
	"context"

	"gorm.io/gorm"
)

const nightMatches = "FROM matches WHERE night_id = @id AND night_id <> ''"

// EraseNight removes a night with its people and matches, and the guest profiles
// that served for nothing else. It returns the matches.
func (s *Store) EraseNight(ctx context.Context, id string) (matchIDs []string, err error) {
	const itsGuests = `SELECT id FROM profiles p WHERE address = '' AND NOT (member OR banned OR ranked)
		AND id IN (SELECT profile_id FROM night_guests WHERE night_id = @id UNION SELECT profile_id FROM night_hosts WHERE night_id = @id)
		AND NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM match_hosts WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM results WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM captain_wins WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM league_holds WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM league_hosts WHERE profile_id = p.id)
		AND NOT EXISTS (SELECT 1 FROM sign_ins WHERE profile_id = p.id AND kind = 'recovery')
		AND NOT EXISTS (SELECT 1 FROM night_hosts WHERE profile_id = p.id AND night_id <> @id)
		AND NOT EXISTS (SELECT 1 FROM night_guests WHERE profile_id = p.id AND night_id <> @id)`
	named := args{"id": id}
	if err := s.eraseNightHistory(ctx, id); err != nil {
		return nil, err
	}
	err = s.erase(ctx, func(tx *gorm.DB) (err error) {
		if err := touchNight(tx, id); err != nil {
			return err
		}
		if matchIDs, err = scan[string](tx, named, "SELECT id "+nightMatches); err != nil {
			return err
		}
		return execute(tx, named,
			"UPDATE receipts SET subject = '' WHERE subject = @id OR subject IN (SELECT id "+nightMatches+")",
			"DELETE "+nightMatches,
			"DELETE FROM devices WHERE profile_id IN ("+itsGuests+")",
			"DELETE FROM sign_ins WHERE profile_id IN ("+itsGuests+")",
			"DELETE FROM profiles WHERE id IN ("+itsGuests+")",
			"DELETE FROM nights WHERE id = @id")
	})
	return matchIDs, err
}

// eraseNightHistory begins the deletion of a night with its bulk, the earlier
// moves, in a write for each match, so that other matches move in between. Each
// match keeps its present state, and so still opens if the deletion gets no further.
func (s *Store) eraseNightHistory(ctx context.Context, nightID string) error {
	ids, err := scan[string](s.read(ctx), args{"id": nightID}, "SELECT id "+nightMatches)
	if err != nil {
		return err
	}
	for _, id := range ids {
		err := s.write(ctx, statements(args{"id": id}, "DELETE FROM moves WHERE match_id = @id AND version < (SELECT version FROM matches WHERE id = @id)"))
		if err != nil {
			return err
		}
	}
	return nil
}
