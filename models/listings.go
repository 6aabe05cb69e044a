package models

import (
	"context"
)

// Listing is how a match is shown to those who were given no link to it.
type Listing struct {
	// ListedUntil is set while a lobby is open to anyone. It is listed until then, on the wall clock.
	ListedUntil Millis
	// Public is set while a match goes on and all of its people let anyone watch.
	Public bool
	// Equals is set where the players did not come as the host's guests. The host then has no power over their seats.
	Equals bool
}

// Range is a stretch of a list.
type Range struct{ Offset, Limit int }

// Page is the Range of a page, from 1. It has one row more than the page shows, which tells whether another follows.
func Page(number, size int) Range { return Range{(number - 1) * size, size + 1} }

func (r Range) in(named args) args {
	named["offset"], named["limit"] = r.Offset, r.Limit
	return named
}

// strangers leaves out the matches of a profile, and of those who block it or whom it blocks.
const strangers = ` AND NOT EXISTS (SELECT 1 FROM holds h WHERE h.match_id = m.id AND (h.profile_id = @id OR h.profile_id IN (` + estranged + `)))
	AND NOT EXISTS (SELECT 1 FROM match_hosts WHERE match_id = m.id AND profile_id = @id)`

// OpenTables lists the lobbies that a profile may join. Live ones come first.
func (s *Store) OpenTables(ctx context.Context, profileID string, wanted Range) ([]*Match, error) {
	return s.matchesBy(ctx, wanted.in(args{"id": profileID, "now": Now()}),
		`SELECT id FROM matches m WHERE listed_until > 0 AND listed_until > @now`+strangers+` ORDER BY listed_until LIMIT @limit OFFSET @offset`)
}

// PublicMatches lists those that others let anyone watch, the latest to move first. A live one has moved since liveSince, and any other since slowSince.
func (s *Store) PublicMatches(ctx context.Context, profileID string, liveSince, slowSince Millis, wanted Range) ([]*Match, error) {
	return s.matchesBy(ctx, wanted.in(args{"id": profileID, "live": liveSince, "slow": slowSince}),
		`SELECT id FROM matches m WHERE public AND updated > @slow AND (pace = 'mail' OR updated > @live)`+strangers+` ORDER BY updated DESC LIMIT @limit OFFSET @offset`)
}

// matchesBy reads, in order and with their seats, the matches whose ids a statement selects.
func (s *Store) matchesBy(ctx context.Context, named args, selection string) ([]*Match, error) {
	ids, err := scan[string](s.read(ctx), named, selection)
	if err != nil {
		return nil, err
	}
	byID, err := s.matchesByID(ctx, ids)
	var matches []*Match
	for _, id := range ids {
		if match := byID[id]; match != nil {
			matches = append(matches, match)
		}
	}
	return matches, err
}
