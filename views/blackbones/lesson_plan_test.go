package blackbones

import (
	"fmt"
	"strconv"
	"testing"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/gametest"
	"quarterdeck/rules/grid"
)

func countHidden(v *bones.View) (hidden hiddenTiles) {
	for _, tile := range v.Tiles {
		if hidden.all++; tile == bones.Cannonball {
			hidden.balls++
		}
	}
	return hidden
}

func TestThePlansChancesAreThoseOfTheTilesOnTheSea(t *testing.T) {
	examples := map[int]bool{}
	for seed := range 800 {
		table := gametest.Begin[*bones.View](t, bones.Game, gametest.Scene{Revision: bones.Game.Revision, Seats: lessonPlan().TableSize, Seed: strconv.Itoa(seed)})
		for turned := 0; turned < streak && !table.Over(); {
			seat := table.Waiting()[0]
			v := table.Do(seat, towardsATile(table)).Position()
			balls := 0
			for _, tile := range v.Turned {
				if tile == bones.Cannonball {
					balls++
				}
			}
			if turned = len(v.Turned); countHidden(v) != afterTurning(turned, balls) {
				t.Fatalf("seed %d: after %v the sea hides %+v, but the plan says %+v", seed, v.Turned, countHidden(v), afterTurning(turned, balls))
			}
			if turned == streak {
				examples[balls] = true
			}
		}
	}
	if !examples[0] || !examples[streak/2] || !examples[streak] {
		t.Errorf("the plan's examples did not all happen: %v", examples)
	}
}

// towardsATile is a sail that turns a tile if there is one, or else the last legal move.
func towardsATile(table *gametest.Table[*bones.View]) string {
	seat := table.Waiting()[0]
	tiles := table.Position().Tiles
	for square := range bones.Sea.Squares() {
		if move := fmt.Sprint("sail ", square); tiles[square] != bones.NoTile && table.Check(seat, move) == nil {
			return move
		}
	}
	moves := table.Moves(seat)
	return moves[len(moves)-1]
}

func TestNoSquareIsABetterBetForACannonball(t *testing.T) {
	const deals = 2000
	seen := map[grid.Square]hiddenTiles{}
	for seed := range deals {
		scene := gametest.Scene{Revision: bones.Game.Revision, Seed: strconv.Itoa(seed), Options: map[string]any{"map": "windmill"}}
		for square, tile := range gametest.Begin[*bones.View](t, bones.Game, scene).Position().Tiles {
			count := seen[square]
			if count.all++; tile == bones.Cannonball {
				count.balls++
			}
			seen[square] = count
		}
	}
	start := afterTurning(0, 0)
	if len(seen) != start.all {
		t.Errorf("tiles lay on %d squares, want %d", len(seen), start.all)
	}
	for square, count := range seen {
		if off := count.percent() - start.percent(); max(off, -off) > 4 {
			t.Errorf("%v hid a cannonball in %d%% of the deals, but the plan says %d%%", square, count.percent(), start.percent())
		}
	}
}
