package rattlebattle

import (
	"strings"
	"testing"

	"quarterdeck/internal/msg"
)

// Seeded matches seldom meet these lines, and exported proofs hold their English.
func TestRareStepsKeepTheirEnglish(t *testing.T) {
	a1, b5 := playerDie(0, 1), playerDie(1, 5)
	for want, step := range map[string]Step{
		"Red ship 1 fires a barrage and sinks {0}’s ship 1; Armor saves {1}’s Captain.": {Kind: Acted, By: firstRed, Action: Barrage, Sunk: []Die{a1}, Saved: []Die{b5}},
		"The blue tower fires a near volley; Armor saves {0}’s ship 1.":                 {Kind: Acted, By: FirstTower, Action: NearVolley, Saved: []Die{a1}},
		"Red ship 1 fires a de Gauss volley, and hits nothing.":                         {Kind: Acted, By: firstRed, Action: DeGauss},
		"Green ship 1 finds the Kraken already dead.":                                   {Kind: Acted, By: firstGreen, Action: KrakenVolley},
		"{0}’s ship 1 rams, goes down, and kills the Kraken!":                           {Kind: Played, By: a1, Card: Sail, Target: Kraken},
		"{0}’s Gunner fires, and destroys the blue tower!":                              {Kind: Played, By: a1, Card: Gunner, Target: FirstTower},
		"Uncle Rum is aimed and thrown, and shows a wheel.":                             {Kind: Thrown, By: UncleRum, Face: Wheel},
		"{0}’s Carpenter repairs 2 ships for nothing.":                                  {Kind: Helped, Card: Carpenter, Count: 2},
	} {
		if got := (&Public{Revision: 1}).Narrate(step, Nobody).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyItsOwnerIsToldYourShipOrCard(t *testing.T) {
	for _, c := range []struct {
		step          Step
		owner, anyone string
	}{
		{Step{Kind: Played, Seat: 1, By: playerDie(1, 5), Card: Bosun}, "The Bosun gives your Captain 2 more strength.", "The Bosun gives {1}’s Captain 2 more strength."},
		{Step{Kind: Played, Seat: 1, Card: Mortar, Target: firstGreen}, "Your Mortar fires, and sinks green ship 1.", "{1}’s Mortar fires, and sinks green ship 1."},
	} {
		owner, rival := (&Public{Revision: 1}).Narrate(c.step, 1).String(), (&Public{Revision: 1}).Narrate(c.step, 0).String()
		if owner != c.owner || rival != c.anyone {
			t.Errorf("the owner reads %q, and a rival %q", owner, rival)
		}
	}
}

func TestTheLookoutAddsNoMarkToTheKrakensOwn(t *testing.T) {
	line := msg.New("rattle-battle.log.sights", "Adventure", Numbers(2).Adventure("kill-the-kraken")).String()
	if !strings.Contains(line, "Kraken!” ") {
		t.Errorf("the log reads %q", line)
	}
}
