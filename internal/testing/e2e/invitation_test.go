package e2e

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

// inviteBob submits the new-match form as Ann, with Bob invited at an address, and any further fields.
func inviteBob(host *apptest.Visitor, address string, fields ...string) *apptest.Page {
	fields = append([]string{"name", "Ann", "first", "0", "seat-1", "mail", "address-1", address}, fields...)
	return host.Open("/new/"+blackBones).Submit("main form button", fields...)
}

func TestAnUnconfirmedAddressGetsOneInvitationWhateverAScannerDoes(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	match := p.API().Create(mailedDuel(blackBones))
	annLink, bobLink := p.office.Await(annAt, invited, 1).Link(), p.office.Await(bobAt, invited, 1).Link()
	scanner := p.Visitor()
	scanner.Do(http.MethodHead, bobLink, "")
	for _, href := range scanner.Open(bobLink).Values("main a", "href") {
		scanner.Get(href)
	}
	wantWords(t, p.moveByLink(annLink, "end").Words("#mail-notes"), "Bob has not confirmed")
	p.wantMails(t, bobAt, "", 1)
	if version := match.View(apptest.Spectator).Version; version != 1 {
		t.Errorf("the match is at version %d", version)
	}
	// Ann's move confirmed her.
	p.moveByLink(bobLink, "end")
	p.wantMails(t, annAt, yourTurn, 1)
	wantWords(t, p.office.Await(annAt, yourTurn, 1).Text, "Since your last move")
}

func TestWhoeverGivesTheirOwnAddressIsToldToConfirmIt(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	table := inviteBob(p.Visitor(), bobAt, "first", "1", "address", annAt).OK()
	wantWords(t, table.Words("#check-mail"), "open the link")
	p.Visitor().Open(p.office.Await(annAt, "Confirm your address", 1).Link()).Submit(mailMe).OK()
	if table.Reload().Has("#check-mail") {
		t.Error("the table still asks Ann to confirm")
	}
	p.moveByLink(p.office.Await(bobAt, invited, 1).Link(), "end")
	p.wantMails(t, annAt, yourTurn, 1)
	wantWords(t, p.office.Await(annAt, yourTurn, 1).Text, "The match so far")
}

func TestSomeoneInvitedByAddressAloneCanGiveTheirName(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	table, bob := inviteBob(p.Visitor(), bobAt, "first", "1", "address", annAt).OK(), p.Visitor()
	settings := bob.Open(bob.Open(p.office.Await(bobAt, invited, 1).Link()).Value("#unnamed a", "href"))
	refused := settings.Submit("#rename button", "name", strings.Repeat("b", 41))
	wantWords(t, refused.Words("#notice")+refused.Value("#name", "value"), "41 characters", strings.Repeat("b", 41))
	if settings.Submit("#rename button", "name", " Bob <b>").OK().Has("#unnamed") {
		t.Error("Bob is still asked for a name")
	}
	wantWords(t, table.Reload().Words(".seats"), "Bob <b>")
}

func TestARefusedAddressIsShownAndItsCreatorCanCorrectItOrResendOnce(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	host := p.Visitor()
	table := inviteBob(host, " Bob <Nobody@Example.org> ").OK()
	p.AwaitEmptyOutbox()
	wantWords(t, table.Reload().Words("#mail-notes"), "Mail to Bob has stopped", "550")

	resend := func(address string) *apptest.Page {
		return table.Reload().Follow("#mail-notes a").Submit(`button:contains("Send the invitation")`, "address", address)
	}
	resend("wrong@example.org").OK()
	wrongLink := p.office.Await("wrong@example.org", invited, 1).Link()
	stranger := p.Visitor().Open(wrongLink)
	resend(bobAt).OK()
	resend(bobAt).OK()
	wantWords(t, resend(bobAt).Words("#notice"), "only once")
	p.wantMails(t, bobAt, invited, 2)

	wantWords(t, p.Visitor().Get(wrongLink).Words("#notice"), "revoked")
	wantWords(t, stranger.Reload().Words("#table-menu"), "You are watching")
	token := p.office.Await(bobAt, invited, 1).Link()[len(p.URL+"/s/"):]
	for _, path := range []string{"", "/settings", "/links"} {
		if strings.Contains(host.Open(table.URL.Path+path).Body, token) {
			t.Errorf("the creator is shown the mailed link at %q", path)
		}
	}
}

func TestABadAddressIsRefusedWithItsCauseAndTheFormKeepsIt(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	for typed, cause := range map[string]string{"bob.example.org": "has no @", "bob@example.org\r\nBcc: eve@example.org": "line break"} {
		page := inviteBob(p.Visitor(), typed)
		wantWords(t, page.Words("#notice"), "Seat 2", cause)
		wantWords(t, page.Value("[name=address-1]", "value"), typed[:15])
		request := mailedDuel(blackBones)
		request.Seats[1].Email = typed
		wantWords(t, p.API().Call(http.MethodPost, "/matches", "", request).Body, "seats[1].email", cause)
	}
	if p.AwaitEmptyOutbox(); p.office.Count() != 0 {
		t.Errorf("%d mails went out", p.office.Count())
	}
}

func TestInvitationsAreLimitedForEachAddressAndEachSender(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	for range 10 {
		inviteBob(p.Visitor(), bobAt).OK()
	}
	wantWords(t, inviteBob(p.Visitor(), bobAt).Words("#notice"), "invitations to one address", "10")
	spammer := p.Visitor()
	for i := range 30 {
		inviteBob(spammer, "pupil"+strconv.Itoa(i)+"@example.org").OK()
	}
	wantWords(t, inviteBob(spammer, annAt).Words("#notice"), "invitations from you", "30")
}

func TestWithNoMailServerASlowTableWaitsInALobbyThatOffersEachSeatsLink(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	lobby := server.Visitor().Open("/new/"+blackBones).Submit("main form button", "first", "1", "seat-1", "mail", "name-1", "Bob", "seat-2", "mail").OK()
	wantWords(t, lobby.Words("#invitation"), "Send this link to Bob", "Send this link to Player 3")
	links := lobby.Values("#invitation input[readonly]", "value")
	if stranger := server.Visitor().Open(lobby.URL.Path); len(links) != 2 || stranger.Has("#join, #invitation") || lobby.Has(".countdown") {
		t.Fatalf("the links are %q, a stranger may join, or a clock runs", links)
	}
	bob := twice(t, server.Visitor().Open(links[0]).Form("#join button"))
	if bob.Has("#invitation") || !slices.Equal(lobby.Reload().Values("#invitation input[readonly]", "value"), links[1:]) {
		t.Error("Bob sees a link, or the host still sees his")
	}
	asked := server.Visitor().Open(links[1])
	offered := asked.Value("#name", "value")
	wantWords(t, asked.Submit("#join button").OK().Words(".seats"), "Bob", offered)
	wantWords(t, lobby.Reload().Words("#mail-notes"), "No mail goes out")
	// The link is still Bob's way in, on any device.
	server.Visitor().Open(links[0]).Submit(endTurn).OK()
}
