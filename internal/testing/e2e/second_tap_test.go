package e2e

import (
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

var formEncoded = []string{"Content-Type", "application/x-www-form-urlencoded"}

// twice sends a form twice at once and then again, and checks that all three end on one page.
func twice(t *testing.T, form *apptest.Form) *apptest.Page {
	t.Helper()
	var answers [3]*apptest.Page
	together(2, func(i int) { answers[i] = form.Send() })
	answers[2] = form.Send()
	for _, answer := range answers {
		if answer.OK().URL.String() != answers[0].URL.String() {
			t.Errorf("%s led to both %s and %s", form.Action, answers[0].URL, answer.URL)
		}
	}
	return answers[2]
}

func TestEveryConsoleFormSentTwiceIsCarriedOutOnce(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	host := server.Visitor()
	console := twice(t, host.Open("/host").Form("main form button"))
	path := console.URL.Path
	twice(t, host.Open(path+"/list").Submit("#class-list button", "text", "Ann\nBob\nCy").Form("#preview button"))
	join := func(name string) *apptest.Page {
		return twice(t, server.Visitor().Open(strings.Replace(path, "/n/", "/j/", 1)).Form(`button[value="`+name+`"]`))
	}
	wantWords(t, join("Ann").Words("#you")+join("Bob").Words("#you"), "AnnBob")
	start := host.Open(path + "/round/" + blackBones).Form("#round button")
	twice(t, start)
	join("Cy")
	twice(t, personPage(console, "Cy").Form(button("Seat this player")))

	release := personPage(console, "Ann").Form(button("Give the name back"))
	twice(t, release)
	again := join("Ann")
	release.Send().OK()
	wantNoWords(t, again.Reload().Words("main"), "You are watching")

	end := host.Open(path + "/end").Form(button("End the round"))
	twice(t, end)
	start.Send().OK()
	host.Open(path + "/round/" + blackBones).Submit("#round button").OK()
	end.Send().OK()
	if nights, rounds := countRows(t, server, "nights"), countRows(t, server, "night_rounds WHERE NOT stopped"); nights != 1 || rounds != 1 {
		t.Errorf("there are %d nights and %d running rounds", nights, rounds)
	}
	twice(t, host.Open(path+"/delete").Form(button("Delete everything")))
}

func TestFormsThatMailSendOneMailHoweverOftenTheyAreSent(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	host := p.Visitor()
	table := twice(t, host.Open("/new/"+blackBones).Form("main form button", "seat-1", "mail", "address-1", bobAt))
	twice(t, host.Open(table.URL.Path+"/settings").Form(button("Use this address"), "address", annAt))
	twice(t, host.Open(table.URL.Path+"/settings").Form(button("Send the invitation"), "address", "cy@example.org"))
	p.wantMails(t, annAt, "", 1)
	p.wantMails(t, "cy@example.org", "", 1)

	link := p.office.Await(annAt, "", 1).Link()
	host.Open(link).Submit(mailMe).OK()
	host.Open("/me").Submit(button("Revoke my seat links")).OK()
	twice(t, p.Visitor().Get(link).Form(button("Mail me a new link"), "address", annAt))
	p.wantMails(t, annAt, "Your new link", 1)
}

func TestAFormWithNoKeyStillWorksEveryTime(t *testing.T) {
	t.Parallel()
	visitor := apptest.Start(t).Visitor()
	first, second := visitor.Do(http.MethodPost, "/play/"+blackBones, ""), visitor.Do(http.MethodPost, "/play/"+blackBones, "")
	if first.URL.Path == second.URL.Path || !visitor.Parse(second).Has(endTurn) {
		t.Errorf("the forms led to %s and %s", first.URL, second.URL)
	}
}

func TestAnOldLobbyPageEvictsNobody(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	host := server.Visitor()
	lobby := setTable(host, "friend", "friend")
	join := func(name string) { server.Visitor().Open(lobby.URL.Path).Submit("#join button", "name", name).OK() }
	join("Bob")
	wantWords(t, lobby.Submit(button("Seat a bot")).Words("#notice"), "Bob has just taken that seat")
	if status := host.Do(http.MethodPost, lobby.URL.Path+"/seats", "seat=1&bot=easy", formEncoded...).Status; status != http.StatusConflict {
		t.Errorf("a program's form answered %d", status)
	}

	tabs := []*apptest.Form{lobby.Reload().Form(button("Free the seat")), lobby.Reload().Form(button("Free the seat"), "once", "another")}
	tabs[0].Send().OK()
	join("Cy")
	for _, tab := range tabs {
		wantWords(t, tab.Send().Words("#crew"), "Cy")
	}
}

func TestAFailedReadMakesNoSecondRematch(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	table := setTable(server.Visitor(), "friend")
	guest := server.Visitor().Open(table.URL.Path).Submit("#join button").OK()
	resign(table)
	next := twice(t, table.Reload().Form(button("Rematch")))
	accept := guest.Reload().Form(button("Join the rematch"))

	editDatabase(t, server, "UPDATE matches SET stamp = 'unreadable' WHERE id = ?", idIn(next.URL.Path))
	server.Restart()
	if status, matches := accept.Send().Status, countRows(t, server, "matches"); status/100 != 5 || matches != 2 {
		t.Errorf("it answered %d, and there are %d matches", status, matches)
	}
}

func TestARematchByMailReachesEveryone(t *testing.T) {
	t.Parallel()
	const cyAt = "cy@example.org"
	p := startPostal(t)
	table := inviteBob(p.signedIn(annAt), bobAt, "seat-2", "mail", "address-2", cyAt).OK()
	resign(p.Visitor().Open(p.office.Await(bobAt, invited, 1).Link()))
	resign(table) // Cy wins without having answered.
	next := table.Reload().Submit(button("Rematch")).OK()
	for _, address := range []string{bobAt, cyAt} {
		p.Visitor().Open(p.office.Await(address, "rematch", 1).Link()).Submit("#join button").OK()
	}
	wantWords(t, next.Reload().Value("#board", "data-status"), "playing")
	p.office.Await(bobAt, yourTurn, 1)
}
