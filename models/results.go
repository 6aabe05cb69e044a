package models

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// Outcome is how a match ended for one player.
type Outcome string

// The outcomes.
const (
	Won   Outcome = "won"
	Drawn Outcome = "drawn"
	Lost  Outcome = "lost"
)

// Skill is a rating: an estimate and its uncertainty. The zero Skill is a newcomer's.
type Skill struct{ Mu, Sigma float64 }

// Result is one profile's part in a finished match.
type Result struct {
	ProfileID string `gorm:"primaryKey"`
	MatchID   string `gorm:"primaryKey"`
	Game      string
	Place     int
	Seats     int
	Outcome   Outcome
	Rated     bool
	// Skill is the rating after a rated match.
	Skill    `gorm:"embedded"`
	Finished Millis
}

// Finish records the end of a match: in its night's record, or else for its players' profiles.
type Finish struct {
	// Places holds each seat's rank.
	Places []int
	// Results decides who gets which result. It is not called for a match in which no seat is a profile's.
	Results func(Finished) ([]Result, error)
	// Rate serves a Finish that has no Results. It gives each seat's skill after the match from its skill before.
	Rate func(before []Skill, places []int) []Skill
}

// Finished is a match that has just ended, within the transaction that stores its end.
type Finished struct {
	Match  *Match
	Places []int
	Holds  []Hold
	// SkillOf reads a profile's skill at the match's game, from before the match.
	SkillOf func(profileID string) (Skill, error)
}

// Result is a seat's result for a profile, without a rating.
func (f Finished) Result(profileID string, seat int) Result {
	return Result{
		ProfileID: profileID, MatchID: f.Match.ID, Game: f.Match.Game, Place: f.Places[seat], Seats: len(f.Match.Seats),
		Outcome: f.Match.OutcomeFor(1 << seat), Finished: f.Match.Updated,
	}
}

// OneSeatEach reports whether every seat is some profile's, and no profile holds two.
func (f Finished) OneSeatEach() bool {
	holders := map[string]bool{}
	for _, hold := range f.Holds {
		holders[hold.ProfileID] = true
	}
	return len(holders) == len(f.Holds) && !slices.ContainsFunc(f.Match.Seats, func(seat Seat) bool { return seat.ProfileID == "" })
}

// SeatSkills reads the skill of each seat's profile.
func (f Finished) SeatSkills() (skills []Skill, err error) {
	skills = make([]Skill, len(f.Match.Seats))
	for i, seat := range f.Match.Seats {
		if skills[i], err = f.SkillOf(seat.ProfileID); err != nil {
			return nil, err
		}
	}
	return skills, nil
}

func (f *Finish) write(tx *gorm.DB, match *Match) error {
	if match.NightID != "" {
		return placeAtNight(tx, match, f.Places)
	}
	if !slices.ContainsFunc(match.Seats, func(seat Seat) bool { return seat.ProfileID != "" }) {
		return nil
	}
	holds, err := all[Hold](tx.Where("match_id = ?", match.ID).Order("profile_id"))
	if err != nil {
		return err
	}
	decide := f.Results
	if decide == nil {
		decide = f.resultsByRate
	}
	results, err := decide(Finished{match, f.Places, holds, func(profileID string) (Skill, error) { return skillOf(tx, profileID, match.Game) }})
	if err != nil {
		return err
	}
	if err := followLastRating(tx, results); err != nil {
		return err
	}
	if err := createMissing(tx, results...); err != nil {
		return err
	}
	return recordCaptainWins(tx, match)
}

// followLastRating dates each rated result after the one that its skill builds on. Two matches
// can end in one millisecond, or be stored out of order, and the latest result is the rating.
func followLastRating(tx *gorm.DB, results []Result) error {
	for i, result := range results {
		if !result.Rated {
			continue
		}
		last, err := lastRated(tx, result.ProfileID, result.Game)
		if err != nil {
			return err
		}
		results[i].Finished = max(result.Finished, last.Finished+1)
	}
	return nil
}

// lastRated is zero for a newcomer.
func lastRated(tx *gorm.DB, profileID, game string) (Result, error) {
	latest, err := all[Result](tx.Where("profile_id = ? AND game = ? AND rated", profileID, game).Order("finished DESC").Limit(1))
	if err != nil || len(latest) == 0 {
		return Result{}, err
	}
	return latest[0], nil
}

func skillOf(tx *gorm.DB, profileID, game string) (Skill, error) {
	last, err := lastRated(tx, profileID, game)
	return last.Skill, err
}

// Results lists a profile's finished matches, oldest first.
func (s *Store) Results(ctx context.Context, profileID string) ([]Result, error) {
	return all[Result](s.read(ctx).Where("profile_id = ?", profileID).Order("finished"))
}
