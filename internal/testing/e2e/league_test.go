package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
)

type createdLeague struct {
	ID, URL string
	People  []struct{ Name, Token, URL, Invitation string }
}

type leagueState struct {
	Status  string
	Matches []struct {
		ID, Token string
		People    []string
		Over      bool
	}
	Standings []struct {
		Name         string
		Rank, Points int
	}
}

func leagueRequest(format string, people ...apptest.Seat) map[string]any {
	return map[string]any{"name": "Cup", "game": blackBones, "format": format, "people": people}
}

func createLeague(t *testing.T, server *apptest.Server, request map[string]any) createdLeague {
	t.Helper()
	return apptest.Decode[createdLeague](t, server.API().Call(http.MethodPost, "/leagues", "", request), http.StatusCreated)
}

func readLeague(t *testing.T, server *apptest.Server, id, token string) leagueState {
	t.Helper()
	return apptest.Decode[leagueState](t, server.API().Call(http.MethodGet, "/leagues/"+id, token, nil), http.StatusOK)
}

// resignAll gives up each running match that a token has, and counts them.
func resignAll(t *testing.T, server *apptest.Server, id, token string) (count int) {
	t.Helper()
	for _, match := range readLeague(t, server, id, token).Matches {
		if match.Token != "" && !match.Over {
			apptest.Decode[apptest.View](t, server.API().Call(http.MethodPost, "/matches/"+match.ID+"/moves", match.Token, map[string]any{"version": 0, "move": "resign"}), http.StatusOK)
			count++
		}
	}
	return count
}

// gather sets up a slow round robin by its pages, which Ann hosts and others join.
func gather(server *apptest.Server, others ...string) (address string, people []*apptest.Visitor) {
	people = append(people, server.Visitor())
	address = people[0].Open(paths.NewLeague(blackBones)).Submit("#create", "name", "Ann", "title", "Winter Cup").OK().URL.Path
	for _, name := range others {
		people = append(people, server.Visitor())
		people[len(people)-1].Open(address).Submit("#join button", "name", name).OK()
	}
	return address, people
}

func TestALeagueByAPIGivesEachTheirOwnSeatsAndOutlivesItsServer(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	created := createLeague(t, server, leagueRequest("round-robin", ann, apptest.Seat{Name: "ann"}, apptest.Seat{Bot: "easy", Name: "Rob"}))
	if names := []string{created.People[0].Name, created.People[1].Name, created.People[2].Token}; !slices.Equal(names, []string{"Ann", "ann 2", ""}) {
		t.Fatalf("the people are %+v", created.People)
	}
	for _, person := range created.People {
		for _, match := range readLeague(t, server, created.ID, person.Token).Matches {
			if seat := slices.Index(match.People, person.Name); (match.Token != "") != (seat >= 0 && person.Token != "") {
				t.Errorf("%s is given %+v", person.Name, match)
			}
		}
	}
	server.Kill()
	server.Restart()
	for readLeague(t, server, created.ID, "").Status != "over" {
		if resignAll(t, server, created.ID, created.People[1].Token)+resignAll(t, server, created.ID, created.People[0].Token) == 0 {
			t.Fatal("the league is stuck")
		}
	}
	state := readLeague(t, server, created.ID, "")
	if len(state.Matches) != 3 || state.Standings[0].Name != "Rob" || state.Standings[0].Points != 20 || state.Standings[2].Rank != 3 {
		t.Errorf("the league ends as %+v", state)
	}
	wantWords(t, server.Visitor().Open(created.People[0].URL).Words("main"), "Rob wins the league!", "You finished")
	if status := server.API().Call(http.MethodGet, "/leagues/"+created.ID, created.ID+"wrong", nil).Status; status != http.StatusUnauthorized {
		t.Errorf("a wrong token gives %d", status)
	}
}

func TestABadLeagueIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	three := []apptest.Seat{ann, {Name: "Bob"}, {Name: "Cy"}}
	for cause, change := range map[string]map[string]any{
		"at least 3": {"people": three[:2]}, "64 players at most": {"people": slices.Repeat(three, 22)}, "format": {"format": "swiss"},
		"at most 4": {"table_size": 5}, "game": {"game": "chess"}, "pace": {"pace": "fast"}, "nonsense": {"options": map[string]any{"nonsense": 1}},
		"people[2]":       {"people": append(three[:2:2], apptest.Seat{Bot: "clever"})},
		"people[1].email": {"people": []apptest.Seat{ann, {Email: "no"}, {Name: "Cy"}}},
		"already":         {"people": []apptest.Seat{{Email: annAt}, {Email: annAt}, ann}},
	} {
		request := leagueRequest("knockout", three...)
		for field, value := range change {
			request[field] = value
		}
		if answer := server.API().Call(http.MethodPost, "/leagues", "", request); answer.Status != http.StatusUnprocessableEntity || !strings.Contains(answer.Body, cause) {
			t.Errorf("want a refusal about %q, got %d %s", cause, answer.Status, answer.Body)
		}
	}
}

func TestALeagueMailsItsInvitationAndThenOnlyThoseWhoAnswer(t *testing.T) {
	t.Parallel()
	server := startPostal(t)
	const cyAt = "cy@example.org"
	request := leagueRequest("round-robin", apptest.Seat{Name: "Ann", Email: annAt}, apptest.Seat{Name: "Bob", Email: bobAt}, apptest.Seat{Name: "Cy", Email: cyAt}, apptest.Seat{Name: "Di"}, apptest.Seat{Name: "Ed"})
	created := createLeague(t, server.Server, request)
	if created.People[0].Token != "" || created.People[0].Invitation != "queued" {
		t.Errorf("the creator is told %+v", created.People[0])
	}
	links, tokens := map[string]string{}, []string{created.People[3].Token, created.People[4].Token}
	for _, address := range []string{annAt, bobAt} {
		links[address] = server.office.Await(address, "You are invited: Cup", 1).Link()
		tokens = append(tokens, idIn(links[address]))
	}
	// Ann asks on the page, and Bob only moves.
	page := server.Visitor().Open(links[annAt]).Submit("#confirm button").OK()
	running := page.Values("[data-own-match]", "href")
	for _, match := range running {
		if page.Follow(`[href="` + match + `"]`).Has(button("Mail me my turns")) {
			t.Errorf("%s has not heard that the address is confirmed", match)
		}
	}
	for readLeague(t, server.Server, created.ID, "").Status != "over" {
		for _, token := range slices.Backward(tokens) {
			server.AwaitEmptyOutbox()
			resignAll(t, server.Server, created.ID, token)
		}
	}
	for _, address := range []string{annAt, bobAt} {
		wantWords(t, server.office.Await(address, "Final result: Cup", 1).Text, "Cy wins the league!", "1st: Cy, 40 points", links[address])
	}
	server.AwaitEmptyOutbox()
	if next := server.office.Inbox(annAt, "Your next match in Cup"); len(next) != 4-len(running) || len(next) == 0 {
		t.Errorf("Ann had %d matches at first, and was told of %d more", len(running), len(next))
	}
	if mails := server.office.Inbox(cyAt, ""); len(mails) != 1 {
		t.Errorf("Cy never answered, and got %d mails", len(mails))
	}
}

func TestAnInvitationToALeagueNamesItsHostAndIsAnsweredInItsReadersZone(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	league, people := gather(p.Server, "Cy", "Di")
	host, bob := people[0], p.Visitor()
	wantWords(t, host.Open(league).Submit("#invite", "invited", bobAt).OK().Words("#people"), bobAt)
	invitation := p.office.Await(bobAt, "You are invited", 1)
	wantWords(t, invitation.Text, "Ann invites you")
	wantNoWords(t, people[1].Open(league).Words("main")+p.Owner().Open(league).Words("main"), bobAt)

	bob.Header.Set("Cookie", "zone=Asia/Tokyo")
	wantWords(t, bob.Open(invitation.Link()).Submit("#join button").OK().Words("#mail-confirmed"), "is confirmed")
	wantNoWords(t, host.Open(league).Submit("#start").OK().Words("main"), bobAt)
	p.AwaitEmptyOutbox()
	var mails string
	for _, mail := range p.office.Inbox(bobAt, "") {
		mails += mail.Text
	}
	wantWords(t, mails, "(Asia/Tokyo)")
}

func TestNobodyForfeitsALeagueMatchWhileTheirInvitationCannotBeSent(t *testing.T) {
	t.Parallel()
	server := startPostal(t)
	server.office.SetFault(apptest.OverQuota)
	request := leagueRequest("knockout", apptest.Seat{Email: annAt}, apptest.Seat{Email: bobAt}, apptest.Seat{Email: "cy@example.org"})
	request["decision_seconds"], request["on_timeout"] = 1, "forfeit"
	created := createLeague(t, server.Server, request)
	stream := server.API().Adopt(apptest.Match{ID: readLeague(t, server.Server, created.ID, "").Matches[0].ID}).Events(apptest.Spectator)
	for range 2 {
		if view := stream.NextView(); view.Status != "playing" {
			t.Fatalf("the match is %s", view.Status)
		}
	}
	server.office.SetFault(apptest.NoMailFault)
	server.Restart()
	apptest.Eventually(t, "the clocks to end the league", func() bool { return readLeague(t, server.Server, created.ID, "").Status == "over" })
}

func TestALeagueIsSetUpJoinedAndStartedOnceByItsPages(t *testing.T) {
	t.Parallel()
	server := startPostal(t)
	address, people := gather(server.Server, "Bob")
	host, bob := people[0], people[1]
	if lobby := host.Open(address); lobby.Has("#start") || bob.Open(address).Has("#invite") {
		t.Error("a league of two can be started, or a player can invite")
	}
	refused := host.Open(address).Submit("#invite", "invited", "Cy <cy@example.org>\nnot an address")
	wantWords(t, refused.Words("#notice")+refused.Words("#invited"), "Address 2", "No invitation was sent.", "cy@example.org")
	invite := refused.Form("#invite", "invited", "Cy <cy@example.org>, di@example.org")
	together(2, func(int) { invite.Send() })

	cy := server.Visitor()
	join := cy.Open(server.office.Await("cy@example.org", "You are invited: Winter Cup", 1).Link()).Form("#join button")
	together(2, func(int) { join.Send() })
	start := host.Open(address).Form("#start")
	if answer := bob.Do(http.MethodPost, start.Action, ""); answer.Status != http.StatusForbidden {
		t.Errorf("a player's start gives %d", answer.Status)
	}
	late := server.Visitor().Open(address).Form("#join button")
	together(2, func(int) { start.Send() })
	wantWords(t, late.Send().Words("#notice"), "already started")

	state := readLeague(t, server.Server, idIn(address), "")
	if len(state.Standings) != 3 || len(state.Matches) != 3 || len(cy.Open(address).Values("[data-own-match]", "href")) != 2 {
		t.Fatalf("the league starts as %+v", state)
	}
	wantWords(t, server.office.Await("cy@example.org", "Your next match in Winter Cup", 2).Text, "3 days")
	if mails := server.office.Inbox("cy@example.org", "Your turn"); len(mails) > 0 {
		t.Error("Cy was mailed twice about one match")
	}
	wantWords(t, bob.Open(paths.Home).Words("#own-leagues"), "Winter Cup", "under way")

	table := bob.Open(address).Follow("[data-own-match]")
	if settings := settingsOf(table); settings.Has(`form[action$="/pace"]`) || settings.Has("#reissue") {
		t.Error("a player has a host's power at a league's table")
	}
	resign(table)
	wantWords(t, table.Reload().Words("#ratings"), "Bob 1342")
	wantWords(t, table.Reload().Follow("#on-with-league").Words("#progress"), "1 of 3")

	deletion := host.Open(address).Form(button("Delete it for good"))
	deletion.Send().OK()
	wantWords(t, deletion.Send().Words("#done"), "deleted")
	if bob.Get(address).Status != http.StatusNotFound || table.Reload().Has("#league") {
		t.Error("the league is still there")
	}
}

func TestADeletedProfileLeavesItsLeagueNoNameAndNoMatchToWaitFor(t *testing.T) {
	t.Parallel()
	server := startPostal(t)
	address, people := gather(server.Server, "Bob", "Cy", "Di")
	leaver := server.Visitor()
	leaver.Open(address).Submit("#join button", "name", "Quintessa", "address", "quintessa@example.org").OK()
	leaver.Open(server.office.Await("quintessa@example.org", "Confirm", 1).Link()).Submit("#confirm button").OK()
	people[0].Open(address).Submit("#start").OK()
	wantWords(t, leaver.Open(paths.ProfileData).Body, "Winter Cup", "quintessa@example.org")

	server.AwaitEmptyOutbox()
	leaver.Open(paths.Profile).Submit(button("Delete for good")).OK()
	apptest.Eventually(t, "each of the others to have beaten the leaver", func() bool {
		standings := readLeague(t, server.Server, idIn(address), "").Standings
		return standings[3].Points == 10 && standings[4].Name == "Former player"
	})
	if server.DB == "" {
		server.AwaitErased("Quintessa", "quintessa@example.org")
	}
}

func TestALeagueLinkGivesOnePlaceUntilItIsRevoked(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	request := leagueRequest("round-robin", ann, apptest.Seat{Name: "Bob"}, apptest.Seat{Name: "Cy"})
	request["pace"] = "mail"
	created, phone, laptop := createLeague(t, server, request), server.Visitor(), server.Visitor()
	laptop.Open(created.People[0].URL)
	table := phone.Open(created.People[0].URL).Follow("[data-own-match]")
	resign(table)
	wantWords(t, phone.Get(created.People[1].URL).Words("main"), "already play in this league as Ann")

	phone.Open(paths.Profile).Submit(button("Revoke my seat links")).OK()
	if laptop.Open(created.URL).Has("[data-own-match]") || laptop.Get(created.People[0].URL).Status != http.StatusNotFound || !phone.Open(created.URL).Has("[data-own-match]") {
		t.Error("the old link still gives the place, or its owner has lost it")
	}
}
