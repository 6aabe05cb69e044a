package models

import (
	"context"
	"slices"
)

// HeldMatch is a match, and the seats in it that one profile holds.
type HeldMatch struct {
	*Match
	// Held has a bit for each seat. It is zero for a match that the profile only made.
	Held int
	// LastSaid is the chat's latest message, if it has one.
	LastSaid Chat
}

// WaitsForHolder reports whether the match cannot go on without this profile.
func (m HeldMatch) WaitsForHolder() bool { return m.Waiting&m.Held != 0 }

// HoldsAny reports whether the profile has a seat of some kind.
func (m HeldMatch) HoldsAny(kind func(Seat) bool) bool {
	return slices.ContainsFunc(m.Seats, func(seat Seat) bool { return m.Held&(1<<seat.Number) != 0 && kind(seat) })
}

// CallsHolder reports whether the profile is wanted at the match: for its turn, to
// answer an invitation, or to take its seat back. CountCalling agrees with it.
func (m HeldMatch) CallsHolder() bool {
	return m.Status != Over && (m.WaitsForHolder() || m.HoldsAny(func(seat Seat) bool { return seat.Open || seat.StandIn || seat.Invited() }))
}

// HasUnreadChat reports whether the chat ends with a message that is new to all of the profile's seats.
func (m HeldMatch) HasUnreadChat() bool {
	// Once a bot has the writer's seat, the table may show no chat in which to read it.
	if m.Held == 0 || m.LastSaid.MatchID == "" || m.Seats[m.LastSaid.Seat].Bot != "" {
		return false
	}
	return !m.HoldsAny(func(seat Seat) bool { return seat.Muted || m.HasHeard(seat.Number, m.LastSaid) })
}

// EndedBehindHolder reports whether a slow match was ended by a move that the profile did not make.
func (m HeldMatch) EndedBehindHolder() bool {
	if m.Status != Over || m.Pace != ByMail || m.Held == 0 {
		return false
	}
	for seat, marks := range m.Marks {
		if m.Held&(1<<seat) != 0 && marks.Moved == m.Version {
			return false
		}
	}
	return true
}

// CountCalling counts the matches on a profile's list that call for it, leaving one out.
func (s *Store) CountCalling(ctx context.Context, profile *Profile, besideID string) (int, error) {
	named := profile.named()
	named["beside"] = besideID
	return value[int](s.read(ctx), named, `SELECT COUNT(DISTINCT m.id) FROM (`+heldSeats+`) h
		JOIN matches m ON m.id = h.match_id JOIN seats s ON s.match_id = m.id AND s.number = h.seat
		WHERE m.status <> 'over' AND m.id <> @beside
			AND ((m.waiting >> h.seat) & 1 = 1 OR s.open OR s.stand_in OR (s.address <> '' AND NOT s.confirmed AND s.profile_id = ''))
			AND NOT EXISTS (SELECT 1 FROM hidden_matches WHERE profile_id = @id AND match_id = m.id)`)
}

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
	byID, err := s.matchesByID(ctx, ids)
	if err != nil {
		return nil, err
	}
	chats, err := s.lastChats(ctx, ids)
	if err != nil {
		return nil, err
	}
	lastSaid := make(map[string]Chat, len(chats))
	for _, chat := range chats {
		lastSaid[chat.MatchID] = chat
	}
	held := make([]HeldMatch, 0, len(rows))
	for _, row := range rows {
		if match := byID[row.ID]; match != nil {
			held = append(held, HeldMatch{match, row.Held, lastSaid[row.ID]})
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
