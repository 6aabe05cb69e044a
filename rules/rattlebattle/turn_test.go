package rattlebattle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/game"
)

func raid(t *testing.T, cards string) table {
	t.Helper()
	return revised(t, setting{adventure: "spice-convoy", ships: skirmish, players: []string{cards, "sail"}})
}

func TestAPlayerTakesUpToThreeActionsInOneTurn(t *testing.T) {
	tb := raid(t, "sail sail sail cannon")
	tb.Do(0, "fire a1 red1", "sail a1 100 40").WaitsFor(0)
	tb.expect("actions left", tb.Position().Allowance(), "1")
	tb.Do(0, "sail a2 100 250").WaitsFor(1)
	tb.Do(1, "pass")
	tb.expect("a Sail was left, and yet the Battle came", tb.Position().Phase, "settle")

	tb = raid(t, "sail cannon")
	tb.Do(0, "fire a1 red1", "pass").WaitsFor(1)
	tb.logged("{0} ends their turn.")
	raid(t, "sail").Do(0, "sail a1 100 40").WaitsFor(1)
}

func TestTheBaronActsLastAndTheTitleGoesToTheRichest(t *testing.T) {
	tb := revised(t, setting{adventure: "whole-gale", ships: "a1 20 20 5, b1 20 90 5, c1 20 160 5", players: []string{"sail 3", "sail 4", "sail 4"}, fields: landed})
	tb.asks("1 act").Do(1, "pass").Do(2, "pass").Do(0, "pass")
	tb.expect("the first of the richest", tb.Position().Baron, "{1}")
	tb = revised(t, setting{adventure: "whole-gale", ships: "a1 20 20 5, b1 20 90 5", fields: `"baron":1,"turn":0`}).fight()
	tb.expect("a tie", tb.Position().Baron, "{1}")
}

func TestResigningInTheMiddleOfATurnPassesItOn(t *testing.T) {
	tb := revised(t, setting{adventure: "spice-convoy", ships: skirmish + ", c1 20 20 5", players: []string{"sail cannon", "sail", "sail"}})
	tb.Do(0, "fire a1 red1", "resign").WaitsFor(1)
}

func TestASailOfNoDistanceIsNeitherListedNorAccepted(t *testing.T) {
	scene := setting{adventure: "wrecked-ship", ships: "a1 7 7 5, a2 200 200 5, a3 63 95 5, green1 213 200 1", players: []string{"sail navigator figurehead", "sail"}}
	tb := revised(t, scene)
	for _, move := range []string{"sail a2 200 200", "sail a2 toward green1", "use navigator a2 toward green1", "sail a1 0 0", "sail a3 85 95"} {
		tb.Refuses(0, move, "where it lies")
	}
	v, q := tb.SeenBy(0), tb.Ask(0, nil)
	for i := range q.Count() - 1 {
		move := q.Move(i).(Move)
		if to, _ := v.Destination(0, move); to == v.Ship(move.Ship).Point {
			t.Errorf("%q is listed", move)
		}
	}
	begin(t, scene).Do(0, "sail a2 200 200")

	tb = revised(t, setting{adventure: "an-old-grudge", ships: "a1 140 113 5, b1 20 20 5"})
	tb.Do(0, "sail a1 toward kraken")
	tb.sank(Played, "a1")
}

func TestAnEnemyPaysTheBountyOfItsColour(t *testing.T) {
	for id, coins := range map[string]string{"spice-convoy": "[4 7]", "maelstrom": "[3 6]"} {
		tb := revised(t, setting{
			adventure: id, ships: "a1 20 20 cannon, red1 50 20 5, b1 200 200 5, green1 220 200 1, yellow1 240 200 2, jo 260 200 2", players: []string{"cannon", "sail"},
		})
		tb.Do(0, "fire a1 red1").Do(1, "pass")
		tb.logged("{0}’s Cannon fires, and sinks the red 5. The bounty is 3 coins.")
		tb.expect("coins, with one for a survivor only in Angry Ocean", tb.Position().Recap.Earned, coins)
	}
}

func TestTwoSailsAndOneOfEachOtherQuickCardAreReadiedAfterAnAdventure(t *testing.T) {
	tb := raid(t, "sail- sail- sail- cannon- cannon- navigator- monkey- pilot- siren- gunner- bosun- mortar- armor-")
	tb.Do(1, "pass")
	tb.logged("{0} readies 2 Sails, Cannon, Navigator, Powder Monkey, Pilot and Siren.")
	tb.expect("cards still spent", tb.player(0).count(func(g Gear) bool { return g.Spent }), "6")

	tb = raid(t, "cannon sail- bosun-")
	tb.Refuses(0, "sail a1 100 40", "spent for this adventure")
	tb.Refuses(0, "use bosun a1", "spent until the Port")
}

func TestTopsailsSpareOnlyASailThatOpensTheTurn(t *testing.T) {
	tb := raid(t, "sail topsails")
	tb.Do(0, "sail a2 20 120").WaitsFor(0)
	tb.Do(0, "sail a1 100 40").WaitsFor(1)
	raid(t, "sail cannon topsails").Do(0, "fire a1 red1", "sail a1 100 40").WaitsFor(1)
}

func TestTheSirenWeakensAndCutlassesGiveTwo(t *testing.T) {
	tb := revised(t, setting{adventure: "spice-convoy", ships: "a1 20 20 cannon, red1 150 20 5, green1 20 150 1, b1 270 270 5", players: []string{"siren siren cutlasses", "sail"}})
	tb.Do(0, "use siren a1 red1", "use siren a1 green1")
	tb.at("red1", "70 20")
	v := tb.Position()
	tb.expect("strengths", []int{v.Strength(tb.ship("red1")), v.Strength(tb.ship("green1")), v.Strength(tb.ship("a1"))}, "[3 0 2]")
}

func TestExactlyTheCardsThatChangedHaveNewText(t *testing.T) {
	var changed []Card
	for card := Sail; card < EndOfCards; card++ {
		if Numbers(1).Rule(card).String() != Numbers(2).Rule(card).String() {
			changed = append(changed, card)
		}
	}
	if want := []Card{Purser, Siren, Cutlasses, Topsails}; !slices.Equal(changed, want) {
		t.Errorf("got %v, want %v", changed, want)
	}
}

func TestTheStormBreaksOnceEveryPlayerHasTakenAFirstAction(t *testing.T) {
	scene := setting{adventure: "storm", ships: "a1 50 50 5, b1 200 50 5, green1 140 200 anchor", players: []string{"sail sail", "sail sail sail"}}
	tb := revised(t, scene)
	tb.Do(0, "sail a1 50 60", "sail a1 50 70")
	tb.expect("after the first player's turn", tb.kinds(), "[play]")
	tb.Do(1, "sail b1 200 60").WaitsFor(1)
	tb.expect("after the last player's first action", tb.kinds(), "[play shake]")
	tb.Do(1, "sail b1 toward green1")
	tb.expect("only once", tb.kinds(), "[play]")
	tb.expect("when all pass", revised(t, scene).fight().kinds()[:2], "[shake fight]")
}

func TestTheSwiftLineAdvancesBetweenTurnsEvenAfterAPass(t *testing.T) {
	tb := revised(t, setting{adventure: "swift-formation", ships: "a1 20 270 5, b1 260 270 5, c1 200 270 5, green1 140 24 1", players: []string{"sail", "sail sail", "sail"}})
	tb.Do(0, "pass").Do(1, "sail b1 260 260")
	tb.at("green1", "140 64")
	tb.Do(1, "sail b1 260 250")
	tb.at("green1", "140 104")
}

func TestTheKrakensActionsAreSharedEvenlyAndTheNextPlayerDropsAgain(t *testing.T) {
	scene := setting{
		adventure: "kill-the-kraken", ships: "a1 140 80 cannon, b1 200 140 cannon, a2 20 20 4, b2 260 20 4",
		players: []string{"cannon cannon cannon", "cannon cannon cannon"}, fields: `"actions":3`,
	}
	tb := revised(t, scene)
	tb.Do(0, "fire a1 kraken", "fire a1 kraken").WaitsFor(1)
	tb.Do(1, "fire b1 kraken")
	tb.expect("a coin a hit", []int{tb.player(0).Earned, tb.player(1).Earned}, "[2 1]")
	if !slices.Contains(tb.Log, "The Kraken drags down {0}’s 0, which lies nearest.") || !slices.Contains(tb.Log, "{1} rattles the dice and drops them into the box.") {
		t.Errorf("the log is %q", tb.Log)
	}
	tb = revised(t, scene)
	tb.Do(0, "pass")
	tb.expect("a pass is no action", tb.Position().Allowance(), "3")

	tb = revised(t, setting{adventure: "kill-the-kraken", players: []string{"sail- sail- bosun-", "sail-"}, dice: slices.Repeat([]int{1}, 15)})
	tb.Do(1, "send 5").Do(0, "send 5")
	tb.expect("Parts, hit points and actions", []int{tb.player(0).Ready(Sail), tb.player(0).Ready(Bosun), tb.Position().Kraken, tb.Position().Actions}, "[2 0 6 3]")
}

func TestThePrintedThrowsAndTheRulerStillGoInTurn(t *testing.T) {
	send := func(s setting) table {
		tb := revised(t, s)
		tb.Do(1, "send 3").Do(0, "send 3")
		return tb
	}
	tb := send(setting{adventure: "maelstrom", fields: `"baron":1`})
	tb.asks("1 throw").Do(1, "throw 20 20")
	tb.asks("0 throw").Do(0, "throw 200 200")
	tb.asks("0 act")
	send(setting{adventure: "battle-in-the-straits"}).asks("1 ruler")
	tb = send(setting{adventure: "traitor-among-us", players: []string{"sail 2", "sail 1"}})
	tb.Do(1, "throw 50 50", "throw 50 50", "throw 50 50")
	tb.asks("0 throw")
	revised(t, setting{adventure: "rum-runners", ships: "a1 20 20 5, rum 250 250 wheel", players: []string{"sail 2", "sail 3"}, fields: landed}).asks("0 rum")
}

func TestEasySailsIntoRangeAndFiresInOneTurnOrMakesDoWithout(t *testing.T) {
	tb := revised(t, setting{adventure: "spice-convoy", ships: "a1 20 20 cannon, a2 200 200 5, b1 270 270 2, red1 130 20 5", players: []string{"sail cannon", "sail"}})
	rng := rand.New(rand.NewPCG(1, 2))
	tb.expect("barred from sailing", tb.Ask(0, nil).Without([]string{"sail"}).Easy(rng), "pass")
	choose := func() (game.Move, string) {
		q := tb.Ask(0, nil)
		move := q.Easy(rng)
		return move, q.Hint(move).String()
	}
	move, hint := choose()
	tb.expect("first", hint, "Move {0}’s 0 with the Sail toward the red 5, to fire at it in this same turn.")
	tb.Do(0, move.String())
	_, hint = choose()
	tb.expect("then", hint, "Fire the Cannon from {0}’s 0 at the red 5: this ship pays 3 coins.")
}
