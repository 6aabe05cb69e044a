package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

func TestASeatLinkOutlivesAScannerAndWorksOnEveryDevice(t *testing.T) {
	server := apptest.Start(t)
	first := setTable(server.Visitor(), "bot-easy")
	link := first.Follow(`a[href$="/links"]`).Value("#seat-link", "value")

	scanner := server.Visitor()
	if answer := scanner.Do(http.MethodHead, link, ""); answer.Status != http.StatusOK {
		t.Errorf("HEAD answered %d", answer.Status)
	}
	scanned := scanner.Open(link)
	for _, href := range slices.Concat(scanned.Values("a[href]", "href"), scanned.Values("form", "action")) {
		scanner.Get(scanned.Resolve(href))
	}
	scanner.Get(scanned.URL.Path + "/moves?version=0&move=end")

	second := server.Visitor().Open(link)
	if version := second.Value("#board", "data-version"); version != "0" || second.URL.Path != first.URL.Path {
		t.Fatalf("the link leads to %s at version %s", second.URL, version)
	}
	second.Submit(endTurn).OK()
	apptest.Eventually(t, "the first device's next turn", func() bool {
		page := first.Reload()
		return page.Value("#board", "data-version") != "0" && page.Value("#board", "data-asked") == "true"
	})
}

func TestASpectatorCannotPlay(t *testing.T) {
	server := apptest.Start(t)
	match, spectator := duel(server), server.Visitor()
	if page := spectator.Open(match.URL + "?as=0"); page.Has("[name=move], [name=typed], .hand") {
		t.Errorf("a spectator is offered controls: %s", page.Words("main"))
	}
	for _, form := range []string{"moves", "moves?as=0", "resign", "rematch", "join", "seats", "cancel"} {
		answer := spectator.Do(http.MethodPost, match.URL+"/"+form, "version=0&move=end&seat=1&bot=easy", "Content-Type", "application/x-www-form-urlencoded")
		if answer.Status/100 != 4 {
			t.Errorf("posting to %s answered %d", form, answer.Status)
		}
	}
	if view := match.View(0); view.Version != 0 {
		t.Errorf("the match is at version %d", view.Version)
	}
}

func TestTheHostFillsAndFreesSeatsAndCancels(t *testing.T) {
	server := apptest.Start(t)
	host, guest := server.Visitor(), server.Visitor()
	lobby := setTable(host, "friend", "friend")
	invitation := lobby.Value("#invite-link", "value")
	joined := guest.Open(invitation).Submit("#join button", "name", "Bob").OK()
	if joined.Has(`#crew button, form[action$="/cancel"]`) {
		t.Error("a guest is offered the host's controls")
	}

	lobby = lobby.Reload().Submit(`button:contains("Free the seat")`).OK()
	if strings.Contains(lobby.Words("#crew"), "Bob") || !joined.Reload().Has("#join") {
		t.Errorf("Bob still has his seat: %s", lobby.Words("#crew"))
	}
	started := lobby.Submit(`button[value=easy]`).OK().Submit(`button[value=easy]`).OK()
	if !started.Has(endTurn) || guest.Open(invitation).Has("#join, .hand") {
		t.Errorf("with two bots seated, the host sees %s", started.Words("main"))
	}

	unwanted := setTable(host, "friend")
	unwanted.Submit(`form[action$="/cancel"] button`).OK()
	if status := guest.Get(unwanted.URL.Path).Status; status != http.StatusNotFound {
		t.Errorf("a cancelled match answers %d", status)
	}
}

func TestHomeListsFirstTheMatchesThatWaitForMe(t *testing.T) {
	server := apptest.Start(t)
	visitor := server.Visitor()
	mine, finished, theirs := duel(server), duel(server), duel(server)
	duel(server) // someone else's
	for _, match := range []*apptest.Match{mine, finished, theirs} {
		visitor.Open(match.Seats[0].URL)
	}
	theirs.Play(0, "end")
	finished.Play(1, "resign")

	home := visitor.Open("/")
	if got, want := home.Values(`main a[href^="/m/"]`, "href"), []string{"/m/" + mine.ID, "/m/" + theirs.ID, "/m/" + finished.ID}; !slices.Equal(got, want) {
		t.Errorf("home lists %v, want %v", got, want)
	}
	for match, words := range map[*apptest.Match]string{mine: "Your turn", theirs: "Their turn", finished: "Won"} {
		wantWords(t, home.Words(`a[href="/m/`+match.ID+`"]`), words, "Bob")
	}
}

func TestANewNameReachesTheTableAndOutlivesARestart(t *testing.T) {
	server := apptest.Start(t)
	visitor := server.Visitor()
	match := setTable(visitor, "bot-easy")
	visitor.Open("/me").Submit("main form button", "name", " Zoë  O'Neill ").OK()
	server.Restart()
	wantWords(t, visitor.Open("/").Words("header"), "Zoë O'Neill")
	wantWords(t, server.Visitor().Open(match.URL.Path).Words(".seats"), "Zoë O'Neill")
}

func TestWithoutScriptsAPageRefreshesOnlyWhileItWaits(t *testing.T) {
	server := apptest.Start(t)
	match := duel(server)
	refreshes := func(page *apptest.Page) bool { return strings.Contains(page.Words("noscript"), `http-equiv="refresh"`) }
	choosing := server.Visitor().Open(match.Seats[0].URL)
	if refreshes(choosing) || refreshes(choosing.Follow("a[data-pick]")) {
		t.Error("the page refreshes under a player who is choosing")
	}
	if !refreshes(choosing.Submit(endTurn)) || !refreshes(server.Visitor().Open(match.URL)) {
		t.Error("a waiting page does not refresh")
	}
	if match.Play(1, "resign"); refreshes(choosing.Reload()) {
		t.Error("a finished match refreshes")
	}
}

func TestASecondSeatLinkTakesThePlaceOfTheFirst(t *testing.T) {
	server := apptest.Start(t)
	match, visitor := duel(server), server.Visitor()
	visitor.Open(match.Seats[0].URL)
	if page := visitor.Open(match.Seats[1].URL); page.Has("[name=move], [data-unveil]") || !page.Has(".hand") {
		t.Errorf("Bob's link shows %s", page.Words("main"))
	}
}
