package skyrose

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

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/static"
	"quarterdeck/views/ui"
)

func frameFor(m *game.Match, viewer game.Seat, pick string) *ui.Frame {
	return &ui.Frame{
		Viewer: viewer, Names: []string{"Ann", "Ben", "Cat", "Dan"}, Colours: colours(m.Setup), Setup: m.Setup,
		Prompts: m.Prompts(), Moves: m.Moves(viewer), Pick: pick, Over: m.Over(), PickPrefix: "/m/0123456789abcdef?v=100&pick=",
		Check: func(move string) error { return m.Check(viewer, move) },
	}
}

func write(t testing.TB, into io.Writer, m *game.Match, frame *ui.Frame) {
	t.Helper()
	drawing := Board.Draw(frame, m.View(frame.Viewer))
	parts := []templ.Component{frame.Sentence(drawing.Prompt), drawing.Chart, drawing.Controls}
	for seat := range game.Seat(m.Setup.Seats) {
		parts = append(parts, drawing.Status(seat))
	}
	if err := templ.Join(parts...).Render(t.Context(), into); err != nil {
		t.Fatal(err)
	}
}

func show(t testing.TB, m *game.Match, viewer game.Seat, pick string) string {
	t.Helper()
	var html strings.Builder
	write(t, &html, m, frameFor(m, viewer, pick))
	return html.String()
}

var (
	movePattern = regexp.MustCompile(`name="move" value="([^"]*)"`)
	pickPattern = regexp.MustCompile(`data-pick="([^"]*)"`)
)

func matches(pattern *regexp.Regexp, html string) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(html, -1) {
		found = append(found, match[1])
	}
	return found
}

func begin(t testing.TB, position string) *gametest.Table[*sky.View] {
	t.Helper()
	return gametest.Begin[*sky.View](t, sky.Game, gametest.Scene{Seats: 2, Position: position})
}

// tap has seat 0 follow the link that holds each of the words, and gives the last board.
func tap(t *testing.T, m *game.Match, links ...string) string {
	t.Helper()
	html := show(t, m, 0, "")
	for _, words := range links {
		page, err := goquery.NewDocumentFromReader(strings.NewReader(html))
		if err != nil {
			t.Fatal(err)
		}
		pick, found := page.Find(`a[aria-label*="` + words + `"], a:contains("` + words + `")`).Attr("data-pick")
		if !found {
			t.Fatalf("no link says %q; the picks are %q", words, matches(pickPattern, html))
		}
		html = show(t, m, 0, pick)
	}
	return html
}

func TestMovesAreBuiltByTapping(t *testing.T) {
	const duel = `{"players":[{"hand":["w20","s13"],"pieces":{"leader":"g14","soldier1":"g15"}},{"pieces":{"soldier1":"g13","pirate1":"h12","undead1":"h11"}}]}`
	for _, test := range []struct {
		position string
		first    []string
		links    []string
		want     string
	}{
		{duel, nil, []string{"Move Baskul", "Leave Soldier 1", "March to h16"}, "march leader h16 alone"},
		{duel, nil, []string{"Attack: g13", "Face Pirate"}, "attack g13 soldier1:soldier1 leader:pirate1"},
		{duel, []string{"attack g13"}, []string{"Clear", "Resurrect", "Choose cards for this duel", "Rosethorn"}, "commit s13 / w20"},
		{`{"players":[{"hand":["w20"],"pieces":{"leader":"g14"}},{"pieces":{"leader":"g13"}}]}`, []string{"attack g13"}, nil, "commit w20"},
		{duel, nil, []string{"Cards", "Resurrect"}, "resurrect soldier2"},
		{duel, nil, []string{"Store", "Rope"}, "buy rope"},
		{duel, nil, []string{"Trade", "Alliance"}, "ally 1"},
		{`{"players":[{"ship":"f14","pieces":{"leader":"ship","soldier1":"ship"}}]}`, nil, []string{"Land", "Soldier 1 instead"}, "land soldier1 g14"},
	} {
		table := begin(t, test.position).Do(0, test.first...)
		if moves := matches(movePattern, tap(t, table.Match, test.links...)); !slices.Contains(moves, test.want) {
			t.Errorf("%q leads to %q, not %q", test.links, moves, test.want)
		}
	}
}

func TestTheBoardExplainsAndRefusesInWords(t *testing.T) {
	m := begin(t, `{"players":[{"pieces":{"leader":"g14"}}]}`).Match
	for want, links := range map[string][]string{
		"You need an axe tile for the Frightful Forest": {"Move Baskul", "h14, Frightful Forest: closed"},
		"It guards an undead army":                      {"the black monster"},
		"You already have your ship":                    {"Store", "Ship"},
	} {
		if !strings.Contains(tap(t, m, links...), want) {
			t.Errorf("%q does not say %q", links, want)
		}
	}
}

func TestAPromptSaysYourOnlyToTheOwner(t *testing.T) {
	m := begin(t, `{"players":[{"ship":"f14","pieces":{"leader":"g14"}},{"pieces":{"leader":"g13"}}]}`).Do(0, "attack g13", "commit").Match
	for _, test := range []struct {
		viewer     game.Seat
		pick, want string
	}{
		{0, "about f14", "Your ship, with nobody aboard."},
		{1, "about f14", "{0}'s ship, with nobody aboard."},
		{0, "about g14", "Your leader Baskul fights"},
		{game.Spectator, "about g14", "{0}'s leader Baskul fights"},
		{0, "about " + sky.Red.Home().String(), "Your home, held by"},
		{0, "", "{0} attacks {1}'s troops."},
	} {
		if prompt := Board.Draw(frameFor(m, test.viewer, test.pick), m.View(test.viewer)).Prompt; !strings.HasPrefix(prompt, test.want) {
			t.Errorf("seat %d is told %q for the pick %q, want %q", int(test.viewer), prompt, test.pick, test.want)
		}
	}
}

func TestTheChartTellsItsScriptWhenASecondTapConfirms(t *testing.T) {
	m := begin(t, `{"players":[{"ship":"f14","pieces":{"leader":"g14"}},{"pieces":{"leader":"g13"}}]}`).Match
	for pick, want := range map[string]bool{"": false, "sail": false, "about g14": false, "sail e14": true, "attack g13": true} {
		if got := strings.Contains(show(t, m, 0, pick), "data-confirming"); got != want {
			t.Errorf("with the pick %q, confirming is %v", pick, got)
		}
	}
}

func TestWithoutScriptsLinksMoveTheCameraAndKeepThePick(t *testing.T) {
	m := begin(t, `{}`).Match
	viewBox := regexp.MustCompile(`<svg viewBox="([^"]*)"`)
	before, after := tap(t, m, "Sail"), tap(t, m, "Sail", "Look east", "Zoom out")
	if matches(viewBox, before)[0] == matches(viewBox, after)[0] || !strings.Contains(after, "Sail to ") {
		t.Errorf("the camera went from %s to %s", matches(viewBox, before)[0], matches(viewBox, after)[0])
	}
}

var symbolUse = regexp.MustCompile(`art\.svg[^#"]*#([^"]+)"|href="#([^"]+)"`)

func checkSymbols(t *testing.T, markup, sheet string) {
	t.Helper()
	for _, use := range symbolUse.FindAllStringSubmatch(markup, -1) {
		if id := use[1] + use[2]; !strings.Contains(sheet, `id="`+id+`"`) {
			t.Fatalf("there is no symbol %q", id)
		}
	}
}

func TestEverySymbolIsDrawn(t *testing.T) {
	sheet, cover := string(static.Find("skyrose/art.svg").Content), string(static.Find("skyrose/cover.svg").Content)
	var rules strings.Builder
	if err := Board.Rules().Render(t.Context(), &rules); err != nil {
		t.Fatal(err)
	}
	checkSymbols(t, sheet+rules.String(), sheet)
	checkSymbols(t, cover, cover)
}

// Through whole matches, a hint's move has its button, every button is legal,
// and no pick, however stale, breaks a page.
func TestAnyMoveIsPreviewedAndOnlyLegalOnesAreOffered(t *testing.T) {
	needs.Time(t)
	sheet := string(static.Find("skyrose/art.svg").Content)
	short := sky.Game.TypedOptions(map[string]string{"rounds": "14"})
	for _, scene := range []gametest.Scene{{Seats: 1}, {Seats: 3}, {Seats: 3, Revision: sky.Game.Revision, Options: short}} {
		seats := scene.Seats
		m, rng := gametest.Begin[*sky.View](t, sky.Game, scene).Match, rand.New(rand.NewPCG(1, uint64(seats)))
		stale := []string{"march", "sail @-9,99999999999,0", "commit w1 w1 #9", "about ship", "offer 3 nothing for nothing", "march pirate2 with leader", "battle", "lend 9 w1", "cast f12 m14", "effects"}
		for !m.Over() {
			q := m.Ask(m.Prompts()[rng.IntN(len(m.Prompts()))].Seat, nil)
			move := q.Easy(rng)
			if rng.IntN(8) == 0 {
				move = q.Random(rng)
			}
			html := show(t, m, q.Seat, move.String())
			if !slices.Contains(matches(movePattern, html), move.String()) {
				t.Fatalf("the pick %q offers only %q", move, matches(movePattern, html))
			}
			stale = append(stale, move.String())
			if picks := matches(pickPattern, html); len(picks) > 0 {
				html += show(t, m, q.Seat, picks[rng.IntN(len(picks))])
			}
			html += show(t, m, q.Seat, stale[rng.IntN(len(stale))])
			for _, offered := range matches(movePattern, html) {
				if err := m.Check(q.Seat, offered); err != nil {
					t.Fatalf("the board offers %q: %v", offered, err)
				}
			}
			html += show(t, m, game.Seat(rng.IntN(seats+2)-2), stale[rng.IntN(len(stale))])
			if m.Ply()%10 == 0 {
				checkSymbols(t, html, sheet)
			}
			if _, err := m.Apply(q.Seat, move); err != nil {
				t.Fatal(err)
			}
		}
		if !strings.Contains(show(t, m, game.AllSeeing, ""), "<svg") {
			t.Error("the finished match has no chart")
		}
	}
}

// budget is larger than other boards', because a high roll at sea lights hundreds of spaces.
const budget = 9000

func TestEveryRevisionOffersOnlyLegalMovesWithinItsBudget(t *testing.T) {
	needs.Time(t)
	for revision := 1; revision <= sky.Game.Revision; revision++ {
		scene := gametest.Scene{Revision: revision, Seats: 2, Options: sky.Game.TypedOptions(map[string]string{"rounds": "10"})}
		boardtest.WanderWithin(t, Board, gametest.Begin[*sky.View](t, sky.Game, scene).Match, budget, func(boardtest.Page) {})
	}
}

// busiest is four players, a hand with effects, and a ship in open water with a roll of 12.
func busiest(t testing.TB) *game.Match {
	return latest(t, 4, `{"gates":["h14","i14","j14","k14","l14"],"players":[{"hand":["f2","f12","w3","w16","c1","c15","s7","s11"],"ship":"e18","pieces":{"leader":"l14","soldier1":"k14","soldier2":"ship","soldier3":"home"}}]}`).Match
}

func compressed(t testing.TB, html string) int {
	var out bytes.Buffer
	zip := gzip.NewWriter(&out)
	if _, err := io.WriteString(zip, html); err != nil || zip.Close() != nil {
		t.Fatal("compressing failed")
	}
	return out.Len()
}

func TestTheBusiestBoardAndTheArtStayWithinTheirBudgets(t *testing.T) {
	if size := compressed(t, show(t, busiest(t), 0, "sail")); size > budget {
		t.Errorf("the board takes %d bytes, which leaves the table too little of 20 KB", size)
	}
	for file, budget := range map[string]int{"art.svg": 40_000, "board.js": 4_000, "board.css": 4_000} {
		if size := len(static.Find("skyrose/" + file).Gzipped()); size > budget {
			t.Errorf("%s takes %d bytes of %d", file, size, budget)
		}
	}
}

func BenchmarkBoard(b *testing.B) {
	m := busiest(b)
	for name, pick := range map[string]string{"update": "", "sailing": "sail"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				write(b, io.Discard, m, frameFor(m, 0, pick))
			}
			b.ReportMetric(float64(compressed(b, show(b, m, 0, pick))), "gzip-bytes")
		})
	}
}

func TestAMarchWarnsOfWhoCannotKeepUp(t *testing.T) {
	for gates, want := range map[string]bool{`["i14"]`: true, `["h14","i14"]`: false} {
		table := latest(t, 2, `{"turn":{"land_roll":1},"gates":`+gates+`,"players":[{"pieces":{"leader":"h14","soldier1":"g14","soldier2":"home"}},{}]}`)
		if prompt := boardtest.Show(t, Board, table.Match, 0, "march leader i14").Prompt; strings.Contains(prompt, "Soldier 1 cannot keep up") != want {
			t.Errorf("with the gates %s: %s", gates, prompt)
		}
	}
}

func TestADrawSaysWhenADeckIsEmpty(t *testing.T) {
	for hand, want := range map[string]string{"": "from any deck.", wholeDecks(sky.Spell): "any deck that has cards left"} {
		table := latest(t, 2, `{"turn":{"card_die":6,"choosing":true},"players":[{},{"hand":[`+hand+`]}]}`)
		wantWords(t, follow(t, table.Match, 0), want)
	}
}
