package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"quarterdeck/internal/patchwork"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules"
)

var foreseenGames = []string{blackBones, "cannon-fodder"}

func outerHTML(t *testing.T, part *goquery.Selection) string {
	t.Helper()
	html, err := goquery.OuterHtml(part)
	must(t, err)
	return html
}

func TestEveryFirstPickIsDrawnAheadJustAsTheServerWouldDrawIt(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	server := apptest.Start(t)
	for _, id := range foreseenGames {
		match := server.API().Create(apptest.NewMatch{Game: id, Rules: latestRules(id), Seats: []apptest.Seat{ann, bob}})
		visitor, compared := server.Visitor(), 0
		visitor.Open(match.Seats[0].URL)
		for view := match.View(0); view.Status != "over" && view.Version < 20; view = match.View(0) {
			page := visitor.Open(match.URL)
			if asked := view.Waiting[0] == 0; asked != page.Has("[data-picks]") {
				t.Fatalf("%s at %d: picks are offered to someone who is not asked, or not to someone who is", id, view.Version)
			} else if asked {
				ahead := apptest.Decode[patchwork.Patchwork](t, fragment(visitor, page.Value("#board", "data-picks")), http.StatusOK)
				for _, address := range page.Values("#moves a[data-pick]", "href") {
					parts, err := goquery.NewDocumentFromReader(strings.NewReader(ahead.Text(address)))
					must(t, err)
					// The script keeps the live board's other parts.
					board := parts.Find("#board")
					want := visitor.Open(address).Find("#board")
					for i, part := range want.Children().EachIter() {
						if !part.Is("#prompt-box, #moves") && outerHTML(t, part.Remove()) != outerHTML(t, page.Find("#board").Children().Eq(i)) {
							t.Fatalf("%s changes the board's part %d", address, i)
						}
					}
					if got, want := strings.ReplaceAll(outerHTML(t, board), " ", ""), strings.ReplaceAll(outerHTML(t, want), " ", ""); got != want {
						t.Fatalf("%s is drawn otherwise ahead: %s", address, firstDifference(want, got))
					}
					compared++
				}
			}
			match.Play(view.Waiting[0], server.Advice(match.ID, view.Waiting[0]))
		}
		if compared == 0 {
			t.Errorf("%s offered no pick", id)
		}
	}
}

// behindALineThatStalls opens a match for whoever starts it. Once stalled, the line answers nothing.
func behindALineThatStalls(t *testing.T, server *apptest.Server, gameID string) (*browsertest.Page, *atomic.Bool) {
	t.Helper()
	var stalled atomic.Bool
	proxy := proxyTo(t, server, func(_ http.ResponseWriter, r *http.Request) bool {
		// An empty answer to the stream, as the test ends, would be an error in the console.
		held := stalled.Load() && strings.HasPrefix(r.URL.Path, "/m/") && !strings.HasSuffix(r.URL.Path, "/stream")
		if held {
			<-t.Context().Done()
		}
		return held
	})
	match := server.API().Create(apptest.NewMatch{Game: gameID, Rules: latestRules(gameID), Seats: []apptest.Seat{ann, bob}})
	return browsertest.Open(t, browsertest.Phone, proxy.URL+"/s/"+match.Token(match.View(0).Waiting[0])), &stalled
}

func TestACardShowsItsChoicesWithNoRequest(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	for _, id := range foreseenGames {
		page, stalled := behindALineThatStalls(t, server, id)
		page.Until(`performance.getEntriesByType("resource").some(entry => entry.name.endsWith("/picks"))`)
		stalled.Store(true)
		before := page.Board()
		page.Tap("#controls a.card")
		picked := page.WaitBoard("a pick", func(b browsertest.Board) bool { return b.Picked != "" })
		page.Tap("#controls a.card-picked")
		back := page.WaitBoard("no pick", func(b browsertest.Board) bool { return b.Picked == "" })
		if picked.Prompt == before.Prompt || back.Prompt != before.Prompt || !page.Has("#log li") {
			t.Errorf("%s asked %q, then %q, then %q, or lost its log", id, before.Prompt, picked.Prompt, back.Prompt)
		}
	}
}

func TestAPickIsAskedForWhenItCouldNotBeFetchedAhead(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	proxy := proxyTo(t, server, func(_ http.ResponseWriter, r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/picks") })
	page := browsertest.Open(t, browsertest.Phone, proxy.URL+"/s/"+duel(server).Token(0))
	page.Tap("#controls a.card")
	page.WaitBoard("a pick", func(b browsertest.Board) bool { return b.Picked != "" })
}

func TestATapIsMarkedBeforeAnyAnswerInEveryGame(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	for _, g := range rules.Games {
		page, stalled := behindALineThatStalls(t, server, g.ID)
		stalled.Store(true)
		control := "#controls button[name=move]"
		if !page.Has(control) {
			control = "#controls a[data-pick]"
		}
		page.Tap(control)
		if look := browsertest.Eval[string](page, `getComputedStyle(document.querySelector("`+control+`")).outlineStyle`); look != "solid" || !page.Has(control+"[data-taken]") {
			t.Errorf("%s: the tapped control's outline is %q", g.ID, look)
		}
	}
}
