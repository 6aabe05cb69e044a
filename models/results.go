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

// write gives a seat's result to each profile that is its person: a guest and the
// profile at the address that the guest confirmed both get it.
func (f *Finish) write(tx *gorm.DB, match *Match) error {
	if match.NightID != "" {
		return placeAtNight(tx, match, f.Places)
	}
	if !slices.ContainsFunc(match.Seats, func(seat Seat) bool { return seat.ProfileID != "" }) {
		return nil
	}
	var holds []Hold
	if err := tx.Order("profile_id").Find(&holds, "match_id = ?", match.ID).Error; err != nil {
		return err
	}
	before, err := skillsBefore(tx, match, holds)
	if err != nil {
		return err
	}
	var results []Result
	for _, hold := range holds {
		if !hold.Own && hold.ProfileID != match.Seats[hold.Seat].ProfileID {
			continue
		}
		result := Result{
			ProfileID: hold.ProfileID, MatchID: match.ID, Game: match.Game, Place: f.Places[hold.Seat], Seats: len(match.Seats),
			Outcome: match.OutcomeFor(1 << hold.Seat), Finished: match.Updated, Rated: before != nil,
		}
		if result.Rated {
			skills := slices.Clone(before)
			if hold.ProfileID != match.Seats[hold.Seat].ProfileID {
				if skills[hold.Seat], err = skillOf(tx, hold.ProfileID, match.Game); err != nil {
					return err
				}
			}
			result.Skill = f.Rate(skills, f.Places)[hold.Seat]
		}
		results = append(results, result)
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

// skillsBefore gives each seat's skill, or nil if the match is not to be rated: a
// seat is nobody's, or one profile holds two. The holds are in the order of profiles.
func skillsBefore(tx *gorm.DB, match *Match, holds []Hold) (before []Skill, err error) {
	holders := slices.CompactFunc(slices.Clone(holds), func(a, b Hold) bool { return a.ProfileID == b.ProfileID })
	if !match.Rated || len(holders) < len(holds) || slices.ContainsFunc(match.Seats, func(seat Seat) bool { return seat.ProfileID == "" }) {
		return nil, nil
	}
	before = make([]Skill, len(match.Seats))
	for i, seat := range match.Seats {
		if before[i], err = skillOf(tx, seat.ProfileID, match.Game); err != nil {
			return nil, err
		}
	}
	return before, nil
}

func skillOf(tx *gorm.DB, profileID, game string) (Skill, error) {
	var latest Result
	err := tx.Order("finished DESC").Limit(1).Find(&latest, "profile_id = ? AND game = ? AND rated", profileID, game).Error
	return latest.Skill, err
}

// Results lists a profile's finished matches, oldest first.
func (s *Store) Results(ctx context.Context, profileID string) ([]Result, error) {
	var results []Result
	err := s.read(ctx).Order("finished").Find(&results, "profile_id = ?", profileID).Error
	return results, err
}
