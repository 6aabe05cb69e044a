package skyrose

import (
	"math/rand/v2"
	"strings"
	"testing"

	"quarterdeck/rules/game"
)

// scry casts a card for seat 0, and checks that only it reads a card's name in the log.
func scry(t *testing.T, tb *table, move, name string) {
	t.Helper()
	played, err := tb.Play(0, move)
	if err != nil || !played.Revealed {
		t.Fatalf("%q: error %v, revealed %v", move, err, played.Revealed)
	}
	var readers [3]bool
	for _, event := range played.Events {
		for seat := range readers {
			readers[seat] = readers[seat] || strings.Contains(event.Text, name) && event.VisibleTo(game.Seat(seat))
		}
	}
	expect(t, "readers", "[true false false]", readers)
}

func TestSecondSightShowsTheDecksForOneTurn(t *testing.T) {
	tb := revised(t, with(decks("w20 w2 w3 w4"), facing(holding("s5"), "")), 1, 1, 1)
	scry(t, tb, "cast s5", "Rosethorn")
	sampled := game.StateOf[*State](tb.Ask(0, nil).Sample(rand.New(rand.NewPCG(1, 1))))
	expect(t, "decks", "[w20 w2 ? ?] [? ? ? ?] [w20 w2]", tb.SeenBy(0).Decks[Weapon], tb.SeenBy(1).Decks[Weapon], sampled.Decks[Weapon][:2])
	expect(t, "after a purchase", "[w2 ? ?]", tb.Do(0, "buy weapon").SeenBy(0).Decks[Weapon])
	expect(t, "after the turn", "[? ? ?] [? ? ?]", tb.Do(0, "end").SeenBy(0).Decks[Weapon], tb.SeenBy(1).Decks[Weapon])
}

func TestEvilEyeShowsAHandForOneTurn(t *testing.T) {
	tb := revised(t, trio(holding("s10"), holding("w20"), holding("f1")))
	scry(t, tb, "cast s10 1", "Rosethorn")
	v := tb.SeenBy(0)
	expect(t, "hands", "[w20] [?] [?]", v.Players[1].Hand, v.Players[2].Hand, tb.SeenBy(2).Players[1].Hand)
	expect(t, "after the turn", "?", tb.Do(0, "end").SeenBy(0).Players[1].Hand[0])
}

func TestWitchFireRaisesAnElite(t *testing.T) {
	expect(t, "elites", "1", revised(t, with(`"elites":0`, facing(holding("s6"), ""))).Do(0, "cast s6").Position().Elites)
	revised(t, facing(holding("s6"), "")).Refuses(0, "cast s6", "fallen elite")
}

func TestStaticWardsOffOneHostileCard(t *testing.T) {
	tb := revised(t, facing(holding("s7"), holding("f16 c18")))
	pass(tb.Do(0, "cast s7"), 1)
	tb.Do(1, "cast f16 0")
	expect(t, "the first", "500 true", player(tb, 0).Money, tb.Position().Cast.Warded.Has(0))
	expect(t, "the second", "true", player(tb.Do(1, "cast c18 0"), 0).Ship == Nowhere)
}

func TestRiptideSweepsTheShipHome(t *testing.T) {
	tb := revised(t, facing(`"ship":"f14",`+holding("s8"), "")).Do(0, "cast s8", "board leader")
	expect(t, "moved", "false", tb.Position().Turn.Moved)
	revised(t, facing(holding("s8"), "")).Refuses(0, "cast s8", "away from home")
}

func TestSleepingDraughtStopsOneTurnsAttack(t *testing.T) {
	tb := revised(t, facing(holding("s9"), holding("", "l14")))
	pass(tb.Do(0, "cast s9 1"), 1)
	tb.Refuses(1, "attack m14", "asleep")
	pass(tb, 1)
	tb.Do(1, "attack m14")
}

func TestResurrectIsCastLikeAnyCard(t *testing.T) {
	position := facing(`"hand":["s13"],"pieces":{"soldier1":"home"}`, "")
	revised(t, position).Refuses(0, "cast s13 soldier1", "dead")
	for _, move := range []string{"cast s13 leader", "resurrect leader"} {
		red := player(revised(t, position).Do(0, move), 0)
		expect(t, move, "b26 []", red.Pieces[Leader], red.Hand)
	}
}

func TestChainLightningFellsAnEliteForNoCredit(t *testing.T) {
	tb := revised(t, facing(holding("s16", "l14"), "")).Do(0, "cast s16")
	expect(t, "elites, points and slain", "4 0 0", tb.Position().Elites, player(tb, 0).Points, player(tb, 0).Slain)
	revised(t, facing(holding("s16", "k14"), "")).Refuses(0, "cast s16", "canyon")
}

func TestTidalWaveClosesAnEmptyGate(t *testing.T) {
	tb := revised(t, with(`"gates":["h14","i14"]`, facing(holding("s17"), holding("", "h14"))))
	tb.Refuses(0, "cast s17 h14", "nothing on it")
	expect(t, "gates", "[h14]", tb.Do(0, "cast s17 i14").Position().Gates)
}

func TestHurricaneBlowsAGroupToTheBeach(t *testing.T) {
	tb := revised(t, facing(holding("s18"), holding("", "l14", "k14", "o14"))).Do(0, "cast s18 l14")
	at := player(tb, 1).Pieces
	expect(t, "the group, and one apart", "true true true o14", at[Leader].Terrain() == Beach, at[Soldier1].Terrain() == Beach, at[Leader] != at[Soldier1], at[Soldier2])
}

func TestInfernoBurnsTheBestCardOfAllButAllies(t *testing.T) {
	tb := revised(t, trio(`"allies":[2],`+holding("s19"), holding("f1 w18"), `"allies":[0],`+holding("w20"))).Do(0, "cast s19")
	expect(t, "hands", "[f1] [w20] [w18]", player(tb, 1).Hand, player(tb, 2).Hand, tb.SeenBy(game.Spectator).Cast.Burnt)
}
