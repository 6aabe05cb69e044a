package skyrose

import (
	"slices"
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestEachKingdomStartsWithItsLeaderMoneyTilesAndCards(t *testing.T) {
	tb := gametest.Begin[*View](t, Game, gametest.Scene{Seats: 4, Dice: []int{5}})
	for seat, want := range []string{"Baskul 600 [camel camel]", "Ironcat 500 [boat boat]", "Sares 500 [axe axe]", "Konu 500 [horse horse]"} {
		p := player(tb, game.Seat(seat))
		expect(t, "leader, money and tiles", want, p.Kingdom.Leader(), p.Money, p.Tiles.List())
		expect(t, "cards, pieces at home, castle and ship", "[2 2 2 2] 6 true true", MixOf(p.Hand), p.Pieces.At(p.Home()).Len(), p.Castle, p.Ship.Serves(p.Home()))
	}
}

func TestPlayersChooseTheirKingdoms(t *testing.T) {
	tb := gametest.Begin[*View](t, Game, gametest.Scene{Options: map[string]any{"kingdoms": "purple,green"}})
	expect(t, "homes", "x26 x2", player(tb, 0).Home(), player(tb, 1).Home())
}

func TestEveryHomeLiesAlikeToTheBeachAndTheMonsters(t *testing.T) {
	for _, kingdom := range Kingdoms {
		nearest := map[Shade]int{White: 99, LightGrey: 99, DarkGrey: 99, Black: 99}
		for _, lair := range Numbers(1).Lairs {
			nearest[lair.Shade] = min(nearest[lair.Shade], harbours[kingdom][0].Distance(lair.At))
		}
		shoreToBeach := kingdom.Home().Distance(Castle) - 1 - int(Beach)
		expect(t, kingdom.String(), "10 map[white:10 light grey:11 dark grey:11 black:10]", shoreToBeach, nearest)
	}
}

func TestEachDeckHasTwentyNamedCardsWithSkewedPoints(t *testing.T) {
	var titles []string
	for deck := range Deck(DeckCount) {
		var points []int
		for _, card := range deck.Cards() {
			titles, points = append(titles, card.Title()), append(points, Numbers(1).Points(card))
		}
		expect(t, deck.String(), "[1 1 1 1 1 2 2 2 2 2 3 3 3 4 4 6 6 8 10 12]", points)
	}
	for i, sigil := range []string{"Fire Jackal", "Water Wicked", "Earth Beast", "Air Axe"} {
		expect(t, "the sigil and its deck", sigil+" creature", Kingdoms[i].Sigil(), Kingdoms[i].Creature().Deck())
	}
	slices.Sort(titles)
	expect(t, "titles, and the spell", "80 Resurrect spell", len(slices.Compact(titles)), Resurrect.Title(), Resurrect.Deck())
}

func TestOneTileOfEachKindLiesFaceDownThreeOfThemOnTheBeach(t *testing.T) {
	tb := begin(t, "")
	var kinds Stock
	onBeach := 0
	for i, find := range tb.Position().Finds {
		if kinds[find.Tile]++; find.At.Terrain() == Beach {
			onBeach++
		}
		expect(t, "a player sees", "?", tb.SeenBy(0).Finds[i].Tile)
	}
	expect(t, "finds", "[axe horse boat camel rope] 3", kinds.List(), onBeach)
}

func TestATurnBeginsWithIncomeAndTheCardDie(t *testing.T) {
	tb := begin(t, `{}`, 2, 11, 4).Do(0, "end")
	turn := tb.Position().Turn
	expect(t, "money, cards and rolls", "600 [0 1 0 0] 11 4", player(tb, 1).Money, MixOf(player(tb, 1).Hand), turn.SeaRoll, turn.LandRoll)
	tb.Refuses(1, "draw spell", "had this turn's card")
}

func TestTwoFacesOfTheCardDieGiveAChoiceOfDecks(t *testing.T) {
	for _, face := range []int{5, 6} {
		tb := begin(t, `{}`, face).Do(0, "end")
		tb.Refuses(1, "end", "choose a deck")
		expect(t, "cards", "[0 0 0 1]", MixOf(player(tb.Do(1, "draw spell"), 1).Hand))
	}
}

func TestAnEmptyDeckGivesAndSellsNothing(t *testing.T) {
	for _, face := range []int{1, 6} {
		tb := begin(t, `{"decks":[[],[],[],[]]}`, face).Do(0, "end")
		expect(t, "hand", "[]", player(tb, 1).Hand)
		tb.Refuses(1, "buy fortune", "empty")
	}
}

func TestTheStoreChargesThePrintedPrices(t *testing.T) {
	for ware, left := range map[string]string{"rope": "0", "axe": "0", "spell": "400", "soldier": "400", "ship": "300", "castle": "300"} {
		tb := begin(t, facing(`"ship":"","castle":false,"pieces":{"leader":"home"}`, "")).Do(0, "buy "+ware)
		expect(t, ware, left, player(tb, 0).Money)
	}
	begin(t, facing(`"money":475`, "")).Refuses(0, "buy rope", "costs $500, and you have $475")
}

func TestSoldiersAndShipsAppearAtHomeUpToFiveAndOne(t *testing.T) {
	p := player(begin(t, facing(`"ship":"","pieces":{"leader":"g14"}`, `"ship":"c25"`)).Do(0, "buy soldier", "buy ship"), 0)
	expect(t, "soldier and ship", "b26 true true", p.Pieces[Soldier1], p.Ship.Serves(p.Home()), p.Ship.String() != "c25")
	tb := begin(t, `{}`)
	tb.Refuses(0, "buy soldier", "all five")
	tb.Refuses(0, "buy ship", "already have")
	tb.Refuses(0, "buy castle", "still stands")
}

func TestResurrectReturnsALeaderOrASoldierHome(t *testing.T) {
	for _, piece := range []Piece{Leader, Soldier2} {
		tb := begin(t, facing(`"hand":["s13"],"pieces":{"soldier1":"home"}`, ""))
		tb.Refuses(0, "resurrect soldier1", "dead")
		tb.Refuses(0, "resurrect undead1", "dead")
		tb.Do(0, "resurrect "+piece.String())
		expect(t, "place, and the deck's last card", "b26 s13", player(tb, 0).Pieces[piece], tb.Position().Decks[Spell][DeckSize-1])
		tb.Refuses(0, "resurrect soldier3", "do not hold")
	}
}

func TestATurnHasOneMoveOneTileAndOneAttackInAnyOrder(t *testing.T) {
	tb := begin(t, facing(`"tiles":["axe","axe"],"pieces":{"leader":"g14"}`, `"pieces":{"leader":"g13"}`), 3, 3)
	fight(tb, "attack g13").Do(0, "buy weapon", "place h14", "sail d25")
	tb.Refuses(0, "march leader h14", "already moved")
	tb.Refuses(0, "place h14", "already placed")
	tb.Refuses(0, "attack g13", "already attacked")
}

func TestTheLastRoundEndsTheMatchByPointsThenRingsThenMoney(t *testing.T) {
	for _, blue := range []string{`"points":125`, `"points":120,"opened":["axe","boat"]`, `"points":120,"opened":["rope"],"money":900`} {
		tb := begin(t, with(`"round":24`, facing(`"points":120,"opened":["axe"],"money":800`, blue)))
		pass(tb, 0)
		expect(t, blue, "[{1}] true", tb.Winners(), tb.Ending().Capped)
	}
}

func TestWhenTheHourIsUpTheRoundIsFinished(t *testing.T) {
	tb := begin(t, facing(`"points":5`, "")).Do(game.Host, game.TimeUp)
	pass(tb, 1)
	tb.WaitsFor(1)
	expect(t, "winners", "[{0}]", tb.Do(1, "end").Winners())
}

func TestAloneOnlyTakingTheCastleWins(t *testing.T) {
	scene := gametest.Scene{Seats: 1, Position: `{"round":24,"elites":0,"players":[{"points":90,"pieces":{"leader":"l14"}}]}`, Dice: []int{6, 1}}
	lost := gametest.Begin[*View](t, Game, scene).Do(0, "end")
	won := fight(gametest.Begin[*View](t, Game, scene), "attack m14")
	expect(t, "winners", "true [] [{0}]", lost.Over(), lost.Winners(), won.Winners())
}

func TestNobodyIsEliminated(t *testing.T) {
	tb := begin(t, facing("", `"money":0,"castle":false,"ship":"","pieces":{}`))
	pass(tb, 1)
	expect(t, "the new soldier", "b2", player(tb.Do(1, "buy soldier"), 1).Pieces[Soldier1])
}

func TestResigningCallsOffABattle(t *testing.T) {
	tb := gametest.Begin[*View](t, Game, gametest.Scene{Seats: 3, Position: facing(`"pieces":{"leader":"g14"}`, `"pieces":{"leader":"g13"}`)})
	tb.Do(0, "attack g13").Do(1, game.Resign).WaitsFor(0)
	tb.Do(0, "march leader g13", "end").WaitsFor(2)
}

func TestANewPlayerIsAlwaysGivenAGoal(t *testing.T) {
	for red, want := range map[string]string{
		``: "Put two pieces aboard your ship.",
		`"ship":"f14","pieces":{"leader":"ship"}`:   "Land on the beach.",
		`"pieces":{"leader":"h14"}`:                 "Buy a horse tile for the Mortal Mountains.",
		`"tiles":["axe"],"pieces":{"leader":"g14"}`: "Place your axe tile to open the Frightful Forest.",
		`"castle":false`:                            "Rebuild your castle at the store for $200.",
	} {
		expect(t, red, want, begin(t, facing(red, "")).SeenBy(0).Goal(0))
	}
}

func TestAdviceCountsOneOfAThingInTheSingular(t *testing.T) {
	last := begin(t, with(`"elites":1`, facing(`"hand":["w20"],"pieces":{"leader":"l14"}`, "")))
	expect(t, "one elite", "Attack the castle: 1 of its elites stands before Zor.", last.SeenBy(0).NextGoal(0))

	battle := begin(t, skirmish).Do(0, "attack g13").SeenBy(0)
	for played, want := range map[string]string{
		"commit f1":     "Play Bent Penny: it adds 1 Battle Point.",
		"commit w20":    "Play Rosethorn: it adds 12 Battle Points.",
		"commit w20 f1": "Play Bent Penny and Rosethorn: they add 13 Battle Points.",
	} {
		move, err := Parse(strings.Fields(played))
		if err != nil {
			t.Fatal(err)
		}
		expect(t, played, want, hint(battle, 0, move))
	}
}
