package models

import "context"

// Move is one entry of a match's log. Version 0 is the deal; in a match with an
// Origin, its Text is the match file that leads there. An undo has a row too.
type Move struct {
	MatchID string `gorm:"primaryKey"`
	Version int    `gorm:"primaryKey;autoIncrement:false"`
	Seat    int
	Text    string
	// Events is JSON: the sentences, and who may read each.
	Events string
	// State is the whole match after the move, compressed by Pack.
	State []byte
	// Revealed is set when the move used chance or showed something hidden.
	Revealed bool
	Made     Millis
}

// State reads the saved state at a version.
func (s *Store) State(ctx context.Context, matchID string, version int) ([]byte, error) {
	move, err := one[Move](s.read(ctx).Select("state").Where("match_id = ? AND version = ?", matchID, version))
	if err != nil {
		return nil, err
	}
	return Unpack(move.State)
}

// Moves reads the log between two versions, both included, without its states.
func (s *Store) Moves(ctx context.Context, matchID string, from, to int) ([]Move, error) {
	return all[Move](s.read(ctx).Omit("state").Where("match_id = ? AND version BETWEEN ? AND ?", matchID, from, to).Order("version"))
}

// MovesFromState reads the log up to a version, from the last move that was stored with its state.
func (s *Store) MovesFromState(ctx context.Context, matchID string, version int) ([]Move, error) {
	kept, err := one[Move](s.read(ctx).Select("version").Where("match_id = ? AND version <= ? AND length(state) > 0", matchID, version).Order("version DESC"))
	if err != nil {
		return nil, err
	}
	return s.Moves(ctx, matchID, kept.Version, version)
}
