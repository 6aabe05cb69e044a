package cannonfodder

import (
	"testing"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/grid"
)

// The key of a forecast is built from how each ship stops, and not every pair can happen.
func TestEveryOutcomeOfHighWindsHasAForecast(t *testing.T) {
	const sea grid.Board = 4
	rocks := grid.SetOf(grid.At(1, 1))
	var hulls []fodder.Hull
	for square := range sea.Squares() {
		for _, facing := range grid.Cardinals {
			if !rocks.Has(square) {
				hulls = append(hulls, fodder.Hull{At: square, Facing: facing, HP: fodder.FullHP})
			}
		}
	}
	keys := map[string]bool{}
	for _, own := range hulls {
		for _, rival := range hulls {
			if own.At == rival.At {
				continue
			}
			winds := try(fodder.Plot{Sea: sea, Rocks: rocks, Hulls: [2]fodder.Hull{own, rival}}, 0, fodder.Move{Verb: fodder.Play, Card: fodder.HighWinds})
			if says := forecast(&winds.Deed); !says.Known() {
				t.Fatalf("%+v and %+v: %s", own, rival, says)
			}
			keys[passage(&winds.Deed).Key()] = true
		}
	}
	if len(keys) != 14 {
		t.Errorf("want 13 pairs and the collision, got %v", keys)
	}
}
