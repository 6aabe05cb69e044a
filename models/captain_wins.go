package models

import (
	"context"
	"slices"
	"strings"

	"gorm.io/gorm"
)

// CaptainPrefix starts the Bot of a seat that one of a ladder's captains plays.
const CaptainPrefix = "captain-"

// CaptainWin is a profile's first win against a captain at a game.
type CaptainWin struct {
	Game string
	Bot  string
	// MatchID is empty once the match has been deleted.
	MatchID string
	Won     Millis
}

// CaptainSeat finds the captain of a match that counts on a ladder: a duel, played from its deal.
func (m *Match) CaptainSeat() (Seat, bool) {
	i := slices.IndexFunc(m.Seats, func(seat Seat) bool { return strings.HasPrefix(seat.Bot, CaptainPrefix) })
	if i < 0 || len(m.Seats) != 2 || m.Origin != "" || m.NightID != "" {
		return Seat{}, false
	}
	return m.Seats[i], true
}

// recordCaptainWins follows the writing of a match's results.
func recordCaptainWins(tx *gorm.DB, match *Match) error {
	captain, counts := match.CaptainSeat()
	if !counts {
		return nil
	}
	return execute(tx, args{"match": match.ID, "seat": captain.Number},
		`INSERT INTO captain_wins SELECT results.profile_id, game, bot, results.match_id, finished
			FROM results JOIN profiles ON profiles.id = results.profile_id JOIN seats ON seats.match_id = results.match_id AND number = @seat
			WHERE results.match_id = @match AND outcome = 'won' ON CONFLICT DO NOTHING`)
}

// CaptainWins lists a profile's, oldest first. There is at most one for each captain of each game.
func (s *Store) CaptainWins(ctx context.Context, profileID string) ([]CaptainWin, error) {
	return scan[CaptainWin](s.read(ctx), args{"id": profileID},
		"SELECT game, bot, COALESCE(match_id, '') AS match_id, won FROM captain_wins WHERE profile_id = @id ORDER BY won, bot")
}

// CaptainMatches gives, by the captain's Bot, a profile's latest unfinished match against each on a game's ladder.
func (s *Store) CaptainMatches(ctx context.Context, profileID, game string, limit int) (map[string]string, error) {
	type duel struct{ ID, Bot string }
	duels, err := scan[duel](s.read(ctx), args{"id": profileID, "game": game, "captains": CaptainPrefix + "%", "limit": limit},
		`SELECT id, bot FROM holds JOIN matches ON id = holds.match_id JOIN seats ON seats.match_id = id
			WHERE holds.profile_id = @id AND own AND game = @game AND status = 'playing' AND origin = '' AND bot LIKE @captains
			AND (SELECT COUNT(*) FROM seats WHERE match_id = id) = 2 ORDER BY updated DESC LIMIT @limit`)
	byBot := map[string]string{}
	for _, found := range slices.Backward(duels) {
		byBot[found.Bot] = found.ID
	}
	return byBot, err
}
