package skyrose

import (
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestTheCastlesArmyPlaysCardsOfItsOwn(t *testing.T) {
	for _, c := range []struct{ garrison, elites, slain, want string }{
		{"normal", "5", "0", "[0 1 0 0]"},
		{"hard", "5", "0", "[1 1 0 0]"},
		{"normal", "0", "0", "[3 2 1 1]"},
		{"hard", "0", "1", "[3 1 1 1]"},
		{"normal", "0", "9", "[2 0 0 0]"},
	} {
		position := with(decks("")+`,"elites":`+c.elites, facing(`"slain":`+c.slain+","+holding("f20", "l14"), ""))
		tb := gametest.Begin[*View](t, Game, gametest.Scene{Revision: 2, Position: position, Options: map[string]any{"garrison": c.garrison}})
		tb.Do(0, "attack m14", "commit f20")
		expect(t, c.garrison+" garrison of "+c.elites, c.want, MixOf(tb.Position().Report.Duels[0][1].Cards))
	}
}

func TestAnAllysKillsWeakenZorUntilWarIsDeclared(t *testing.T) {
	tb := revised(t, with(`"elites":0`, trio(`"allies":[1],"slain":1`, `"allies":[0],"slain":2`, `"slain":2`)))
	expect(t, "with an ally", "[0 0 1 1]", tb.Position().ZorsCards(0))
	expect(t, "betrayed", "[1 1 1 1]", tb.Do(1, "war 0").Position().ZorsCards(0))
}

func TestASlainEliteIsCountedAndZorsVictoryRalliesOthers(t *testing.T) {
	tb := revised(t, with(`"elites":1`, facing(holding("f20 w20", "l14"), ""))).Do(0, "attack m14", "commit f20 w20")
	expect(t, "elites and slain", "0 1", tb.Position().Elites, player(tb, 0).Slain)
	tb = fight(revised(t, with(`"elites":0`, facing(holding("", "l14"), "")), 1, 6), "attack m14")
	expect(t, "after a failed attack", "1 1 true", tb.Position().Elites, tb.Position().Report.Rallied, player(tb, 0).Pieces[Leader] == Nowhere)
}

func TestTheBetterBotsStartFromAVeteransMove(t *testing.T) {
	q, rng := revised(t, facing(`"ship":"",`+holding("", "g14", "g13"), `"tiles":[]`)).Ask(0, nil), rand.New(rand.NewPCG(1, 1))
	expect(t, "the beginner's", "buy axe", q.Easy(rng))
	for _, move := range []game.Move{q.Shortlist(rng)[0], q.Hunch(rng)} {
		if _, isCard := move.(Move).Ware.Deck(); move.(Move).Verb != Buy || !isCard {
			t.Errorf("a veteran plays %q, and does not save for the siege", move)
		}
	}
}

func TestAVeteranWithNoShipSavesForOne(t *testing.T) {
	for money, want := range map[string]string{"100": "end", "200": "buy ship"} {
		tb := revised(t, facing(`"ship":"","money":`+money, `"tiles":[]`))
		expect(t, "with $"+money, want, tb.Ask(0, nil).Hunch(game.Stream("marooned", "bots", 0)))
	}
}

func TestTheOddsAgreeWithDuelsFought(t *testing.T) {
	const duels = 1500
	lair := func(red string) string {
		return facing(`"ship":"e14",`+red+holding("w20 w19 s19", "ship", "ship"), holding("w18 w1 s1"))
	}
	canyon := func(elites, red string) string {
		return with(`"elites":`+elites, facing(`"slain":3,`+red+holding("w20 s19 f6", "l14"), ""))
	}
	cases := [][3]string{
		{lair(""), "d14", "w20 s19"},
		{lair(`"weapon":"w18",`), "d14", "w20"},
		{with(`"turn":{"foreseen":[0,1,0,0]}`, lair(`"weapon":"w18",`)), "d14", "w20 w19"},
		{with(`"turn":{"spied":[1]}`, lair(`"weapon":"w14",`)), "d14", "w20"},
		{canyon("0", ""), "m14", "w20 s19"},
		{allied(holding("", "l14"), `"loan":{"to":0,"card":"f16"}`), "m14", ""},
		{facing(`"weapon":"w16",`+holding("", "g14"), `"weapon":"w1","charms":["guarded"],`+holding("", "h14")), "h14", ""},
	}
	for _, weapon := range []string{"w1", "w8", "w13", "w14", "w16", "w18", "w19"} {
		wields := `"weapon":"` + weapon + `",`
		cases = append(cases, [3]string{canyon("1", wields), "m14", "f6"}, [3]string{canyon("0", wields), "m14", "w20 s19"})
	}
	rng := rand.New(rand.NewPCG(5, 6))
	for _, c := range cases {
		tb := revised(t, c[0]).Do(0, "attack "+c[1])
		if tb.Position().Battle.Defence.Seat != Nobody {
			tb.Do(1, "commit")
		}
		commit, _ := Game.Parse("commit " + c[2])
		v, q, played := tb.SeenBy(0), tb.Ask(0, nil), commit.(Move).Plays(1)[0]
		odds, won, lost := v.DuelOdds(v.Battle, 0, true, played), 0, 0
		if all := tb.Position(); all.DuelOdds(all.Battle, 0, true, played) != odds {
			t.Errorf("%s: the odds change with what is hidden", c[0])
		}
		for range duels {
			m := q.Sample(rng)
			if _, err := m.Apply(0, commit); err != nil {
				t.Fatal(err)
			}
			blows := game.StateOf[*State](m).Report.Duels[0]
			won, lost = won+when(blows[0].Beats(blows[1]), 1), lost+when(blows[1].Beats(blows[0]), 1)
		}
		if abs(won*100/duels-odds.Win) > 4 || abs(lost*100/duels-odds.Lose) > 4 {
			t.Errorf("%s: the odds are %v, but %d were won and %d lost of %d", c[0], odds, won, lost, duels)
		}
	}
}

func TestSuggestedCardsSpareResurrect(t *testing.T) {
	suggested := func(elites, hand string) []Card {
		v := revised(t, with(`"elites":`+elites, facing(`"slain":4,`+holding(hand, "l14"), ""))).Do(0, "attack m14").SeenBy(0)
		return v.Suggest(v.Battle, 0)[0]
	}
	if played := suggested("5", "s13 s11 f6 f7 f8 w6 w7"); slices.Contains(played, Resurrect) || len(played) < 3 {
		t.Errorf("against an elite it suggests %v", played)
	}
	expect(t, "against Zor, who answers each card with two", "[w20 f19]", suggested("0", "w20 f19 f16 s13 f1"))
}
