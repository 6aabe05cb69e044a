package skyrose

import "testing"

func TestAShipSailsUpToTheSeaRollEvenWhenEmpty(t *testing.T) {
	tb := begin(t, `{"turn":{"sea_roll":3}}`)
	tb.Refuses(0, "sail g25", "beyond your sea roll of 3")
	expect(t, "ship", "e25", player(tb.Do(0, "sail e25"), 0).Ship)
}

func TestAShipGoesRoundLandMonstersAndShips(t *testing.T) {
	tb := begin(t, with(`"turn":{"sea_roll":2}`, facing(`"ship":"e14"`, `"ship":"f14"`)))
	tb.Refuses(0, "sail g14", "only on open sea")
	tb.Refuses(0, "sail d14", "taken")
	tb.Refuses(0, "sail f14", "taken")
	tb.Refuses(0, "sail c14", "beyond")
}

func TestAShipCarriesTwo(t *testing.T) {
	begin(t, `{}`).Do(0, "board leader", "board soldier1").Refuses(0, "board soldier2", "two berths")
}

func TestOneSoldierOrLeaderAlwaysStaysHome(t *testing.T) {
	begin(t, facing(`"pieces":{"leader":"home","soldier1":"home","undead1":"home"}`, "")).Do(0, "board leader").Refuses(0, "board soldier1", "stay at home")
}

func TestPiecesBoardSailAndLandInOneTurnOnAdjacentSpaces(t *testing.T) {
	tb := begin(t, `{}`).Do(0, "board leader", "board soldier1", "sail f15")
	tb.Refuses(0, "board soldier2", "not next to")
	tb.Refuses(0, "land leader g13", "next to the ship")
	tb.Do(0, "land leader g14").Refuses(0, "land soldier1 g14", "another piece")
	tb.Refuses(0, "board leader", "just landed")
	pass(tb, 0)
	expect(t, "leader", "ship", player(tb.Do(0, "board leader"), 0).Pieces[Leader])
}

func TestAPieceMarchesUpToTheLandRoll(t *testing.T) {
	tb := begin(t, with(`"turn":{"land_roll":2}`, facing(`"pieces":{"leader":"g14"}`, "")))
	tb.Refuses(0, "march leader h17", "beyond your land roll of 2")
	tb.Refuses(0, "march leader f14", "off the island")
	expect(t, "leader", "g15", player(tb.Do(0, "march leader g15"), 0).Pieces[Leader])
}

func TestAdjoiningPiecesMarchTogetherAndKeepTheirShape(t *testing.T) {
	p := player(begin(t, facing(`"pieces":{"leader":"h16","soldier1":"g15","soldier2":"g14","soldier3":"s14"}`, "")).Do(0, "march leader i18"), 0)
	expect(t, "pieces", "i18 h17 h16 s14", p.Pieces[Leader], p.Pieces[Soldier1], p.Pieces[Soldier2], p.Pieces[Soldier3])
}

func TestAGroupClosesUpWhereItsShapeDoesNotFit(t *testing.T) {
	p := player(begin(t, facing(`"pieces":{"leader":"g14","soldier1":"g15"}`, "")).Do(0, "march leader h12"), 0)
	expect(t, "pieces", "h12 g13", p.Pieces[Leader], p.Pieces[Soldier1])
}

func TestPiecesMayBeLeftBehind(t *testing.T) {
	const position = `{"players":[{"pieces":{"leader":"h16","soldier1":"g15","soldier2":"g14","soldier3":"s14"}}]}`
	for move, want := range map[string]string{"march leader i18 alone": "g15 g14", "march leader i18 with soldier1": "h17 g14"} {
		p := player(begin(t, position).Do(0, move), 0)
		expect(t, move, want, p.Pieces[Soldier1], p.Pieces[Soldier2])
	}
	begin(t, position).Refuses(0, "march leader i18 with soldier3", "adjoin")
}

func TestRivalsBlockTheWayButFriendsDoNot(t *testing.T) {
	begin(t, facing(`"pieces":{"leader":"g14"}`, `"pieces":{"leader":"g15"}`)).Refuses(0, "march leader h16", "beyond")
	begin(t, facing(`"pieces":{"leader":"g14","soldier1":"g15"}`, "")).Do(0, "march leader h16 alone")
}

func TestEachRingTakesItsOwnTileAndScoresFive(t *testing.T) {
	row := []string{"g14", "h14", "i14", "j14", "k14", "l14"}
	for i, tile := range Tiles {
		pieces := `"pieces":{"leader":"` + row[i] + `"}`
		without := begin(t, facing(`"tiles":[],`+pieces, ""))
		without.Refuses(0, "place "+row[i+1], "you need "+tile.Phrase())
		without.Refuses(0, "march leader "+row[i+1], tile.Phrase())
		p := player(begin(t, facing(`"tiles":["`+tile.String()+`"],`+pieces, "")).Do(0, "place "+row[i+1], "march leader "+row[i+1]), 0)
		expect(t, tile.String(), "5 []", p.Points, p.Tiles.List())
	}
}

func TestATileGoesNextToAPieceInTheNextRingInwards(t *testing.T) {
	tb := begin(t, facing(`"tiles":["axe","horse"],"pieces":{"leader":"g14"}`, ""))
	tb.Refuses(0, "place r14", "next to one of your pieces")
	tb.Refuses(0, "place i14", "next to one of your pieces")
	tb.Refuses(0, "place g15", "tiles go on")
}

func TestARingScoresOncePerPlayer(t *testing.T) {
	expect(t, "points", "0", player(begin(t, facing(`"opened":["axe"],"tiles":["axe"],"pieces":{"leader":"g14"}`, "")).Do(0, "place h14"), 0).Points)
}

func TestARivalsTileLetsAnyoneInForNoPointsToWalkAlongTheRing(t *testing.T) {
	tb := begin(t, with(`"gates":["h14"]`, facing(`"pieces":{"leader":"g14"}`, ""))).Do(0, "march leader i17")
	expect(t, "ring and points", "Frightful Forest 0", player(tb, 0).Pieces[Leader].Terrain(), player(tb, 0).Points)
}

func TestATileOpensOnlyItsOwnSpace(t *testing.T) {
	begin(t, with(`"gates":["r14"]`, facing(`"pieces":{"leader":"g14"}`, ""))).Refuses(0, "march leader h14", "axe tile")
}

func TestAFaceDownTileIsTakenOnEntry(t *testing.T) {
	tb := begin(t, with(`"finds":[{"at":"g14","tile":"rope"},{"at":"g15","tile":"axe"}]`, facing(`"tiles":[],"ship":"f14","pieces":{"leader":"ship"}`, "")))
	tb.Do(0, "land leader g14", "march leader h16")
	expect(t, "tiles and finds", "[axe rope] []", player(tb, 0).Tiles.List(), tb.Position().Finds)
}

func TestTheLogNamesWhoAMarchLeftBehind(t *testing.T) {
	for gates, want := range map[string]string{
		`["i14"]`:       "[{0}'s leader Baskul marches to i14, in the Mortal Mountains. {0}'s soldier gets no further than g14.]",
		`["h14","i14"]`: "[{0} marches 2 pieces to i14, in the Mortal Mountains.]",
	} {
		position := with(`"turn":{"land_roll":1},"gates":`+gates, facing(`"pieces":{"leader":"h14","soldier1":"g14"}`, ""))
		expect(t, gates, want, revised(t, position).Do(0, "march leader i14").Log)
	}
}
