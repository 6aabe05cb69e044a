package rattlebattle

import (
	"strconv"
	"testing"

	"quarterdeck/rules/gametest"
)

func TestDeGaussFindsATangentFromCornerToCorner(t *testing.T) {
	begin(t, setting{adventure: "de-gauss-gunboats", ships: "red1 10 10 skull, a1 240 240 5, b1 270 256 5", fields: landed}).sank(Acted, "a1 b1")
}

func TestADeckThatAPositionHasUsedUpIsDrawnFromAgain(t *testing.T) {
	tb := begin(t, setting{adventure: "kill-the-kraken", fields: `"phase":"stow","number":10`})
	tb.expect("the last adventure", []any{tb.Position().Number, tb.Position().Adventure}, "[11 kill-the-kraken]")
}

func TestAPositionCannotLeadToMoreWrecksThanShipsOrDodgeARetirement(t *testing.T) {
	const held = `"phase":"throw","ships":[{"die":"a1","status":"held"},{"die":"a2","status":"held"}],`
	for fields, field := range map[string]string{
		held + `"players":[{"wrecks":4},{}]`:                                     "players[0].wrecks",
		`"phase":"ruler","players":[{"wrecks":4,"sent":2},{}]`:                   "players[0].sent",
		`"phase":"port","players":[{"cards":[{"card":"sail","spent":true}]},{}]`: "players[0].cards",
	} {
		gametest.RefusesPosition(t, Game, `{"adventure":"storm",`+fields+`}`, field)
	}
}

func TestACaptureSkipsAShipThatIsAlreadyOnTheCastle(t *testing.T) {
	tb := begin(t, setting{adventure: "prison-island", ships: "yellow1 140 110 skull, yellow2 160 110 skull, a1 140 130 5, b1 270 270 5", fields: landed})
	tb.expect("both are held", []bool{tb.ship("a1").Ashore, tb.ship("b1").Ashore}, "[true true]")
}

func TestTheMortarFiresThroughFog(t *testing.T) {
	tb := begin(t, setting{adventure: "heavy-fog", ships: "a1 20 20 5, green1 250 250 1", players: []string{"mortar", "sail"}})
	tb.Do(0, "use mortar green1")
	tb.sank(Played, "green1")
}

func TestTheKrakenEatsAnEnemyShipIfThatIsTheClosest(t *testing.T) {
	tb := begin(t, setting{adventure: "kill-the-kraken", ships: "a1 20 20 5, b1 260 20 5, green1 140 100 1"}).fight()
	tb.expect("its first meal", tb.steps(Devoured)[0].Sunk, "[green1]")
}

func TestAKrakenThatOutlastsEveryPirateWins(t *testing.T) {
	tb := begin(t, setting{adventure: "an-old-grudge", ships: "a1 60 60 cannon, b1 220 220 5, green1 40 40 1", players: []string{"cannon", ""}})
	tb.Do(0, "fire a1 green1")
	tb.expect("won", tb.Position().Recap.Won, "false")
}

func TestThePilotLandsOnARockUnharmed(t *testing.T) {
	for seed := range 10 {
		tb := begin(t, setting{adventure: "wrecked-ship", ships: "a1 20 20 5, b1 250 250 5, green1 20 250 1", players: []string{"pilot", "sail"}, seed: strconv.Itoa(seed)})
		tb.Do(0, "use pilot a1 85 95")
		tb.expect("afloat", tb.ship("a1").Afloat(), "true")
	}
}

func TestALureSkipsAShipOnTheCastle(t *testing.T) {
	tb := begin(t, setting{adventure: "prison-island", ships: "yellow1 140 150 skull, green1 60 55 anchor, a1 140 130 5, b1 260 260 5", fields: landed})
	tb.expect("lured", tb.steps(Acted)[1].Target, "b1")
}

func TestKeptLootThatARetiredHoldCarriedIsSold(t *testing.T) {
	tb := begin(t, setting{adventure: "maelstrom", players: []string{"hold sail gems gems", ""}, first: `"wrecks":4`, fields: `"number":2,"phase":"port"`})
	tb.Do(0, "port keep gems keep gems retire hold")
	tb.expect("loot and coins", []any{tb.player(0).Loot, tb.player(0).Coins}, "[1 gem 3]")
}
