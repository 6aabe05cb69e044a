package e2e

import (
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
)

func ownerLink(t testing.TB, server *apptest.Server) string {
	t.Helper()
	where := []string{"owner", "--data", server.Data}
	if server.DB != "" {
		where = []string{"owner", "--db", server.DB}
	}
	result := apptest.Run(t, "", where...)
	if result.Status != 0 {
		t.Fatalf("the owner command failed: %s", result.Stderr)
	}
	return strings.TrimSpace(result.Stdout)
}

func ownerOf(t testing.TB, server *apptest.Server) *apptest.Visitor {
	t.Helper()
	owner := server.Visitor()
	owner.Open(ownerLink(t, server))
	return owner
}

func doing(action string) string { return `form:has([name=do][value="` + action + `"]) button` }

func TestOnlyTheOwnersLinkOpensTheConsoleWhichShowsTheLastMailError(t *testing.T) {
	t.Parallel()
	server := startPostal(t)
	stranger, link := server.Visitor(), ownerLink(t, server.Server)
	table := setTable(stranger, "bot-easy")
	for _, address := range []string{paths.Owner, paths.OwnerReports, paths.OwnerFind, paths.OwnerMatch(idIn(table.URL.Path)), paths.Invitations} {
		if get, post := stranger.Get(address).Status, stranger.Do(http.MethodPost, address, "do=close").Status; get != http.StatusForbidden || post < http.StatusBadRequest {
			t.Errorf("%s answers a stranger %d and %d", address, get, post)
		}
	}
	if stranger.Get(link+"0").Status != http.StatusNotFound || stranger.Get(link[:len(link)-1]+"zz").Status != http.StatusNotFound {
		t.Error("a link with another end to its time opens the console")
	}
	if result := apptest.Run(t, "", "owner", "--data", t.TempDir()); result.Status != 1 || !strings.Contains(result.Stderr, "no database") {
		t.Errorf("an empty folder gives %+v", result)
	}

	server.office.SetFault(apptest.OverQuota)
	inviteBob(stranger, bobAt)
	owner := server.Visitor()
	console := owner.Open(link)
	apptest.Eventually(t, "the mail's error", func() bool { console = console.Reload(); return console.Has("#mail-fault") })
	wantWords(t, console.Words("#outbox"), "1 mail is in the queue", "5.4.5")
	wantNoWords(t, console.Body, bobAt)

	owner.Open(paths.OwnerFind).Follow("#found a").Submit(doing("remove-owner")).OK()
	if owner.Get(paths.Owner).Status != http.StatusForbidden {
		t.Error("the console cannot be given up")
	}
}

func TestTheOwnerActsOnAReport(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	ann, bob, owner := server.Visitor(), server.Visitor(), ownerOf(t, server)
	bob.Open(paths.Profile).Submit("main form button", "name", "Rudeboy").OK()
	finished := bob.Open(openTable(ann, "Ann").URL.Path).Submit("#join button").OK()
	resign(finished)
	bobsTable := bob.Open(openTable(ann, "Ann").URL.Path).Submit("#join button").OK()
	bobsTable.Submit("#say button", "message", "Scurvy insult").OK()
	annsTable, seatLink := ann.Open(bobsTable.URL.Path), bob.Open(paths.Match(idIn(bobsTable.URL.Path)).Links()).Value("#seat-link", "value")
	bobsLobby := openTable(bob, "Rudeboy")

	report := annsTable.Follow("#players").Form("#report button", "reason", "chat", "text", "<b>Rude</b>")
	report.Send().OK()
	wantWords(t, report.Send().Words("#done"), "gone to the server’s owner")
	console := owner.Open(paths.Owner)
	wantWords(t, console.Words("#reports"), "Ann reports Rudeboy", "<b>Rude</b>", "Scurvy insult")
	wantWords(t, owner.Open(paths.Home).Words("#reports-wait"), "1 report")
	if console.Find("#reports li").Length() != 1 || !strings.Contains(ann.Open(paths.ProfileData).Body, "Rude") {
		t.Error("the report is not there once, or not in its writer's download")
	}

	page := console.Follow(`#reports a:contains("The match")`).Submit(doing("remove-message")).OK()
	page.Submit(`li:contains("Rudeboy") ` + doing("remove-name")).OK()
	wantNoWords(t, annsTable.Reload().Body+ann.Open(finished.URL.Path).Body+ann.Open(paths.Home).Body+bob.Open(paths.Profile).Body, "Rudeboy", "Scurvy")
	if server.DB == "" {
		server.AwaitErased("Rudeboy", "Scurvy insult")
	}

	person := console.Follow(`#reports a:contains("Their profile")`).Submit(doing("ban")).OK()
	wantWords(t, annsTable.Reload().Words("#prompt"), "You win")
	for what, status := range map[string]int{
		"play":  bob.Do(http.MethodPost, paths.PlayNow(blackBones), "").Status,
		"write": bobsTable.Submit("#say button", "message", "More").Status,
	} {
		if status != http.StatusForbidden {
			t.Errorf("a banned profile that tries to %s gets %d", what, status)
		}
	}
	if server.Visitor().Get(seatLink).Status != http.StatusNotFound || ann.Get(bobsLobby.URL.Path).Status != http.StatusNotFound {
		t.Error("the banned profile's link or lobby is still there")
	}
	person.Submit(doing("lift-ban")).OK()
	bob.Open(paths.Home).Submit(`form[action^="/play/"] button`).OK()
	owner.Open(paths.Finding("")).Follow("#found a").OK()

	person.Reload().Submit(doing("ban")).OK()
	bob.Open(paths.Profile).Submit(button("Delete for good")).OK()
	wantWords(t, owner.Open(paths.Owner).Words("#reports"), "No report")
}

func TestTheOwnerClosesATableByItsLink(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	ann, owner := server.Visitor(), ownerOf(t, server)
	table, _ := strangers(ann, server.Visitor())
	closing := owner.Open(paths.Owner).Submit(button("Find"), "q", table.URL.String()).OK().Form(doing("close"))
	closing.Send().OK()
	wantWords(t, closing.Send().OK().Words("#done"), "closed")
	if table = table.Reload(); table.Value("#board", "data-status") != "over" || table.Has("#ratings") {
		t.Error("the match goes on, or was rated")
	}
	wantWords(t, table.Words("main"), "owner closes this table")
	table.Follow(`a:contains("Replay")[href$="/replay"]`)

	lobby := openTable(ann, "Ann")
	owner.Open(paths.Owner).Follow("#listed a").Submit(doing("close")).OK()
	if ann.Get(lobby.URL.Path).Status != http.StatusNotFound || owner.Open(paths.Finding("a%")).Has("#found") || !owner.Open(paths.Finding("aN")).Has("#found") {
		t.Error("the lobby is still there, or a name is not found by its own letters")
	}
}

func TestByInvitationOnlyMembersCreateButLinksAndCodesWork(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t, "--access", "invite")
	owner, member, stranger := ownerOf(t, server), server.Visitor(), server.Visitor()
	link := owner.Open(paths.Invitations).Submit(`[name=places][value="1"]`).OK().Value("#invitation-0", "value")
	tooLate := stranger.Open(link).Form("#accept")
	accept := member.Open(link).Form("#accept", "name", "Ann")
	accept.Send().OK()
	if accept.Send().Has("#by-invitation") || tooLate.Send().Status != http.StatusNotFound || !stranger.Open(paths.Home).Has("#by-invitation") {
		t.Fatal("the invitation did not let in exactly its one person")
	}

	table := stranger.Open(setTable(member, "friend").URL.Path).Submit("#join button", "name", "Bob").OK()
	resign(table)
	code := idIn(member.Open(paths.NewNight).Submit("main form button").OK().URL.Path)
	stranger.Open(paths.Room(code)).Submit("main form button", "name", "Bob").OK()
	openTable(member, "Ann")
	at := paths.Match(idIn(table.URL.Path))
	for what, status := range map[string]int{
		"play now":  stranger.Do(http.MethodPost, paths.PlayNow(blackBones), "").Status,
		"a table":   stranger.Open(paths.NewMatch(blackBones)).Submit("main form button").Status,
		"a night":   stranger.Open(paths.NewNight).Submit("main form button").Status,
		"a league":  stranger.Get(paths.NewLeague(blackBones)).Submit("#create").Status,
		"a ladder":  stranger.Open(paths.Solo).Submit("#ladder-cannon-fodder button").Status,
		"a rematch": table.Reload().Submit(button("Rematch")).Status,
		"play on":   stranger.Open(at.ReplayAt(0)).Submit(`form[action$="/play-on"] button`).Status,
		"challenge": stranger.Open(paths.Rivals).Submit("#rivals button").Status,
		"the lists": stranger.Get(paths.Tables).Status,
		"API match": server.API().Call(http.MethodPost, "/matches", "", apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, ann}}).Status,
		"API night": server.API().Call(http.MethodPost, "/nights", "", map[string]any{"name": "Night"}).Status,
		"API cup":   server.API().Call(http.MethodPost, "/leagues", "", leagueRequest("knockout", ann, ann, ann)).Status,
	} {
		if status != http.StatusForbidden {
			t.Errorf("%s answers a stranger %d", what, status)
		}
	}
	if stranger.Open(paths.Home).Has("#open-tables") {
		t.Error("a stranger sees the members' open tables")
	}
	member.Open(at.Page()).Submit(button("Rematch")).OK()
	table.Reload().Submit("[name=join]").OK()

	owner.Open(paths.Finding("Bob")).Follow("#found a").Submit(`[value="make-member"]`).OK()
	stranger.Open(paths.Home).Submit(`form[action^="/play/"] button`).OK()

	key := member.Open(paths.Invitations).Value("#program-key", "value")
	create := func() int {
		return server.API().Call(http.MethodPost, "/leagues", key, leagueRequest("knockout", ann, ann, ann)).Status
	}
	before, passedOn := create(), member.Open(paths.Invitations).Submit(`[name=places][value="40"]`).OK().Value("#invitation-0", "value")
	owner.Open(paths.Finding("Ann")).Follow("#found a").Submit(doing("ban")).OK()
	if before != http.StatusCreated || create() != http.StatusForbidden || server.Visitor().Get(passedOn).Status != http.StatusNotFound {
		t.Errorf("a member's key gives %d, or it or their invitation outlives their ban", before)
	}
}
