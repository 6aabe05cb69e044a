package e2e

import (
	"net/http"
	"strconv"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules"
)

func finishedByBots(t testing.TB, server *apptest.Server, gameID string, revision int) *apptest.Match {
	t.Helper()
	match := server.API().Create(apptest.NewMatch{Game: gameID, Rules: revision, Seats: []apptest.Seat{{Bot: "easy"}, {Bot: "easy"}}})
	apptest.Eventually(t, "the bots to finish", func() bool { return match.View(apptest.Spectator).Status == "over" })
	return match
}

// awaitPacked restarts the server, which then packs at once.
func awaitPacked(t testing.TB, server *apptest.Server) {
	t.Helper()
	server.Restart()
	apptest.Eventually(t, "packing", func() bool { return countRows(t, server, "matches WHERE status = 'over' AND NOT packed") == 0 })
}

func TestPackedMatchesGiveTheSameAnswersThoughTheServerIsKilledAtIt(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	server := apptest.Start(t, "--rate-limit", "off")
	visitor := server.Visitor()
	answers := func(match *apptest.Match) (list []string) {
		list = append(list, export(server, match).Body, asJSON(t, match.View(apptest.Spectator)), visitor.Open(match.URL).Words("#board"))
		last := match.View(apptest.Spectator).Version
		for _, step := range []int{0, 1, last / 2, last} {
			main, err := visitor.Open(match.URL + "/replay?move=" + strconv.Itoa(step)).Find("main").Html()
			must(t, err)
			list = append(list, fleeting.ReplaceAllString(main, ""))
		}
		return list
	}
	before := map[*apptest.Match][]string{}
	var last *apptest.Match
	for _, g := range rules.Games {
		last = finishedByBots(t, server, g.ID, g.Revision)
		before[last] = answers(last)
	}
	for range 5 {
		server.Restart()
	}
	if awaitPacked(t, server); countRows(t, server, "moves") != 0 {
		t.Fatalf("%d moves still have rows", countRows(t, server, "moves"))
	}
	for match, want := range before {
		for i, got := range answers(match) {
			if got != want[i] {
				t.Errorf("answer %d about %s has changed", i, match.View(apptest.Spectator).Game)
			}
		}
		wantVerified(t, exported(t, server, match.ID))
	}
	if on := visitor.Open(last.URL + "/replay?move=4").Submit("#play-on button"); on.Status != http.StatusOK || on.Value("#board", "data-status") != "playing" {
		t.Errorf("playing on gave %d", on.Status)
	}
}
