package cannonfodder

import "testing"

func TestCannonsFireThreeSquaresLeftRightOrAhead(t *testing.T) {
	for side, want := range map[string]string{"port": "f7 f8 f9", "starboard": "f3 f4 f5", "bow": "g6 h6 i6"} {
		begin(t, "", "f6 e "+side, "a1 n").play(0, "fire "+side).swept(want)
	}
	begin(t, "", "d4 n bow", "d7 n").play(0, "fire bow").ships("d4 n 5, d7 n 4")
	begin(t, "", "d4 n bow", "d8 n").play(0, "fire bow").ships("d4 n 5, d8 n 5")
}

func TestAShotDestroysTheFirstRockAndStopsThere(t *testing.T) {
	begin(t, `"rocks":["d5","d6"]`, "d4 n bow", "d7 n").play(0, "fire bow").ships("d4 n 5, d7 n 5").rocks("d6")
}

func TestAShotStopsAtAShipButNotAtABomb(t *testing.T) {
	tb := begin(t, `"rocks":["d7"],"bombs":[{"at":"d5","owner":1}]`, "d4 n bow", "d6 n").play(0, "fire bow")
	tb.ships("d4 n 5, d6 n 4").rocks("d7").expect("bombs", len(tb.Position().Bombs), "1")
}

func TestALoadWaitsFaceUpAndIsSpentByTheNextShotEvenAtNothing(t *testing.T) {
	tb := begin(t, "", "a4 n longshot port", "h8 s").play(0, "load longshot", "end").play(1, "redraw")
	tb.expect("load", tb.SeenBy(1).Ships[0].Load, "longshot")
	v := tb.play(0, "fire port").swept("").Position()
	tb.expect("load", v.Ships[0].Load, "").expect("discards", v.FireDiscard, "[longshot port]")
}

func TestANewLoadReplacesTheOld(t *testing.T) {
	tb := begin(t, "", "d4 n +longshot grapeshot", "h8 s").play(0, "load grapeshot")
	tb.expect("load, discards", []any{tb.Position().Ships[0].Load, tb.Position().FireDiscard}, "[grapeshot [longshot]]")
}

func TestLongshotReachesFourSquares(t *testing.T) {
	begin(t, "", "d4 n +longshot bow", "d8 n").play(0, "fire bow").ships("d4 n 5, d8 n 4")
	begin(t, "", "d4 n +longshot bow", "d9 n").play(0, "fire bow").ships("d4 n 5, d9 n 5")
}

func TestGrapeshotCoversThreeWideAndTwoDeepOnAnySide(t *testing.T) {
	begin(t, "", "d4 n +grapeshot port", "b5 n").play(0, "fire port").swept("b3 c3 b4 c4 b5 c5").ships("d4 n 5, b5 n 4")
	begin(t, "", "a4 n +grapeshot bow", "a7 n").play(0, "fire bow").swept("a5 b5 a6 b6").ships("a4 n 5, a7 n 5")
}

func TestRocksNeitherSufferFromGrapeshotNorShield(t *testing.T) {
	begin(t, `"rocks":["d5"]`, "d4 n +grapeshot bow", "d6 n").play(0, "fire bow").ships("d4 n 5, d6 n 4").rocks("d5")
}

func TestChainshotCostsThreeOrdersUntilTheEndOfTheVictimsNextTurn(t *testing.T) {
	tb := begin(t, "", "d4 n +chainshot bow tack tack tack tack", "d7 n drift drift drift drift port").play(0, "fire bow", "end")
	victim := tb.ships("d4 n 5, d7 n 4").Position().Ships[1]
	tb.expect("hand", []any{victim.Order, victim.Fire}, "[[drift] [port]]")
	tb.play(1, "drift", "end").expect("refilled", len(tb.Position().Ships[1].Order), "4")
}

func TestChainshotTakesWhatThereIsAndNothingOnAMiss(t *testing.T) {
	tb := begin(t, "", "d4 n +chainshot bow", "d7 n drift").play(0, "fire bow")
	tb.expect("hit", tb.Position().Ships[1].Order, "[]")
	tb = begin(t, "", "d4 n +chainshot bow", "d8 n drift").play(0, "fire bow")
	tb.expect("miss", tb.Position().Ships[1].Order, "[drift]")
}

func TestABombDropsAsternEvenUnderTheOtherShip(t *testing.T) {
	tb := begin(t, "", "d4 n bomb", "d3 n").play(0, "bomb").ships("d4 n 5, d3 n 5")
	tb.expect("bombs", tb.Position().Bombs, "[{d3 {0}}]")
}

func TestABombNeedsOpenWaterAsternAndAToken(t *testing.T) {
	begin(t, "", "d1 n bomb", "h8 s").Refuses(0, "bomb", "off the board")
	begin(t, `"rocks":["d3"]`, "d4 n bomb", "h8 s").Refuses(0, "bomb", "a rock")
	begin(t, `"bombs":[{"at":"d3","owner":1}]`, "d4 n bomb", "h8 s").Refuses(0, "bomb", "already floats")
	tb := begin(t, `"bombs":[{"at":"a1"},{"at":"a2"},{"at":"a3","owner":1},{"at":"a4","owner":1}]`, "d4 n bomb", "h8 s")
	tb.Refuses(0, "bomb", "all four")
	tb.play(0, "detonate a1", "bomb").expect("bombs", tb.Position().Bombs, "[{a2 {0}} {a3 {1}} {a4 {1}} {d3 {0}}]")
}

func TestShipsSailThroughBombsAndSitOnThem(t *testing.T) {
	begin(t, `"bombs":[{"at":"d5","owner":1},{"at":"d6","owner":1}]`, "d4 n half-mast", "h8 s").play(0, "half-mast").ships("d6 n 5, h8 s 5")
}

func TestABlastHitsShipsAndRocksOnTheEightNeighbouringSquaresItsOwnerIncluded(t *testing.T) {
	tb := begin(t, `"rocks":["b2","c5"],"bombs":[{"at":"c3"}]`, "d4 n", "c2 s").play(0, "detonate c3")
	tb.swept("b2 c2 d2 b3 d3 b4 c4 d4").ships("d4 n 4, c2 s 4").rocks("c5").expect("bombs", tb.Position().Bombs, "[]")
}

func TestABlastSparesItsOwnSquareAndSetsOffNoOtherBomb(t *testing.T) {
	tb := begin(t, `"bombs":[{"at":"c3"},{"at":"c4"}]`, "c5 n", "c3 s").play(0, "detonate c3")
	tb.ships("c5 n 5, c3 s 5").expect("bombs", tb.Position().Bombs, "[{c4 {0}}]")
}

func TestOnlyItsOwnerDetonatesABomb(t *testing.T) {
	tb := begin(t, `"bombs":[{"at":"c3","owner":1}]`, "f6 n", "h8 s")
	tb.Refuses(0, "detonate c3", "not yours")
	tb.Refuses(0, "detonate c4", "no bomb floats on c4")
}

func TestDetonatingIsOneOfTheTwoPlaysAndNoFireCard(t *testing.T) {
	const bombs = `"bombs":[{"at":"c3"}]`
	begin(t, bombs, "f6 n bow", "h8 s").play(0, "fire bow", "detonate c3").WaitsFor(1)
	begin(t, bombs, "f6 n bow", "h8 s").play(0, "detonate c3", "fire bow").WaitsFor(1)
	begin(t, bombs, "f6 n bow", "h8 s").play(0, "detonate c3", "end").WaitsFor(1)
}

func TestChainshotAndLongshotDestroyRocksAsPlainShotDoes(t *testing.T) {
	begin(t, `"rocks":["d7"]`, "d4 n +chainshot bow", "h8 s").play(0, "fire bow").rocks("")
	begin(t, `"rocks":["d8"]`, "d4 n +longshot bow", "h8 s").play(0, "fire bow").rocks("")
}
