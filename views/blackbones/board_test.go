package blackbones

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	"quarterdeck/views/ui"
)

// page is a board as one viewer is shown it.
type page struct {
	*goquery.Document
	html, prompt string
}

func draw(m *game.Match, viewer game.Seat, pick string) (string, templ.Component) {
	frame := &ui.Frame{
		Viewer: viewer, Names: []string{"Ann", "Ben", "Cat", "Dan"}, Colours: ui.SeatColours, Setup: m.Setup,
		Prompts: m.Prompts(), Moves: m.Moves(viewer), Pick: pick, Over: m.Over(), PickPrefix: "?pick=",
		Check: func(move string) error { _, err := m.Clone().Play(viewer, move); return err },
	}
	drawing := Board.Draw(frame, m.View(viewer))
	parts := []templ.Component{drawing.Chart, drawing.Controls}
	for seat := range game.Seat(m.Setup.Seats) {
		parts = append(parts, drawing.Status(seat))
	}
	return frame.Say(drawing.Prompt), templ.Join(parts...)
}

func render(t *testing.T, component templ.Component) page {
	t.Helper()
	var html strings.Builder
	if err := component.Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
	if err != nil {
		t.Fatal(err)
	}
	return page{Document: document, html: html.String()}
}

func show(t *testing.T, m *game.Match, viewer game.Seat, pick string) page {
	t.Helper()
	prompt, board := draw(m, viewer, pick)
	p := render(t, board)
	p.prompt = prompt
	return p
}

func (p page) values(attribute string) []string {
	return p.Find("[" + attribute + "]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(attribute, "") })
}

// pickOf is the pick of the link whose label or text holds the words.
func (p page) pickOf(t *testing.T, words string) string {
	t.Helper()
	pick, found := p.Find(`a[aria-label*="` + words + `"], a:contains("` + words + `")`).Attr("data-pick")
	if !found {
		t.Fatalf("no link says %q under the prompt %q", words, p.prompt)
	}
	return pick
}

func begin(t testing.TB, seats int, position string) *gametest.Table[*bones.View] {
	t.Helper()
	return gametest.Begin[*bones.View](t, bones.Game, gametest.Scene{Seats: seats, Position: position})
}

func TestAShotIsBuiltBendByBend(t *testing.T) {
	m := begin(t, 2, `{"round":2,"rocks":["b4"],"ships":[{"at":"a1","ball":true,"hand":["curve","curve","laser"]},{"at":"c2"}]}`).Match
	p := show(t, m, 0, "")
	for _, words := range []string{"Take aim", "Aim north: a3", "Curve here: a4", "Curve east: b4", "Laser", "Curve here: c4", "Curve south: c3"} {
		p = show(t, m, 0, p.pickOf(t, words))
	}
	if !slices.Contains(p.values("value"), "fire n curve a4 e curve c4 s laser") || p.prompt != "This shot hits Ben." {
		t.Errorf("under %q the moves are %q", p.prompt, p.values("value"))
	}
	if back := p.pickOf(t, "Back"); back != "fire n curve a4 e laser" {
		t.Errorf("Back leads to %q", back)
	}
}

func TestTappingARivalProposesTheCheapestAttackOnIt(t *testing.T) {
	for rival, want := range map[string]string{
		`{"at":"f6"}`:               "fire ne",
		`{"at":"f6","on":"fog"}`:    "fire ne antifog",
		`{"at":"f5","on":"target"}`: "fire at 1",
		`{"at":"f5"}`:               "fire kraken",
	} {
		m := begin(t, 2, `{"round":2,"ships":[{"ball":true,"hand":["kraken","laser","antifog"]},`+rival+`]}`).Match
		if got := show(t, m, 0, "").pickOf(t, "Aim at Ben"); got != want {
			t.Errorf("against %s: got %q, want %q", rival, got, want)
		}
	}
}

func TestACardThatCannotBePlayedIsDimmedAndSaysWhy(t *testing.T) {
	m := begin(t, 2, `{"round":2,"ships":[{"hand":["laser","armor","move","retry"]},{}]}`).Match
	for card, why := range map[string]string{
		"Laser": "You have no cannonball.", "Armor": "Nobody is attacking you.", "Move": "Your free sail comes first.", "Try Again": "just defended",
	} {
		p := show(t, m, 0, show(t, m, 0, "").pickOf(t, card))
		if !strings.Contains(p.prompt, why) || !strings.Contains(p.Find(".card-dimmed.card-picked").Text(), why) {
			t.Errorf("%s: the prompt is %q", card, p.prompt)
		}
	}
}

func TestAPickThatMakesNoSenseIsIgnored(t *testing.T) {
	m := begin(t, 2, `{"round":2,"ships":[{"ball":true,"hand":["curve"]},{}]}`).Match
	want := show(t, m, 0, "").html
	for _, pick := range []string{
		"<b>", "resign", "take", "about", "about ?", "about kraken", "sail", "sail move", "sail b3", "sail ?", "end laser", "fire laser",
		"fire at 3", "fire curve a3 e", "fire n curve", "fire n curve f1", "fire at 1 curve a2", "fire kraken", "retry 1",
	} {
		if show(t, m, 0, pick).html != want {
			t.Errorf("the pick %q changes the board", pick)
		}
	}
}

func TestAnyLegalMoveGivenAsAPickIsShownWithItsButton(t *testing.T) {
	tb := begin(t, 2, `{"round":2,"ships":[{"ball":true,"hand":["move","laser","kraken","retry"]},{"on":"target","hand":["armor","jolly"]}]}`)
	for _, next := range []string{"sail b2", "fire ne", "armor", "end"} {
		seat := tb.Waiting()[0]
		for _, move := range tb.Moves(seat) {
			if !slices.Contains(show(t, tb.Match, seat, move).values("value"), move) {
				t.Errorf("the pick %q has no button", move)
			}
		}
		tb.Do(seat, next)
	}
}

func TestEverySquareIsNamed(t *testing.T) {
	m := begin(t, 2, `{"rocks":["c3"],"tiles":{"a2":"mine"},"ships":[{},{"hits":1,"ball":true,"on":"fog"}]}`).Match
	labels := show(t, m, 0, "").Find("svg [aria-label]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("aria-label", "") })
	for _, want := range []string{
		"a1, your ship, 0 of 3 hits taken", "Sail here: a2, covered tile", "c3, rock", "d4, open water",
		"f6, Ben's ship, 1 of 3 hits taken, with a cannonball, in fog",
	} {
		if len(labels) != 36 || !slices.Contains(labels, want) {
			t.Errorf("%q is not one of 36 labels in %q", want, labels)
		}
	}
}

var symbolReference = regexp.MustCompile(`art\.svg[^#"]*#([^"]*)"`)

func checkSymbolsExist(t *testing.T, p page) {
	t.Helper()
	drawn, err := files.ReadFile("art/art.svg")
	if err != nil {
		t.Fatal(err)
	}
	for _, reference := range symbolReference.FindAllStringSubmatch(p.html, -1) {
		if !bytes.Contains(drawn, []byte(`<symbol id="`+reference[1]+`"`)) {
			t.Fatalf("art.svg has no symbol %q", reference[1])
		}
	}
}

// The board is given 5 of an update's 8 KB, and the rest of the table the others.
const compressedBudget = 5000

func compressedSize(html string) int {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = io.WriteString(writer, html) // A buffer takes every write.
	_ = writer.Close()
	return out.Len()
}

// TestWanderingThroughPicksMeetsOnlyLegalMovesAndNoDeadEnd follows links at
// random at each decision of a match between easy bots.
func TestWanderingThroughPicksMeetsOnlyLegalMovesAndNoDeadEnd(t *testing.T) {
	m, rng := begin(t, 4, "").Match, rand.New(rand.NewPCG(1, 2))
	for !m.Over() {
		seat, pick := m.Waiting()[0], ""
		for range 3 {
			p := show(t, m, seat, pick)
			checkSymbolsExist(t, p)
			for _, move := range p.values("value") {
				if _, err := m.Clone().Play(seat, move); err != nil {
					t.Fatalf("the pick %q offers %q: %v", pick, move, err)
				}
			}
			picks := p.values("data-pick")
			if len(picks)+len(p.values("value")) == 0 || p.prompt == "" || len(p.prompt) > promptRoom || compressedSize(p.html) > compressedBudget {
				t.Fatalf("the pick %q gives %d links, %d bytes and the prompt %q", pick, len(picks), compressedSize(p.html), p.prompt)
			}
			if slices.Contains(picks, pick) {
				t.Fatalf("under the pick %q, a link changes nothing", pick)
			}
			if len(picks) > 0 {
				pick = picks[rng.IntN(len(picks))]
			}
		}
		if _, err := m.Apply(seat, m.Ask(seat, nil).Easy(rng)); err != nil {
			t.Fatal(err)
		}
	}
	for _, onlooker := range []game.Seat{0, game.Spectator, game.AllSeeing} {
		if moves := show(t, m, onlooker, "fire").values("value"); len(moves) > 0 {
			t.Errorf("after the end, viewer %d is offered %q", onlooker, moves)
		}
	}
}

func TestTheRulesPageShowsEveryCardAndTileAndCreditsTheDesigner(t *testing.T) {
	p := render(t, Board.Rules())
	checkSymbolsExist(t, p)
	if p.Find(".glossary dt").Length() != 13 || p.Find("figure").Length() != 2 || !strings.Contains(p.html, "Marco Salogni") {
		t.Errorf("the page reads: %s", p.Text())
	}
}

func BenchmarkDraw(b *testing.B) {
	m := begin(b, 4, "").Match
	var html strings.Builder
	for b.Loop() {
		html.Reset()
		_, board := draw(m, 0, "")
		if err := board.Render(b.Context(), &html); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(compressedSize(html.String())), "gzip-bytes")
}
