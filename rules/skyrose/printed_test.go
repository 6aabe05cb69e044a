package skyrose

import (
	"testing"

	"quarterdeck/rules/game"
)

// These are the printed rules that revision 1 departs from.

func TestAnInvadedArmyMustReturnAndRebuild(t *testing.T) {
	position := facing(`"ship":"b5","pieces":{"leader":"ship","soldier1":"home"}`, `"ship":"f14","pieces":{"leader":"l14","soldier1":"ship"}`)
	tb := revised(t, position)
	tb.Do(0, "sail b4", "attack b2")
	expect(t, "until its turn the army stays", "false l14", player(tb, 1).Castle, player(tb, 1).Pieces[Leader])
	pass(tb, 1)
	blue := player(tb, 1)
	expect(t, "all are home", "b2 b2 true", blue.Pieces[Leader], blue.Pieces[Soldier1], blue.Ship.Serves(blue.Home()))
	tb.Refuses(1, "board leader", "rebuilt")
	tb.Do(1, "buy castle", "board leader")

	old := begin(t, position)
	old.Do(0, "sail b4", "attack b2")
	pass(old, 1)
	expect(t, "in revision 1", "l14", player(old, 1).Pieces[Leader])
}

func TestNoCastleIsBoughtWhileAPieceIsAbroad(t *testing.T) {
	position := facing(`"castle":false,"pieces":{"leader":"ship","soldier1":"home"}`, "")
	tb := revised(t, position)
	tb.Refuses(0, "buy castle", "back on your home island")
	tb.Do(0, "land leader b26", "buy castle")
	begin(t, position).Do(0, "buy castle")
}

func TestWarMayBeDeclaredAtAnyTime(t *testing.T) {
	position := trio(holding("", "g14"), holding("", "h14"), "")
	tb := revised(t, position)
	tb.Do(0, "ally 2").Do(1, "war 2").Do(2, "war 0")
	expect(t, "off turn, and with an offer open", "[0 1]", seatsOf(player(tb, 2).Enemies))
	tb.Refuses(1, "war 2", "already at war")
	tb.Refuses(1, "war 1", "another player")
	tb.Refuses(1, "ally 0", game.ErrNotAsked.Error())

	tb.Do(2, "accept 0").Do(0, "attack h14", "commit", "war 2")
	tb.WaitsFor(1)
	expect(t, "in a battle", "[1 2]", seatsOf(player(tb, 0).Enemies))

	begin(t, facing("", "")).Refuses(1, "war 0", game.ErrNotAsked.Error())
}

func TestAMonsterPlaysCardsFromTheTopOfTheDecks(t *testing.T) {
	tb := revised(t, with(decks("w3 w4 s20 s1 f9"), facing(`"ship":"e14",`+holding("w20 s2 c1", "ship", "ship"), "")))
	tb.Do(0, "attack d14", "commit w20 s2 c1")
	v := tb.Position()
	expect(t, "its cards, none from an empty deck", "[w3 s20]", v.Report.Duels[0][1].Cards)
	expect(t, "all go underneath", "[[f9] [w4 w3 w20] [c1] [s1 s20 s2]]", v.Decks)
}

func TestALonePassengersLostFightDestroysTheShip(t *testing.T) {
	// Rosethorn saves the leader from the monster's 10, but the monster wins with the Sunsplitter.
	fought := func(places ...string) *Player {
		tb := revised(t, with(decks("w19"), facing(`"ship":"e14",`+holding("w20", places...), "")), 1, 6)
		return player(tb.Do(0, "attack d14", "commit w20"), 0)
	}
	alone, escorted := fought("ship"), fought("ship", "ship")
	expect(t, "the survivor goes home", "true b26", alone.Ship == Nowhere, alone.Pieces[Leader])
	expect(t, "with two aboard", "e14 ship", escorted.Ship, escorted.Pieces[Leader])
}

func seatsOf(set Set[game.Seat]) (seats []int) {
	for seat := range set.All() {
		seats = append(seats, int(seat))
	}
	return seats
}
