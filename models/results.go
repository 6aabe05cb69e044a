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

// Finish records the end of a match for its players' profiles.
type Finish struct {
	// Places holds each seat's rank.
	Places []int
	// Rate gives each seat's skill after the match from its skill before.
	Rate func(before []Skill, places []int) []Skill
}

func (f *Finish) write(tx *gorm.DB, match *Match) error {
	if match.NightID != "" {
		return placeAtNight(tx, match, f.Places)
	}
	var results []Result
	for i, seat := range match.Seats {
		if seat.ProfileID != "" {
			results = append(results, Result{
				ProfileID: seat.ProfileID, MatchID: match.ID, Game: match.Game, Place: f.Places[i], Seats: len(match.Seats),
				Outcome: match.OutcomeFor(1 << i), Finished: match.Updated,
			})
		}
	}
	if match.Rated && len(results) == len(match.Seats) {
		if err := f.rate(tx, results); err != nil {
			return err
		}
	}
	return createMissing(tx, results...)
}

// OutcomeFor is how a finished match ended for a seat, given as its bit.
func (m *Match) OutcomeFor(seatBit int) Outcome {
	switch {
	case m.Winners == seatBit:
		return Won
	case m.Winners&seatBit != 0:
		return Drawn
	}
	return Lost
}

// rate leaves the match unrated if one browser held two of its seats.
func (f *Finish) rate(tx *gorm.DB, results []Result) error {
	var holders []string
	if err := tx.Model(&Hold{}).Where("match_id = ?", results[0].MatchID).Order("profile_id").Pluck("profile_id", &holders).Error; err != nil {
		return err
	}
	if count := len(holders); len(slices.Compact(holders)) < count {
		return nil
	}
	before := make([]Skill, len(results))
	for i, result := range results {
		var latest Result
		err := tx.Order("finished DESC").Limit(1).Find(&latest, "profile_id = ? AND game = ? AND rated", result.ProfileID, result.Game).Error
		if err != nil {
			return err
		}
		before[i] = latest.Skill
	}
	for i, after := range f.Rate(before, f.Places) {
		results[i].Rated, results[i].Skill = true, after
	}
	return nil
}

// Results lists a profile's finished matches, oldest first.
func (s *Store) Results(ctx context.Context, profileID string) ([]Result, error) {
	var results []Result
	err := s.read(ctx).Order("finished").Find(&results, "profile_id = ?", profileID).Error
	return results, err
}
