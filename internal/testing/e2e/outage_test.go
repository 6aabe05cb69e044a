package e2e

import (
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/internal/testing/pgtest"
)

const tryAgain = `main button:contains("Try again")`

// errands are the first things that people ask of a server, made ready while it works.
type errands struct {
	t       *testing.T
	regular *apptest.Visitor
	pages   []string
	forms   map[string]*apptest.Form
}

func prepareErrands(t *testing.T, server *apptest.Server) errands {
	t.Helper()
	regular, night := server.Visitor(), hostNight(t, server)
	lobby := setTable(regular, "friend")
	playNow := func(v *apptest.Visitor) *apptest.Form { return v.Open("/").Form(`form[action^="/play/"] button`) }
	return errands{t, regular, []string{"/", "/me", night.Projector, night.Join, lobby.URL.String()}, map[string]*apptest.Form{
		"Play now":             playNow(regular),
		"a stranger's playing": playNow(server.Visitor()),
		"joining a table":      server.Visitor().Open(lobby.URL.String()).Form("#join button", "name", "Bob"),
		"joining a night":      server.Visitor().Open(night.Join).Form("main form button", "name", "Zoë"),
	}}
}

// failAndRetry sends each form during an outage, and again, by the page that it got, afterwards.
func (e errands) failAndRetry(reason string, mend func()) {
	e.t.Helper()
	var retries []*apptest.Form
	for name, form := range e.forms {
		page := form.Send()
		if page.Status != http.StatusServiceUnavailable || !strings.Contains(page.Words("main"), reason) {
			e.t.Errorf("%s gave %d: %.200s", name, page.Status, page.Words("main"))
		}
		if page.Has(tryAgain) {
			form = page.Form(tryAgain)
		}
		retries = append(retries, form)
	}
	mend()
	for _, form := range retries {
		apptest.Eventually(e.t, "success for "+form.Action, func() bool { return form.Send().Status == http.StatusOK })
	}
}

func TestWithPostgreSQLStoppedEveryPageSaysToTryAgainAndThatWorks(t *testing.T) {
	t.Parallel()
	cluster := pgtest.Start(t)
	server := apptest.StartOn(t, cluster.Database(t))
	e, match := prepareErrands(t, server), duel(server)
	move, projector := server.Visitor().Open(match.Seats[0].URL).Form(endTurn), server.Visitor()
	wall := projector.Stream(projector.Open(hostNight(t, server).Projector).Value("#board", "data-stream"))
	cluster.Stop()
	wantWords(t, move.Send().Words("main"), "this was not saved")
	wantAnswer(t, match.Post(0, 0, "end"), http.StatusServiceUnavailable, "this was not saved")
	for _, address := range e.pages {
		page := e.regular.Get(address)
		if page.Status != http.StatusServiceUnavailable || !page.Has(`main a[href=""]:contains("Try again")`) || page.Header.Get("Retry-After") == "" {
			t.Errorf("%s gave %d: %.200s", address, page.Status, page.Words("main"))
		}
		if masthead := page.Words("header nav"); masthead != "You" {
			t.Errorf("%s calls a player whom it cannot look up %q", address, masthead)
		}
	}
	wantAnswer(t, server.API().Call(http.MethodPost, "/nights", "", `{"name":"7C"}`), http.StatusServiceUnavailable, "try again")
	wall.AwaitEnd() // Its page then asks again, and shows the reason.
	e.failAndRetry("again in a moment", func() { must(t, cluster.Resume()) })
}

func TestACommitWhoseAnswerIsLostSaysSoAndItsRetryCountsOnce(t *testing.T) {
	t.Parallel()
	relay := pgtest.StartRelay(t, pgtest.Database(t))
	server := apptest.StartOn(t, relay.URL)
	match := duel(server)
	relay.LoseAnswer("ends the turn")
	wantAnswer(t, match.Post(0, 0, "end"), http.StatusServiceUnavailable, "may or may not be saved")
	if again := match.Post(0, 0, "end"); again.Status != http.StatusConflict || match.View(0).Version != 1 {
		t.Errorf("the retry gave %d, and the match is at version %d", again.Status, match.View(0).Version)
	}

	// A keyed form finds its own receipt, and so needs no retry.
	host := server.Visitor()
	form := host.Open("/new/"+blackBones).Form("main form button", "name", "Morwenna")
	relay.LoseAnswer("Morwenna")
	table := form.Send().OK()
	if again := form.Send().OK(); again.URL.Path != table.URL.Path || strings.Count(server.Log(), "not confirmed") != 2 {
		t.Errorf("the form led to %s and then %s; the log has %s", table.URL.Path, again.URL.Path, server.Log())
	}
	if links := host.Open("/").Values(`main a[href^="/m/"]`, "href"); len(links) != 1 || idIn(links[0]) != idIn(table.URL.Path) {
		t.Errorf("the retry led to %s, and the host has the matches %q", table.URL.Path, links)
	}
}

func TestAProjectorThatIsReloadedInAnOutageComesBackByItself(t *testing.T) {
	t.Parallel()
	cluster := pgtest.Start(t)
	night := hostNight(t, apptest.StartOn(t, cluster.Database(t)))
	screen := browsertest.Open(t, wallScreen, night.Projector)
	screen.Forgive("503", "net::ERR_")
	cluster.Stop()
	screen.WaitText("#connection:not([hidden])", "database")
	screen.Shot("wall-outage")
	screen.Reload()
	screen.WaitText("main", "Try again")
	must(t, cluster.Resume())
	screen.Wait("#welcome")
}
