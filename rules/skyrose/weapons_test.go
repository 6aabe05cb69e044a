package skyrose

import (
	"strings"
	"testing"
)

// duelling has red's leader wield the first of its cards and attack blue's with the rest, against all of blue's.
func duelling(t *testing.T, red, blue string, dice ...int) (tb *table, attack, defence Blow) {
	t.Helper()
	weapon, rest, _ := strings.Cut(red, " ")
	tb = revised(t, facing(holding(red, "g14"), holding(blue, "h14")), dice...)
	tb.Do(0, "cast "+weapon, "attack h14", "commit "+rest).Do(1, "commit "+blue)
	blows := tb.Position().Report.Duels[0]
	return tb, blows[0], blows[1]
}

func TestAWeaponLastsForOneBattleEvenADefence(t *testing.T) {
	tb := revised(t, facing(holding("w1 w16", "g14"), holding("", "h14")), 1, 1, 1, 3, 3).Do(0, "cast w1", "cast w16", "end")
	expect(t, "the newer one shows to all", "Next battle: your die counts double.", tb.SeenBy(1).Lasting(0)[0].Says)
	tb.Do(1, "attack g14", "commit").Do(0, "commit")
	expect(t, "score, and weapon afterwards", "9 0", tb.Position().Report.Duels[0][1].Score, int(player(tb, 0).Weapon))
}

func TestRustySwordWinsTies(t *testing.T) {
	tb, attack, defence := duelling(t, "w1", "", 4, 4)
	expect(t, "tie", "7 7 10", attack.Score, defence.Score, player(tb, 0).Points)
}

func TestHuntersBowKeepsTheHigherDie(t *testing.T) {
	_, attack, defence := duelling(t, "w8", "", 2, 5, 3)
	expect(t, "dice", "5 2 8 6", attack.Die, attack.OtherDie, attack.Score, defence.Score)
}

func TestSteelSabreAttacksAgainAfterAWin(t *testing.T) {
	won, _, _ := duelling(t, "w11", "", 6, 1)
	tied, _, _ := duelling(t, "w11", "", 3, 3)
	expect(t, "the attack is used", "false true", won.Position().Turn.Attacked, tied.Position().Turn.Attacked)
}

func TestBeardedAxeDoublesTheKills(t *testing.T) {
	tb, _, _ := duelling(t, "w12", "", 6, 1)
	expect(t, "points", "20", player(tb, 0).Points)
}

func TestWarHammerAddsToEachCard(t *testing.T) {
	_, attack, defence := duelling(t, "w13 f1 f2 f6", "c1", 1, 1)
	expect(t, "scores", "11 3 5", attack.Score, attack.Bonus, defence.Score)
}

func TestFrostLanceCapsTheFoesCards(t *testing.T) {
	_, attack, defence := duelling(t, "w14 f20", "c20 c19 c11", 1, 1)
	expect(t, "scores", "16 19", attack.Score, defence.Score)
}

func TestFlameBladeDoublesTheDie(t *testing.T) {
	_, attack, defence := duelling(t, "w16", "", 5, 5)
	expect(t, "scores", "13 8", attack.Score, defence.Score)
}

func TestLionShieldSavesTheLoser(t *testing.T) {
	tb, attack, _ := duelling(t, "w17", "", 1, 6)
	expect(t, "leader", "true g14 0", attack.Spared, player(tb, 0).Pieces[Leader], player(tb, 1).Points)
	tb = fight(revised(t, facing(`"ship":"e14","weapon":"w17",`+holding("", "ship"), ""), 1, 6), "attack d14")
	expect(t, "a lone passenger lives, and the ship does not", "b26 true", player(tb, 0).Pieces[Leader], player(tb, 0).Ship == Nowhere)
}

func TestThunderMaulShattersTheFoesBestCard(t *testing.T) {
	_, _, defence := duelling(t, "w18", "c20 f20 c11", 1, 1)
	expect(t, "score", "19 -12", defence.Score, defence.Bonus)
}

func TestSunsplitterTakesTheFoesOwnStrength(t *testing.T) {
	tb := fight(revised(t, facing(`"ship":"e14","weapon":"w19",`+holding("", "ship"), ""), 2, 4), "attack d14")
	expect(t, "monster's score, and its treasure", "4 1100", tb.Position().Report.Duels[0][1].Score, player(tb, 0).Money)
}
