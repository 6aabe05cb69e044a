package rattlebattle

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"quarterdeck/rules/game"
)

const skirmish = "a1 100 100 cannon, a2 100 200 3, b1 270 270 5, red1 153 100 5, green1 180 200 3"

func armed(t *testing.T, cards string) table {
	t.Helper()
	return begin(t, setting{adventure: "spice-convoy", ships: skirmish, players: []string{cards, "sail"}})
}

func TestBadActionsAreRefusedWithTheReason(t *testing.T) {
	tb := armed(t, "sail cannon pilot mortar bosun-")
	for move, why := range map[string]string{
		"sail a1 100 19": "81 away, and your Sail has a range of 80", "use pilot a1 281 5": "outside the Sea Box", "sail a1 -1 100": "outside the Sea Box",
		"fire a2 green1": "shows its cannon", "fire a1 green1": "out of range", "fire a1 b1": "do not attack each other", "sail b1 250 250": "not a ship of yours",
		"use bosun a1": "spent until the Port", "use gunner a1 red1": "no ready Gunner", "use mortar red1": "only green and yellow", "use hold": "works by itself",
		"sail a1 toward kraken": "not in the box", "sail a1 toward a1": "itself", "send 1": "play a card", "sail a1 5": "needs a number", "pass now": "should end",
	} {
		tb.Refuses(0, move, why)
	}
}

func TestASailMovesALongRangeAndStopsAtAShip(t *testing.T) {
	tb := armed(t, "sail sail")
	tb.Do(0, "sail a1 100 20").Do(1, "sail b1 270 280")
	tb.at("a1", "100 20")
	tb.at("b1", "270 273")
	tb.Do(0, "sail a2 toward green1")
	tb.expect("the course", tb.steps(Played)[0].Shifts[0].To, "{167 200}")
}

func TestAShotSinksItsTargetWhateverItsStrength(t *testing.T) {
	tb := armed(t, "cannon")
	tb.Do(0, "fire a1 red1")
	tb.sank(Played, "red1")
	tb.expect("the Cannon", tb.player(0).Ready(Cannon), "0")
}

func TestAPassHoldsAndASeatThatCannotActPassesByItself(t *testing.T) {
	tb := begin(t, setting{adventure: "spice-convoy", ships: skirmish, players: []string{"sail", "sail sail", "sail"}})
	tb.Do(0, "pass").Do(1, "sail b1 260 260").WaitsFor(1)
}

func TestTheClosestPairFightsFirstTheWinnerFightsOnAndATieSinksBoth(t *testing.T) {
	tb := armed(t, "sail").fight()
	tb.sank(Fought, "a1 green1 a2 red1 b1")
	tb.expect("coins", tb.Position().Recap.Earned, "[1 1]")
}

func TestEachSailorAndUpgradeChangesAnAction(t *testing.T) {
	for _, c := range []struct{ cards, move, die, want string }{
		{"gunner", "use gunner a1 red1", "red1", "{153 100} 5 sunk"},
		{"navigator", "use navigator a1 260 100", "a1", "{140 100} 0 "},
		{"bosun", "use bosun a2", "a2", "{100 200} 5 "},
		{"monkey", "use monkey a2", "a2", "{100 200} 0 "},
		{"siren", "use siren a2 green1", "green1", "{113 200} 3 "},
		{"mortar", "use mortar green1", "green1", "{180 200} 3 sunk"},
		{"sail topsails figurehead", "sail a2 20 120", "a2", "{20 120} 4 "},
		{"monkey cannon- long-guns cutlasses", "use monkey a2", "a2", "{100 200} 3 "},
	} {
		tb := armed(t, c.cards)
		tb.Do(0, c.move)
		ship := tb.ship(c.die)
		tb.expect(c.move, []any{ship.Point, tb.Position().Strength(ship), ship.Status}, "["+c.want+"]")
	}
	tb := armed(t, "monkey cannon- long-guns")
	tb.Do(0, "use monkey a2").Do(1, "pass").Do(0, "fire a2 green1")
	tb.sank(Played, "green1")
}

func TestTheRamSurvivesATieAndArmorOneVolley(t *testing.T) {
	begin(t, setting{adventure: "spice-convoy", ships: "a1 20 20 3, green1 50 20 3", players: []string{"sail ram", ""}}).fightAlone().sank(Fought, "green1")
	tb := begin(t, setting{adventure: "siren-rocks", ships: "a1 20 200 3, b1 270 270 3, yellow1 50 200 skull, yellow2 50 220 skull", players: []string{"armor", "sail"}, fields: landed})
	tb.expect("saved, then sunk", []any{tb.steps(Acted)[0].Saved, tb.steps(Acted)[1].Sunk}, "[[a1] [a1]]")
}

func TestAnAimedDieLandsNearItsAimAndShovesWhatItHits(t *testing.T) {
	shoves, miss := 0, 0
	for seed := range 100 {
		tb := begin(t, setting{adventure: "spice-convoy", ships: skirmish, players: []string{"pilot", "sail"}, seed: strconv.Itoa(seed)})
		tb.Do(0, "use pilot a2 toward red1")
		shoves += len(tb.steps(Thrown)[0].Shifts) - 1
		miss += tb.ship("a2").Distance(Point{153, 100})
		tb.expect("overlaps", conserved(game.StateOf[*State](tb.Match)), "<nil>")
	}
	// A deviation of 25 on each axis misses by 31 on average.
	if shoves == 0 || miss/100 < 26 || miss/100 > 36 {
		t.Errorf("there were %d shoves, and the mean miss was %d", shoves, miss/100)
	}
}

func TestObstaclesWreckAboutTheirShareOfADrop(t *testing.T) {
	for id, want := range map[string]int{"wrecked-ship": 8, "stronger-hold": 25, "stronghold": 12} {
		dropped, wrecked := 0, 0
		for seed := range 120 {
			tb := launch(t, setting{adventure: id, seed: strconv.Itoa(seed)})
			dropped += len(tb.steps(Dropped)[0].Shifts)
			for _, step := range tb.steps(Wrecked) {
				wrecked += len(step.Sunk)
			}
		}
		if got := 100 * wrecked / dropped; got < want-3 || got > want+3 {
			t.Errorf("%s wrecks %d%% of the dice, want about %d%%", id, got, want)
		}
	}
}

func TestASeedGivesTheSameScatterOnEveryMachine(t *testing.T) {
	if got := scattered(rand.New(rand.NewPCG(1, 2)), Centre, dropScatter); got != (Point{234, 198}) {
		t.Errorf("got %v", got)
	}
}
