package e2e

import (
	"strings"
	"testing"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

func TestALiveLeaguesPageFollowsItAndTakesItsPlayerToTheirMatch(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	host := server.Visitor()
	lobby := host.Open(paths.NewLeague(blackBones)).Submit("#create", "name", fullTable[2].Name, "format", "knockout", "pace", "live").OK()
	page := browsertest.Open(t, browsertest.Phone, paths.WithLanguage(lobby.URL.String(), "en-XA"))
	page.Loads(func() { page.Tap("#join button") })
	others := []*apptest.Visitor{host, server.Visitor(), server.Visitor()}
	for i, name := range []string{"Bob", "Christopher"} {
		others[i+1].Open(lobby.URL.Path).Submit("#join button", "name", name).OK()
	}
	page.WaitText("#people", "Christopher")
	page.Loads(func() { lobby.Reload().Submit("#start").OK() })
	if !strings.Contains(page.URL(), "/m/") {
		t.Fatalf("the league has started, and its player is at %s", page.URL())
	}
	first := page.URL()
	for _, other := range others {
		// One of the other match's two resigns too, and so the final begins.
		if own := other.Open(lobby.URL.Path).Values("[data-own-match]", "href"); len(own) > 0 && len(readLeague(t, server, idIn(lobby.URL.Path), "").Matches) == 2 {
			resign(other.Open(own[0]))
		}
	}
	apptest.Eventually(t, "the final to open by itself", func() bool { return page.URL() != first })
	page.Go(lobby.URL.String())
	page.Audit("bracket")
	page.AuditWidths("bracket")
}

func TestThePagesAmongOtherPeopleFitAndCanBeRead(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	rival, long := server.Visitor(), fullTable[2].Name
	page := browsertest.Open(t, browsertest.Phone, ownerLink(t, server))
	lobby := openTable(rival, long)
	page.Go(lobby.URL.String())
	page.Loads(func() { page.Tap("#join button") })
	lobby.Reload().Follow("#players").Submit("#report button", "reason", "name", "text", strings.Repeat("w", 80)).OK()
	resign(lobby)
	rival.Open(paths.Leaders(blackBones)).Submit("#ranked button").OK()
	openTable(rival, long, "pace", "mail")
	league, people := gather(server, long, "Cy")
	people[0].Open(league).Submit("#start").OK()
	for _, address := range []string{paths.Home, league, paths.Leaders(blackBones), paths.Owner} {
		auditWidths(t, page, "page"+address, server.URL+address)
		page.Audit("page" + address)
	}
}
