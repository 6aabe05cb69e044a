package skyrose

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"quarterdeck/rules/game"
)

// allied makes red and blue allies, with green looking on.
func allied(red, blue string) string { return trio(`"allies":[1],`+red, `"allies":[0],`+blue, "") }

func TestAlliesPassThroughEachOtherUntilTheyAreAtWar(t *testing.T) {
	position := with(`"gates":["h14"],"turn":{"sea_roll":2}`, allied(`"ship":"a20",`+holding("", "g14"), `"ship":"b20",`+holding("", "h14")))
	tb := revised(t, position)
	tb.Refuses(0, "march leader h14", "stands there")
	tb.Refuses(0, "sail b20", "taken")
	revised(t, position).Do(0, "march leader h13")
	revised(t, position).Do(0, "sail c20")
	tb.Do(1, "war 0").Refuses(0, "march leader h13", "none is open")
	tb.Refuses(0, "sail c20", "beyond")
}

func TestALentCardFightsUnaskedAndPaysItsLender(t *testing.T) {
	tb := revised(t, with(decks("w5"), allied(holding("w20 f1"), `"ship":"e14",`+holding("", "ship"))), 1, 1, 1, 1, 1)
	tb.Refuses(0, "lend 2 w20", "only to an ally")
	tb.Refuses(0, "lend 1 w19", "do not hold")
	tb.Do(0, "lend 1 w20").Refuses(0, "lend 1 f1", "one card at a time")
	tb.Do(0, "end").Do(1, "attack d14").WaitsFor(1)
	blows := tb.Do(1, "commit").Position().Report.Duels[0]
	expect(t, "the duel, which the monster does not mirror", "16 [w20] []", blows[0].Score, blows[0].Lent, blows[1].Cards)
	expect(t, "the lender", "12 [f1 w5] [w20]", player(tb, 0).Points, player(tb, 0).Hand, tb.Position().Decks[Weapon])
}

func TestALoanShowsItsCardAndNoOther(t *testing.T) {
	tb := revised(t, with(decks("w19"), allied(holding("w20 f1"), holding("", "l14"))), 1, 1, 1).Do(0, "lend 1 w20")
	v := tb.SeenBy(game.Spectator)
	expect(t, "in public", "w20 [?] [?]", v.Players[0].Loan.Card, v.Players[0].Hand, tb.SeenBy(1).Players[0].Hand)
	played, err := tb.Do(0, "end").Do(1, "attack m14").Play(1, "commit")
	expect(t, "the lender's reward", "<nil> [f1 w19] [? ?]", err, player(tb, 0).Hand, tb.SeenBy(1).Players[0].Hand)
	told := false
	for _, event := range played.Events {
		if strings.Contains(event.Text, "Sunsplitter") && !strings.Contains(event.Text, "Rosethorn") {
			if told = true; event.VisibleTo(1) || event.VisibleTo(game.Spectator) {
				t.Errorf("others read %q", event.Text)
			}
		}
	}
	expect(t, "the lender is told", "true", told)
}

const lendsRosethorn = `"loan":{"to":0,"card":"w20"}`

func TestWarCallsInALoanEvenInABattle(t *testing.T) {
	tb := revised(t, allied(holding("", "l14"), lendsRosethorn)).Do(0, "attack m14").Do(1, "war 0").Do(0, "commit")
	expect(t, "card", "[] [w20]", tb.Position().Report.Duels[0][0].Lent, player(tb, 1).Hand)
}

func TestAnAttackOrAHostileCardOrResigningCallsInALoan(t *testing.T) {
	position := allied(holding("f9", "g14"), lendsRosethorn+","+holding("", "h14"))
	for _, move := range []string{"attack h14", "cast f9 1", "resign"} {
		expect(t, move, "true", slices.Contains(player(revised(t, position).Do(0, move), 1).Hand, Weapon.Card(20)))
	}
	v := revised(t, position).SeenBy(0)
	b, _ := v.PlanAttack(0, AttackMove(HexAt(-10, 0), nil))
	expect(t, "so the odds leave it out", "3", v.Strength(b, 0, true, nil))
}

func TestTheEasyBotProposesUsesAndBreaksAnAlliance(t *testing.T) {
	const idle = `"turn":{"moved":true,"attacked":true},"round":3,`
	red := `"money":0,"tiles":[],"ship":"",` + holding("f6", "k14")
	for want, position := range map[string]string{
		"ally 2":    with(idle+`"elites":5`, trio(red, holding("", "n14"), "")),
		"lend 1 f6": with(idle+`"elites":5`, allied(red, holding("", "n14"))),
		"war 1":     with(idle+`"elites":0`, allied(red+`,"loan":{"to":1,"card":"w20"}`, holding("", "n14"))),
	} {
		expect(t, "move", want, revised(t, position).Ask(0, nil).Easy(rand.New(rand.NewPCG(1, 1))))
	}
}

func TestAPlayerWhoHasMovedDoesNotSeemToLeadThoseYetToMove(t *testing.T) {
	// Red is ahead only by the income that green has yet to collect.
	n := revised(t, with(`"turn":{"seat":1}`, trio(`"money":600`, "", `"money":500`))).SeenBy(1).novice(1)
	expect(t, "red and green lead", "false true", n.leads(0), n.leads(2))
}
