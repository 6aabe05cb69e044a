package rattlebattle

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestAngryOceanStartsWithThreePartsAndTheCaptainJoinsTwoPlayers(t *testing.T) {
	for seats, fleet := range map[int]string{2: "5", 3: "4"} {
		tb := table{gametest.Begin[*View](t, Game, gametest.Scene{Seats: seats}), t}
		tb.expect("cards", tb.player(1).Tally(false).List(), "[sail cannon hold]")
		tb.expect("fleet", len(tb.Moves(0)), fleet)
		tb.Refuses(0, "send 0", "at least one")
	}
}

func TestBothLengthsPlayTheirAdventuresAndPorts(t *testing.T) {
	for length, want := range map[string]int{Full: 11, Short: 4} {
		m := gametest.Begin[*View](t, Game, gametest.Scene{Options: map[string]any{"length": length}})
		gametest.PlayOut(t, m.Match, rand.New(rand.NewPCG(1, 2)), func(game.Seat) bool { return true })
		v := m.Position()
		if played := slices.Compact(slices.Sorted(slices.Values(v.Played))); len(played) != want-1 || v.Card().Deck != Final || v.Players[0].Loot.Count() > 0 {
			t.Errorf("a %s match played %v and then %s, and left %v unsold", length, v.Played, v.Adventure, v.Players[0].Loot)
		}
	}
}

func TestALadenShipThatIsSentGivesUpItsLoot(t *testing.T) {
	tb := begin(t, setting{adventure: "storm", players: []string{"hold rum gems silk", "hold rum gems silk"}})
	tb.Refuses(0, "send 4 rum gems", "exactly 1")
	tb.Do(0, "send 4 gems").Do(1, "send 5")
	tb.expect("loot", []Cargo{tb.player(0).Loot, tb.player(1).Loot}, "[1 rum and 1 silk 1 gem]")
}

func TestOnlyAngryOceanPaysForSurvivorsAndTheMostKillsPickFirst(t *testing.T) {
	for id, coins := range map[string]string{"spice-convoy": "[1 3]", "maelstrom": "[0 2]"} {
		tb := begin(t, setting{adventure: id, ships: "a1 20 20 5, b1 200 200 5, green1 220 200 1, green2 240 200 1"}).fight()
		tb.expect("coins", tb.Position().Recap.Earned, coins)
		tb.expect("shares and pool", []int{tb.player(0).Share, tb.player(1).Share, tb.Position().Pool.Count()}, "[3 4 7]")
		tb.WaitsFor(1)
	}
}

func TestTheCutthroatTheNetAndTheCarpenterPayOutAfterTheBattle(t *testing.T) {
	tb := begin(t, setting{adventure: "spice-convoy", ships: "a1 200 200 2, a2 20 20 5, green1 220 200 1, green2 240 200 2", players: []string{"sail cutthroat net carpenter", ""}}).fightAlone()
	tb.expect("coins and loot", []int{tb.player(0).Coins, tb.player(0).Loot.Count()}, "[4 1]")
	tb.Do(0, tb.Moves(0)[0])
	tb.expect("a free repair", tb.steps(Helped)[0].Card, "carpenter")
}

func TestARepairCostsOneLootOrNothingAndTheBaronMovesOn(t *testing.T) {
	tb := begin(t, setting{adventure: "storm", fields: `"phase":"repair"`, players: []string{"rum silk gems", ""}, first: `"wrecks":2`})
	tb.Refuses(0, "repair rum", "exactly 2")
	tb.Do(0, "repair rum gems").WaitsFor(1)
	tb.expect("loot and fleet", []any{tb.player(0).Loot, tb.Position().Fleet(0)}, "[1 silk 5]")
	tb = begin(t, setting{adventure: "storm", fields: `"phase":"repair"`, first: `"wrecks":5`})
	tb.expect("with no loot", tb.Position().Fleet(0), "5")
}

func TestEachShipAndEachHoldCarriesOneLoot(t *testing.T) {
	tb := begin(t, setting{adventure: "storm", fields: `"phase":"stow"`, players: []string{"hold rum rum rum rum iron iron gems", ""}})
	tb.expect("moves", tb.Moves(0), "[discard rum discard iron discard gems]")
}

func TestThePortReadiesCardsAndDealsEachPlayerAnOffer(t *testing.T) {
	tb := begin(t, setting{adventure: "storm", fields: `"phase":"stow","number":2`, players: []string{"sail- rum", "rum"}})
	tb.WaitsFor(0, 1)
	tb.expect("ready and on offer", []int{tb.player(0).Ready(Sail), len(tb.player(0).Offer), len(tb.player(1).Offer)}, "[1 4 4]")
}

func TestAPortVisitSwapsBuysKeepsAndSellsOnceEveryoneHasAnswered(t *testing.T) {
	tb := begin(t, setting{adventure: "storm", fields: `"phase":"port","number":2`, players: []string{"purser rum iron timber silk gems", "rum"}, first: `"offer":["gunner"]`})
	for move, why := range map[string]string{
		"port buy gunner": "costs 2 rum", "port buy bosun": "on offer", "port swap rum gems": "the Market gives", "port keep rum keep rum": "keep only",
		"port retire purser": "nobody retires", "port mend sail": "only mended in Old Dogs",
	} {
		tb.Refuses(0, move, why)
	}
	tb.Do(0, "port swap iron rum buy gunner buy sail keep silk")
	tb.expect("before the last answer", []any{tb.SeenBy(1).Sealed, tb.player(0).Coins}, "[[? ] 0]")
	tb.Do(1, "port")
	tb.expect("after it", []any{tb.player(0).Tally(false).List(), tb.player(0).Loot, tb.player(0).Coins, tb.player(1).Coins}, "[[sail gunner purser] 1 silk 5 1]")
}

func TestOldDogsChooseSevenPartsThenDraftUpgradesRightAndSailorsLeft(t *testing.T) {
	tb := table{gametest.Begin[*View](t, Game, gametest.Scene{Seats: 3, Options: map[string]any{"scenario": OldDogs}}), t}
	tb.Refuses(0, "parts 1 1 1", "choose 7")
	tb.Do(0, "parts 7 0 0").Do(1, "parts 3 2 2").Do(2, "parts 0 0 7")
	tb.expect("a rival's hand", tb.SeenBy(1).Hands[0], "[? ? ?]")
	for _, receiver := range []int{2, 2, 1, 1} {
		hands := tb.Position().Hands
		if slices.ContainsFunc(slices.Concat(hands...), Card.IsRed) {
			t.Errorf("a red Sailor is in %v", hands)
		}
		for seat, hand := range hands {
			tb.Do(game.Seat(seat), "keep "+hand[0].String())
		}
		got := tb.Position().Hands[receiver]
		if cards := tb.player(receiver).Cards; len(hands[0]) == 2 {
			got = List[Card]{cards[len(cards)-1].Card}
		}
		if !slices.Equal(got, hands[0][1:]) {
			t.Errorf("seat 0 passed %v, and seat %d got %v", hands[0][1:], receiver, got)
		}
	}
	tb.expect("cards and phase", []any{len(tb.player(0).Cards), tb.Position().Phase}, "[13 send]")
}

func TestOldDogsAimTheirLastDieFromTheBaronBeforeTheEnemyActs(t *testing.T) {
	tb := begin(t, setting{adventure: "customs-patrol", fields: `"baron":1`})
	tb.Do(1, "send 2").Do(0, "send 3")
	tb.expect("before the throws", []any{tb.kinds(), tb.ship("a3").Status, tb.ship("b2").Status}, "[[drop] held held]")
	tb.Refuses(1, "throw 300 10", "outside the Sea Box")
	tb.Do(1, "throw toward green1").Do(0, "throw 10 10")
}

func TestOldDogsRepairByExhaustingAndAreLentAShipWhenTheyHaveNothing(t *testing.T) {
	tb := begin(t, setting{adventure: "maelstrom", fields: `"phase":"repair"`, players: []string{"sail sail- bosun rum", ""}, first: `"wrecks":5`})
	tb.Refuses(0, "repair", "at least one")
	tb.Refuses(0, "repair rum", "costs no loot")
	tb.Do(0, "repair sail bosun")
	tb.expect("cards and fleet", []any{tb.player(0).Cards, tb.Position().Fleet(0)}, "[[{sail false false} {sail false true} {bosun false true}] 2]")
	tb = begin(t, setting{adventure: "maelstrom", fields: `"phase":"repair"`, players: []string{"sail--", ""}, first: `"wrecks":5`})
	tb.expect("lent", tb.Position().Fleet(0), "1")
}

func TestOldDogsMendAtThePriceLoseTheRestAndRetireOneMore(t *testing.T) {
	tb := begin(t, setting{adventure: "maelstrom", fields: `"phase":"port","number":2`, players: []string{"sail-- bosun-- hold cannon timber silk", ""}})
	for move, why := range map[string]string{
		"port mend sail": "must retire", "port buy sail retire hold": "only mended", "port swap silk rum retire hold": "no Market",
		"port mend bosun retire hold": "costs 1 rum", "port retire bosun": "no working Bosun",
	} {
		tb.Refuses(0, move, why)
	}
	tb.Do(0, "port mend sail retire hold")
	tb.expect("cards and coins", []any{tb.player(0).Cards, tb.player(0).Coins}, "[[{sail false false} {cannon false false}] 2]")
}

func TestATieForTheMostCoinsIsShared(t *testing.T) {
	tb := begin(t, setting{adventure: "kill-the-kraken", fields: `"phase":"port","number":11`, players: []string{"5 silk", "7", "6"}})
	tb.expect("winners", tb.Winners(), "[{0} {1}]")
}

func TestAnImpossiblePositionNamesItsField(t *testing.T) {
	const ship = `"ships":[{"die":"a1","x":50,"y":50,"face":"2"},`
	for fields, field := range map[string]string{
		`"adventure":"maelstrom"`: "adventure", `"phase":"lunch"`: "phase", `"phase":"parts"`: "phase", `"phase":"rum"`: "rum_owner", `"number":12`: "number",
		`"turn":2`: "turn", `"west":200`: "west", `"kraken":1`: "kraken", `"players":[{}]`: "players", `"pool":["gold"]`: "pool[0]", `"wind":1`: "wind",
		`"hands":[["ram"],[]]`: "hands[0]", `"sealed":["port",""]`: "sealed[0]", `"players":[{"wrecks":5},{}]`: "players[0].wrecks",
		`"players":[{},{"cards":[{"card":"oar"}]}]`:                           "players[1].cards[0].card",
		`"players":[{"loot":["gems","gems","gems","gems","gems","gems"]},{}]`: "players[0].loot",
		ship + `{"die":"c1","x":90,"y":90,"face":"2"}]`:                       "ships[1].die",
		ship + `{"die":"a1","x":90,"y":90,"face":"2"}]`:                       "ships[1].die",
		ship + `{"die":"b1","x":55,"y":55,"face":"2"}]`:                       "ships[0].x",
		ship + `{"die":"b1","x":90,"y":90,"face":"9"}]`:                       "ships[1].face",
		ship + `{"die":"b1","x":90,"y":90,"face":"2","facing":-15}]`:          "ships[1].facing",
	} {
		gametest.RefusesPosition(t, Game, `{"adventure":"storm",`+fields+`}`, field)
	}
}

func TestEveryPrintedPositionReadsBack(t *testing.T) {
	for _, scenario := range []string{AngryOcean, OldDogs} {
		scene := gametest.Scene{Seats: 3, Options: map[string]any{"scenario": scenario, "length": Short}}
		m, rng := gametest.Begin[*View](t, Game, scene), rand.New(rand.NewPCG(1, 2))
		for !m.Over() {
			seat := m.Waiting()[0]
			printed, err := json.Marshal(m.Position())
			if err != nil {
				t.Fatal(err)
			}
			scene.Position = string(printed)
			if moves := gametest.Begin[*View](t, Game, scene).Moves(seat); !slices.Equal(moves, m.Moves(seat)) {
				t.Fatalf("%s gives the moves %q", printed, moves)
			}
			m.Do(seat, m.Ask(seat, nil).Random(rng).String())
		}
	}
}
