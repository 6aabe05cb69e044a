package rattlebattle

import (
	"testing"

	"quarterdeck/rules/game"
)

func settling(t *testing.T, adventure, player, first string) table {
	t.Helper()
	return revised(t, setting{adventure: adventure, fields: `"phase":"settle"`, players: []string{player, "sail"}, first: first})
}

// settled is seat 0 once the move is carried out.
func (tb table) settled(move string) *Player {
	tb.t.Helper()
	trial := tb.Clone()
	if _, err := trial.Play(0, move); err != nil {
		tb.t.Fatalf("%q was refused: %v", move, err)
	}
	return &trial.View(0).(*View).Ahead(0).Players[0]
}

const ladenHaul = `"haul":["rum","iron","silk","gems"],"share":3,"wrecks":1`

func TestEachPlayerIsDealtAHaulOneLargerThanTheirShare(t *testing.T) {
	tb := revised(t, setting{adventure: "spice-convoy", ships: "a1 20 20 5, b1 200 200 5, green1 220 200 1"}).fight()
	v := tb.Position()
	tb.expect("shares, hauls and pool", []int{v.Players[0].Share, v.Players[1].Share, v.Players[0].Haul.Count(), v.Players[1].Haul.Count(), v.Pool.Count()}, "[3 4 4 5 0]")
	tb.asks("0 settle, 1 settle")
	tb.expect("the next adventure is face up", v.NextCard().Deck, "easy")

	tb = revised(t, setting{adventure: "spice-convoy", ships: "a1 20 20 2, b1 200 200 2, red1 220 200 5"}).fight()
	tb.expect("a lost adventure's haul", tb.player(0).Haul, "no loot")
}

func TestABagThatRunsOutIsShortForEveryoneAlike(t *testing.T) {
	s := &State{Public: Public{Revision: 2, Players: []Player{{Share: 4}, {Share: 4}}}}
	s.dealHauls(&Cargo{Rum: 5}, new(game.Env))
	if a, b := s.Players[0], s.Players[1]; a.Haul[Rum] != 3 || a.Share != 3 || b.Haul[Rum] != 2 || b.Share != 2 {
		t.Errorf("got %+v and %+v", a, b)
	}
}

func TestTheSensibleSettlementIsListedFirstAndFillsInWhatIsLeftOut(t *testing.T) {
	tb := settling(t, "storm", "rum timber timber timber", ladenHaul)
	tb.expect("the first move", tb.Moves(0)[0], "settle take iron silk gems repair timber discard timber")
	for move, want := range map[string]string{
		"settle":                          "1 rum, 1 timber, 1 iron, 1 silk and 1 gem",
		"settle take rum iron silk":       "1 rum, 2 timber, 1 iron and 1 silk",
		"settle repair gems":              "1 rum, 2 timber, 1 iron and 1 silk",
		"settle discard iron":             "1 rum, 2 timber, 1 silk and 1 gem",
		"settle repair iron discard silk": "1 rum, 3 timber and 1 gem",
	} {
		player := tb.settled(move)
		tb.expect(move, []any{player.Loot, player.Wrecks, player.Haul.Count()}, "["+want+" 0 0]")
	}
}

func TestABadSettlementIsRefusedWithTheReason(t *testing.T) {
	tb := settling(t, "storm", "sail rum timber timber timber", ladenHaul)
	for move, why := range map[string]string{
		"settle take rum": "exactly 3", "settle take gems gems rum": "haul holds only", "settle repair rum timber": "exactly 1",
		"settle repair sail": "costs loot", "settle repair none": "every sunk ship", "settle repair rum discard rum": "you have only",
		"settle discard timber timber": "exactly 1", "settle take": "name something after take", "settle rum": "expected take",
		"settle repair none rum": "either pays", "settle discard sail": "kind of loot", "take rum iron silk": "all in one move",
	} {
		tb.Refuses(0, move, why)
	}
	revised(t, setting{adventure: "storm", fields: `"phase":"send"`}).Refuses(0, "send 1 rum", "no loot to choose from")
}

func TestOldDogsSettleByExhaustingCardsWhichAlsoDecidesTheirRoom(t *testing.T) {
	tb := settling(t, "maelstrom", "hold net pilot rum silk", `"haul":["iron","gems"],"share":1,"wrecks":4`)
	for move, want := range map[string]string{
		"settle repair none":       "[4 1 silk and 1 gem []]",
		"settle repair hold":       "[3 1 silk and 1 gem [hold]]",
		"settle repair pilot hold": "[2 1 rum, 1 silk and 1 gem [hold pilot]]",
	} {
		player := tb.settled(move)
		tb.expect(move, []any{player.Wrecks, player.Loot, player.Tally(true).List()}, want)
	}
	tb.Refuses(0, "settle repair rum", "costs no loot")
	tb.Refuses(0, "settle repair sail", "no Sail left")
	settling(t, "maelstrom", "sail hold", `"wrecks":5`).Refuses(0, "settle repair none", "at least one")

	tb = settling(t, "maelstrom", "", `"wrecks":5`)
	tb.Do(1, "send 1")
	tb.logged("{0} has no ship and nothing to exhaust, and is lent one.")
}

func TestASacrificeTakesTheFirstCardOfASettlement(t *testing.T) {
	tb := revised(t, setting{adventure: "ghost-fleet", ships: "a1 20 20 2, a2 20 40 2, red1 40 30 5, red2 200 200 skull", players: []string{"sail hold hold", ""}, fields: landed})
	tb.Do(0, "pass")
	tb.expect("cards", tb.settled("settle repair hold sail").Cards, "[{sail false true} {hold false false}]")
}

func TestTheCarpenterAndTheNetHaveWorkedBeforeTheSettlement(t *testing.T) {
	tb := revised(t, setting{adventure: "spice-convoy", ships: "a1 200 200 2, a2 20 20 5, green1 220 200 2", players: []string{"sail net carpenter", ""}}).fightAlone()
	tb.expect("wrecks and loot", []int{tb.player(0).Wrecks, tb.player(0).Loot.Count()}, "[0 1]")
}

func TestOldDogsStillMendLoseTheRestAndRetireOneMoreInAChain(t *testing.T) {
	tb := revised(t, setting{adventure: "maelstrom", fields: `"phase":"settle","number":2`, players: []string{"sail bosun hold cannon timber silk", ""}, first: `"wrecks":2`})
	tb.Do(0, "settle repair sail bosun")
	tb.Refuses(0, "port mend sail", "must retire")
	player := tb.settled("port mend sail retire hold")
	tb.expect("cards and coins", []any{player.Cards, player.Coins}, "[[{sail false false} {cannon false false}] 3]")
}

func TestThePortBeforeTheLastQuestGivesACoinBackForEachLootSpent(t *testing.T) {
	for number, coins := range map[string]string{"7": "3", "10": "6"} {
		tb := revised(t, setting{adventure: "storm", fields: `"phase":"port","number":` + number, players: []string{"rum rum timber silk", ""}, first: `"offer":["gunner"]`})
		tb.expect("coins after adventure "+number, tb.settled("port buy gunner buy sail").Coins, coins)
	}
}

func TestThePurserPaysFromTheVisitAfterHeIsBought(t *testing.T) {
	port := func(player string) table {
		return revised(t, setting{adventure: "storm", fields: `"phase":"port","number":2`, players: []string{player, ""}, first: `"offer":["purser"]`})
	}
	tb := port("rum rum silk")
	tb.expect("when bought, and later", []int{tb.settled("port buy purser").Coins, port("purser silk").settled("port").Coins}, "[3 5]")
}

func TestASettlementsHintNamesWhatIsPaidAndKept(t *testing.T) {
	for want, tb := range map[string]table{
		"Pay for repairs with 1 iron, and keep 1 silk and 1 gem: the Pit pays 7 coins for that.": settling(t, "storm", "", ladenHaul),
		"Exhaust Pilot: ships earn more than spare cards. No loot is left to stow.":              settling(t, "maelstrom", "pilot net", `"wrecks":1`),
	} {
		q := tb.Ask(0, nil)
		tb.expect("the hint", q.Hint(q.Move(0)), want)
	}
}
