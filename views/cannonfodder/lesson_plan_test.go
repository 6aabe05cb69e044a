package cannonfodder

import (
	"fmt"
	"testing"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/gametest"
	"quarterdeck/rules/grid"
)

// moored starts a match with the plan's options, and the plan's ship holding its cards.
func moored(t *testing.T, facing grid.Direction) *gametest.Table[*fodder.View] {
	t.Helper()
	return gametest.Begin[*fodder.View](t, fodder.Game, gametest.Scene{
		Options: fodder.Game.TypedOptions(lessonPlan().Options),
		Position: fmt.Sprintf(`{"ships":[{"at":"%v","facing":"%v","order":["drift","half-mast","tack","tack"],"fire":["port"]},
			{"at":"h8","fire":["bomb"],"order":["tack"]}]}`, mooring.At, facing),
	})
}

func TestThePlansManoeuvresEndWhereTheyDoInAMatch(t *testing.T) {
	for _, m := range manoeuvres {
		ship := moored(t, mooring.Facing).Do(0, m[0].String(), m[1].String()).Position().Ships[0]
		if ship.At != m.end().At || ship.Facing != m.end().Facing {
			t.Errorf("%v ends on %v facing %v, but the plan says %+v", m.Message(), ship.At, ship.Facing, m.end())
		}
	}
}

func TestThePlansAnswersHold(t *testing.T) {
	if a, b := sailThenTurn.end(), turnThenSail.end(); a.At == b.At || a.Facing != b.Facing {
		t.Errorf("a sail and a turn must end on two squares with one facing, but give %+v and %+v", a, b)
	}
	if shortSail.end() != longSail.end() {
		t.Errorf("two sails must end alike, but give %+v and %+v", shortSail.end(), longSail.end())
	}
	shot := moored(t, aboutTurn.end().Facing).Do(0, "fire port").Position().Last[0]
	if aim := fodder.Port.Bearing(aboutTurn.end().Facing); aim != grid.East || !shot.Swept.Has(corner.sea.Step(mooring.At, aim)) {
		t.Errorf("after an about-turn a shot to port must go right on the screen, but sweeps %v", shot.Swept.List())
	}
	plot := fodder.Plot{Sea: cornerShown, Hulls: [2]fodder.Hull{mooring, {HP: fodder.FullHP}}}
	for side := 1; side <= 4; side++ {
		plot.Resolve(0, playHalfMast)
		plot.Resolve(0, tackRight)
		if home := plot.Hulls[0] == mooring; home != (side == 4) {
			t.Errorf("after side %d of the square the ship is %+v", side, plot.Hulls[0])
		}
	}
}
