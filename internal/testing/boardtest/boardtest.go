// Package boardtest draws a game's board without a server or a browser, for that
// board's own tests.
package boardtest

import (
	"bytes"
	"compress/gzip"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"quarterdeck/internal/memo"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules/game"
	"quarterdeck/static"
	"quarterdeck/views/ui"
)

// Budget is the board's share of an update's 8 KB, compressed.
const Budget = 5000

var names = []string{"Ann", "Ben", "Cat", "Dan", "Eve"}

// Page is a board as one viewer is shown it.
type Page struct {
	*goquery.Document
	HTML, Prompt, Pick string
	t                  testing.TB
}

// Draw gives the prompt, and the chart, controls and status lines as one component.
func Draw(board *ui.Board, m *game.Match, viewer game.Seat, pick string) (string, templ.Component) {
	return draw(board, m, viewer, pick, nil)
}

func draw(board *ui.Board, m *game.Match, viewer game.Seat, pick string, commons *memo.Set) (string, templ.Component) {
	frame := &ui.Frame{
		Viewer: viewer, Names: names[:m.Setup.Seats], Colours: board.Colours(m.Setup), Setup: m.Setup,
		Prompts: m.Prompts(), Moves: m.Moves(viewer), Pick: pick, Over: m.Over(), Winners: m.Winners(), PickPrefix: "?pick=",
		InPlay: viewer >= 0 && !m.Over(), Check: func(move string) error { return m.Check(viewer, move) }, Commons: commons,
	}
	drawing := board.Draw(frame, m.View(viewer))
	parts := []templ.Component{drawing.Chart, drawing.Controls}
	for seat := range game.Seat(m.Setup.Seats) {
		parts = append(parts, drawing.Status(seat))
	}
	return frame.Say(drawing.Prompt), templ.Join(parts...)
}

// Render parses what a component writes.
func Render(t testing.TB, component templ.Component) Page {
	t.Helper()
	var html strings.Builder
	if err := component.Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
	if err != nil {
		t.Fatal(err)
	}
	return Page{Document: document, HTML: html.String(), t: t}
}

// Show draws and renders a board.
func Show(t testing.TB, board *ui.Board, m *game.Match, viewer game.Seat, pick string) Page {
	t.Helper()
	prompt, parts := Draw(board, m, viewer, pick)
	page := Render(t, parts)
	page.Prompt, page.Pick = prompt, pick
	return page
}

// Values lists an attribute's values, wherever it is set.
func (p Page) Values(attribute string) []string {
	return p.Find("[" + attribute + "]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(attribute, "") })
}

// PickOf is the pick of the link whose label or text holds the words.
func (p Page) PickOf(words string) string {
	p.t.Helper()
	pick, found := p.Find(`a[aria-label*="` + words + `"], a:contains("` + words + `")`).Attr("data-pick")
	if !found {
		p.t.Fatalf("no link says %q under the prompt %q", words, p.Prompt)
	}
	return pick
}

var symbolReference = regexp.MustCompile(static.Prefix + `([^?"]+\.svg)[^#"]*#([^"]*)"`)

// CheckSymbols fails the test if the page uses a symbol that its file lacks.
func (p Page) CheckSymbols() {
	p.t.Helper()
	for _, reference := range symbolReference.FindAllStringSubmatch(p.HTML, -1) {
		if !bytes.Contains(static.Find(reference[1]).Content, []byte(`<symbol id="`+reference[2]+`"`)) {
			p.t.Fatalf("%s has no symbol %q", reference[1], reference[2])
		}
	}
}

// CompressedSize is the length of the text after gzip.
func CompressedSize(html string) int {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = io.WriteString(writer, html) // A buffer takes every write.
	_ = writer.Close()                  // Closing only writes.
	return out.Len()
}

// Wander has easy bots finish a match, and at each decision follows a few links
// at random. Every board on the way must offer only legal moves, lead somewhere
// and keep to the Budget. Each is also handed to check.
func Wander(t *testing.T, board *ui.Board, m *game.Match, check func(Page)) {
	t.Helper()
	WanderWithin(t, board, m, Budget, check)
}

// WanderWithin is Wander for a board with a budget of its own.
func WanderWithin(t *testing.T, board *ui.Board, m *game.Match, budget int, check func(Page)) {
	t.Helper()
	if err := board.CheckComplete(); err != nil {
		t.Fatal(err)
	}
	for rng := seed.Rand(t); !m.Over(); {
		seat, pick := m.Waiting()[0], ""
		for range 3 {
			page := Show(t, board, m, seat, pick)
			check(page)
			moves, picks := page.Values("value"), page.Values("data-pick")
			for _, move := range moves {
				if err := m.Check(seat, move); err != nil {
					t.Fatalf("the pick %q offers %q: %v", pick, move, err)
				}
			}
			switch size := CompressedSize(page.HTML); {
			case len(picks)+len(moves) == 0:
				t.Fatalf("the pick %q leaves seat %d nothing to tap under the prompt %q", pick, seat, page.Prompt)
			case page.Prompt == "":
				t.Fatalf("the pick %q gives no prompt to seat %d, which is being asked", pick, seat)
			case size > budget:
				t.Fatalf("the pick %q gives %d compressed bytes, over the budget of %d", pick, size, budget)
			}
			if len(picks) > 0 {
				pick = picks[rng.IntN(len(picks))]
			}
		}
		if _, err := m.Apply(seat, m.Ask(seat, nil).Easy(rng)); err != nil {
			t.Fatal(err)
		}
	}
}
