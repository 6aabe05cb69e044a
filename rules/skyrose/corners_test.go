package skyrose

import "testing"

func TestNoFollowerOfARaidedPlayerMarchesInwards(t *testing.T) {
	for castle, want := range map[string]Terrain{"true": Forest, "false": Beach} {
		tb := begin(t, with(`"gates":["h14"]`, facing(`"castle":`+castle+`,"pieces":{"leader":"g15","soldier1":"h16"}`, "")))
		expect(t, "castle "+castle, want.String(), player(tb.Do(0, "march leader g13"), 0).Pieces[Soldier1].Terrain())
	}
}

func TestASoldierBoughtInPlaceOfOneThatLandedAndFellMayBoard(t *testing.T) {
	tb := begin(t, facing(`"ship":"f15","pieces":{"leader":"home","soldier1":"ship"}`, `"pieces":{"leader":"g13"}`), 1, 6)
	fight(tb.Do(0, "land soldier1 g14"), "attack g13").Do(0, "buy soldier", "sail c25", "board soldier1")
	expect(t, "the recruit", "ship", player(tb, 0).Pieces[Soldier1])
}

func TestKillingAnArmyScoresAsASoldier(t *testing.T) {
	tb := fight(begin(t, facing(`"pieces":{"leader":"g14"}`, `"pieces":{"undead1":"g13"}`), 6, 1), "attack g13")
	expect(t, "points", "5", player(tb, 0).Points)
}

func TestALeaderInTheCanyonMustBeTheOneToMeetZor(t *testing.T) {
	tb := begin(t, with(`"elites":0`, facing(`"pieces":{"leader":"l14","undead1":"l15"}`, "")))
	tb.Refuses(0, "attack m14 undead1:zor", "leader meets leader")
}

func TestAMonsterCannotBeGivenAPassengerWhomItWouldNotKill(t *testing.T) {
	p := player(fight(begin(t, facing(`"ship":"l24","pieces":{"undead1":"ship","soldier1":"ship"}`, ""), 1, 6), "attack m24 soldier1:monster"), 0)
	expect(t, "the army and the soldier", "ship true", p.Pieces[Undead1], p.Pieces[Soldier1] == Nowhere)
}

func TestAGarrisonThatAttacksAndFallsGivesARecapture(t *testing.T) {
	tb := fight(begin(t, facing(`"pieces":{"soldier1":"b2"}`, `"castle":false`), 1, 6), "attack b2")
	expect(t, "blue's points", "30", player(tb, 1).Points)
}

func TestAHemmedInFollowerNeverSlipsIntoAClosedRing(t *testing.T) {
	tb := begin(t, with(`"turn":{"land_roll":1}`, facing(`"pieces":{"leader":"h14","soldier1":"g14","soldier2":"g13"}`, `"pieces":{"leader":"g15","soldier1":"h12"}`)))
	tb.Refuses(0, "march leader g14", "no space to stand on")
}

func TestARaidedPlayerFindsNoTiles(t *testing.T) {
	tb := begin(t, with(`"finds":[{"at":"h12","tile":"rope"}]`, facing(`"castle":false,"pieces":{"leader":"g14"}`, ""))).Do(0, "march leader h12")
	expect(t, "ropes held and tiles lying", "0 1", player(tb, 0).Tiles[Rope], len(tb.Position().Finds))
}

func TestAPositionsOffersNeedNoCountAndItsBattleIsTheTurnsAttack(t *testing.T) {
	tb := begin(t, `{"offers":[{"number":4,"from":0,"to":1,"terms":"axe for rope"}],"players":[{"pieces":{"leader":"l14"}}],
		"battle":{"kind":"castle","at":"m14","duels":[{"attacker":"leader","defender":"elite"}],"attack":{"seat":0},"defence":{"seat":-1}}}`, 6, 1)
	expect(t, "offers made", "4", tb.Position().OffersMade)
	tb.Do(0, "commit").Refuses(0, "attack m14", "already")
}
