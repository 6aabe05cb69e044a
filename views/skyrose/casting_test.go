package skyrose

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	sky "quarterdeck/rules/skyrose"
)

func latest(t testing.TB, seats int, position string, dice ...int) *gametest.Table[*sky.View] {
	t.Helper()
	return gametest.Begin[*sky.View](t, sky.Game, gametest.Scene{Revision: sky.Game.Revision, Seats: seats, Position: position, Dice: dice})
}

// wholeDecks lists every card of the decks, for a hand in a position.
func wholeDecks(decks ...sky.Deck) string {
	var quoted []string
	for _, deck := range decks {
		for _, card := range deck.Cards() {
			quoted = append(quoted, `"`+card.String()+`"`)
		}
	}
	return strings.Join(quoted, ",")
}

// follow has a seat tap the link that holds each of the words, and gives the last board.
func follow(t *testing.T, m *game.Match, seat game.Seat, links ...string) boardtest.Page {
	t.Helper()
	page := boardtest.Show(t, Board, m, seat, "")
	for _, words := range links {
		// A name on a sheet is also on the map, in the labels of that player's pieces.
		pick, onSheet := page.Find(`.sky-sheet a:contains("` + words + `")`).Attr("data-pick")
		if !onSheet {
			pick = page.PickOf(words)
		}
		page = boardtest.Show(t, Board, m, seat, pick)
	}
	return page
}

func words(page boardtest.Page) string {
	return page.Prompt + " " + strings.Join(strings.Fields(page.Text()), " ")
}

func wantWords(t *testing.T, page boardtest.Page, all ...string) {
	t.Helper()
	for _, want := range all {
		if !strings.Contains(words(page), want) {
			t.Errorf("the pick %q does not say %q: %s", page.Pick, want, words(page))
		}
	}
}

func wantMove(t *testing.T, page boardtest.Page, move string) {
	t.Helper()
	if offered := page.Values("value"); !slices.Contains(offered, move) {
		t.Errorf("the pick %q offers %q, not %q", page.Pick, offered, move)
	}
}

func eachEffect(do func(card sky.Card, effect sky.Effect)) {
	for deck := range sky.Deck(sky.DeckCount) {
		for _, card := range deck.Cards() {
			if effect, has := sky.Numbers(sky.Game.Revision).Effect(card); has {
				do(card, effect)
			}
		}
	}
}

// everyTarget gives any card something to be cast at, before the move or after it.
const everyTarget = `{"elites":3,"gates":["h14","i14","j14"],"finds":[{"at":"g14","tile":"rope"}],"turn":{"moved":%v,"sea_roll":2,"land_roll":2},"players":[
	{"hand":["%v"],"ship":"e18","pieces":{"leader":"l14","soldier1":"g15","soldier2":"home","soldier3":"home"}},
	{"hand":["f1"],"points":20,"pieces":{"leader":"home","soldier1":"r14","soldier2":"home","soldier3":"home"}},
	{"hand":["f2"],"points":20}]}`

func TestEveryCardIsCastAtEveryTargetByTapping(t *testing.T) {
	eachEffect(func(card sky.Card, effect sky.Effect) {
		table := latest(t, 3, fmt.Sprintf(everyTarget, effect.Power == sky.Dash, card))
		casts := table.Position().Casts(0, card)
		if len(casts) == 0 {
			t.Errorf("%v has no target: %v", card, table.Position().MayCast(0, card))
			return
		}
		hand := follow(t, table.Match, 0, "Cast a card")
		wantWords(t, hand, card.Message().String(), effect.Face().String())
		open := boardtest.Show(t, Board, table.Match, 0, hand.Find(".sky-ready a").AttrOr("data-pick", ""))
		wantWords(t, open, effect.Rule().String())
		for _, cast := range casts {
			if len(casts) > 1 && !slices.Contains(open.Values("data-pick"), cast.String()) {
				t.Errorf("%q has no link", cast)
			}
		}
		move := casts[len(casts)-1].String()
		if len(casts) > 1 {
			open = boardtest.Show(t, Board, table.Match, 0, move)
		}
		wantMove(t, open, move)
		table.Do(0, move)
		after := boardtest.Show(t, Board, table.Match, 1, "")
		if herald := after.Find(".sky-herald").Text(); !strings.Contains(herald, effect.Face().String()) {
			t.Errorf("after %q a rival is shown %q", move, herald)
		}
		after.CheckSymbols()
	})
}

func TestAVictimSeesTheCastUntilTheyMove(t *testing.T) {
	table := latest(t, 3, `{"turn":{"seat":1},"players":[{},{"hand":["f16"]},{}]}`, slices.Repeat([]int{1}, 9)...)
	wantHerald := func(when string, seat game.Seat, want bool) {
		t.Helper()
		if shown := follow(t, table.Match, seat).Find(".sky-herald").Length() > 0; shown != want {
			t.Errorf("%s, seat %d is shown the cast: %v", when, int(seat), shown)
		}
	}
	table.Do(1, "cast f16 0", "end")
	wantHerald("in the next turn", 0, true)
	wantHerald("in the next turn", 2, false)
	table.Do(2, "end")
	wantHerald("as the victim's turn begins", 0, true)
	table.Do(0, "board leader")
	wantHerald("after the victim's move", 0, false)
	table.Do(0, "end")
	wantHerald("after the victim's turn", 0, false)
}

func TestACardThatCannotBeCastSaysWhy(t *testing.T) {
	m := latest(t, 2, `{"players":[{"hand":["s13"]},{"hand":["f19"]}]}`).Match
	if hand := follow(t, m, 0, "Cards"); hand.Find(".card-dimmed").Length() != 1 || hand.Find(".sky-ready").Length() != 0 {
		t.Error("a card with no target is not dimmed")
	}
	wantWords(t, follow(t, m, 0, "Cards", "Resurrect"), "needs your dead leader")
	wantWords(t, follow(t, m, 1, "Cards", "Crown of Ages"), "on your own turn")
}

const allies = `{"players":[{"allies":[1],"hand":["f9","w2"],"pieces":{"leader":"g14","soldier1":"home"}},
	{"allies":[0],"loan":{"to":0,"card":"w20"},"pieces":{"leader":"g13","soldier1":"home"}},{}]}`

func TestTheBoardAsksBeforeAnAllianceIsBroken(t *testing.T) {
	m := latest(t, 3, allies).Match
	wantWords(t, follow(t, m, 0, "Loaded Die", "Ben"), "breaks your alliance with Ben", "Break the alliance")
	wantWords(t, follow(t, m, 0, "Loaded Die", "Cat"), "starts a war with Cat")
	// The attack calls in the ally's card, so the odds must not count it.
	if attack := follow(t, m, 0, "Attack: g13"); strings.Contains(words(attack), "Rosethorn") || strings.Contains(words(attack), "100% to win") {
		t.Errorf("the attack counts on a lent card: %s", words(attack))
	}
}

func TestACardIsLentFromTheHandOrTheTradeTable(t *testing.T) {
	table := latest(t, 3, allies)
	wantMove(t, follow(t, table.Match, 0, "Cast a card", "Wood Axe", "Lend to Ben"), "lend 1 w2")
	wantMove(t, follow(t, table.Match, 0, "Trade", "Lend a card", "Loaded Die"), "lend 1 f9")
	wantWords(t, follow(t, table.Do(0, "lend 1 f9").Match, 2, "In play"), "Ben: Loaded Die", "Lent by Ann", "Ann: Rosethorn")
}

func TestWarIsDeclaredOutOfTurnOnlyWhereTheRulesAllow(t *testing.T) {
	ask := follow(t, latest(t, 3, allies).Match, 1, "Trade", "War")
	wantMove(t, ask, "war 0")
	wantWords(t, ask, "It ends your alliance", "Rosethorn comes back to your hand")
	if old := follow(t, begin(t, `{}`).Match, 1, "Trade"); slices.Contains(old.Values("data-pick"), "war 0") {
		t.Error("revision 1 offers war out of turn")
	}
}

func TestARazedPlayerIsToldThatTheArmyGoesHome(t *testing.T) {
	table := latest(t, 2, `{"players":[{},{"castle":false,"ship":"f14","pieces":{"leader":"g14"}}]}`, 1, 1, 1)
	wantWords(t, follow(t, table.Match, 1), "go home as your turn begins")
	wantWords(t, follow(t, table.Do(0, "end").Match, 1), "All came home", "Tap Store to rebuild")
}

func TestEachRevisionHasItsOwnRulesPage(t *testing.T) {
	old, page := boardtest.Render(t, Board.RulesAt(1)), boardtest.Render(t, Board.Rules())
	eachEffect(func(_ sky.Card, effect sky.Effect) {
		wantWords(t, page, effect.Face().String(), effect.Rule().String())
	})
	const departs = "departs from the rulebook"
	if got := strings.Count(old.Text(), departs); got != 4 || old.Find(".sky-effect").Length() > 0 || strings.Contains(page.Text(), departs) {
		t.Errorf("revision 1 admits %d departures and has %d effects", got, old.Find(".sky-effect").Length())
	}
	if strings.Contains(old.Text()+page.Text(), msg.Missing) {
		t.Error("a rule lacks its words")
	}
}
