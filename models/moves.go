package models

import (
	"bytes"
	"context"
	"errors"
	"slices"
)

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

// Moves only ever go from their own rows into packed runs. So each reader below
// looks at the rows first, and then misses nothing that is packed meanwhile.

const runsBetween = "match_id = ? AND last_version >= ? AND first_version <= ?"

// State reads the saved state at a version.
func (s *Store) State(ctx context.Context, matchID string, version int) ([]byte, error) {
	move, err := one[Move](s.read(ctx).Select("state").Where("match_id = ? AND version = ?", matchID, version))
	if err == nil {
		return Unpack(move.State)
	}
	if !errors.Is(err, ErrNotFound) {
		return nil, err
	}
	run, err := one[packedRun](s.read(ctx).Omit("log").Where(runsBetween, matchID, version, version))
	if err != nil {
		return nil, err
	}
	states, err := run.states()
	if err != nil {
		return nil, err
	}
	return bytes.Clone(states[version-run.FirstVersion]), nil
}

// Moves reads the log between two versions, both included, without its states.
func (s *Store) Moves(ctx context.Context, matchID string, from, to int) ([]Move, error) {
	logged, err := s.loggedMoves(ctx, matchID, from, to)
	return plainMoves(logged), err
}

// MovesFromState reads the log up to a version, from the last move that was stored with its state.
func (s *Store) MovesFromState(ctx context.Context, matchID string, version int) ([]Move, error) {
	for span := 64; ; span *= 8 {
		logged, err := s.loggedMoves(ctx, matchID, version-span, version)
		if err != nil {
			return nil, err
		}
		for i, move := range slices.Backward(logged) {
			if move.HasState {
				return plainMoves(logged[i:]), nil
			}
		}
		if span >= version {
			return nil, ErrNotFound
		}
	}
}

func (s *Store) loggedMoves(ctx context.Context, matchID string, from, to int) ([]loggedMove, error) {
	loose, err := scan[loggedMove](s.read(ctx), args{"id": matchID, "from": from, "to": to},
		`SELECT match_id, version, seat, text, events, revealed, made, length(state) > 0 AS has_state
		FROM moves WHERE match_id = @id AND version BETWEEN @from AND @to ORDER BY version`)
	if len(loose) > 0 {
		to = loose[0].Version - 1
	}
	if err != nil || to < max(from, 0) {
		return loose, err
	}
	runs, err := all[packedRun](s.read(ctx).Omit("states").Where(runsBetween, matchID, from, to).Order("first_version"))
	if err != nil {
		return nil, err
	}
	var packed []loggedMove
	for _, run := range runs {
		moves, err := run.moves()
		if err != nil {
			return nil, err
		}
		packed = append(packed, slices.DeleteFunc(moves, func(move loggedMove) bool { return move.Version < from || move.Version > to })...)
	}
	return append(packed, loose...), nil
}

func plainMoves(logged []loggedMove) []Move {
	moves := make([]Move, len(logged))
	for i := range logged {
		moves[i] = logged[i].Move
	}
	return moves
}
