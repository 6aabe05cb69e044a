package rattlebattle

import "testing"

func TestEachEnemyActionSinksWhatItShould(t *testing.T) {
	for name, c := range map[string]struct{ adventure, ships, sunk string }{
		"a volley sinks the closest player ship whatever its strength": {"siren-rocks", "yellow1 20 270 skull, green1 40 270 1, a1 200 270 5, b1 270 270 2", "a1"},
		"a near volley reaches exactly its range":                      {"storm", "yellow1 20 20 skull, a1 73 20 5, b1 270 270 2", "a1"},
		"a near volley with nothing in range does nothing":             {"storm", "yellow1 20 20 skull, a1 74 20 5", ""},
		"a barrage sinks the closest ship of each player":              {"the-blockade", "red1 140 20 skull, a1 140 50 5, a2 160 50 5, b1 140 270 5, b2 140 200 5", "a1 b2"},
		"de Gauss counts ships that it grazes":                         {"de-gauss-gunboats", "red1 20 100 skull, a1 120 94 5, b1 220 105 5, a2 20 130 5", "a1 b1"},
		"de Gauss breaks a tie by the closest player ship":             {"de-gauss-gunboats", "red1 20 100 skull, a1 120 100 5, b1 20 150 5", "b1"},
		"de Gauss is not steered by enemy ships, and fires one way":    {"de-gauss-gunboats", "red1 100 100 skull, green1 130 100 1, green2 150 100 1, a1 200 100 5, b1 50 100 5", "b1"},
		"a ship that was sunk first does not act":                      {"de-gauss-gunboats", "red1 20 100 skull, red2 50 100 skull, a1 100 100 5, b1 20 270 5", "red2 a1"},
	} {
		t.Run(name, func(t *testing.T) {
			begin(t, setting{adventure: c.adventure, ships: c.ships, fields: landed}).sank(Acted, c.sunk)
		})
	}
}

func TestALureMovesOnlyTheClosestPlayerShipUpToLongRange(t *testing.T) {
	tb := begin(t, setting{adventure: "bermuda-square", ships: "green1 20 100 anchor, a1 20 140 5, b1 270 140 5", fields: landed})
	tb.at("a1", "100 140")
	tb.at("b1", "270 140")
}

func TestAChargeFollowsTheFacingAndStopsAtAWall(t *testing.T) {
	tb := begin(t, setting{adventure: "storm", ships: "green1 20 100 anchor 90, green2 200 30 anchor 0, a1 270 270 5", fields: landed})
	tb.at("green1", "100 100")
	tb.at("green2", "200 7")
}

func TestJoBladeCallsTheStrongestSpareDieWhichThenActs(t *testing.T) {
	tb := begin(t, setting{adventure: "customs-patrol", ships: "a1 20 20 5, jo 250 250 flag, red1 20 250 3, red2 40 250 3, red3 60 250 3", fields: landed, dice: []int{6}})
	tb.expect("the newcomer's action", []any{tb.steps(Acted)[0].By, tb.steps(Acted)[0].Action}, "[yellow1 crown]")
}

func TestUncleRumJoinsThePoorestAfterReinforcementsAndBeforeOtherIcons(t *testing.T) {
	tb := begin(t, setting{adventure: "royal-armada", ships: "red1 20 20 skull, rum 50 50 wheel, jo 250 250 flag, a1 250 20 5", fields: landed + `,"baron":1`, dice: []int{1, 1}})
	tb.expect("a tie goes to the first from the Baron", tb.steps(Turned)[0].Seat, "{1}")
	tb.expect("so far", []any{tb.kinds()[0], tb.Position().Crowns}, "[reinforce 0]")
	tb.Do(1, "throw 40 100")
	tb.expect("after his throw", []any{tb.ship("rum").Face, tb.Position().Crowns}, "[cannon 1]")
}

func TestUncleRumFiresEarnsASurvivorsCoinAndNeedsNoRepair(t *testing.T) {
	tb := begin(t, setting{adventure: "siren-rocks", ships: "rum 50 200 cannon, green1 80 200 3", players: []string{"cannon", ""}, fields: `"rum_owner":0`})
	tb.Do(0, "fire rum green1")
	tb.expect("coins", tb.player(0).Coins, "2")
	tb = begin(t, setting{adventure: "rum-runners", ships: "rum 50 250 cannon, green1 80 250 3", fields: `"rum_owner":0`}).fightAlone()
	tb.expect("wrecks and his owner", []any{tb.player(0).Wrecks, tb.Position().RumOwner == Nobody}, "[0 true]")
}
