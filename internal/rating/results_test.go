package rating

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"quarterdeck/models"
)

func TestEachOfASeatsPeopleGetsItsResultFromTheirOwnSkill(t *testing.T) {
	finished := models.Finished{
		Match:  &models.Match{Rated: true, Winners: 1, Seats: []models.Seat{{ProfileID: "guest"}, {ProfileID: "bob"}}},
		Places: []int{1, 2},
		Holds: []models.Hold{
			{ProfileID: "ann", Own: true}, {ProfileID: "bob", Seat: 1, Own: true}, {ProfileID: "borrower", ByLink: true}, {ProfileID: "guest"},
		},
		SkillOf: func(id string) (models.Skill, error) {
			return map[string]models.Skill{"ann": {Mu: 40, Sigma: 2}}[id], nil
		},
	}
	want := func(wanted ...string) {
		t.Helper()
		results, err := Results(finished)
		var got []string
		for _, result := range results {
			got = append(got, fmt.Sprint(result.ProfileID, " ", result.Outcome, " ", result.Rated, " ", Points(result.Skill)/100))
		}
		if err != nil || !slices.Equal(got, wanted) {
			t.Errorf("got %q and %v, want %q", got, err, wanted)
		}
	}
	want("ann won true 24", "bob lost true 13", "guest won true 16")

	broken, lost := finished, errors.New("lost")
	broken.SkillOf = func(string) (models.Skill, error) { return models.Skill{}, lost }
	if _, err := Results(broken); !errors.Is(err, lost) {
		t.Errorf("a failed read gave %v", err)
	}

	finished.Holds = append(finished.Holds, models.Hold{ProfileID: "bob", ByLink: true})
	want("ann won false 15", "bob lost false 15", "guest won false 15")
}
