package skyrose

import (
	"testing"

	"quarterdeck/rules/game"
)

const twoFinds = `"finds":[{"at":"i14","tile":"rope"},{"at":"j14","tile":"axe"}]`

func TestStrayHoundFetchesATileNearby(t *testing.T) {
	tb := revised(t, with(twoFinds, facing(holding("c4", "g14"), "")))
	tb.Refuses(0, "cast c4 j14", "within 2")
	tb.Do(0, "cast c4 i14")
	expect(t, "tiles", "[camel camel rope] 1", player(tb, 0).Tiles.List(), len(tb.Position().Finds))
}

func TestBarnOwlShowsTheTilesToItsCasterOnly(t *testing.T) {
	tb := revised(t, with(twoFinds, facing(holding("c5"), ""))).Do(0, "cast c5", "end")
	expect(t, "seen", "rope ? ?", tb.SeenBy(0).Finds[0].Tile, tb.SeenBy(1).Finds[0].Tile, tb.SeenBy(game.Spectator).Finds[0].Tile)
}

func TestReefCrabBlocksAGateForARound(t *testing.T) {
	tb := revised(t, with(`"gates":["h14"]`, facing(holding("c6"), holding("", "g14"))))
	tb.Refuses(0, "cast c6 h13", "placed tile")
	pass(tb.Do(0, "cast c6 h14"), 1)
	tb.Refuses(1, "march leader h14", "crab")
	pass(tb, 1)
	tb.Do(1, "march leader h14")
}

func TestVampireBatDrainsPoints(t *testing.T) {
	for points, want := range map[string]string{"12": "5 7", "3": "3 0"} {
		tb := revised(t, facing(holding("c7"), `"points":`+points)).Do(0, "cast c7 1")
		expect(t, "points", want, player(tb, 0).Points, player(tb, 1).Points)
	}
}

func TestCaveBearGuardsTheNextDefence(t *testing.T) {
	tb := revised(t, facing(holding("c11", "g14"), holding("", "h14")), 2, 2, 1, 1, 1, 5, 2).Do(0, "cast c11")
	expect(t, "not an attack", "5", fight(tb, "attack h14").Position().Report.Duels[0][0].Score)
	tb.Do(0, "end").Do(1, "attack g14", "commit").Do(0, "commit")
	defence := tb.Position().Report.Duels[0][1]
	expect(t, "the defence", "8 3 0", defence.Score, defence.Guard, player(tb, 0).Charms.Len())
}

func TestDireWolfMovesAgain(t *testing.T) {
	tb := revised(t, facing(holding("c13", "g14"), ""))
	tb.Refuses(0, "cast c13", "after you have moved")
	tb.Do(0, "march leader g13", "cast c13", "sail e22").Refuses(0, "march leader g14", "already moved")
}

func TestYoungWyvernBringsAPieceButLeavesOneHome(t *testing.T) {
	tb := revised(t, facing(holding("c15", "g14", "k14"), "")).Do(0, "cast c15 soldier4")
	at := player(tb, 0).Pieces[Soldier4]
	expect(t, "beside the foremost, and no further in", "true true", at.Touches(player(tb, 0).Pieces[Soldier1]), at.Terrain() >= Fields)
	revised(t, facing(`"hand":["c15"],"pieces":{"leader":"g14","soldier1":"home"}`, "")).Refuses(0, "cast c15 soldier1", "may leave")
}

func TestEarthBeastOpensARingForNoPoints(t *testing.T) {
	tb := revised(t, facing(holding("c16", "g14"), ""))
	tb.Refuses(0, "cast c16 i14", "next ring")
	tb.Do(0, "cast c16 h14", "march leader h14")
	expect(t, "points", "0", player(tb, 0).Points)
}

func TestAirAxeCarriesASoldierHome(t *testing.T) {
	tb := revised(t, facing(holding("c17"), holding("", "l14", "k14")))
	tb.Refuses(0, "cast c17 l14", "soldier")
	expect(t, "soldier", "b2", player(tb.Do(0, "cast c17 k14"), 1).Pieces[Soldier1])
}

func TestWaterWickedSinksAShip(t *testing.T) {
	tb := revised(t, facing(holding("c18"), `"ship":"f14",`+holding("", "ship"))).Do(0, "cast c18 1")
	expect(t, "ship and passenger", "true b2", player(tb, 1).Ship == Nowhere, player(tb, 1).Pieces[Leader])
}

func TestFireJackalLeavesOneSoldierAtHome(t *testing.T) {
	blue := player(revised(t, facing(holding("c19"), "")).Do(0, "cast c19 1"), 1)
	expect(t, "left", "true true", blue.Pieces.At(blue.Home()) == setOf(Leader, Soldier1), blue.Castle)
}

func TestRoseDragonFliesAGroupOverClosedRings(t *testing.T) {
	tb := revised(t, facing(holding("c20", "g14", "g13"), ""))
	tb.Refuses(0, "cast c20 k14", "within 3")
	red := player(tb.Do(0, "cast c20 i14"), 0)
	expect(t, "group", "i14 true true", red.Pieces[Leader], red.Pieces[Soldier1].Touches(red.Pieces[Leader]), red.Pieces[Soldier1].Terrain() >= Mountains)
}
