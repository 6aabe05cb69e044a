package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// rowsAtOnce keeps a statement within every database's limit on parameters.
const rowsAtOnce = 500

// MarkSeen notes that pages of a night are open. It is given the profiles by the night's id.
func (s *Store) MarkSeen(ctx context.Context, profileIDs map[string][]string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		for nightID, ids := range profileIDs {
			if err := markSeen(tx, ids, "night_id = @night", nightID); err != nil {
				return err
			}
		}
		return nil
	})
}

func markSeen(tx *gorm.DB, profileIDs []string, condition, nightID string) error {
	for some := range slices.Chunk(profileIDs, rowsAtOnce) {
		err := execute(tx, args{"now": Now(), "ids": some, "night": nightID}, "UPDATE night_people SET seen = @now WHERE profile_id IN @ids AND "+condition)
		if err != nil {
			return err
		}
	}
	return nil
}

// LatestNightOf gives the night at which a profile was last seen, if that was after a time, and otherwise "".
func (s *Store) LatestNightOf(ctx context.Context, profileID string, since Millis) (string, error) {
	ids, err := scan[string](s.read(ctx), args{"id": profileID, "since": since},
		"SELECT night_id FROM night_people WHERE profile_id = @id AND NOT removed AND seen > @since ORDER BY seen DESC LIMIT 1")
	if len(ids) == 0 {
		return "", err
	}
	return ids[0], err
}
