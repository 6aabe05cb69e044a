package rattlebattle

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	rb "quarterdeck/rules/rattlebattle"
)

// budget is the board's share of an update's 15 KB, compressed.
const budget = 10000

const skirmish = `{"adventure":"whole-gale","players":[{"cards":[{"card":"sail"},{"card":"cannon"},{"card":"bosun","spent":true}]},{}],"ships":[
	{"die":"a1","x":100,"y":100,"face":"cannon"},{"die":"a2","x":40,"y":200,"face":"5"},{"die":"b1","x":250,"y":30,"face":"2"},
	{"die":"red1","x":140,"y":100,"face":"5"},{"die":"green1","x":100,"y":190,"face":"1"}]}`

// begin starts a match of revision 1, for two.
func begin(t testing.TB, scenario, position string) *gametest.Table[*rb.View] {
	t.Helper()
	return beginAt(t, 1, 2, scenario, position)
}

// everyRevision runs a test on each.
func everyRevision(t *testing.T, test func(t *testing.T, revision int)) {
	for revision := 1; revision <= rb.Game.Revision; revision++ {
		t.Run(fmt.Sprint("revision ", revision), func(t *testing.T) { test(t, revision) })
	}
}

func beginAt(t testing.TB, revision, seats int, scenario, position string) *gametest.Table[*rb.View] {
	t.Helper()
	options := map[string]any{"scenario": scenario, "length": rb.Short}
	return gametest.Begin[*rb.View](t, rb.Game, gametest.Scene{Revision: revision, Seats: seats, Options: options, Position: position})
}

// follow taps the links that hold the words, one after another.
func follow(t *testing.T, m *game.Match, links ...string) boardtest.Page {
	t.Helper()
	page := boardtest.Show(t, Board, m, 0, "")
	for _, words := range links {
		page = boardtest.Show(t, Board, m, 0, page.PickOf(words))
	}
	return page
}

func offers(t *testing.T, page boardtest.Page, move string) {
	t.Helper()
	if moves := page.Values("value"); !slices.Contains(moves, move) {
		t.Errorf("under %q the moves are %q, want %q", page.Prompt, moves, move)
	}
}

func TestTappingAShipAndThenAnEnemyProposesAShotOrACourse(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		m := beginAt(t, revision, 2, rb.AngryOcean, skirmish).Match
		offers(t, follow(t, m, "Your ship 1, strength 0. It", "Red ship 1, strength 5. "), "fire a1 red1")
		offers(t, follow(t, m, "Your ship 2, strength 5. At", "Green ship 1, strength 1. "), "sail a2 toward green1")
	})
}

func TestAGridAimsWithoutScriptsAndOnlyWithinRange(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		m := beginAt(t, revision, 2, rb.AngryOcean, skirmish).Match
		offers(t, follow(t, m, "Sail", "Your ship 1", "Aim at 60, 60"), "sail a1 60 60")
		if follow(t, m, "Sail", "Your ship 1").Find(`[aria-label="Aim at 220, 100"]`).Length() > 0 {
			t.Error("a spot beyond long range is offered")
		}
	})
}

func TestAScreenReaderHearsStrengthAndNearestThreats(t *testing.T) {
	const want = "Your ship 2, strength 5. At 40, 200. Nearest: green ship 1, strength 1, 48 to the east; red ship 1, strength 5, 129 to the north-east."
	if labels := follow(t, begin(t, rb.AngryOcean, skirmish).Match).Values("aria-label"); !slices.Contains(labels, want) {
		t.Errorf("the labels are %q", labels)
	}
}

func TestAPromptCallsOnlyTheViewersOwnShipsYours(t *testing.T) {
	m := begin(t, rb.AngryOcean, skirmish).Match
	for pick, want := range map[string]string{
		"about a2":     "Your ship, strength 5. Battle now: Your 5 ties with the red 5",
		"about b1":     "Ben’s ship, strength 2. Battle now: Ben’s 2 loses to the red 5.",
		"fire a1 red1": "Your Cannon fires, and sinks the red 5.",
	} {
		if prompt := boardtest.Show(t, Board, m, 0, pick).Prompt; !strings.HasPrefix(prompt, want) {
			t.Errorf("the pick %q gives the prompt %q, want %q", pick, prompt, want)
		}
	}
}

func TestTheForeseenBattleIsMarkedWhereTheDiceLieBeforeTheWind(t *testing.T) {
	page := follow(t, begin(t, rb.AngryOcean, skirmish).Match)
	marks := page.Find("[data-omens] use").Map(func(_ int, mark *goquery.Selection) string {
		_, symbol, _ := strings.Cut(mark.AttrOr("href", ""), "#")
		return symbol + " " + mark.AttrOr("x", "") + " " + mark.AttrOr("y", "")
	})
	// The unarmed ship 1 falls to the red 5. Ship 2 sinks the green 1, and then ties with the red 5.
	want := []string{"doom 105 105", "prize 105 195", "prize 145 105", "doom 45 205"}
	if !slices.Equal(marks, want) || !strings.Contains(page.Prompt, "you sink 2 and lose 2") {
		t.Errorf("under %q the marks are %q", page.Prompt, marks)
	}
}

func TestNoBattleIsForeseenBeforeAStormDropsTheBox(t *testing.T) {
	page := follow(t, begin(t, rb.AngryOcean, strings.Replace(skirmish, "whole-gale", "storm", 1)).Match)
	if page.Find("[data-omens] use").Length() > 0 || strings.Contains(page.Prompt, "you sink") {
		t.Errorf("the prompt is %q", page.Prompt)
	}
}

func TestASpentCardIsDimmedAndSaysWhy(t *testing.T) {
	page := follow(t, begin(t, rb.AngryOcean, skirmish).Match, "Bosun")
	if !strings.Contains(page.Prompt, "spent until the Port") || page.Find(".card-dimmed.card-picked").Length() != 1 {
		t.Errorf("the prompt is %q", page.Prompt)
	}
}

func TestAPortVisitIsPutTogetherByTaps(t *testing.T) {
	m := begin(t, rb.AngryOcean, `{"adventure":"storm","number":2,"phase":"port","players":[{"loot":["rum","iron","gems"],"offer":["gunner"]},{}]}`).Match
	offers(t, follow(t, m, "Gunner"), "port swap iron rum buy gunner")
	offers(t, follow(t, m, "The Market", "Timber for rum", "The Shipyard", "Hold", "The Pit", "Iron"), "port swap rum timber buy hold keep iron")

	m = begin(t, rb.OldDogs, `{"adventure":"maelstrom","number":2,"phase":"port","players":[
		{"loot":["timber"],"cards":[{"card":"sail","exhausted":true},{"card":"hold"}]},{}]}`).Match
	offers(t, follow(t, m, "Lost unless mended", "Next", "Hold"), "port mend sail retire hold")
}

func TestTheLastBattleCanBeSeenAfterTheNextCardIsRevealed(t *testing.T) {
	tb := begin(t, rb.AngryOcean, strings.Replace(skirmish, `"face":"5"},{"die":"b1"`, `"face":"2"},{"die":"b1"`, 1)).Do(0, "pass")
	page := follow(t, tb.Match, "See why ships sank")
	if tb.Position().Number != 2 || !strings.Contains(page.Prompt, "was lost") || !strings.Contains(page.Text(), "Your 0 loses to the red 5.") {
		t.Errorf("under %q the page reads %q", page.Prompt, page.Text())
	}
	if page = follow(t, tb.Match, "See why ships sank", "Your 0 loses"); page.Prompt != "Your 0 loses to the red 5." || page.Find(`[data-close-up="a1"]`).Length() != 1 {
		t.Errorf("the first fight reads %q", page.Prompt)
	}
}

func TestAPickThatMakesNoSenseIsIgnored(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		m := beginAt(t, revision, 2, rb.AngryOcean, skirmish).Match
		want := follow(t, m).HTML
		for _, pick := range []string{
			"<b>", "resign", "about", "about ?", "about kraken", "about red-tower", "about pit", "about recap", "about cargo", "about loot-", "sail b1",
			"sail a1 999 0", "fire a2", "fire a1 green1", "use bosun", "use", "take gems", "port buy sail", "send 2", "repair sail", "parts 1 1 1",
			"settle", "settle take gems", "about take", "about sealed",
		} {
			if boardtest.Show(t, Board, m, 0, pick).HTML != want {
				t.Errorf("the pick %q changes the board", pick)
			}
		}
	})
}

func sailsNowhere(m *game.Match, seat game.Seat, text string) bool {
	move, _ := rb.Parse(strings.Fields(text))
	if move.Verb != rb.Play || move.Card != rb.Sail && move.Card != rb.Navigator {
		return false
	}
	shift := m.View(seat).(*rb.View).After(seat, move).Last[0].Shifts[0]
	return shift.From == shift.To
}

func TestAnyLegalMoveGivenAsAPickIsShownWithItsButton(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		for _, scenario := range []string{rb.AngryOcean, rb.OldDogs} {
			m, rng := beginAt(t, revision, 3, scenario, "").Match, rand.New(rand.NewPCG(1, 2))
			for !m.Over() {
				seat := m.Waiting()[0]
				move := m.Ask(seat, nil).Random(rng)
				if !sailsNowhere(m, seat, move.String()) {
					offers(t, boardtest.Show(t, Board, m, seat, move.String()), move.String())
				}
				if _, err := m.Apply(seat, move); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}

func TestWanderingThroughPicksMeetsOnlyLegalMovesAndNoDeadEnd(t *testing.T) {
	needs.Time(t)
	everyRevision(t, func(t *testing.T, revision int) {
		for scenario, seats := range map[string]int{rb.AngryOcean: 5, rb.OldDogs: 2} {
			m := beginAt(t, revision, seats, scenario, "").Match
			boardtest.WanderWithin(t, Board, m, budget, boardtest.Page.CheckSymbols)
			for _, onlooker := range []game.Seat{0, game.Spectator, game.AllSeeing} {
				if moves := boardtest.Show(t, Board, m, onlooker, "about recap").Values("value"); len(moves) > 0 {
					t.Errorf("after the end, viewer %d is offered %q", onlooker, moves)
				}
			}
		}
	})
}

func TestEveryAdventureIsDrawnForEveryViewer(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		for _, card := range rb.Numbers(revision).Adventures {
			tb := beginAt(t, revision, 2, card.Scenario, `{"adventure":"`+card.ID+`"}`).Do(0, "send 5").Do(1, "send 5")
			for _, viewer := range []game.Seat{0, game.Spectator, game.AllSeeing} {
				boardtest.Show(t, Board, tb.Match, viewer, "about adventure").CheckSymbols()
			}
		}
	})
}

func TestAnAdventuresCardCountsTheRocksThatItMayCover(t *testing.T) {
	for id, want := range map[string]string{"royal-armada": "Mind the rock.", "siren-rocks": "Mind the 3 rocks.", "bad-weather": ""} {
		m := beginAt(t, rb.Game.Revision, 2, rb.AngryOcean, `{"adventure":"`+id+`"}`).Match
		lines := follow(t, m).Find("svg text").Map(func(_ int, line *goquery.Selection) string { return line.Text() })
		if got := regexp.MustCompile(`Mind the .*?\.`).FindString(strings.Join(lines, " ")); got != want {
			t.Errorf("the card of %s says %q, want %q", id, got, want)
		}
	}
}

func TestTheRulesPageOwnsUpToTheReconstructionAndCreditsTheDesigners(t *testing.T) {
	page := boardtest.Render(t, Board.Rules())
	page.CheckSymbols()
	for _, words := range []string{"reconstruction", "Angry Ocean", "Ignacy Trzewiczek", "Szymon Przybylak"} {
		if !strings.Contains(page.Text(), words) {
			t.Errorf("the page does not say %q", words)
		}
	}
	if count := page.Find("details").Length(); count != 28 {
		t.Errorf("the page lists %d adventures", count)
	}
}

func TestEachRevisionHasItsOwnRulesPage(t *testing.T) {
	first, second := boardtest.Render(t, Board.RulesAt(1)).Text(), boardtest.Render(t, Board.RulesAt(2)).Text()
	for words, revision := range map[string]int{"the title moves left": 1, "a card at a time": 1, "Bounty": 2, "Sealed answers": 2, "acts last": 2} {
		if strings.Contains(first, words) != (revision == 1) || strings.Contains(second, words) != (revision == 2) {
			t.Errorf("only revision %d should say %q", revision, words)
		}
	}
}

// BenchmarkDraw draws every board of a full five-seat match, and reports the largest.
func BenchmarkDraw(b *testing.B) {
	for _, scenario := range []string{rb.AngryOcean, rb.OldDogs} {
		b.Run(scenario, func(b *testing.B) {
			largest, rng := 0, rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				m := gametest.Begin[*rb.View](b, rb.Game, gametest.Scene{Revision: rb.Game.Revision, Seats: 5, Options: map[string]any{"scenario": scenario}}).Match
				for !m.Over() {
					seat := m.Waiting()[0]
					largest = max(largest, boardtest.CompressedSize(boardtest.Show(b, Board, m, seat, "").HTML))
					if _, err := m.Apply(seat, m.Ask(seat, nil).Easy(rng)); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(largest), "largest-gzip-bytes")
		})
	}
}
