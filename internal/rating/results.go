package rating

import (
	"slices"

	"quarterdeck/models"
)

// Results gives a seat's result to each profile that is its person: a guest and the
// profile at the address that the guest confirmed both get it, each from its own skill.
// A match is not rated if a seat is nobody's, or if one profile holds two.
func Results(finished models.Finished) (results []models.Result, err error) {
	rated := finished.Match.Rated && finished.OneSeatEach()
	var before []models.Skill
	if rated {
		if before, err = finished.SeatSkills(); err != nil {
			return nil, err
		}
	}
	for _, hold := range finished.Holds {
		seated := hold.ProfileID == finished.Match.Seats[hold.Seat].ProfileID
		if !seated && !hold.Own {
			continue
		}
		result := finished.Result(hold.ProfileID, hold.Seat)
		if result.Rated = rated; rated {
			skills := slices.Clone(before)
			if !seated {
				if skills[hold.Seat], err = finished.SkillOf(hold.ProfileID); err != nil {
					return nil, err
				}
			}
			result.Skill = After(skills, finished.Places)[hold.Seat]
		}
		results = append(results, result)
	}
	return results, nil
}
