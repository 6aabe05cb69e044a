package skyrose

import (
	"slices"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestTilesArmiesAndMoneyAreTraded(t *testing.T) {
	tb := begin(t, facing(`"pieces":{"pirate1":"g14"}`, "")).Do(0, "offer 1 camel pirate1 for boat $125").Do(1, "accept 0")
	red, blue := player(tb, 0), player(tb, 1)
	expect(t, "red", "625 [boat camel] true", red.Money, red.Tiles.List(), red.Pieces[Pirate1] == Nowhere)
	expect(t, "blue", "375 [boat camel] ship", blue.Money, blue.Tiles.List(), blue.Pieces[Pirate1])
}

func TestAnArmyWithNoFreeBerthAppearsAtHome(t *testing.T) {
	tb := begin(t, facing(`"pieces":{"undead2":"home"}`, `"pieces":{"leader":"ship","soldier1":"ship"}`)).Do(0, "offer 1 undead2 for nothing").Do(1, "accept 0")
	expect(t, "the army", "b2", player(tb, 1).Pieces[Undead2])
}

func TestSoldiersLeadersAndCardsAreNotTraded(t *testing.T) {
	for _, goods := range []string{"leader", "soldier1", "w1"} {
		begin(t, `{}`).Refuses(0, "offer 1 "+goods+" for $100", "cannot be traded")
	}
	begin(t, `{}`).Refuses(0, "offer 1 $10 for boat", "coins of $25")
}

func TestAnOfferBlocksNobodyAndLeavesTheTurnsQuestionAlone(t *testing.T) {
	tb := begin(t, `{}`)
	before, _ := tb.PromptFor(0)
	tb.Do(0, "offer 1 camel for boat").WaitsFor(0)
	asked, _ := tb.PromptFor(1)
	tb.Do(0, "offer 1 $25 for boat")
	again, _ := tb.PromptFor(1)
	tb.Refuses(1, "buy rope", "out of turn")
	after, _ := tb.Do(1, "decline 0").PromptFor(0)
	expect(t, "optional, a new question, the same turn", "true true true", asked.Optional, again != asked, after == before)
}

func TestThatAnOfferWasMadeIsPublicButItsTermsArePrivate(t *testing.T) {
	tb := gametest.Begin[*View](t, Game, gametest.Scene{Seats: 3, Position: `{}`})
	played, err := tb.Play(0, "offer 1 camel for boat")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "terms", "camel for boat ? ?", tb.SeenBy(1).Offers[0].Terms, tb.SeenBy(2).Offers[0].Terms, tb.SeenBy(game.Spectator).Offers[0].Terms)
	expect(t, "a third player's log", "[{{0} offers {1} a trade. [] {0} offers {1} a trade.}]", slices.DeleteFunc(played.Events, func(e game.Event) bool { return !e.VisibleTo(2) }))
}

func TestAnOfferThatCanNoLongerBePaidIsRefusedAndNothingChangesHands(t *testing.T) {
	tb := begin(t, `{}`).Do(0, "offer 1 camel $500 for boat", "buy weapon")
	tb.Refuses(1, "accept 0", "{0} cannot pay $500, having only $400")
	expect(t, "blue", "500 [boat boat]", player(tb, 1).Money, player(tb, 1).Tiles.List())
	tb.Refuses(0, "offer 1 camel for rope", "short of a rope tile")
}

func TestAnArmyCannotBeTradedOutOfABattle(t *testing.T) {
	begin(t, facing(`"pieces":{"pirate1":"l14"}`, "")).Do(0, "offer 1 pirate1 for $100", "attack m14").Refuses(1, "accept 0", "until the battle is over")
}

func TestAnOfferLapsesAfterTheOtherPlayersTurnOrIsWithdrawn(t *testing.T) {
	tb := begin(t, `{}`).Do(0, "offer 1 camel for boat")
	pass(tb, 1)
	expect(t, "can accept in their own turn", "true", slices.Contains(tb.Moves(1), "accept 0"))
	pass(tb, 0)
	expect(t, "offers", "[] []", tb.Position().Offers, tb.Do(0, "ally 1", "withdraw 1").Position().Offers)
}

func TestATurnHasThreeOffers(t *testing.T) {
	begin(t, `{}`).Do(0, "offer 1 $25 for boat", "offer 1 $50 for boat", "ally 1").Refuses(0, "offer 1 $75 for boat", "3 offers")
}

func TestWarNeedsOneSideAndPeaceBothWhichMakesAllies(t *testing.T) {
	tb := begin(t, `{}`).Do(0, "war 1", "ally 1")
	expect(t, "at war", "true true", player(tb, 0).Enemies.Has(1), tb.SeenBy(game.Spectator).Players[1].Enemies.Has(0))
	tb.Do(1, "accept 0")
	expect(t, "allied, and at war", "true false", player(tb, 0).Allies.Has(1), player(tb, 0).Enemies.Has(1))
	expect(t, "allied after a new war", "false", player(tb.Do(0, "war 1"), 1).Allies.Has(0))
}

func TestAlliesDoNotShareAVictory(t *testing.T) {
	tb := begin(t, with(`"elites":0`, facing(`"allies":[1],"pieces":{"leader":"l14"}`, `"allies":[0]`)), 6, 1)
	expect(t, "winners", "[{0}]", fight(tb, "attack m14").Winners())
}
