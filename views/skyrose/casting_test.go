package skyrose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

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

func TestADefenderIsShownTheRaidersWeaponAndHand(t *testing.T) {
	table := latest(t, 2, `{"players":[{"hand":["w14","f1","f2","f3","c1","s1"],"ship":"c3","pieces":{"leader":"ship","soldier1":"home"}},
		{"hand":["f20"],"ship":"f14","pieces":{"soldier1":"home"}}]}`).Do(0, "cast w14", "attack b2", "commit")
	defence := follow(t, table.Match, 1)
	wantWords(t, defence, "raids your home", "if they play 3 of 5 cards")
	if arena := defence.Find(".sky-arena").Text(); !strings.Contains(arena, "Frost Lance") {
		t.Errorf("the odds stand without the raider's weapon: %s", arena)
	}
	if after := follow(t, table.Do(1, "commit").Match, 1); after.Find(".sky-overlay").Length() > 0 {
		t.Error("a spent weapon is still shown as in play")
	}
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
	wantWords(t, follow(t, table.Do(0, "lend 1 f9").Match, 2, "Cards in play"), "Ben: Loaded Die", "Lent by Ann", "Ann: Rosethorn")
}

func TestWarIsDeclaredOutOfTurnOnlyWhereTheRulesAllow(t *testing.T) {
	ask := follow(t, latest(t, 3, allies).Match, 1, "Trade", "War")
	wantMove(t, ask, "war 0")
	wantWords(t, ask, "It ends your alliance", "Rosethorn comes back to your hand")
	if old := follow(t, begin(t, 2, `{}`).Match, 1, "Trade"); slices.Contains(old.Values("data-pick"), "war 0") {
		t.Error("revision 1 offers war out of turn")
	}
}

const beforeTheCastle = `{"elites":0,"players":[{"allies":[1],"hand":["w16","f19"],"pieces":{"leader":"l14","soldier1":"home"}},{"allies":[0],"loan":{"to":0,"card":"w2"}}]}`

func TestASiegeIsForetoldArmedAndReported(t *testing.T) {
	table := latest(t, 2, beforeTheCastle, 1, 6)
	attack := follow(t, table.Match, 0, "Attack: m14")
	wantWords(t, attack, fmt.Sprintf("Zor draws %d cards", total(table.Position().ZorsCards(0))), "is answered with", "If he wins")
	wantMove(t, attack, "cast w16")
	// With the weapon in hand, the same attack is offered again.
	wantMove(t, follow(t, table.Do(0, "cast w16").Match, 0), "attack m14")
	v := table.Do(0, "attack m14").Position()
	choice := boardtest.Show(t, Board, table.Match, 0, "commit f19")
	wantWords(t, choice, "give up their effects", fmt.Sprintf("%d%% to win", v.DuelOdds(v.Battle, 0, true, []sky.Card{sky.Fortune.Card(19)}).Win))
	wantWords(t, follow(t, table.Do(0, "commit").Match, 0), "Ann: Flame Blade", "lent", "Zor rallies")
}

func TestAWeaponLeadsBackToTheChoiceOfFoes(t *testing.T) {
	table := latest(t, 2, `{"turn":{"moved":true},"players":[{"hand":["w16"],"pieces":{"leader":"g14","soldier1":"home"}},
		{"pieces":{"leader":"g13","soldier1":"g15","soldier2":"home"}}]}`)
	wantWords(t, follow(t, table.Match, 0), "Attack, or end your turn")
	wantWords(t, follow(t, table.Do(0, "cast w16").Match, 0), "Tap a red space")
}

func TestEveryResultAddsUp(t *testing.T) {
	const duel = `{"players":[{"allies":[2],"weapon":"%v","hand":["f20","f1"],"pieces":{"leader":"g14","soldier1":"home"}},
		{"charms":["guarded"],"hand":["c20"],"pieces":{"leader":"g13","soldier1":"home"}},{"allies":[0],"loan":{"to":0,"card":"s15"}}]}`
	eachEffect(func(weapon sky.Card, _ sky.Effect) {
		if weapon.Deck() != sky.Weapon {
			return
		}
		table := latest(t, 3, fmt.Sprintf(duel, weapon)).Do(0, "attack g13", "commit f1 f20").Do(1, "commit c20")
		blows := boardtest.Show(t, Board, table.Match, 2, reportSheet).Find(".sky-blow")
		if blows.Length() != 2 {
			t.Fatalf("the report has %d sides", blows.Length())
		}
		for side, blow := range blows.EachIter() {
			fought := table.Position().Report.Duels[0][side]
			sum := fought.Die
			blow.Find(".sky-badge, .sky-mini b, .sky-bonus").Each(func(_ int, term *goquery.Selection) {
				points, _ := strconv.Atoi(term.Text()) // A term that is no number spoils the sum.
				sum += points
			})
			if sum != fought.Score || blow.Find(".sky-total b").Text() != strconv.Itoa(sum) {
				t.Errorf("with %v, side %d shows terms that make %d, and scored %d", weapon, side, sum, fought.Score)
			}
		}
	})
}

func TestARazedPlayerIsToldThatTheArmyGoesHome(t *testing.T) {
	table := latest(t, 2, `{"players":[{},{"castle":false,"ship":"f14","pieces":{"leader":"g14"}}]}`, 1, 1, 1)
	wantWords(t, follow(t, table.Match, 1), "go home as your turn begins")
	wantWords(t, follow(t, table.Do(0, "end").Match, 1), "All came home", "Rebuild")
}

func TestWhatIsScriedReachesOnlyItsCaster(t *testing.T) {
	const position = `{"finds":[{"at":"s14","tile":"%s"}],"players":[{"hand":["s5","s10"],"charms":["scouting"]},{"hand":["%v"]},{}]}`
	pages := func(viewer game.Seat, tile, held, seed string) (all string) {
		scene := gametest.Scene{Revision: sky.Game.Revision, Seats: 3, Position: fmt.Sprintf(position, tile, held), Seed: seed}
		table := gametest.Begin[*sky.View](t, sky.Game, scene).Do(0, "cast s5", "cast s10 1")
		for _, pick := range []string{"", effectsSheet, storeSheet, scoreSheet, tradeSheet, "cast w19", "lend 0 w19", "about s14"} {
			page := boardtest.Show(t, Board, table.Match, viewer, pick)
			all += page.Prompt + page.HTML
		}
		return all
	}
	for _, viewer := range []game.Seat{2, game.Spectator} {
		if pages(viewer, "axe", "w2", "one") != pages(viewer, "rope", "w19", "two") {
			t.Errorf("a hand, a deck or a face-down tile shows to viewer %d", int(viewer))
		}
	}
	if pages(1, "axe", "w2", "one") != pages(1, "rope", "w2", "two") {
		t.Error("a deck or a face-down tile shows to the player who is spied on")
	}
	seen := pages(0, "rope", "w19", "one")
	if !strings.Contains(seen, "Sunsplitter") || !strings.Contains(seen, "A face-down rope tile") || seen == pages(0, "rope", "w19", "two") {
		t.Error("the caster is not shown the hand, the tile and the decks")
	}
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
