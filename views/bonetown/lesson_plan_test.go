package bonetown

import (
	"math"
	"slices"
	"testing"

	town "quarterdeck/rules/bonetown"
	"quarterdeck/rules/gametest"
)

// freesAfter reports whether a face frees a token that has failed so many rolls, under the plan's options.
func freesAfter(t *testing.T, misses, face int) bool {
	t.Helper()
	// Both seats are buried, so that each turn is one roll.
	scene := gametest.Scene{
		Position: `{"round":2,"players":[{"character":"girl","cemetery":true},{"character":"father","cemetery":true}]}`,
		Dice:     append(slices.Repeat([]int{1}, 2*misses), face),
		Options:  town.Game.TypedOptions(lessonPlan().Options),
	}
	table := gametest.Begin[*town.View](t, town.Game, scene)
	for range misses {
		table.Do(0, "roll").Do(1, "roll")
	}
	girl := table.Do(0, "roll").Position().Players[0]
	if girl.At != town.Enter {
		t.Errorf("the girl is on %v, but the plan says ENTER", girl.At)
	}
	return !girl.Cemetery
}

func TestThePlansChancesOfEscapeAreTheEngines(t *testing.T) {
	buried, averageWait := 1.0, 0.0
	for misses := range 5 * longWait {
		var freeing []int
		for face := 1; face <= town.Faces; face++ {
			if freesAfter(t, misses, face) {
				freeing = append(freeing, face)
			}
		}
		if !slices.Equal(freeing, []int{town.Faces}) {
			t.Fatalf("after %d misses the faces %v free a token, but the plan says only %d", misses, freeing, town.Faces)
		}
		averageWait += buried
		buried *= 1 - float64(len(freeing))/town.Faces
		if math.Abs(buried-stillBuried(misses+1)) > 1e-9 {
			t.Errorf("%f are buried after %d rolls, but the plan says %f", buried, misses+1, stillBuried(misses+1))
		}
	}
	if math.Abs(averageWait-town.Faces) > 0.01 {
		t.Errorf("a visit takes %f turns on average, but the plan says %d", averageWait, town.Faces)
	}
}
