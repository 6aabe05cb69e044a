package skyrose

import (
	"strings"
	"testing"
)

func TestCrackedDieRollsAgain(t *testing.T) {
	tb := revised(t, facing(holding("f4 f15"), ""), 7, 2).Do(0, "cast f4")
	expect(t, "rolls", "7 2", tb.Position().Turn.SeaRoll, tb.Position().Turn.LandRoll)
	tb.Do(0, "sail e22").Refuses(0, "cast f15", "before you move")
}

func TestLoadedDieSpoilsOneTurnsRolls(t *testing.T) {
	tb := revised(t, facing(holding("f9"), ""), 1, 9, 5, 1, 9, 5, 1, 9, 5).Do(0, "cast f9 1", "end")
	expect(t, "next turn, at war", "1 1 true", tb.Position().Turn.SeaRoll, tb.Position().Turn.LandRoll, player(tb, 1).Enemies.Has(0))
	pass(tb, 1)
	expect(t, "the turn after", "9 5", tb.Position().Turn.SeaRoll, tb.Position().Turn.LandRoll)
}

func TestHarvestMoonPaysForPiecesAtHome(t *testing.T) {
	expect(t, "money", "600", player(revised(t, facing(holding("f10", "g14"), "")).Do(0, "cast f10"), 0).Money)
}

func TestSmugglersChestSwapsASpareTile(t *testing.T) {
	tb := revised(t, facing(holding("f11"), ""))
	tb.Refuses(0, "cast f11 camel", "another kind")
	tb.Do(0, "cast f11 rope")
	expect(t, "goods", "[camel rope] 400", player(tb, 0).Tiles.List(), player(tb, 0).Money)
	revised(t, facing(`"tiles":["axe","boat"],`+holding("f11"), "")).Refuses(0, "cast f11 rope", "two tiles")
	revised(t, facing(`"money":75,`+holding("f11"), "")).Refuses(0, "cast f11 rope", "$100")
}

func TestGuidingStarSailsWithoutTheMove(t *testing.T) {
	tb := revised(t, facing(`"ship":"a20",`+holding("f12"), ""))
	tb.Refuses(0, "cast f12 e12", "within 8")
	tb.Do(0, "cast f12 f20")
	expect(t, "ship", "f20 false", player(tb, 0).Ship, tb.Position().Turn.Moved)
}

func TestGoldenDieShowsTheBestRolls(t *testing.T) {
	tb := revised(t, with(`"turn":{"sea_roll":2,"land_roll":1}`, facing(holding("f15"), ""))).Do(0, "cast f15")
	expect(t, "rolls", "12 6", tb.Position().Turn.SeaRoll, tb.Position().Turn.LandRoll)
}

func TestKingsRansomTakesWhatARivalCanPay(t *testing.T) {
	for money, want := range map[string]string{"500": "800 200", "75": "575 0"} {
		tb := revised(t, facing(holding("f16"), `"money":`+money)).Do(0, "cast f16 1")
		expect(t, "money", want, player(tb, 0).Money, player(tb, 1).Money)
	}
}

func TestStolenCrownTakesACardUnseenByOthers(t *testing.T) {
	tb := revised(t, trio(holding("f17"), holding("w20"), ""))
	tb.Refuses(0, "cast f17 2", "holds a card")
	played, err := tb.Play(0, "cast f17 1")
	expect(t, "hands", "<nil> [w20] []", err, player(tb, 0).Hand, player(tb, 1).Hand)
	for _, event := range played.Events {
		if event.VisibleTo(2) && strings.Contains(event.Text, "Rosethorn") {
			t.Errorf("a third player reads %q", event.Text)
		}
	}
}

func TestWishingStarGivesAnyTile(t *testing.T) {
	tb := revised(t, facing(holding("f18"), "")).Do(0, "cast f18 rope")
	expect(t, "goods", "[camel camel rope] 500", player(tb, 0).Tiles.List(), player(tb, 0).Money)
}

func TestCrownOfAgesScores(t *testing.T) {
	expect(t, "points", "20", player(revised(t, facing(holding("f19"), "")).Do(0, "cast f19"), 0).Points)
}
