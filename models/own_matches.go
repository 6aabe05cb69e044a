package models

import (
	"context"
)

// HeldMatch is a match, and the seats in it that one profile holds.
type HeldMatch struct {
	*Match
	// Held has a bit for each seat. It is zero for a match that the profile only made.
	Held int
}

// WaitsForHolder reports whether the match cannot go on without this profile.
func (m HeldMatch) WaitsForHolder() bool { return m.Waiting&m.Held != 0 }

// MatchRange is a stretch of a profile's matches.
type MatchRange struct {
	// Hidden chooses the matches that the profile has hidden, in place of the rest.
	Hidden        bool
	Offset, Limit int
}

// OwnMatches lists the matches that a profile plays or made: those that wait for it,
// longest first, and then the unfinished and the finished, each with the latest first.
func (s *Store) OwnMatches(ctx context.Context, profile *Profile, wanted MatchRange) ([]HeldMatch, error) {
	type heldRow struct {
		ID   string
		Held int
	}
	named := profile.named()
	named["hidden"], named["offset"], named["limit"] = wanted.Hidden, wanted.Offset, wanted.Limit
	rows, err := scan[heldRow](s.read(ctx), named, `SELECT m.id, mine.held FROM (
			SELECT match_id, SUM(seat_bit) AS held FROM (
				SELECT match_id, 1 << seat AS seat_bit FROM (`+heldSeats+`) h
				UNION ALL SELECT match_id, 0 FROM match_hosts WHERE profile_id = @id
			) bits GROUP BY match_id
		) mine JOIN matches m ON m.id = mine.match_id
		WHERE EXISTS (SELECT 1 FROM hidden_matches WHERE profile_id = @id AND match_id = m.id) = @hidden
		ORDER BY (m.waiting & mine.held) = 0, m.status = 'over', CASE WHEN (m.waiting & mine.held) = 0 THEN -m.updated ELSE m.updated END, m.id
		LIMIT @limit OFFSET @offset`)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	matches, err := all[*Match](withSeats(s.read(ctx)).Where("id IN ?", ids))
	if err != nil {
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

// Hidden lists the ids of the matches that a profile has hidden.
func (s *Store) Hidden(ctx context.Context, profileID string) ([]string, error) {
	return scan[string](s.read(ctx), args{"id": profileID}, "SELECT match_id FROM hidden_matches WHERE profile_id = @id")
}

// Hide takes a match off a profile's list, or puts it back.
func (s *Store) Hide(ctx context.Context, profileID, matchID string, hidden bool) error {
	statement := "DELETE FROM hidden_matches WHERE profile_id = @id AND match_id = @match"
	if hidden {
		statement = "INSERT INTO hidden_matches VALUES (@id, @match) ON CONFLICT DO NOTHING"
	}
	return s.write(ctx, statements(args{"id": profileID, "match": matchID}, statement))
}
