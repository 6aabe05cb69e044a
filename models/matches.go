package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

func withSeats(db *gorm.DB) *gorm.DB {
	return db.Preload("Seats", func(db *gorm.DB) *gorm.DB { return db.Order("number") })
}

// Match reads a match and its seats as they stood at one moment.
func (s *Store) Match(ctx context.Context, id string) (*Match, error) {
	var match Match
	err := s.read(ctx).Transaction(func(tx *gorm.DB) error { return withSeats(tx).Take(&match, "id = ?", id).Error })
	return &match, err
}

// Stamp reads how far a match has come.
func (s *Store) Stamp(ctx context.Context, id string) (int, error) {
	var match Match
	err := s.read(ctx).Select("stamp").Take(&match, "id = ?", id).Error
	return match.Stamp, err
}

// State reads the saved state at a version.
func (s *Store) State(ctx context.Context, matchID string, version int) ([]byte, error) {
	var move Move
	if err := s.read(ctx).Select("state").Take(&move, "match_id = ? AND version = ?", matchID, version).Error; err != nil {
		return nil, err
	}
	return Unpack(move.State)
}

// Moves reads the log between two versions, both included, without its states.
func (s *Store) Moves(ctx context.Context, matchID string, from, to int) ([]Move, error) {
	var moves []Move
	err := s.read(ctx).Omit("state").Order("version").Find(&moves, "match_id = ? AND version BETWEEN ? AND ?", matchID, from, to).Error
	return moves, err
}

// Chats reads a match's latest messages, oldest first.
func (s *Store) Chats(ctx context.Context, matchID string, limit int) ([]Chat, error) {
	var chats []Chat
	err := s.read(ctx).Order("stamp DESC").Limit(limit).Find(&chats, "match_id = ?", matchID).Error
	slices.Reverse(chats)
	return chats, err
}

// Due lists matches in which the server has had something to do since before a time.
func (s *Store) Due(ctx context.Context, by Millis, limit int) ([]string, error) {
	var ids []string
	err := s.read(ctx).Model(&Match{}).Where("wake > 0 AND wake <= ?", by).Order("wake").Limit(limit).Pluck("id", &ids).Error
	return ids, err
}

// HeldMatch is a match, and the seats in it that one profile holds.
type HeldMatch struct {
	*Match
	// Held has a bit for each seat.
	Held int
}

// WaitsForHolder reports whether the match cannot go on without this profile.
func (m HeldMatch) WaitsForHolder() bool { return m.Waiting&m.Held != 0 }

// MatchesOf lists a profile's matches: those that wait for it, then the other
// unfinished ones, then the rest, each with the latest first.
func (s *Store) MatchesOf(ctx context.Context, profileID string, limit int) ([]HeldMatch, error) {
	var holds []struct {
		ID   string
		Held int
	}
	err := s.read(ctx).Raw(`SELECT m.id, SUM(1 << h.seat) AS held FROM holds h JOIN matches m ON m.id = h.match_id
		WHERE h.profile_id = ? GROUP BY m.id
		ORDER BY MAX((m.waiting >> h.seat) & 1) DESC, m.status = 'over', m.updated DESC LIMIT ?`, profileID, limit).Scan(&holds).Error
	if err != nil || len(holds) == 0 {
		return nil, err
	}
	ids := make([]string, len(holds))
	for i, hold := range holds {
		ids[i] = hold.ID
	}
	var matches []*Match
	if err := withSeats(s.read(ctx)).Find(&matches, "id IN ?", ids).Error; err != nil {
		return nil, err
	}
	byID := make(map[string]*Match, len(matches))
	for _, match := range matches {
		byID[match.ID] = match
	}
	held := make([]HeldMatch, 0, len(holds))
	for _, hold := range holds {
		if match := byID[hold.ID]; match != nil {
			held = append(held, HeldMatch{match, hold.Held})
		}
	}
	return held, nil
}

// DeleteMatch removes a match with its seats and log.
func (s *Store) DeleteMatch(id string) error {
	return s.erase(func(tx *gorm.DB) error { return tx.Delete(&Match{}, "id = ?", id).Error })
}
