package models

import (
	"context"

	"gorm.io/gorm"
)

// HeldMatch is a match, and the seats in it that one profile holds.
type HeldMatch struct {
	*Match
	// Held has a bit for each seat. It is zero for a table that the profile only set.
	Held int
}

// WaitsForHolder reports whether the match cannot go on without this profile.
func (m HeldMatch) WaitsForHolder() bool { return m.Waiting&m.Held != 0 }

// Shelf is a stretch of a profile's matches.
type Shelf struct {
	// Hidden chooses the matches that the profile has hidden, in place of the rest.
	Hidden        bool
	Offset, Limit int
}

// OwnMatches lists the matches that a profile plays or set: those that wait for it,
// longest first, and then the unfinished and the finished, each with the latest first.
func (s *Store) OwnMatches(ctx context.Context, profile *Profile, shelf Shelf) ([]HeldMatch, error) {
	var rows []struct {
		ID   string
		Held int
	}
	named := profile.named()
	named["hidden"], named["offset"], named["limit"] = shelf.Hidden, shelf.Offset, shelf.Limit
	err := s.read(ctx).Raw(`SELECT m.id, mine.held FROM (
			SELECT match_id, SUM(seat_bit) AS held FROM (
				SELECT match_id, 1 << seat AS seat_bit FROM (`+heldSeats+`) h
				UNION ALL SELECT match_id, 0 FROM match_hosts WHERE profile_id = @id
			) bits GROUP BY match_id
		) mine JOIN matches m ON m.id = mine.match_id
		WHERE EXISTS (SELECT 1 FROM hidden_matches WHERE profile_id = @id AND match_id = m.id) = @hidden
		ORDER BY (m.waiting & mine.held) = 0, m.status = 'over', CASE WHEN (m.waiting & mine.held) = 0 THEN -m.updated ELSE m.updated END, m.id
		LIMIT @limit OFFSET @offset`, named).Scan(&rows).Error
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	var matches []*Match
	if err := withSeats(s.read(ctx)).Find(&matches, "id IN ?", ids).Error; err != nil {
		return nil, err
	}
	byID := make(map[string]*Match, len(matches))
	for _, match := range matches {
		byID[match.ID] = match
	}
	held := make([]HeldMatch, 0, len(rows))
	for _, row := range rows {
		if match := byID[row.ID]; match != nil {
			held = append(held, HeldMatch{match, row.Held})
		}
	}
	return held, nil
}

type hiddenMatch struct {
	ProfileID string `gorm:"primaryKey"`
	MatchID   string `gorm:"primaryKey"`
}

// Hidden lists the ids of the matches that a profile has hidden.
func (s *Store) Hidden(ctx context.Context, profileID string) (ids []string, err error) {
	err = s.read(ctx).Model(&hiddenMatch{}).Where("profile_id = ?", profileID).Pluck("match_id", &ids).Error
	return ids, err
}

// Hide takes a match off a profile's list, or puts it back.
func (s *Store) Hide(profileID, matchID string, hidden bool) error {
	return s.write(func(tx *gorm.DB) error {
		if hidden {
			return createMissing(tx, hiddenMatch{profileID, matchID})
		}
		return tx.Delete(&hiddenMatch{}, "profile_id = ? AND match_id = ?", profileID, matchID).Error
	})
}
