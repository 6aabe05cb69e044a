package cannonfodder

import (
	"strconv"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	"quarterdeck/rules/grid"
)

func deal(t *testing.T, size int, seed string) table {
	return table{gametest.Begin[*View](t, Game, gametest.Scene{Seed: seed, Options: map[string]any{"size": size}}), t}
}

func TestEachPlayerIsDealtFourOfTwentyFourOrdersAndThreeOfEighteenFireCards(t *testing.T) {
	tb := deal(t, 12, "")
	v := tb.Position()
	tb.expect("decks", []int{len(v.OrderDeck), len(v.FireDeck)}, "[16 12]")
	for _, ship := range v.Ships {
		tb.expect("hand and hit points", []int{len(ship.Order), len(ship.Fire), ship.HP}, "[4 3 5]")
	}
}

func TestSevenRocksLieOffTheEdgesAndWallInNoWater(t *testing.T) {
	for number := range 400 {
		v := deal(t, 8+number%2*4, strconv.Itoa(number)).Position()
		if len(v.Rocks) != 7 || !v.Sea.Connected(grid.SetOf(v.Rocks...)) {
			t.Fatalf("seed %d gives the rocks %v", number, v.Rocks)
		}
		for _, rock := range v.Rocks {
			if min(rock.File(), rock.Rank()) == 0 || max(rock.File(), rock.Rank()) >= int(v.Sea)-1 {
				t.Fatalf("seed %d puts a rock on %v", number, rock)
			}
		}
	}
}

func TestTheFirstShipStartsOnAnyEdgeSquareButACornerWithAnyFacing(t *testing.T) {
	tb := deal(t, 12, "")
	tb.expect("placings", len(tb.Moves(0)), "160")
	tb.Refuses(0, "place a1 n", "not a corner")
	tb.Refuses(0, "place b2 n", "edge square")
	tb.Refuses(0, "place a5 ne", "not a facing")
	tb.Refuses(0, "redraw", "place your ship first")
	tb.play(0, "place a5 w").WaitsFor(1)
}

func TestTheSecondShipStartsOnTheOppositeEdgeAndTheFirstPlayerBegins(t *testing.T) {
	tb := deal(t, 12, "").play(0, "place a5 e")
	tb.expect("placings", len(tb.Moves(1)), "40")
	tb.Refuses(1, "place c12 s", "opposite edge, in the east")
	tb.play(1, "place l2 n").ships("a5 e 5, l2 n 5").WaitsFor(0)
	tb.Refuses(0, "place a6 e", "already at sea")
}

func TestTheQuickGameIsEightSquaresWide(t *testing.T) {
	tb := deal(t, 8, "").play(0, "place d1 n")
	tb.Refuses(1, "place d12 s", "off this 8 × 8 board")
	tb.play(1, "place d8 s").ships("d1 n 5, d8 s 5")
}

func TestATurnEndsByItselfAfterTwoCardsOfAnySuit(t *testing.T) {
	tb := begin(t, "", "d4 n drift drift drift", "h8 s drift port")
	tb.play(0, "drift", "drift").WaitsFor(1)
	tb.play(1, "fire port", "drift").WaitsFor(0)
}

func TestAtLeastOneCardMustBePlayed(t *testing.T) {
	tb := begin(t, "", "d4 n drift", "h8 s")
	tb.Refuses(0, "end", "at least one card")
	tb.Refuses(0, "tack port", "you hold no Tack")
	tb.play(0, "drift", "end").WaitsFor(1)
}

func TestATurnNeverEndsBecauseOfWhatAHandHolds(t *testing.T) {
	tb := begin(t, "", "d4 n drift", "h8 s").play(0, "drift")
	tb.expect("moves", tb.Moves(0), "[end]")
	tb.play(0, "end").expect("moves", tb.Moves(1), "[redraw]")
}

func TestTwoFireCardsNeedALoadAmongThem(t *testing.T) {
	const hand = "d4 n port bow bomb longshot chainshot"
	tb := begin(t, "", hand, "h8 s").play(0, "fire port")
	tb.Refuses(0, "fire bow", "only one FIRE card")
	tb.play(0, "load longshot").WaitsFor(1)
	begin(t, "", hand, "h8 s").play(0, "load longshot", "fire port").WaitsFor(1)
	begin(t, "", hand, "h8 s").play(0, "load longshot", "load chainshot").WaitsFor(1)
}

func TestABombIsAFireCardAndNoLoad(t *testing.T) {
	begin(t, "", "d4 n port bomb", "h8 s").play(0, "bomb").Refuses(0, "fire port", "only one FIRE card")
	begin(t, "", "d4 n port bomb", "h8 s").play(0, "fire port").Refuses(0, "bomb", "only one FIRE card")
	tb := begin(t, "", "d4 n longshot bomb", "h8 s").play(0, "load longshot", "bomb")
	tb.expect("load", tb.Position().Ships[0].Load, "longshot")
}

func TestTheHandIsRefilledFromTheTopAtTheEndOfTheTurn(t *testing.T) {
	tb := begin(t, `"order_deck":["tack","drift"],"fire_deck":["bow","bomb"]`, "d4 n drift tack tack tack port port port", "h8 s")
	tb.play(0, "drift").expect("mid-turn", tb.Position().Ships[0].Order, "[tack tack tack]")
	ship := tb.play(0, "fire port").Position().Ships[0]
	tb.expect("hand", []any{ship.Order, ship.Fire}, "[[tack tack tack tack] [port port bow]]")
}

func TestAnEmptyDeckIsRemadeFromAllItsDiscards(t *testing.T) {
	tb := begin(t, `"order_discard":["tack"],"order_face_down":["tack","tack"]`, "d4 n drift", "h8 s").play(0, "drift", "end")
	v := tb.Position()
	tb.expect("hand, discards", []int{len(v.Ships[0].Order), len(v.OrderDiscard), len(v.OrderFaceDown)}, "[4 0 0]")
}

func TestARedrawSwapsTheWholeHandFaceDownAndKeepsTheLoad(t *testing.T) {
	tb := begin(t, `"order_deck":["tack","tack","tack","tack"],"fire_deck":["bow","bow","bow"]`, "d4 n +longshot drift port", "h8 s")
	tb.play(0, "redraw").WaitsFor(1)
	ship, seen := tb.Position().Ships[0], tb.SeenBy(1)
	tb.expect("ship", []any{ship.Order, ship.Fire, ship.Load}, "[[tack tack tack tack] [bow bow bow] longshot]")
	tb.expect("discards", []any{seen.OrderFaceDown, seen.FireFaceDown, seen.OrderDiscard}, "[[?] [?] []]")
}

func TestARedrawMustBeTheTurnsOnlyMove(t *testing.T) {
	begin(t, "", "d4 n drift", "h8 s").play(0, "drift").Refuses(0, "redraw", "whole turn")
}

func TestAViewHidesTheDecksAndTheOtherHandButNotALoad(t *testing.T) {
	tb := begin(t, `"order_deck":["tack"]`, "d4 n +longshot drift port", "h8 s tack")
	v := tb.SeenBy(1)
	tb.expect("view", []any{v.OrderDeck, v.Ships[0].Order, v.Ships[0].Fire, v.Ships[0].Load, v.Ships[1].Order}, "[[?] [?] [?] longshot [tack]]")
}

func TestAShipSinksAtFiveDamageAndTheOtherWins(t *testing.T) {
	begin(t, "", "d4 n bow", "d5 s 1").play(0, "fire bow").ships("d4 n 5, d5 s 0").winners("0")
	begin(t, `"rocks":["d5"]`, "d4 n 1 drift", "h8 s").play(0, "drift").winners("1")
}

func TestBothShipsSinkingIsADraw(t *testing.T) {
	begin(t, "", "d4 n 1 high-winds", "d6 s 1").play(0, "high-winds").winners("0 1")
}

func (tb table) idle(turns int) table {
	for range turns {
		tb.play(tb.Waiting()[0], "redraw")
	}
	return tb
}

func TestSixtyTurnsWithNoDamageGoToTheSounderShipOrAreADraw(t *testing.T) {
	tb := begin(t, "", "d4 n 3", "h8 s 4").idle(59)
	tb.WaitsFor(1)
	tb.idle(1).expect("capped", tb.Ending().Capped, "true").winners("1")
	begin(t, "", "d4 n", "h8 s").idle(60).winners("0 1")
}

func TestDamageStartsTheCountOfQuietTurnsAgain(t *testing.T) {
	tb := begin(t, "", "d4 n bow", "d5 s").idle(58).play(0, "fire bow", "end").idle(59)
	tb.WaitsFor(0)
	tb.idle(1).winners("0")
}

func TestWorthCountsHitPointsAndAShotInHand(t *testing.T) {
	level, ahead := begin(t, "", "d4 n port", "d6 n").Worth(0), begin(t, "", "d4 n port", "d6 n 4").Worth(0)
	if aiming := begin(t, "", "d4 n bow", "d6 n").Worth(0); level >= aiming || aiming >= ahead {
		t.Errorf("level is worth %d, a shot in hand %d and a hit made %d", level, aiming, ahead)
	}
}

func TestAdviceSaysWhatAMoveLeadsTo(t *testing.T) {
	tb := begin(t, "", "d4 n drift port", "b5 n")
	advice := tb.Ask(0, nil).Hint(Move{Verb: Play, Card: Drift}).String()
	tb.expect("advice", game.Named(advice, []string{"Ann", "Bo"}), "Play Drift: your next play can then hit Bo.")
}
