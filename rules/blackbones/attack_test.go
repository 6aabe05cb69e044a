package blackbones

import "testing"

func TestAShotNeedsACannonballAndSpendsIt(t *testing.T) {
	tb := begin(t, "", "a1 ball kraken", "f6")
	tb.Do(0, "fire ne")
	tb.ship(1, "f6 1hit")
	tb.Refuses(0, "fire ne", "no cannonball")
	tb.Refuses(0, "fire kraken", "no cannonball")
}

func TestRoundOneAllowsNoShotNotEvenAtARock(t *testing.T) {
	tb := begin(t, `"round":1,"rocks":["a2"]`, "a1 ball kraken", "f6 target")
	for _, move := range []string{"fire n", "fire ne", "fire at 1", "fire kraken"} {
		tb.Refuses(0, move, "first round")
	}
	tb.passRounds(1)
	tb.Do(0, "fire n")
}

func TestAShotDestroysTheFirstRockAndStops(t *testing.T) {
	tb := begin(t, `"rocks":["c3","d4"]`, "a1 ball", "f6")
	tb.Do(0, "fire ne")
	tb.expect("rocks", tb.Position().Rocks, "[d4]")
	tb.ship(1, "f6")
}

func TestAShotStopsAtTheFirstShip(t *testing.T) {
	tb := begin(t, `"tiles":{"b2":"mine"}`, "a1 ball", "c3", "f6")
	tb.Do(0, "fire ne")
	tb.ship(1, "c3 1hit")
	tb.ship(2, "f6")
}

func TestAShotIsLostAtTheEdgeOrBetweenTouchingRocks(t *testing.T) {
	for _, move := range []string{"fire sw", "fire ne"} {
		tb := begin(t, `"rocks":["c2","b3"]`, "a1 ball", "f6")
		tb.Do(0, move)
		tb.ship(0, "a1")
		tb.ship(1, "f6")
		tb.expect("rocks", tb.Position().Rocks, "[c2 b3]")
	}
}

func TestOnlyAntifogHitsAShipInFog(t *testing.T) {
	for move, want := range map[string]string{
		"fire ne": "[0 1]", "fire ne laser": "[0 1]", "fire ne antifog": "[1 0]", "fire ne laser antifog": "[1 1]",
	} {
		tb := begin(t, "", "a1 ball laser antifog", "c3 fog", "f6")
		ships := tb.Do(0, move).Position().Ships
		tb.expect(move, []int{ships[1].Hits, ships[2].Hits}, want)
	}
}

func TestALaserSparesRocksPassesBetweenThemAndHitsEveryShipInLine(t *testing.T) {
	tb := begin(t, `"rocks":["b1","a2","b2"]`, "a1 ball laser", "c3", "f6")
	tb.Do(0, "fire ne laser")
	tb.ship(0, "a1")
	tb.ship(1, "c3 1hit")
	tb.ship(2, "f6 1hit")
	tb.expect("rocks", tb.Position().Rocks, "[b1 a2 b2]")
}

func TestAShipOnATargetCanBeHitFromAnywhereAndMayDefend(t *testing.T) {
	tb := begin(t, `"rocks":["b1","a2","b2"]`, "a1 target ball", "e6 target armor", "f6")
	tb.Refuses(0, "fire at 2", "{2}'s ship is not on a Target")
	tb.Refuses(0, "fire at 0", "your own ship")
	tb.Refuses(0, "fire at 3", "no seat 3")
	tb.Do(0, "fire at 1").Do(1, "armor")
	tb.ship(1, "e6 target")
}

func TestEachCurveIsOneRightAngle(t *testing.T) {
	tb := begin(t, "", "a1 ball curve curve", "c2")
	tb.Refuses(0, "fire n curve a4 se", "right angle")
	tb.Refuses(0, "fire n curve a4 e curve c4 s curve c3 e", "needs 3 Curve cards, and you hold 2")
	tb.Do(0, "fire n curve a4 e curve c4 s")
	tb.ship(0, "a1")
	tb.ship(1, "c2 1hit")
	tb.expect("route", tb.Position().Last[0].Route, "[a1 a4 c4 c2]")
}

func TestACurveIsMadeOnAnOpenSquareThatTheShotReaches(t *testing.T) {
	tb := begin(t, `"rocks":["a3"]`, "a1 ball curve laser", "c1 fog")
	tb.Refuses(0, "fire n curve a3 e laser", "a3 is not open")
	tb.Refuses(0, "fire e curve c1 n", "c1 is not open")
	tb.Refuses(0, "fire n curve a4 e", "never reaches a4")
}

func TestLaserCurveAndAntifogCombineButTheKrakenStandsAlone(t *testing.T) {
	tb := begin(t, `"rocks":["b2"]`, "a1 ball curve laser antifog kraken", "e1 fog")
	tb.Refuses(0, "fire kraken laser", "no other card")
	tb.Refuses(0, "fire ne laser curve c3 se", "in that order")
	tb.Do(0, "fire ne curve c3 se laser antifog")
	tb.ship(0, "a1 kraken")
	tb.ship(1, "e1 1hit fog")
}

func TestAShotThatReturnsToTheShooterEndsThereHarmlessly(t *testing.T) {
	tb := begin(t, "", "b1 ball curve curve curve laser", "a1")
	tb.Do(0, "fire n curve b2 e curve c2 s curve c1 w laser")
	tb.ship(0, "b1")
	tb.ship(1, "a1")
}

func TestTheListHoldsEveryOneCurveShotAndTheLongerOnesThatHit(t *testing.T) {
	tb := begin(t, "", "a1 ball curve curve", "c2")
	listed := map[string]bool{}
	for _, move := range tb.Moves(0) {
		listed[move] = true
	}
	const miss = "fire n curve a4 e curve d4 s"
	tb.expect("listed", []bool{listed["fire n curve a6 w"], listed["fire n curve a4 e curve c4 s"], listed[miss]}, "[true true false]")
	tb.Do(0, miss)
}

func TestTheKrakenReachesEveryoneEvenInFogAndOnlyArmorOrJollyAnswersIt(t *testing.T) {
	tb := begin(t, "", "a1 ball kraken", "b5 fog rebound", "f5 armor", "e2 jolly")
	tb.Do(0, "fire kraken").Refuses(1, "rebound", "cannot turn back the Kraken")
	tb.Do(1, "take").Do(2, "armor").Do(3, "jolly").WaitsFor(0)
	tb.ship(1, "b5 1hit fog rebound")
	tb.ship(2, "f5")
	tb.ship(3, "e2")
}

func TestAHitShipIsAskedEvenWithNoDefence(t *testing.T) {
	tb := begin(t, "", "a1 ball", "f6 curve")
	tb.Refuses(0, "take", "nobody is attacking you")
	tb.Do(0, "fire ne").WaitsFor(1)
	tb.expect("moves", tb.Moves(1), "[take]")
	tb.Refuses(1, "armor", "no Armor card")
	tb.Refuses(1, "end", "you are hit")
}

func TestSeveralVictimsAnswerClockwiseFromTheShooter(t *testing.T) {
	tb := begin(t, `"turn":1`, "b2 curve", "a1 ball laser", "f6 curve")
	tb.Do(1, "fire ne laser").WaitsFor(2)
	tb.Do(2, "take").WaitsFor(0)
}

func TestAReboundReturnsWhateverTheLineOrFogAndIsAHitLikeAnyOther(t *testing.T) {
	tb := begin(t, "", "a1 fog ball rebound armor", "e6 target rebound rebound")
	tb.Do(0, "fire at 1").Do(1, "rebound").Do(0, "rebound").Do(1, "rebound")
	tb.expect("moves", tb.Moves(0), "[armor take]")
	tb.Do(0, "take").WaitsFor(0)
	tb.ship(0, "a1 1hit fog armor")
	tb.ship(1, "e6 target")
}

func TestAReboundDoesNotAnswerALaser(t *testing.T) {
	begin(t, "", "a1 ball laser", "f6 rebound").Do(0, "fire ne laser").Refuses(1, "rebound", "cannot turn back the Laser")
}

func TestTryAgainOrJollyRepeatsADefendedAttackWithNoNewBall(t *testing.T) {
	tb := begin(t, "", "a1 ball retry jolly retry", "f6 armor armor curve")
	tb.Refuses(0, "retry 1", "just defended")
	tb.Do(0, "fire ne").Do(1, "armor").Do(0, "retry 1").Do(1, "armor").Do(0, "retry 1 jolly").Do(1, "take")
	tb.ship(1, "f6 1hit curve")
	tb.Refuses(0, "retry 1", "just defended")
}

func TestTryAgainComesStraightAfterTheDefence(t *testing.T) {
	tb := begin(t, "", "a1 ball retry", "f6 armor")
	tb.Do(0, "fire ne").Do(1, "armor").Do(0, "sail b2").Refuses(0, "retry 1", "just defended")
}

func TestTryAgainFollowsARebound(t *testing.T) {
	tb := begin(t, "", "a1 ball retry", "f6 rebound")
	tb.Do(0, "fire ne").Do(1, "rebound").Do(0, "take", "retry 1")
	tb.ship(1, "f6 1hit")
}

func TestTryAgainStrikesOneShipWithTheSameModifiers(t *testing.T) {
	tb := begin(t, "", "a1 ball kraken retry retry", "b5 fog armor rebound", "f5 armor")
	tb.Do(0, "fire kraken").Do(1, "armor").Do(2, "armor").Do(0, "retry 1").Refuses(1, "rebound", "Kraken")
	tb.Do(1, "take").Refuses(0, "retry 2", "just defended")
	tb.ship(2, "f5")
}

func TestAThirdHitSinksAShipWithItsHandBallAndTile(t *testing.T) {
	tb := begin(t, "", "a1 ball", "a6 2hits target ball curve", "f6")
	tb.Do(0, "fire n").Do(1, "take").Do(0, "sail a6", "end").WaitsFor(2)
	tb.ship(1, "sunk")
	tb.ship(0, "a6")
	tb.ship(2, "f6")
}

func TestSinkingOnYourOwnTurnEndsIt(t *testing.T) {
	begin(t, "", "a1 2hits ball", "a6 rebound", "f6").Do(0, "fire n").Do(1, "rebound").WaitsFor(1)
}

func TestTheLastShipAfloatWinsAndLaterWrecksRankHigher(t *testing.T) {
	tb := begin(t, "", "a1 2hits ball kraken", "a6 2hits", "f6 2hits")
	tb.Do(0, "fire kraken")
	tb.expect("standing", tb.Standing(), "[1 3 2]")
	tb.expect("ending", tb.Ending(), "{{0} has the last ship afloat. false}")
}

func TestAHitShipWithAnEmptyHandIsNotAsked(t *testing.T) {
	tb := begin(t, "", "a1 ball", "f6")
	tb.Do(0, "fire ne").WaitsFor(0)
	tb.ship(1, "f6 1hit")
}

func TestAJollyIsOnlyAMoveAnArmorOrATryAgain(t *testing.T) {
	tb := begin(t, "", "a1 ball jolly", "f6 jolly")
	for move, card := range map[string]string{
		"fire ne laser": "Laser", "fire ne antifog": "Antifog", "fire n curve a6 e": "Curve", "fire kraken": "Kraken",
	} {
		tb.Refuses(0, move, "no "+card+" card")
	}
	tb.Do(0, "fire ne").Refuses(1, "rebound", "no Rebound card")
}

func TestTryAgainFollowsAReboundEvenIfTheBlowCameBackAndLanded(t *testing.T) {
	tb := begin(t, "", "a1 ball rebound retry", "f6 rebound")
	tb.Do(0, "fire ne").Do(1, "rebound").Do(0, "rebound", "retry 1")
	tb.ship(1, "f6 2hits")
}

func TestASunkShipsCardsAreNotDiscarded(t *testing.T) {
	tb := begin(t, "", "a1 ball", "a6 2hits curve", "f6")
	tb.Do(0, "fire n").Do(1, "take")
	tb.expect("discard", tb.Position().Discard, "[]")
}

func TestTheHintPromisesNoCardsToAShipThatSinks(t *testing.T) {
	for hits, want := range map[string]string{"1hit": "Take the hit, and keep your cards.", "2hits": "Take the hit: it sinks your ship."} {
		tb := begin(t, `"rocks":[]`, "a1 ball", "a4 laser "+hits)
		tb.Do(0, "fire n")
		tb.expect("hint", tb.Ask(1, nil).Hint(Move{Verb: Take}), want)
	}
}
