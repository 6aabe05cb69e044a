package models

import (
	"context"

	"gorm.io/gorm"
)

// Block keeps two profiles from each other's tables. A person may be more than one
// profile, and the blocks of those share an ID.
type Block struct {
	ProfileID string `gorm:"primaryKey"`
	BlockedID string `gorm:"primaryKey"`
	ID        string
	// Name is the one that the blocked person went by.
	Name    string
	Created Millis
}

// estranged selects those who block a profile, or whom it blocks.
const estranged = "SELECT blocked_id FROM blocks WHERE profile_id = @id UNION ALL SELECT profile_id FROM blocks WHERE blocked_id = @id"

// AddBlocks stores those that are not there yet.
func (s *Store) AddBlocks(ctx context.Context, blocks []Block) error {
	return s.submit(ctx, "", func(tx *gorm.DB) error { return createMissing(tx, blocks...) })
}

// RemoveBlock ends a profile's blocks with an ID.
func (s *Store) RemoveBlock(ctx context.Context, profileID, id string) error {
	return s.erase(ctx, statements(args{"profile": profileID, "id": id}, "DELETE FROM blocks WHERE profile_id = @profile AND id = @id"))
}

// Blocks lists one block for each person whom a profile blocks, the latest first.
func (s *Store) Blocks(ctx context.Context, profileID string, wanted Range) ([]Block, error) {
	return scan[Block](s.read(ctx), wanted.in(args{"id": profileID}),
		"SELECT id, MIN(name) AS name, MIN(created) AS created FROM blocks WHERE profile_id = @id GROUP BY id ORDER BY created DESC, id LIMIT @limit OFFSET @offset")
}

// BlocksBetween lists the blocks, in either direction, between a profile and some others.
func (s *Store) BlocksBetween(ctx context.Context, profileID string, others []string) ([]Block, error) {
	if len(others) == 0 {
		return nil, nil
	}
	return all[Block](s.read(ctx).Where("(profile_id = @id AND blocked_id IN @others) OR (blocked_id = @id AND profile_id IN @others)", args{"id": profileID, "others": others}))
}

// SharedMatches lists the unfinished matches in which a profile and any of some others hold seats.
func (s *Store) SharedMatches(ctx context.Context, profileID string, others []string) ([]*Match, error) {
	return s.matchesBy(ctx, args{"id": profileID, "others": others},
		`SELECT DISTINCT m.id FROM holds mine JOIN matches m ON m.id = mine.match_id JOIN holds theirs ON theirs.match_id = m.id AND theirs.seat <> mine.seat
		WHERE mine.profile_id = @id AND theirs.profile_id IN @others AND m.status <> 'over' AND m.night_id = '' ORDER BY m.id`)
}

// copyBlocks gives a profile (@id) the blocks of and against a guest (@guest).
func copyBlocks(tx *gorm.DB, named args) error {
	return execute(tx, named,
		"INSERT INTO blocks SELECT @id, blocked_id, id, name, created FROM blocks WHERE profile_id = @guest AND blocked_id <> @id ON CONFLICT DO NOTHING",
		"INSERT INTO blocks SELECT profile_id, @id, id, name, created FROM blocks WHERE blocked_id = @guest AND profile_id <> @id ON CONFLICT DO NOTHING")
}
