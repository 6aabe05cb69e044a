package models

import (
	"context"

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

// Due lists matches in which the server has had something to do since before a time.
func (s *Store) Due(ctx context.Context, by Millis, limit int) ([]string, error) {
	var ids []string
	err := s.read(ctx).Model(&Match{}).Where("wake > 0 AND wake <= ?", by).Order("wake").Limit(limit).Pluck("id", &ids).Error
	return ids, err
}

// EraseMatch removes a match with its seats, log and mails.
func (s *Store) EraseMatch(ctx context.Context, id string) error {
	return withDeed(ctx, s.erase, "", func(tx *gorm.DB) error {
		return execAll(tx, map[string]any{"id": id},
			`INSERT INTO former_holds SELECT h.profile_id, '', 0, s.address FROM holds h JOIN seats s ON s.match_id = h.match_id AND s.number = h.seat
				WHERE h.match_id = @id AND s.address <> '' AND (h.by_mail OR h.own)`,
			"DELETE FROM matches WHERE id = @id", "DELETE FROM mails WHERE match_id = @id")
	})
}
