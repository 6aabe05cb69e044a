package cannonfodder

import "testing"

func TestAShipSailsTheCardsWholeDistance(t *testing.T) {
	for card, want := range map[string]string{"drift": "d5", "half-mast": "d6", "full-speed": "d7"} {
		begin(t, "", "d4 n "+card, "h8 s").play(0, card).ships(want + " n 5, h8 s 5")
	}
}

func TestATackTurnsARightAngleEitherWay(t *testing.T) {
	begin(t, "", "d4 n tack", "h8 s").play(0, "tack port").ships("d4 w 5, h8 s 5")
	begin(t, "", "d4 s tack", "h8 s").play(0, "tack starboard").ships("d4 w 5, h8 s 5")
}

func TestAShipThatWouldLeaveTheBoardStopsAndTurnsAbout(t *testing.T) {
	begin(t, "", "d11 n full-speed", "h8 s").play(0, "full-speed").ships("d12 s 5, h8 s 5").WaitsFor(0)
}

func TestAShipThatOnlyReachesTheEdgeKeepsItsFacing(t *testing.T) {
	begin(t, "", "d10 n half-mast", "h8 s").play(0, "half-mast").ships("d12 n 5, h8 s 5")
}

func TestARockCostsOneDamageStopsTheShipAndStays(t *testing.T) {
	begin(t, `"rocks":["d6"]`, "d4 n full-speed", "h8 s").play(0, "full-speed").ships("d5 n 4, h8 s 5").rocks("d6").WaitsFor(0)
}

func TestARamDealsOnePushesTheVictimAndEndsTheTurnWithItsRefill(t *testing.T) {
	tb := begin(t, `"order_deck":["drift","drift"]`, "d4 n half-mast tack tack tack", "d6 e").play(0, "half-mast")
	tb.ships("d5 n 5, d7 e 4").expect("hand", tb.Position().Ships[0].Order, "[tack tack tack drift]").WaitsFor(1)
}

func TestARamAtFullSpeedDealsTwo(t *testing.T) {
	begin(t, "", "d4 n full-speed", "d5 e").play(0, "full-speed").ships("d4 n 5, d6 e 3")
}

func TestHitPointsStopAtZero(t *testing.T) {
	begin(t, "", "d4 n full-speed", "d5 e 1").play(0, "full-speed").ships("d4 n 5, d5 e 0").winners("0")
}

func TestAShipRammedIntoARockTakesOneMoreAndTheRocksSquare(t *testing.T) {
	begin(t, `"rocks":["d6"]`, "d4 n drift", "d5 e").play(0, "drift").ships("d4 n 5, d6 e 3").rocks("")
	begin(t, `"rocks":["d6"]`, "d4 n full-speed", "d5 e").play(0, "full-speed").ships("d4 n 5, d6 e 2")
}

func TestAShipRammedAgainstTheEdgeChoosesItsSide(t *testing.T) {
	tb := begin(t, "", "b5 w drift", "a5 n")
	tb.Refuses(0, "slip a4", "only a ship rammed")
	tb.play(0, "drift").expect("moves", tb.Moves(1), "[slip a4 slip a6]").WaitsFor(1)
	tb.Refuses(1, "slip a3", "must slip to a4 or a6")
	tb.play(1, "slip a4").ships("b5 w 5, a4 n 4").expect("moves", tb.Moves(1), "[redraw]")
}

func TestASlipPassesRocksToTheNearestOpenSquareAndABombIsOpen(t *testing.T) {
	tb := begin(t, `"rocks":["a4","a3"],"bombs":[{"at":"a6","owner":0}]`, "b5 w drift", "a5 n").play(0, "drift")
	tb.expect("moves", tb.Moves(1), "[slip a2 slip a6]")
}

func TestASlipIsAutomaticWithOneOpenSide(t *testing.T) {
	begin(t, "", "b1 w drift", "a1 n").play(0, "drift").ships("b1 w 5, a2 n 4").WaitsFor(1)
	begin(t, "", "b12 w drift", "a12 n").play(0, "drift").ships("b12 w 5, a11 n 4")
}

func TestAShipWithNowhereToSlipStays(t *testing.T) {
	const wall = `"rocks":["a2","a3","a4","a5","a6","a7","a8","a9","a10","a11","a12"]`
	begin(t, wall, "b1 w drift", "a1 n").play(0, "drift").ships("b1 w 5, a1 n 4").WaitsFor(1)
}

func TestSinkingIsCheckedBeforeASlip(t *testing.T) {
	begin(t, "", "b5 w drift", "a5 n 1").play(0, "drift").winners("0")
}

func TestStandingOrdersAnswerASlip(t *testing.T) {
	tb := begin(t, "", "b5 w drift", "a5 n drift starboard").play(0, "drift")
	for key, want := range map[string]string{"strike": "slip a4", "middle": "slip a6"} {
		move, _ := tb.Ask(1, nil).Obey([]string{key})
		tb.expect(key, move, want)
	}
}

func blown(t *testing.T, fields, first, second string) table {
	t.Helper()
	return begin(t, fields, first+" high-winds", second).play(0, "high-winds")
}

func TestHighWindsSailBothShipsTwoSquares(t *testing.T) {
	blown(t, "", "d4 n", "h8 w").ships("d6 n 5, f8 w 5").WaitsFor(0)
}

func TestHighWindsMeetRocksAndEdgesAsAnySailDoes(t *testing.T) {
	blown(t, `"rocks":["d5"]`, "d4 n", "h12 n").ships("d4 n 4, h12 s 5").rocks("d5")
}

func TestShipsBlownIntoOneSquareCollideAndStayBack(t *testing.T) {
	blown(t, "", "d4 n", "d8 s").ships("d5 n 4, d7 s 4").WaitsFor(0)
	blown(t, "", "d4 n", "e5 w").ships("d4 n 4, e5 w 4")
}

func TestShipsBlownIntoEachOthersSquaresCollide(t *testing.T) {
	blown(t, "", "d4 n", "d5 s").ships("d4 n 4, d5 s 4")
	blown(t, "", "d4 n", "d7 s").ships("d5 n 4, d6 s 4")
}

func TestFollowingAShipThatMovesOnIsNoCollision(t *testing.T) {
	blown(t, "", "d4 n", "d5 n").ships("d6 n 5, d7 n 5")
	blown(t, "", "d5 e", "d4 n").ships("f5 e 5, d6 n 5")
}

func TestBeingBlownIntoAStoppedShipIsARamThatEndsTheTurn(t *testing.T) {
	blown(t, `"rocks":["e6"]`, "d4 n", "d6 e").ships("d5 n 5, d7 e 3").WaitsFor(1)
	blown(t, `"rocks":["d6"]`, "d4 n", "d5 n").ships("d4 n 5, d6 n 2").rocks("")
}

func TestTheWindCanRamThePlayerWhoCalledIt(t *testing.T) {
	tb := blown(t, "", "a5 w", "c5 w").ships("a5 e 4, b5 w 5")
	tb.WaitsFor(0)
	tb.play(0, "slip a6").ships("a6 e 4, b5 w 5").WaitsFor(1)
}

func TestTheWindDropsOnceAShipHasSunk(t *testing.T) {
	blown(t, `"rocks":["d5","h6"]`, "d4 n 1", "h8 s 1").ships("d4 n 0, h7 s 1").winners("1")
}

func TestAShipThatTheRamSinksIsNotPushedOntoARock(t *testing.T) {
	begin(t, `"rocks":["d6"]`, "d4 n drift", "d5 e 1").play(0, "drift").ships("d4 n 5, d5 e 0").rocks("d6")
}

func TestShipsBlownOntoRocksInTheSameStepSinkTogether(t *testing.T) {
	blown(t, `"rocks":["d5","h7"]`, "d4 n 1", "h8 s 1").winners("0 1")
}
