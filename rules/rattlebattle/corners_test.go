package rattlebattle

import (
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
