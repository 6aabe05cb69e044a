package skyrose

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	sky "quarterdeck/rules/skyrose"
)

func TestNobodyIsToldToLandOnATakenBeach(t *testing.T) {
	// The only shore of f14 is g14.
	wantWords(t, follow(t, latest(t, 2, `{"players":[{"ship":"f14","tiles":["axe"],"pieces":{"leader":"g14","soldier1":"ship","soldier2":"home"}},{}]}`).Match, 0),
		"Your turn. Place your axe")
	wantWords(t, follow(t, latest(t, 2, `{"players":[{"ship":"f14","pieces":{"leader":"ship","soldier1":"home"}},{"pieces":{"leader":"g14","soldier1":"home"}}]}`).Match, 0),
		"No beach is free here")
}

func TestHeadingForTheBeachReachesItWheneverTheRollDoes(t *testing.T) {
	for roll := 1; roll <= sky.SeaDie; roll++ {
		// The open way in lies round the coast, which makes a later landfall the better one.
		table := latest(t, 2, fmt.Sprintf(`{"gates":["j9"],"turn":{"sea_roll":%d},"players":[{"tiles":[],"pieces":{"leader":"ship","soldier1":"home"}},{}]}`, roll))
		pick := follow(t, table.Match, 0, "Sail", "Head for the beach").Pick
		at, err := sky.ParseHex(strings.TrimPrefix(pick, "sail "))
		if inReach := slices.ContainsFunc(table.Position().Voyages(0), sky.Hex.Coastal); err != nil || at.Coastal() != inReach {
			t.Errorf("with a roll of %d the button proposes %q", roll, pick)
		}
	}
}

func TestNobodyIsToldToAttackAnAlly(t *testing.T) {
	page := follow(t, latest(t, 2, `{"turn":{"moved":true},"players":[{"allies":[1],"tiles":[],"pieces":{"leader":"g14","soldier1":"home"}},
		{"allies":[0],"pieces":{"leader":"g13","soldier1":"home"}}]}`).Match, 0)
	wantWords(t, page, "Shop, trade or end your turn")
}

func TestTheStoreIsLitWhenTheGoalCanBeBought(t *testing.T) {
	for money, want := range map[int]string{sky.ShipPrice: "Store", sky.ShipPrice - 100: "End"} {
		page := follow(t, latest(t, 2, fmt.Sprintf(`{"players":[{"ship":"","money":%d},{}]}`, money)).Match, 0)
		if lit := page.Find(".btn-primary"); lit.Length() != 1 || !strings.Contains(lit.Text(), want) {
			t.Errorf("with $%d, %q is lit", money, lit.Text())
		}
	}
}
