package cannonfodder

import (
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/internal/testing/needs"
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func begin(t testing.TB, position string) *gametest.Table[*fodder.View] {
	t.Helper()
	return gametest.Begin[*fodder.View](t, fodder.Game, gametest.Scene{Position: position})
}

func show(t *testing.T, m *game.Match, viewer game.Seat, pick string) boardtest.Page {
	t.Helper()
	return boardtest.Show(t, Board, m, viewer, pick)
}

func buttons(p boardtest.Page) (moves []string) {
	for _, button := range p.Find(".actions button").EachIter() {
		moves = append(moves, button.AttrOr("value", ""))
	}
	return moves
}

const skirmish = `{"rocks":["d7","b4"],"bombs":[{"at":"e5"},{"at":"k2"},{"at":"h8","owner":1}],"ships":[
	{"at":"d4","facing":"n","order":["drift","full-speed","tack","high-winds"],"fire":["port","starboard","bomb"]},
	{"at":"f4","facing":"e","hp":3,"load":"longshot","order":["tack"],"fire":["grapeshot"]}]}`

func TestChoosingACardForetellsWhatItDoes(t *testing.T) {
	m := begin(t, skirmish).Match
	for card, want := range map[string]string{
		"Drift":      "Drift: you sail to d5.",
		"Full Speed": "Full Speed: you hit a rock. You take 1 damage.",
		"High Winds": "High Winds: you sail to d6, and Ben will sail to h4.",
		"Tack":       "Tack: turn left to face west, or right to face east.",
		"Fire left":  "A shot to your ship's left (port) hits the rock on b4.",
		"Fire right": "A shot to your ship's right (starboard) hits Ben.",
		"Detonate":   "The blast round e5 hits Ben and your own ship.",
	} {
		if got := show(t, m, 0, show(t, m, 0, "").PickOf(card)).Prompt; got != want {
			t.Errorf("%s: got %q, want %q", card, got, want)
		}
	}
}

func TestAPreviewDrawsWhereTheShipEndsUpAndWhichSquaresAreHit(t *testing.T) {
	m := begin(t, skirmish).Match
	const onD6 = `g[transform="translate(396 696) rotate(0)"] use[href$="#ship"]`
	if show(t, m, 0, "").Find(onD6).Length() != 0 || show(t, m, 0, "full-speed").Find(onD6).Length() != 1 {
		t.Error("Full Speed should show the ship stopped on d6")
	}
	for pick, want := range map[string]int{"": 0, "fire port": 2, "detonate e5": 8, "look h8": 8} {
		if got := show(t, m, 0, pick).Find(`use[href$="#shot-mark"]`).Length(); got != want {
			t.Errorf("%q marks %d squares, want %d", pick, got, want)
		}
	}
}

func TestLeftAndRightAreWrittenOnTheSidesOfTheShipAsItFaces(t *testing.T) {
	page := show(t, begin(t, `{"ships":[{"at":"f6","facing":"s"},{"at":"a1"}]}`).Match, 0, "")
	for word, want := range map[string]string{"left": "translate(833 696)", "right": "translate(359 696)"} {
		if got := page.Find(`text:contains("`+word+`")`).Parent().AttrOr("transform", ""); got != want {
			t.Errorf("%q is at %s, want %s", word, got, want)
		}
	}
}

func TestEveryLegalMoveGivenAsAPickGetsALargeButton(t *testing.T) {
	for _, m := range []*game.Match{begin(t, "").Match, begin(t, skirmish).Match, begin(t, skirmish).Do(0, "drift").Match} {
		for _, move := range m.Moves(0) {
			if got := buttons(show(t, m, 0, move)); !slices.Equal(got, []string{move}) {
				t.Errorf("the pick %q has the buttons %q", move, got)
			}
		}
	}
}

func TestTheLargeButtonsAloneReachEveryStartAndEveryBomb(t *testing.T) {
	for verb, m := range map[string]*game.Match{"place": begin(t, "").Match, "detonate": begin(t, skirmish).Match} {
		picks, reached := []string{""}, []string{}
		for i := 0; i < len(picks); i++ {
			page := show(t, m, 0, picks[i])
			reached = append(reached, buttons(page)...)
			for _, link := range page.Find(".actions a").EachIter() {
				if pick := link.AttrOr("data-pick", ""); !slices.Contains(picks, pick) {
					picks = append(picks, pick)
				}
			}
		}
		for _, move := range m.Moves(0) {
			if strings.HasPrefix(move, verb) && !slices.Contains(reached, move) {
				t.Errorf("no buttons lead to %q", move)
			}
		}
	}
}

func TestARammedShipIsOfferedBothSlips(t *testing.T) {
	m := begin(t, `{"ships":[{"at":"b5","facing":"w","order":["drift"]},{"at":"a5"}]}`).Do(0, "drift").Match
	page := show(t, m, 1, "")
	if got := buttons(page); !slices.Equal(got, []string{"slip a4", "slip a6"}) || page.Find("svg button").Length() != 2 {
		t.Errorf("under %q the buttons are %q", page.Prompt, got)
	}
}

func TestACardThatCannotBePlayedIsDimmedAndSaysWhy(t *testing.T) {
	page := show(t, begin(t, skirmish).Do(0, "fire port").Match, 0, "fire starboard")
	const why = "only one FIRE card"
	if !strings.Contains(page.Prompt, why) || !strings.Contains(page.Find(".card-dimmed.card-picked").Text(), why) || len(page.Values("value")) > 0 {
		t.Errorf("the prompt is %q, with the moves %q", page.Prompt, page.Values("value"))
	}
}

func TestCardsAndPiecesExplainThemselvesToSomeoneWhoIsWaiting(t *testing.T) {
	m := begin(t, skirmish).Match
	for words, want := range map[string]string{"Tack": "quarter circle", "d7, rock": "A rock", "Ann's ship": "facing north", "your bomb": "eight squares"} {
		if got := show(t, m, 1, show(t, m, 1, "").PickOf(words)).Prompt; !strings.Contains(got, want) {
			t.Errorf("%s: the prompt is %q", words, got)
		}
	}
}

func TestOnlyTheViewersOwnCardsAreShown(t *testing.T) {
	m := begin(t, skirmish).Match
	for viewer, want := range map[game.Seat]int{0: 7, 1: 2, game.Spectator: 0, game.AllSeeing: 9} {
		if got := show(t, m, viewer, "tack").Find(".card").Length(); got != want {
			t.Errorf("viewer %d sees %d cards, want %d", viewer, got, want)
		}
	}
}

func TestAPickThatMakesNoSenseIsIgnored(t *testing.T) {
	m := begin(t, skirmish).Match
	want := show(t, m, 0, "").HTML
	for _, pick := range []string{"<b>", "resign", "look", "look a1", "look z9", "fire", "tack bow", "load grapeshot", "detonate h8", "slip a4", "place a5 e", "end"} {
		if show(t, m, 0, pick).HTML != want {
			t.Errorf("the pick %q changes the board", pick)
		}
	}
}

func TestEverySquareIsNamed(t *testing.T) {
	labels := show(t, begin(t, skirmish).Match, 0, "").Values("aria-label")
	for _, want := range []string{"a12, open water", "l1, open water", "b4, rock", "e5, your bomb", "f4, Ben's ship, facing east, with 3 of 5 hit points and Longshot"} {
		if !slices.Contains(labels, want) {
			t.Errorf("nothing is labelled %q", want)
		}
	}
}

func TestWanderingThroughPicksMeetsOnlyLegalMovesAndShortPrompts(t *testing.T) {
	needs.Time(t)
	const twoLines = 92
	for i, seed := range strings.Fields("a b c d e f") {
		m := gametest.Begin[*fodder.View](t, fodder.Game, gametest.Scene{Seed: seed, Options: map[string]any{"size": 8 + i%2*4}}).Match
		boardtest.Wander(t, Board, m, func(page boardtest.Page) {
			if page.CheckSymbols(); len(page.Prompt) > twoLines {
				t.Errorf("the prompt %q is too long", page.Prompt)
			}
		})
		if end := show(t, m, 0, "drift"); len(end.Values("value")) > 0 || !strings.Contains(end.HTML, "#wreck") {
			t.Errorf("the end should show a wreck and no moves, and offers %q", end.Values("value"))
		}
	}
}

func TestTheRulesPageShowsEveryCardAndCreditsTheDesigner(t *testing.T) {
	page := boardtest.Render(t, Board.Rules())
	page.CheckSymbols()
	if page.Find(".glossary dt").Length() != 12 || page.Find("figure").Length() != 4 || !strings.Contains(page.HTML, "MaximillianR") {
		t.Errorf("the page reads: %s", page.Text())
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, m := range map[string]*game.Match{"placing": begin(b, "").Match, "playing": begin(b, skirmish).Do(0, "fire starboard").Match} {
		b.Run(name, func(b *testing.B) {
			var html strings.Builder
			for b.Loop() {
				html.Reset()
				_, board := boardtest.Draw(Board, m, 0, "")
				if err := board.Render(b.Context(), &html); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(boardtest.CompressedSize(html.String())), "gzip-bytes")
		})
	}
}
