package blackbones

import (
	"testing"

	"quarterdeck/rules/gametest"
)

func TestSetUpLaysRocksAndTilesAndDealsFourCardsToShipsAtHome(t *testing.T) {
	for seats, homes := range map[int][]string{2: {"a1", "f6"}, 3: {"a1", "a6", "f6"}, 4: {"a1", "a6", "f6", "f1"}} {
		tb := table{gametest.Begin[*View](t, Game, gametest.Scene{Seats: seats, Options: map[string]any{"map": "narrows"}}), t}
		v := tb.Position()
		tb.expect("rocks", v.Rocks, "[c1 d1 c2 d2 c5 d5 c6 d6]")
		tb.expect("tiles and cards", []int{len(v.Tiles), len(v.Deck) + seats*4}, "[24 42]")
		for seat, ship := range v.Ships {
			tb.expect("home", ship.At, homes[seat])
			tb.expect("hand", len(ship.Hand), "4")
		}
		tb.WaitsFor(0)
	}
}

func TestAShipSailsAnyDistanceInAStraightLine(t *testing.T) {
	tb := begin(t, "", "a1", "f5")
	tb.Refuses(0, "sail b3", "not in a straight line")
	tb.Refuses(0, "sail a1", "already")
	tb.expect("moves", len(tb.Moves(0)), "16")
	tb.Do(0, "sail f6")
	tb.ship(0, "f6")
}

func TestRocksAndShipsBlockASail(t *testing.T) {
	tb := begin(t, `"rocks":["c3"]`, "a1", "a3")
	tb.Refuses(0, "sail c3", "a rock blocks c3")
	tb.Refuses(0, "sail d4", "a rock blocks c3")
	tb.Refuses(0, "sail a3", "{1}'s ship blocks a3")
	tb.Refuses(0, "sail a4", "{1}'s ship blocks a3")
}

func TestNoShipSailsBetweenTwoTouchingRocks(t *testing.T) {
	begin(t, `"rocks":["b3","c2"]`, "a1", "f6").Refuses(0, "sail c3", "between the rocks on b3 and c2")
	begin(t, `"rocks":["b3"]`, "a1", "c2").Do(0, "sail c3")
}

func TestSailingIsOptional(t *testing.T) {
	begin(t, "", "a1", "f6").Do(0, "end").WaitsFor(1)
}

func TestOnlyTheStoppingSquaresTileIsTurnedAndItLeavesTheBoard(t *testing.T) {
	tb := begin(t, `"tiles":{"b2":"mine","c3":"cannonball"}`, "a1 armor", "f6")
	tb.Do(0, "sail c3")
	tb.ship(0, "c3 ball armor")
	tb.expect("tiles", tb.Position().Tiles, "map[b2:mine]")
}

func TestFurtherSailsCostAMoveOrJollyAndComeAfterTheFreeOne(t *testing.T) {
	tb := begin(t, "", "a1 move jolly", "f6")
	tb.Refuses(0, "sail a2 move", "free sail comes first")
	tb.Do(0, "sail a2")
	tb.Refuses(0, "sail a3", "sailed already")
	tb.Do(0, "sail a3 move", "sail a4 jolly")
	tb.Refuses(0, "sail a5 move", "no Move card")
	tb.expect("discard", tb.Position().Discard, "[move jolly]")
}

func TestSailsAndShotsInterleaveAsInTheRulebooksExample(t *testing.T) {
	tb := begin(t, `"tiles":{"a4":"cannonball","f4":"fog","f1":"mine"}`, "a1 move move", "d6")
	tb.Do(0, "sail a4", "sail d4 move", "fire n", "sail f4 move")
	tb.ship(0, "f4 fog")
	tb.ship(1, "d6 1hit")
}

func TestFogAndTargetStayUnderTheShipUntilItLeaves(t *testing.T) {
	for _, tile := range []string{"fog", "target"} {
		tb := begin(t, `"tiles":{"a2":"`+tile+`","f1":"mine"}`, "a1 move", "f6")
		tb.Do(0, "sail a2", "end").Do(1, "end")
		tb.ship(0, "a2 "+tile+" move")
		tb.Do(0, "sail a3", "sail a2 move")
		tb.ship(0, "a2")
	}
}

func TestASecondBallMustBeFiredBeforeAnythingElse(t *testing.T) {
	tb := begin(t, `"tiles":{"a2":"cannonball"}`, "a1 ball move", "f6")
	tb.Do(0, "sail a2")
	tb.Refuses(0, "end", "fire one first")
	tb.Refuses(0, "sail a3 move", "fire one first")
	tb.Do(0, "fire e", "sail a3 move")
	tb.ship(0, "a3 ball")
}

func TestInRoundOneASecondBallIsDiscarded(t *testing.T) {
	tb := begin(t, `"round":1,"tiles":{"a2":"cannonball","f1":"mine"}`, "a1 ball", "f6")
	tb.Do(0, "sail a2", "end")
	tb.ship(0, "a2 ball")
}

func TestAMineTakesARealArmorIfOneIsHeld(t *testing.T) {
	tb := begin(t, `"tiles":{"a2":"mine"}`, "a1 laser armor jolly", "f6")
	tb.Do(0, "sail a2")
	tb.expect("moves", tb.Moves(0), "[discard armor]")
	tb.Refuses(0, "discard jolly", "takes your Armor")
	tb.Refuses(0, "end", "discard a card first")
	tb.Do(0, "discard armor")
	tb.ship(0, "a2 laser jolly")
}

func TestWithoutArmorAMineTakesAnyCardOfThePlayersChoice(t *testing.T) {
	tb := begin(t, `"tiles":{"a2":"mine"}`, "a1 laser jolly", "f6")
	tb.Refuses(0, "discard laser", "only for a mine")
	tb.Do(0, "sail a2")
	tb.expect("moves", tb.Moves(0), "[discard laser discard jolly]")
}

func TestAMineDoesNotAskAnEmptyHand(t *testing.T) {
	begin(t, `"tiles":{"a2":"mine"}`, "a1", "f6").Do(0, "sail a2", "end").WaitsFor(1)
}

func TestAHandIsFilledToFourAtTheStartOfItsTurn(t *testing.T) {
	tb := begin(t, `"deck":["laser","curve","kraken","armor"]`, "a1", "f6 move")
	tb.Do(0, "end")
	tb.ship(0, "a1")
	tb.ship(1, "f6 move laser curve kraken")
}

func TestAnEmptyDeckIsReplacedByTheShuffledDiscards(t *testing.T) {
	tb := begin(t, `"deck":["laser"],"discard":["curve","curve"]`, "a1", "f6 move move")
	tb.Do(0, "end")
	tb.ship(1, "f6 move move laser curve")
	tb.expect("deck and discard", [][]Card{tb.Position().Deck, tb.Position().Discard}, "[[curve] []]")
}

func TestAPlayerMayDiscardOneCardWhileEndingTheTurn(t *testing.T) {
	tb := begin(t, "", "a1 curve curve", "f6 move move move move")
	tb.Refuses(0, "end laser", "no Laser card")
	tb.Do(0, "end curve").WaitsFor(1)
	tb.ship(0, "a1 curve")
}

func TestTheBoardResetsAtTheEndOfTheTurnThatTurnsTheLastTile(t *testing.T) {
	tb := begin(t, `"rocks":["e2"],"tiles":{"b3":"cannonball"}`, "b2 1hit laser", "e4 ball fog 2hits armor")
	tb.Do(0, "sail b3")
	tb.expect("tiles before the end", len(tb.Position().Tiles), "0")
	tb.Do(0, "end")
	tb.ship(0, "a1 1hit laser")
	tb.ship(1, "f6 2hits armor")
	tb.expect("tiles", len(tb.Position().Tiles), "24")
	tb.expect("rocks", tb.Position().Rocks, "[c1 d1 c2 d2 c5 d5 c6 d6]")
	tb.Refuses(1, "fire s", "no cannonball") // Not the truce: there is no second one.
}

func TestThreeWholeQuietRoundsResetTheBoard(t *testing.T) {
	tb := begin(t, "", "b2", "e4")
	tb.passRounds(2)
	tb.Do(0, "end")
	tb.ship(0, "b2")
	tb.Do(1, "end")
	tb.ship(0, "a1")
}

func TestDamageOrATurnedTileStartsTheQuietRoundsAfresh(t *testing.T) {
	for _, move := range []string{"fire e", "sail b3"} {
		tb := begin(t, `"tiles":{"b3":"fog","f1":"mine"}`, "b2 ball", "e2")
		tb.passRounds(2)
		tb.Do(0, move)
		tb.passRounds(3)
		tb.expect("before", tb.Position().Ships[1].At, "e2")
		tb.passRounds(1)
		tb.expect("after", tb.Position().Ships[1].At, "f6")
	}
}

func TestAfterSixtyRoundsTheFewestHitsWinsAndTiesAreShared(t *testing.T) {
	tb := begin(t, `"round":60`, "a1 1hit", "a6 2hits", "f6 1hit")
	tb.Do(0, "end").Do(1, "end").WaitsFor(2)
	tb.Do(2, "end")
	tb.expect("winners", tb.Winners(), "[{0} {2}]")
	tb.expect("capped", tb.Ending().Capped, "true")
}

func TestResigningOnYourTurnPassesItOn(t *testing.T) {
	tb := begin(t, "", "a1 ball", "a6 armor", "f6")
	tb.Do(0, "fire n", "resign").WaitsFor(1)
	tb.ship(0, "sunk")
	tb.expect("phase", tb.Position().Phase, "turn")
}

func TestTwoToFourMayPlay(t *testing.T) {
	for seats := 1; seats <= 5; seats++ {
		if _, err := Game.NewSetup(seats, nil); (err == nil) != (seats >= 2 && seats <= 4) {
			t.Errorf("%d seats: %v", seats, err)
		}
	}
}

func TestAResetLeavesSunkShipsSunk(t *testing.T) {
	tb := begin(t, `"tiles":{"b3":"fog"}`, "b2 ball", "b5 2hits", "e4")
	tb.Do(0, "fire n", "sail b3", "end").WaitsFor(2)
	tb.ship(0, "a1")
	tb.ship(1, "sunk")
	tb.ship(2, "f6")
}

func TestAPositionWithNoTilesIsNotResetByTheNextTurnsEnd(t *testing.T) {
	tb := begin(t, "", "b2", "e4")
	tb.Do(0, "sail b3", "end")
	tb.ship(0, "b3")
}
