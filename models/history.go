package models

import "context"

// Rival is someone whom a profile has played, as they were in the latest match between them.
type Rival struct {
	ProfileID, MatchID, Game, Name, Emblem string
	Seat                                   int
	Finished                               Millis
	Rivalry                                `gorm:"embedded"`
}

// meetings joins a profile's results, as mine, to each other person's seat and result.
const meetings = ` JOIN seats s ON s.match_id = mine.match_id AND s.profile_id NOT IN ('', @id)
	JOIN results theirs ON theirs.match_id = s.match_id AND theirs.profile_id = s.profile_id
	WHERE NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = @id AND match_id = s.match_id AND seat = s.number)`

const (
	winsOver   = "COUNT(*) FILTER (WHERE mine.place < theirs.place)"
	drawsWith  = "COUNT(*) FILTER (WHERE mine.place = theirs.place)"
	lossesFrom = "COUNT(*) FILTER (WHERE mine.place > theirs.place)"
)

// Rivals lists those whom a profile has met in its latest so many matches, unless either blocks the other. The latest come first.
func (s *Store) Rivals(ctx context.Context, profileID string, matches int, wanted Range) ([]Rival, error) {
	return scan[Rival](s.read(ctx), wanted.in(args{"id": profileID, "matches": matches}), `SELECT * FROM (
			SELECT s.profile_id, s.match_id, s.number AS seat, s.name, s.emblem, mine.game, mine.finished,
				`+winsOver+` OVER rival AS won, `+drawsWith+` OVER rival AS drawn, `+lossesFrom+` OVER rival AS lost,
				ROW_NUMBER() OVER (PARTITION BY s.profile_id ORDER BY mine.finished DESC) AS recency
			FROM (SELECT * FROM results WHERE profile_id = @id ORDER BY finished DESC LIMIT @matches) mine`+meetings+`
			WINDOW rival AS (PARTITION BY s.profile_id)
		) met WHERE recency = 1 AND profile_id NOT IN (`+estranged+`)
		ORDER BY finished DESC, seat LIMIT @limit OFFSET @offset`)
}

// GameRivalry is a Rivalry with its game.
type GameRivalry struct {
	Game    string
	Rivalry `gorm:"embedded"`
}

// RivalryByGame compares two profiles' places in all the matches that both have finished.
func (s *Store) RivalryByGame(ctx context.Context, profileID, rivalID string) ([]GameRivalry, error) {
	return scan[GameRivalry](s.read(ctx), args{"id": profileID, "rival": rivalID},
		`SELECT mine.game, `+winsOver+` AS won, `+drawsWith+` AS drawn, `+lossesFrom+` AS lost FROM results mine`+meetings+`
			AND mine.profile_id = @id AND s.profile_id = @rival GROUP BY mine.game ORDER BY COUNT(*) DESC, mine.game`)
}

// PastMatch is a result with its match, and the seats in it that the profile holds.
type PastMatch struct {
	HeldMatch
	Result Result
}

// HistoryFilter narrows a profile's history by what is not empty.
type HistoryFilter struct{ Game, RivalID string }

// History lists a profile's finished matches, the latest first.
func (s *Store) History(ctx context.Context, profileID string, filter HistoryFilter, wanted Range) ([]PastMatch, error) {
	type row struct {
		Result `gorm:"embedded"`
		Held   int
	}
	rows, err := scan[row](s.read(ctx), wanted.in(args{"id": profileID, "game": filter.Game, "rival": filter.RivalID}),
		`SELECT r.*, (SELECT COALESCE(SUM(1 << seat), 0) FROM holds WHERE profile_id = @id AND match_id = r.match_id) AS held FROM results r
		WHERE profile_id = @id AND (game = @game OR @game = '') AND (@rival = '' OR EXISTS (SELECT 1 FROM seats WHERE match_id = r.match_id AND profile_id = @rival))
		ORDER BY finished DESC, match_id LIMIT @limit OFFSET @offset`)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.MatchID
	}
	matches, err := s.matchesByID(ctx, ids)
	var past []PastMatch
	for _, row := range rows {
		if match := matches[row.MatchID]; match != nil {
			past = append(past, PastMatch{HeldMatch{Match: match, Held: row.Held}, row.Result})
		}
	}
	return past, err
}
