package models

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"
)

// rowsAtOnce keeps a statement within every database's limit on parameters.
const rowsAtOnce = 500

// SchoolDay parts one meeting of a night from the next.
const SchoolDay = 8 * time.Hour

// Sighting is where a night's people have had pages open.
type Sighting struct {
	NightID string
	// Visiting is set for the night's own pages.
	Visiting bool
}

// MarkSeen notes where these profiles have been sighted.
func (s *Store) MarkSeen(ctx context.Context, profileIDs map[Sighting][]string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		for sighting, ids := range profileIDs {
			err := forProfiles(tx, ids, args{"now": Now(), "night": sighting.NightID, "visiting": sighting.Visiting},
				"UPDATE night_people SET seen = @now, visited = CASE WHEN @visiting THEN @now ELSE visited END WHERE profile_id IN @ids AND night_id = @night")
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// forProfiles runs a statement with the profiles as its @ids.
func forProfiles(tx *gorm.DB, profileIDs []string, named args, statement string) error {
	for some := range slices.Chunk(profileIDs, rowsAtOnce) {
		named["ids"] = some
		if err := execute(tx, named, statement); err != nil {
			return err
		}
	}
	return nil
}

// LatestNightOf gives the night that a profile last visited, if that was after a time, and otherwise "".
func (s *Store) LatestNightOf(ctx context.Context, profileID string, since Millis) (string, error) {
	ids, err := scan[string](s.read(ctx), args{"id": profileID, "since": since},
		"SELECT night_id FROM night_people WHERE profile_id = @id AND NOT removed AND visited > @since ORDER BY visited DESC LIMIT 1")
	if len(ids) == 0 {
		return "", err
	}
	return ids[0], err
}
