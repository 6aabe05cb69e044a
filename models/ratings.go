package models

import "context"

// SkillAt reads a profile's present skill at a game.
func (s *Store) SkillAt(ctx context.Context, profileID, game string) (Skill, error) {
	return skillOf(s.read(ctx), profileID, game)
}

// SkillChange is what a rated match did to a profile's skill.
type SkillChange struct {
	ProfileID string
	Before    Skill `gorm:"embedded;embeddedPrefix:before_"`
	After     Skill `gorm:"embedded"`
}

// SkillChanges lists those of a match. One that was not rated has none.
func (s *Store) SkillChanges(ctx context.Context, matchID string) ([]SkillChange, error) {
	return scan[SkillChange](s.read(ctx), args{"match": matchID},
		`SELECT r.profile_id, r.mu, r.sigma, COALESCE(b.mu, 0) AS before_mu, COALESCE(b.sigma, 0) AS before_sigma FROM results r
		LEFT JOIN results b ON b.profile_id = r.profile_id AND b.match_id = (
			SELECT match_id FROM results WHERE profile_id = r.profile_id AND game = r.game AND rated AND finished < r.finished ORDER BY finished DESC LIMIT 1)
		WHERE r.match_id = @match AND r.rated`)
}

// Leader is a row of a game's leaderboard.
type Leader struct {
	ProfileID, Name, Emblem string
	Skill                   `gorm:"embedded"`
	// Rank counts from 1, and Played counts their rated matches.
	Rank, Played int
}

// Leaders lists those who have asked to be ranked and have a rating at a game, the best first.
func (s *Store) Leaders(ctx context.Context, game string, wanted Range) ([]Leader, error) {
	const rated = "FROM results WHERE profile_id = p.id AND game = @game AND rated"
	return scan[Leader](s.read(ctx), wanted.in(args{"game": game}),
		`SELECT p.id AS profile_id, p.name, p.emblem, r.mu, r.sigma, RANK() OVER (ORDER BY r.mu DESC) AS rank, (SELECT COUNT(*) `+rated+`) AS played
		FROM profiles p CROSS JOIN results r
		WHERE p.ranked AND NOT p.banned AND r.profile_id = p.id AND r.match_id = (SELECT match_id `+rated+` ORDER BY finished DESC LIMIT 1)
		ORDER BY r.mu DESC, r.finished, p.id LIMIT @limit OFFSET @offset`)
}

// SetRanked puts a profile on the leaderboards, or takes it off.
func (s *Store) SetRanked(ctx context.Context, id string, ranked bool) error {
	return s.submit(ctx, "", statements(args{"id": id, "ranked": ranked}, "UPDATE profiles SET ranked = @ranked WHERE id = @id"))
}
