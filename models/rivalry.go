package models

import "context"

// Rivalry is how a profile has fared at one game against one rival.
type Rivalry struct{ Won, Drawn, Lost int }

// upToMatch narrows a profile's results to a match's game, and to those that it had when
// that match ended. It leaves none if the match is not in the profile's record.
const upToMatch = ` mine.profile_id = @id AND mine.game = @game
	AND mine.finished <= (SELECT finished FROM results WHERE profile_id = @id AND match_id = @match)`

// AgainstPerson compares two profiles' places in the matches that both have finished, up to a given one.
func (s *Store) AgainstPerson(ctx context.Context, profileID, rivalID string, match *Match) (Rivalry, error) {
	return value[Rivalry](s.read(ctx), args{"id": profileID, "rival": rivalID, "game": match.Game, "match": match.ID},
		`SELECT COUNT(*) FILTER (WHERE mine.place < theirs.place) AS won, COUNT(*) FILTER (WHERE mine.place = theirs.place) AS drawn,
			COUNT(*) FILTER (WHERE mine.place > theirs.place) AS lost
		FROM results mine JOIN results theirs ON theirs.profile_id = @rival AND theirs.match_id = mine.match_id WHERE`+upToMatch)
}

// AgainstBots counts a profile's outcomes, up to a given match, at tables where every other seat was a bot of one level.
func (s *Store) AgainstBots(ctx context.Context, profileID, level string, match *Match) (Rivalry, error) {
	return value[Rivalry](s.read(ctx), args{"id": profileID, "level": level, "game": match.Game, "match": match.ID},
		`SELECT COUNT(*) FILTER (WHERE outcome = 'won') AS won, COUNT(*) FILTER (WHERE outcome = 'drawn') AS drawn,
			COUNT(*) FILTER (WHERE outcome = 'lost') AS lost
		FROM results mine WHERE`+upToMatch+` AND mine.seats > 1
			AND mine.seats - 1 = (SELECT COUNT(*) FROM seats WHERE match_id = mine.match_id AND bot = @level)`)
}
