package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

func TestBothBoardsCarryOnUnaidedAfterTheServerIsKilledMidTurn(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	mover := advised(server, browsertest.Open(t, browsertest.Phone, match.Seats[0].URL))
	rival := advised(server, browsertest.Open(t, browsertest.Laptop, match.Seats[1].URL))
	mover.Move() // a sail, after which the turn goes on
	rival.WaitVersion(1)
	for _, player := range []*browsertest.Player{mover, rival} {
		player.Forgive("net::ERR_")
		browsertest.Eval[bool](player.Page, "window.neverReloaded = true")
	}

	server.Kill()
	rival.Wait("#connection:not([hidden])")
	server.Restart()
	browsertest.PlayUntil(func(b browsertest.Board) bool { return b.Version >= 8 }, mover, rival)
	for _, player := range []*browsertest.Player{mover, rival} {
		player.WaitVersion(8)
		player.Wait("#connection[hidden]")
		player.Until("window.neverReloaded")
	}
}

// proxyTo forwards each request that intercept has not answered.
func proxyTo(t *testing.T, server *apptest.Server, intercept func(http.ResponseWriter, *http.Request) bool) *httptest.Server {
	t.Helper()
	upstream, err := url.Parse(server.URL)
	must(t, err)
	forward := httputil.NewSingleHostReverseProxy(upstream)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !intercept(w, r) {
			forward.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(proxy.Close)
	return proxy
}

func TestATabThatSleptSaysSoAndCatchesUpThoughItsConnectionsHang(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	var streams atomic.Int32
	// The first stream opens and falls silent, and the second is never answered.
	proxy := proxyTo(t, server, func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "/stream") || streams.Add(1) > 2 {
			return false
		}
		if streams.Load() == 1 {
			w.Header().Set("Content-Type", "text/event-stream")
			w.(http.Flusher).Flush()
		}
		<-r.Context().Done()
		return true
	})
	page := browsertest.Open(t, browsertest.Phone, proxy.URL+"/s/"+match.Token(1))
	apptest.Eventually(t, "the first stream", func() bool { return streams.Load() == 1 })
	match.Play(0, "end")

	browsertest.Eval[bool](page, `(now => (Date.now = () => now() + 3600e3, document.dispatchEvent(new Event("visibilitychange"))))(Date.now)`)
	page.WaitText("#connection:not([hidden])", "Out of touch")
	page.WaitVersion(1)
	page.Wait("#connection[hidden]")
}

func TestABoardSurvivesErrorPagesAndCatchesUpAfterAnOutage(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	var down, explained, streaming atomic.Bool
	proxy := proxyTo(t, server, func(w http.ResponseWriter, r *http.Request) bool {
		refused := down.Load()
		if strings.HasSuffix(r.URL.Path, "/stream") {
			streaming.Store(true)
		}
		if refused && explained.Load() {
			http.Error(w, "The database is away.", http.StatusServiceUnavailable)
		} else if refused {
			http.Error(w, "<html><h1>Service Unavailable</h1></html>", http.StatusServiceUnavailable)
		}
		return refused
	})
	page := browsertest.Open(t, browsertest.Laptop, proxy.URL+"/s/"+match.Token(0))
	page.Forgive("503", "net::ERR_")

	// A refused stream would put its own words on the banner.
	apptest.Eventually(t, "the stream", streaming.Load)
	down.Store(true)
	page.Tap(endTurn)
	page.WaitText("#connection:not([hidden])", "503")
	proxy.CloseClientConnections()
	page.WaitText("#connection:not([hidden])", "Out of touch")
	explained.Store(true)
	page.WaitText("#connection:not([hidden])", "The database is away.")
	match.Play(0, "end")
	match.Play(1, "end")
	if board := page.Board(); board.Version != 0 {
		t.Fatalf("during the outage the board is %+v", board)
	}

	down.Store(false)
	page.WaitVersion(2)
	page.Player(nil).Play("end")
	match.Play(1, "end")
	page.WaitVersion(4)
}

func TestTenTabsLoadAndAMovePosts(t *testing.T) {
	t.Parallel()
	match := duel(apptest.Start(t))
	tabs := []*browsertest.Page{browsertest.Open(t, browsertest.Laptop.WithTabs(), match.Seats[0].URL)}
	for len(tabs) < 10 {
		tabs = append(tabs, tabs[0].NewTab(match.URL))
	}
	tabs[9].Player(nil).Play("end")
	for _, tab := range tabs {
		tab.Front()
		tab.WaitVersion(1)
	}
}

func TestTypingOutlastsARivalsMoveAndARefusal(t *testing.T) {
	t.Parallel()
	match := duel(apptest.Start(t))
	page := browsertest.Open(t, browsertest.Laptop, match.Seats[1].URL)
	page.Forgive("422")
	const box = "input[name=typed]"
	page.TapText("summary", "Type a move")
	page.Fill(box, "sail 9")
	page.Press(input.ArrowLeft)

	match.Play(0, "end")
	page.WaitVersion(1)
	page.Type("z") // lands only where the focus and the caret still are
	page.Press(input.Enter)
	refused := page.WaitBoard("a refusal", func(b browsertest.Board) bool { return b.Notice != "" })
	wantWords(t, refused.Notice, `"z9" is not a square`)
	if typed := page.Property(box, "value"); typed != "sail z9" || refused.Version != 1 || len(refused.Moves) == 0 {
		t.Errorf("the box holds %q, and the board is %+v", typed, refused)
	}

	page.Fill(box, " END ")
	page.Press(input.Enter)
	if board := page.WaitVersion(2); board.Notice != "" || page.Property(box, "value") != "" {
		t.Errorf("after a good move the box holds %q, and the notice is %q", page.Property(box, "value"), board.Notice)
	}
}

func TestBackGivesAWholeCurrentPage(t *testing.T) {
	t.Parallel()
	match := duel(apptest.Start(t))
	page := browsertest.Open(t, browsertest.Laptop, match.Seats[0].URL)
	player := page.Player(nil)
	player.Pick(page.Board().Picks[0])
	player.Play("end")
	page.Loads(func() { page.TapText("a", "Rules") })
	match.Play(1, "end")

	page.Back()
	page.WaitVersion(2)
	page.Wait("header")
	player.Play("end")
}

func TestOneLiveRegionSpeaksEveryMove(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	page := browsertest.Open(t, browsertest.Laptop, match.Seats[1].URL)
	browsertest.Eval[bool](page, `!!(window.region = document.querySelector("#announcer[aria-live]"))`)
	player := advised(server, page)
	for version := 1; version <= 8; version++ {
		browsertest.Eval[bool](page, `!(region.textContent = "")`)
		if page.Board().Asked {
			player.Move()
		} else {
			match.Play(0, server.Advice(match.ID))
		}
		page.WaitVersion(version)
		latest := strings.TrimSpace(strings.Split(page.Text("#log li"), "↑")[0])
		wantWords(t, browsertest.Eval[string](page, `region.isConnected ? region.textContent : "replaced"`), latest)
	}
}

func TestTheFocusGoesToThePromptWhenARivalsMoveRemovesItsPlace(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	for _, place := range []string{"#prompt", "#typing summary"} {
		match := duel(server)
		page := browsertest.Open(t, browsertest.Laptop, match.Seats[0].URL)
		page.Tap(place)
		page.Wait(place + ":focus")
		match.Play(1, "resign")
		if page.WaitStatus("over"); !page.Has("#prompt:focus") {
			t.Errorf("the focus was on %s, and is lost", place)
		}
	}
}
