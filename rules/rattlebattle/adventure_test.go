package rattlebattle

import (
	"slices"
	"testing"
)

// adventureTests shows, for each card, what makes it different.
var adventureTests = map[string]func(t *testing.T, id string){
	"storm": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 50 50 5, b1 200 50 5, green1 140 200 anchor", players: []string{"sail sail sail", "sail sail sail"}})
		tb.Do(0, "sail a1 50 60")
		tb.expect("after one action", tb.kinds(), "[play]")
		tb.Do(1, "sail b1 200 60")
		tb.expect("after everyone's first, with no icon acting again", tb.kinds(), "[play shake]")
		tb.Do(0, "sail a1 toward green1").Do(1, "sail b1 toward green1")
		tb.expect("after the second round", tb.kinds(), "[play]")
	},
	"wrecked-ship": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 60 95 cannon, b1 110 200 2, yellow1 110 95 skull", players: []string{"cannon sail", "sail"}, fields: landed})
		tb.sank(Acted, "b1")
		tb.Refuses(0, "fire a1 yellow1", "a rock blocks")
	},
	"whole-gale": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 50 50 5, a2 64 50 5, b1 250 90 5"}).fight()
		tb.at("a1", "130 50")
		tb.at("b1", "273 90")
	},
	"bad-weather": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 50 50 5, green1 143 50 1, green2 50 144 1"}).fightAlone()
		tb.sank(Fought, "green1")
		tb.expect("escaped", tb.steps(Escaped)[0].Left, "[green2]")
	},
	"spice-convoy": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 50 50 5, jo 250 250 flag", fields: landed, dice: []int{1}})
		tb.expect("the escort", tb.steps(Reinforced)[0].Target, "red1")
	},
	"siren-rocks": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 140 120 5, b1 20 270 5, green1 160 140 anchor", fields: landed})
		tb.at("a1", "140 60")
		tb.expect("touching a rock after an action", tb.ship("a1").Afloat(), "true")
	},
	"stronghold": func(t *testing.T, id string) {
		tb := launch(t, setting{adventure: id})
		tb.expect("the order", tb.kinds()[:2], "[arrange drop]")
		tb.expect("red on the wall", []any{tb.ship("red1").Point, tb.ship("red1").Afloat()}, "[{140 83} true]")

		tb = begin(t, setting{adventure: id, ships: "a1 80 27 cannon, a2 200 27 5, b1 20 270 5", players: []string{"cannon cannon cannon sail", "sail"}})
		tb.Do(0, "fire a1 blue-tower").Do(1, "pass").Do(0, "fire a1 blue-tower")
		tb.expect("coins", tb.player(0).Coins, "1")
		tb.Refuses(0, "fire a1 blue-tower", "not in the box")
		tb.Do(0, "pass")
		tb.sank(Acted, "a2")
	},
	"light-and-thunder": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 50 50 5, b1 200 50 5, green1 140 200 1"}).fight()
		tb.expect("the order", tb.kinds()[:2], "[shake fight]")
	},
	"stronger-hold": func(t *testing.T, id string) {
		tb := launch(t, setting{adventure: id})
		tb.expect("the order", tb.kinds()[:3], "[drop wreck arrange]")
		tb.expect("red on the wall", []any{tb.ship("red1").Point, tb.ship("red1").Afloat()}, "[{140 168} true]")
	},
	"heavy-fog": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 50 250 cannon, yellow1 104 250 skull", players: []string{"cannon long-guns sail", ""}, fields: landed})
		tb.sank(Acted, "")
		tb.Refuses(0, "fire a1 yellow1", "out of range")
		tb.Do(0, "pass")
		tb.expect("the Battle", tb.kinds(), "[escape won]")
	},
	"bermuda-square": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 175 175 5, b1 176 120 5, green1 140 140 1"}).fight()
		tb.sank(Vanished, "a1 green1")
		tb.expect("coins", tb.Position().Recap.Earned, "[0 1]")
	},
	"reverse-whirlpool": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 160 140 5, b1 140 50 5"}).fight()
		tb.at("a1", "240 140")
		tb.at("b1", "140 50")
	},
	"royal-armada": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 50 50 3, b1 270 270 5, green1 70 50 1, red1 200 20 skull, red2 250 20 skull", fields: landed}).fight()
		tb.expect("two crowns on a 1", tb.steps(Fought)[0].Against, "3")
	},
	"kill-the-kraken": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 140 80 cannon, a2 80 140 2, b1 200 140 4, b2 20 20 4", players: []string{"cannon sail", "sail"}, fields: `"actions":2`})
		tb.Do(0, "fire a1 kraken").Do(1, "pass").Do(0, "sail a2 toward kraken")
		tb.sank(Played, "a2")
		tb.sank(Devoured, "a1")
		tb.expect("hit points and coins", []int{tb.Position().Kraken, tb.player(0).Coins}, "[4 2]")
		tb.expect("who drops again", tb.steps(Dropped)[0].Seat, "{1}")
	},
	"swift-formation": func(t *testing.T, id string) {
		tb := launch(t, setting{adventure: id})
		tb.expect("one line", []int{tb.ship("green1").Y, tb.ship("yellow3").Y}, "[24 24]")
		tb = begin(t, setting{adventure: id, ships: "a1 20 270 5, b1 260 270 5, green1 140 24 1", players: []string{"sail", "sail sail sail"}})
		tb.Do(0, "pass").Do(1, "sail b1 260 260", "sail b1 260 250")
		tb.at("green1", "140 104")
	},
	"battle-in-the-straits": func(t *testing.T, id string) {
		tb := launch(t, setting{adventure: id})
		tb.Refuses(1, "ruler west 141", "half the box")
		tb.Do(1, "ruler west 140")
		for ship := range tb.Position().Afloat() {
			tb.expect("clear of the ruler", ship.X >= 147, "true")
		}
		tb.Refuses(0, "throw 100 100", "behind the ruler")
	},
	"rum-runners": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 20 20 5, rum 250 250 wheel", players: []string{"sail 3", "sail 2"}, fields: landed})
		tb.WaitsFor(1)
		for _, seed := range []string{"a", "b", "c"} {
			launch(t, setting{adventure: id, seed: seed}).sank(Wrecked, "")
		}
	},
	"maelstrom": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 20 140 5, b1 140 190 5, yellow1 140 20 skull", fields: landed})
		tb.at("a1", "100 140")
		tb.at("b1", "140 140")
		tb.at("yellow1", "140 100")
	},
	"customs-patrol": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 20 20 5, yellow1 200 200 skull, jo 250 250 flag", fields: landed, dice: []int{1}})
		tb.expect("Reinforcements first", tb.kinds(), "[reinforce icon]")
		tb.expect("Jo Blade under the crown", tb.Position().Strength(tb.ship("jo")), "4")
	},
	"square-formation": func(t *testing.T, id string) {
		tb := launch(t, setting{adventure: id})
		tb.expect("the gap in a side", Gap(tb.ship("green1").Point, tb.ship("green5").Point), "1")
		tb = begin(t, setting{adventure: id, ships: "a1 80 100 3, b1 200 100 5, green1 100 100 1, green2 114 100 1, green3 128 100 2"}).fight()
		tb.sank(Fought, "a1 green3 green2 green1")
	},
	"surprise-at-ball": func(t *testing.T, id string) {
		tb := launch(t, setting{adventure: id})
		tb.expect("inside, with one held", []any{tb.ship("a1").within(Centre, 40), tb.ship("a5").Status}, "[true held]")
		tb = begin(t, setting{adventure: id, ships: "a1 140 140 5, a2 90 140 5, b1 150 160 5, green1 190 140 1", fields: landed})
		tb.sank(Wrecked, "a2")
		tb.Do(0, "sail a1 140 70").Do(1, "pass")
		tb.sank(Wrecked, "a1")
	},
	"traitor-among-us": func(t *testing.T, id string) {
		tb := launch(t, setting{adventure: id, players: []string{"sail 2", "sail 1"}})
		tb.Do(1, slices.Repeat([]string{"throw 50 50"}, 5)...).Do(0, "throw 200 200")
		tb.expect("in hand", tb.Position().InHand(), "<nil>")
	},
	"de-gauss-gunboats": func(t *testing.T, id string) {
		begin(t, setting{adventure: id, ships: "yellow1 20 100 skull, a1 100 100 5, green1 150 100 1, b1 200 100 5, a2 20 130 5", fields: landed}).sank(Acted, "a1 green1 b1")
	},
	"prison-island": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 140 220 5, a2 20 270 5, b1 270 270 5, yellow1 140 200 skull", fields: landed})
		tb.at("a1", "140 55")
		tb.Refuses(0, "sail a1 140 100", "on the castle")
		tb.fight().sank(Acted, "a1")
	},
	"ghost-fleet": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 20 20 2, a2 20 40 2, red1 40 30 5, red2 200 200 skull", players: []string{"sail hold hold", ""}, fields: landed})
		tb.expect("the die", tb.ship("red2").Status, "gone")
		tb.Do(0, "pass", "repair hold sail")
		tb.expect("cards", tb.player(0).Cards, "[{sail false true} {hold false false}]")
	},
	"the-blockade": func(t *testing.T, id string) {
		begin(t, setting{adventure: id, ships: "red1 100 140 skull, a1 15 140 5, a2 100 260 5, a3 270 10 5, b1 120 140 5, b2 150 140 5", fields: landed}).sank(Acted, "a2 b1")
	},
	"the-last-score": func(t *testing.T, id string) {
		tb := launch(t, setting{adventure: id})
		tb.expect("the three named dice", tb.ship("orange").Afloat() && tb.ship("jo").Afloat() && tb.ship("rum").Afloat(), "true")
	},
	"an-old-grudge": func(t *testing.T, id string) {
		tb := begin(t, setting{adventure: id, ships: "a1 140 90 5, a2 20 20 5, b1 250 250 5, green1 20 250 anchor", fields: landed})
		tb.expect("hit points and coins", []int{tb.Position().Kraken, tb.player(0).Coins, tb.player(1).Coins}, "[2 0 0]")
		tb.fight().sank(Devoured, "a1 b1")
	},
}

func (tb table) fightAlone() table {
	tb.t.Helper()
	tb.Do(0, "pass")
	return tb
}

func TestEachAdventureIsDifferent(t *testing.T) {
	for _, card := range Numbers(1).Adventures {
		t.Run(card.ID, func(t *testing.T) {
			if adventureTests[card.ID] == nil {
				t.Fatal("this adventure has no test")
			}
			adventureTests[card.ID](t, card.ID)
		})
	}
}

func TestEachScenarioHasFourteenAdventuresAndOurTwelveUseEveryNewAction(t *testing.T) {
	counts, used := map[string]int{}, map[Action]bool{}
	for _, card := range Numbers(1).Adventures {
		if counts[card.Scenario]++; !card.Printed {
			counts["ours"]++
			used[card.Skull.Action], used[card.Anchor.Action] = true, true
		}
	}
	if delete(used, Volley); counts[AngryOcean] != 14 || counts[OldDogs] != 14 || counts["ours"] != 12 || len(used) != 10 {
		t.Errorf("there are %v, and ours use %v", counts, used)
	}
}

func TestTheKrakenFightReadiesPartsAndCountsActionsByTheOrangeDie(t *testing.T) {
	tb := launch(t, setting{adventure: "kill-the-kraken", players: []string{"sail- bosun-", "sail-"}, dice: slices.Repeat([]int{1}, 15)})
	tb.expect("cards", tb.player(0).Cards, "[{sail false false} {bosun true false}]")
	tb.expect("hit points, actions and the orange die", []any{tb.Position().Kraken, tb.Position().Actions, tb.ship("orange")}, "[6 3 <nil>]")
}

func TestTheBattleComesOnlyOnceTheKrakenIsDead(t *testing.T) {
	tb := begin(t, setting{adventure: "kill-the-kraken", ships: "a1 140 80 cannon, b1 30 30 5, green1 20 50 1", players: []string{"cannon", "sail"}, fields: `"kraken":1`})
	tb.Do(0, "fire a1 kraken")
	tb.expect("steps", tb.kinds(), "[play fight won]")
}

func TestWithNoShipLeftTheKrakenWinsAndCoinsEarnedAreKept(t *testing.T) {
	tb := begin(t, setting{adventure: "kill-the-kraken", ships: "a1 140 80 cannon, green1 20 50 1", players: []string{"cannon", ""}, fields: `"number":11`})
	tb.Do(0, "fire a1 kraken")
	tb.expect("won, coins and winners", []any{tb.Position().Recap.Won, tb.player(0).Coins, tb.Winners()}, "[false 1 [{0}]]")
}
