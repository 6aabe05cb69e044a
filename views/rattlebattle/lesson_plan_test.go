package rattlebattle

import (
	"fmt"
	"testing"

	rb "quarterdeck/rules/rattlebattle"
)

// facingOff is seat 0's ship, with a Cannon to play or keep, at short range of one enemy.
func facingOff(ours rb.Face, colour string, theirs rb.Face) string {
	return fmt.Sprintf(`{"adventure":%q,"players":[{"cards":[{"card":"cannon"},{"card":"sail"}]},{}],"ships":[
		{"die":"a1","x":100,"y":120,"face":%q},{"die":"%s1","x":100,"y":160,"face":%q}]}`, exampleAdventure, string(ours), colour, string(theirs))
}

func TestThePlansFightsEndAsTheyDoInAMatch(t *testing.T) {
	for _, colour := range []string{"green", "yellow"} {
		for _, ours := range latest.Faces["player"] {
			for _, theirs := range latest.Faces[colour] {
				ships := beginAt(t, rb.Game.Revision, 2, rb.AngryOcean, facingOff(ours, colour, theirs)).Do(0, "pass").Position().Recap.Ships
				planned, lead := fightBetween(ours, colour, theirs), strengthOf("player", ours)-strengthOf(colour, theirs)
				if ships[0].Afloat() != (planned == fightWon) || ships[1].Afloat() != (planned == fightLost) {
					t.Errorf("%v against %s %v leaves %+v, but the plan says %s", ours, colour, theirs, ships, planned)
				}
				if (lead > 0) != (planned == fightWon) || (lead < 0) != (planned == fightLost) {
					t.Errorf("%v against %s %v is a %s, which the plan's numbers do not explain", ours, colour, theirs, planned)
				}
			}
		}
	}
}

func TestThePlansAnswersHold(t *testing.T) {
	anchors := 0
	for _, theirs := range latest.Faces["green"] {
		if fightBetween("4", "green", theirs) != fightWon || fightBetween(rb.CannonFace, "green", theirs) != fightLost {
			t.Errorf("a green %v must lose to a 4 and beat a cannon", theirs)
		}
		if theirs == rb.Anchor {
			anchors++
		}
	}
	if strength := strengthOf("player", rb.CannonFace); anchors != 1 || strength != 0 {
		t.Errorf("a green die has %d anchors and a cannon counts as %d, but the plan says 1 and 0", anchors, strength)
	}
	if beginAt(t, rb.Game.Revision, 2, rb.AngryOcean, facingOff(rb.CannonFace, "red", "5")).Check(0, "fire a1 red1") != nil {
		t.Error("a cannon face cannot fire at a stronger ship")
	}
}
