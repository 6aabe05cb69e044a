package skyrose

import (
	"fmt"
	"testing"

	"quarterdeck/rules/gametest"
)

var skirmish = facing(`"hand":["w20","f1","c14"],"pieces":{"leader":"g14"}`, `"hand":["s16"],"pieces":{"soldier1":"g13"}`)

func TestEachPieceHasItsPrintedBattlePoints(t *testing.T) {
	expect(t, "pieces", "3 2 4 5 4 2 3", Leader.Strength(), Soldier1.Strength(), Elite.Strength(), Undead1.Strength(), Pirate2.Strength(), Ship.Strength(), Zor.Strength())
	expect(t, "monsters", "20 15 10 5", Black.Strength(), DarkGrey.Strength(), LightGrey.Strength(), White.Strength())
}

func TestAScoreIsBasePointsADieAndCardsWhichGoUnderTheirDecks(t *testing.T) {
	tb := begin(t, skirmish, 2, 5).Do(0, "attack g13", "commit w20 f1").Do(1, "commit s16")
	v := tb.Position()
	expect(t, "scores", "18 13", v.Report.Duels[0][0].Score, v.Report.Duels[0][1].Score)
	expect(t, "bottom cards and hands", "w20 s16 [c14] []", v.Decks[Weapon][19], v.Decks[Spell][19], v.Players[0].Hand, v.Players[1].Hand)
}

func TestTheLoserIsRemovedAndASoldierScoresFiveALeaderTen(t *testing.T) {
	won, lost := fight(begin(t, skirmish, 6, 1), "attack g13"), fight(begin(t, skirmish, 1, 6), "attack g13")
	expect(t, "won", "5 true", player(won, 0).Points, player(won, 1).Pieces[Soldier1] == Nowhere)
	expect(t, "lost", "10 true", player(lost, 1).Points, player(lost, 0).Pieces[Leader] == Nowhere)
}

func TestATieHurtsNobody(t *testing.T) {
	tb := fight(begin(t, skirmish, 3, 4), "attack g13")
	expect(t, "pieces", "g14 g13", player(tb, 0).Pieces[Leader], player(tb, 1).Pieces[Soldier1])
}

func TestOnlyAnAdjacentPieceAttacks(t *testing.T) {
	begin(t, facing(`"pieces":{"leader":"g15"}`, `"pieces":{"leader":"g13"}`)).Refuses(0, "attack g13", "from the next space")
}

func TestBothSidesCommitInSecretAndTheDefenderIsAlwaysAsked(t *testing.T) {
	tb := begin(t, facing(`"hand":["w20"],"pieces":{"leader":"g14"}`, `"pieces":{"leader":"g13"}`)).Do(0, "attack g13")
	tb.WaitsFor(0, 1)
	tb.Refuses(0, "commit w1", "do not hold")
	tb.Refuses(0, "commit w20 w20", "only once")
	tb.Refuses(0, "commit / w20", "no duel 2")
	tb.Do(0, "commit w20").WaitsFor(1)
	expect(t, "the defender sees", "[] [?]", tb.SeenBy(1).Battle.Attack.Cards, tb.SeenBy(1).Players[0].Hand)
}

func TestStandingOrdersDefend(t *testing.T) {
	tb := begin(t, facing(`"pieces":{"leader":"g14"}`, `"hand":["f1","w16","s20","c19"],"pieces":{"leader":"g13"}`)).Do(0, "attack g13")
	for key, want := range map[string]string{"defend-best-two": "commit c19 s20", "defend-no-cards": "commit", "defend-enough": "commit w16"} {
		move, _ := tb.Ask(1, nil).Obey([]string{key})
		expect(t, key, want, move)
	}
}

func TestInAMultipartBattleLeaderMeetsLeaderAndSoldierMeetsSoldier(t *testing.T) {
	tb := begin(t, facing(`"hand":["w20"],"pieces":{"soldier1":"g14","soldier2":"g15","leader":"h16"}`, `"pieces":{"soldier3":"g13","leader":"h12","soldier4":"h11"}`), 1, 6, 1, 6, 3, 3)
	tb.Refuses(0, "attack g13 leader:soldier3 soldier1:leader soldier2:soldier4", "leader meets leader")
	tb.Do(0, "attack g13")
	expect(t, "duels", "[{leader leader} {soldier1 soldier3} {soldier2 soldier4}]", tb.Position().Battle.Duels)
	tb.Do(0, "commit / w20").Do(1, "commit").WaitsFor(0)
	expect(t, "points", "5 10", player(tb, 0).Points, player(tb, 1).Points)
}

func TestTheAttackerPairsTheRestAndSparePiecesSitOut(t *testing.T) {
	tb := begin(t, facing(`"pieces":{"leader":"g14"}`, `"pieces":{"undead1":"g13","soldier1":"h12"}`), 6, 1)
	tb.Refuses(0, "attack g13 leader:soldier2", "not in this battle")
	tb.Refuses(0, "attack g13 leader:soldier1 leader:undead1", "number of duels")
	p := player(fight(tb, "attack g13 leader:soldier1"), 1)
	expect(t, "blue", "g13 true", p.Pieces[Undead1], p.Pieces[Soldier1] == Nowhere)
}

func TestAnArmysFirstAttackScoresFive(t *testing.T) {
	tb := begin(t, facing(`"pieces":{"pirate1":"l14"}`, ""), 3, 3, 1, 1, 1, 1, 1, 1, 3, 3)
	pass(fight(tb, "attack m14"), 0)
	expect(t, "points after two ties", "5", player(fight(tb, "attack m14"), 0).Points)
}

func TestAttackingAnAdjacentShipScoresTenOncePerRival(t *testing.T) {
	begin(t, `{}`).Refuses(0, "attack c3", "must be next to it")
	for paid, want := range map[string]string{"[]": "10", "[1]": "0"} {
		tb := fight(begin(t, facing(`"ship":"e14","ships_attacked":`+paid, `"ship":"f14"`), 1, 6), "attack f14")
		expect(t, "points, although the ship sank", want+" true", player(tb, 0).Points, player(tb, 0).Ship == Nowhere)
	}
}

func TestTheBeatenShipSinksAndItsPassengersReturnHome(t *testing.T) {
	p := player(fight(begin(t, facing(`"ship":"e14"`, `"ship":"f14","pieces":{"leader":"ship"}`), 2, 1), "attack f14"), 1)
	expect(t, "blue", "true b2", p.Ship == Nowhere, p.Pieces[Leader])
}

func TestEachMonsterPaysItsPointsAndRewardAndNeverReturns(t *testing.T) {
	for _, test := range [][3]string{{"l24", "m24", "5 1000 0"}, {"e14", "d14", "10 1100 0"}, {"c14", "b14", "15 500 1"}, {"l26", "m26", "20 500 1"}} {
		position := facing(`"ship":"`+test[0]+`","hand":["f20","w20","c20","s20"],"pieces":{"leader":"ship"}`, "")
		tb := begin(t, position, 6, 1).Do(0, "attack "+test[1], "commit f20 w20 c20 s20")
		p := player(tb, 0)
		expect(t, test[1], test[2]+" 7", p.Points, p.Money, (p.Pieces.At(Aboard) & armies).Len(), len(tb.Position().Monsters))
	}
	expect(t, "armies", "undead1 pirate1", Black.Army(), DarkGrey.Army())
}

func TestAMonsterMirrorsTheCardsFromFreshDecks(t *testing.T) {
	tb := begin(t, with(`"decks":[[],[],[],[]]`, facing(`"ship":"e14","hand":["w1","w2","s3"],"pieces":{"leader":"ship"}`, ""))).Do(0, "attack d14", "commit w1 w2 s3")
	expect(t, "its cards, and the decks", "[0 2 0 1] [[] [w1 w2] [] [s3]]", MixOf(tb.Position().Report.Duels[0][1].Cards), tb.Position().Decks)
}

func TestAMonsterIsFoughtByOnePieceAboard(t *testing.T) {
	begin(t, facing(`"ship":"e14"`, "")).Refuses(0, "attack d14", "a piece aboard")
	tb := begin(t, facing(`"ship":"e14","pieces":{"leader":"ship","soldier1":"ship"}`, "")).Do(0, "attack d14 soldier1:monster")
	expect(t, "duels", "[{soldier1 monster}]", tb.Position().Battle.Duels)
}

func TestAWinningMonsterKillsOnePassengerOfTheAttackersChoice(t *testing.T) {
	tb := fight(begin(t, facing(`"ship":"e14","pieces":{"leader":"ship","soldier1":"ship"}`, "")), "attack d14")
	tb.Refuses(0, "end", "first choose")
	p := player(tb.Do(0, "lose soldier1"), 0)
	expect(t, "ship, leader and soldier", "e14 ship true", p.Ship, p.Pieces[Leader], p.Pieces[Soldier1] == Nowhere)
}

func TestAMonsterKillsOnlyIfItsDamageExceedsStrengthAndCards(t *testing.T) {
	tb := begin(t, facing(`"ship":"l24","hand":["w6"],"pieces":{"leader":"ship"}`, ""), 1, 6).Do(0, "attack m24", "commit w6")
	expect(t, "leader and monsters", "ship 8", player(tb, 0).Pieces[Leader], len(tb.Position().Monsters))
}

func TestALonePassengerTakesTheShipDownToo(t *testing.T) {
	p := player(fight(begin(t, facing(`"ship":"e14","pieces":{"leader":"ship"}`, "")), "attack d14"), 0)
	expect(t, "lost", "true true", p.Ship == Nowhere, p.Pieces[Leader] == Nowhere)
}

var raid = facing(`"ship":"d2","pieces":{"leader":"ship","soldier1":"ship"}`, `"ship":"f14","pieces":{"soldier1":"home","leader":"ship"}`)

func TestARaidRazesTheCastleForTwentyFiveAndMayLeaveAGarrison(t *testing.T) {
	tb := begin(t, raid, 6, 1)
	tb.Refuses(0, "land leader b2", "garrison only")
	fight(tb, "attack b2").Do(0, "land soldier1 b2")
	expect(t, "points, castle and occupier", "30 false {0}", player(tb, 0).Points, player(tb, 1).Castle, tb.Position().Occupier(Blue.Home()))
}

func TestARaidFailsWhileADefenderIsLeft(t *testing.T) {
	tb := fight(begin(t, facing(`"ship":"d2","pieces":{"soldier1":"ship"}`, ""), 6, 1), "attack b2")
	expect(t, "points and castle", "5 true", player(tb, 0).Points, player(tb, 1).Castle)
}

func TestARaidPaysOncePerRival(t *testing.T) {
	tb := begin(t, facing(`"raided":[1],"ship":"d2","pieces":{"leader":"ship"}`, `"pieces":{}`)).Do(0, "attack b2")
	expect(t, "points and castle", "0 false", player(tb, 0).Points, player(tb, 1).Castle)
}

func TestARaidedPlayerMayOnlyShopTradeHeadHomeAndFightOccupiers(t *testing.T) {
	tb := begin(t, facing(`"castle":false,"tiles":["axe"],"ship":"f15","pieces":{"leader":"ship","soldier1":"g14"}`, `"pieces":{"leader":"g13"}`))
	for _, move := range []string{"place h14", "attack g13", "land leader g15", "sail f14", "march soldier1 h14"} {
		tb.Refuses(0, move, "until your castle is rebuilt")
	}
	tb.Refuses(0, "buy castle", "at home to rebuild")
	tb.Do(0, "offer 1 axe for $100", "sail c25", "land leader b26", "buy castle", "place h14")
}

func TestBeatingAGarrisonIsARecaptureAndTheRaiderKeepsTheirPoints(t *testing.T) {
	for paid, want := range map[string]string{"[]": "30 25", "[1]": "5 25"} {
		tb := begin(t, facing(`"castle":false,"recaptured":`+paid, `"points":25,"pieces":{"soldier1":"b26"}`), 6, 1)
		tb.Refuses(0, "buy castle", "beat the garrison")
		fight(tb, "attack b26").Do(0, "buy castle")
		expect(t, "points", want, player(tb, 0).Points, player(tb, 1).Points)
	}
}

func TestTheElitesComeBeforeZorScoreTenAndNeverHeal(t *testing.T) {
	tb := fight(begin(t, with(`"elites":1`, facing(`"pieces":{"leader":"l14","soldier1":"l15"}`, "")), 6, 1), "attack m14")
	pass(tb, 0)
	expect(t, "points, elites and over", "10 0 false", player(tb, 0).Points, tb.Position().Elites, tb.Over())
	expect(t, "duels", "[{leader zor}]", tb.Do(0, "attack m14").Position().Battle.Duels)
}

func TestTheCastleIsFoughtOnlyFromAdjacentSpaces(t *testing.T) {
	tb := begin(t, facing(`"pieces":{"leader":"k14","soldier1":"l14"}`, ""))
	tb.Refuses(0, "march soldier1 m14", "nobody enters")
	expect(t, "duels", "[{soldier1 elite}]", tb.Do(0, "attack m14").Position().Battle.Duels)
}

func TestWhoeverBeatsZorWinsAtOnceWhateverThePoints(t *testing.T) {
	tb := fight(begin(t, with(`"elites":0`, facing(`"pieces":{"leader":"l14"}`, `"points":150`)), 2, 1), "attack m14")
	expect(t, "winners, points and capped", "[{0}] 10 false", tb.Winners(), player(tb, 0).Points, tb.Ending().Capped)
}

func TestOnlyAHardGarrisonPlaysCards(t *testing.T) {
	for garrison, want := range map[string]string{"normal": "[0 0 0 0]", "hard": "[0 1 0 0]"} {
		tb := gametest.Begin[*View](t, Game, gametest.Scene{Options: map[string]any{"garrison": garrison}, Position: facing(`"hand":["w20"],"pieces":{"leader":"l14"}`, "")})
		expect(t, garrison, want, MixOf(tb.Do(0, "attack m14", "commit w20").Position().Report.Duels[0][1].Cards))
	}
}

func TestOddsAgreeWithCountingEveryDrawAndThrow(t *testing.T) {
	numbers := Numbers(1)
	for _, lead := range []int{-3, 4, 12} {
		var won, lost, all int
		for _, spell := range Spell.Cards() {
			for _, first := range Weapon.Cards() {
				for second := first + 1; second <= Weapon.Card(DeckSize); second++ {
					for throw := range 36 {
						margin := lead + throw/6 - throw%6 - numbers.Points(spell, first, second)
						won, lost, all = won+min(max(margin, 0), 1), lost+min(max(-margin, 0), 1), all+1
					}
				}
			}
		}
		expect(t, fmt.Sprint("lead ", lead), fmt.Sprint(Odds{(won*100 + all/2) / all, (lost*100 + all/2) / all}), numbers.Odds(lead, Mix{Weapon: 2, Spell: 1}))
	}
}

func TestAnAttackDeclaresWarEvenOnAnAlly(t *testing.T) {
	tb := begin(t, skirmish).Do(0, "ally 1").Do(1, "accept 0").Do(0, "attack g13")
	expect(t, "allied and at war", "false true", player(tb, 1).Allies.Has(0), player(tb, 1).Enemies.Has(0))
}
