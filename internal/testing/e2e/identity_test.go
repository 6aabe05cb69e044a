package e2e

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

func button(words string) string { return `button:contains("` + words + `")` }

func wantNoWords(t *testing.T, got string, unwanted ...string) {
	t.Helper()
	for _, words := range unwanted {
		if strings.Contains(got, words) {
			t.Errorf("%q is in %.400q", words, got)
		}
	}
}

func record(browser *apptest.Visitor) string { return browser.Open("/me").Words("[data-record]") }

// copyOf is another browser that has somehow come by this one's cookies.
func copyOf(server *apptest.Server, browser *apptest.Visitor) *apptest.Visitor {
	home, thief := browser.Open("/").URL, server.Visitor()
	thief.HTTP.Jar.SetCookies(home, browser.HTTP.Jar.Cookies(home))
	return thief
}

// invitedMove has Ann invite someone at Bob's address, who opens the link in a new browser, moves and chats.
func (p postal) invitedMove(name, message string) (table *apptest.Page, guest *apptest.Visitor, link string) {
	earlier := len(p.office.Inbox(bobAt, invited))
	table, guest = inviteBob(p.Visitor(), bobAt, "name-1", name).OK().Submit(endTurn).OK(), p.Visitor()
	link = p.office.Await(bobAt, invited, earlier+1).Link()
	guest.Open(link).Submit(endTurn).OK().Submit("#say button", "message", message).OK()
	return table, guest, link
}

func TestDownloadRevokeAndDeleteReachASeatThatCameByALink(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	table, guest, link := p.invitedMove("Barnaby Quill", "a word in private")
	forwarded := p.Visitor().Open(link)
	wantWords(t, guest.Open("/me/data.json").Body, "Barnaby Quill", bobAt, "a word in private")

	// A link that was not mailed gives the seat, and not its address.
	borrower := p.Visitor()
	borrower.Open(guest.Open(table.URL.Path+"/links").Value("#seat-link", "value"))
	wantNoWords(t, borrower.Open("/me/data.json").Body, bobAt)

	guest.Open("/me").Submit(button("Revoke my seat links")).OK()
	if p.Visitor().Get(link).Status != http.StatusNotFound || forwarded.Reload().Has(".hand") || !guest.Open(table.URL.Path).Has(".hand") {
		t.Error("revoking must end the link, take the seat from others, and leave it here")
	}

	wantWords(t, guest.Open("/me").Submit(button("Delete for good")).Words("#done"), "deleted")
	wantWords(t, table.Reload().Words(".seats"), "Former player")
	p.AwaitErased("Barnaby Quill", bobAt, "a word in private")
}

func TestASeatLinkHasNoPowerOverTheProfileBehindIt(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	owner := p.signedIn(bobAt)
	owner.Open("/me").Submit("main form button", "name", "Roberto").OK()
	resign(setTable(owner, "bot-easy"))
	table, guest, _ := p.invitedMove("", "hello")
	wantNoWords(t, guest.Open("/me/data.json").Body, "lost")

	guest.Open("/me").Submit(button("Revoke my seat links")).OK().Submit(button("Delete for good")).OK()
	wantWords(t, owner.Open("/me").Words("main"), bobAt, "1 lost")
	if !owner.Open(table.URL.Path).Has(".hand") {
		t.Error("the profile lost its seat")
	}
}

var mailedCode = regexp.MustCompile(`(?m)^\d{8}\b`)

func TestTheBrowserThatAskedLosesNothingAndSignsInWithTheCode(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	laptop, phone := p.Visitor(), p.Visitor()
	resign(setTable(laptop, "bot-easy"))
	lobby := setTable(laptop, "friend")
	asked := laptop.Open("/me").Submit(button("Mail me a sign-in link"), "address", annAt).OK()
	mail, before := p.office.Await(annAt, "Sign in", 1), copyOf(p.Server, laptop)

	phone.Open(mail.Link()).Submit(signInButton).OK()
	for _, browser := range []*apptest.Visitor{laptop, phone} {
		wantWords(t, record(browser), "1 lost")
		wantWords(t, browser.Open(lobby.URL.Path).Words("main"), "Seat a bot")
	}
	wantNoWords(t, laptop.Open("/me").Body, annAt)

	wantWords(t, asked.Submit("#code-form button", "code", mailedCode.FindString(mail.Text)).Words("main"), "You are signed in", annAt, "1 lost")
	wantNoWords(t, before.Open("/me").Body, annAt)
}

func TestACodeCannotBeGuessed(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	asked := p.Visitor().Open("/in").Submit(button("Mail me a sign-in link"), "address", annAt).OK()
	mail := p.office.Await(annAt, "Sign in", 1)
	for range 5 {
		wantWords(t, asked.Submit("#code-form button", "code", "CCCC CCCC").Words("#notice"), "wrong")
	}
	wantWords(t, asked.Submit("#code-form button", "code", mailedCode.FindString(mail.Text)).Words("#notice"), "wrong")
	wantWords(t, p.Visitor().Open(mail.Link()).Submit(signInButton).Words("main"), annAt)
}

func TestAHostWhoConfirmsAnAddressHasTheResultOnBothProfiles(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	host := p.Visitor()
	table := inviteBob(host, bobAt, "address", annAt).OK()
	host.Open(p.office.Await(annAt, "Confirm", 1).Link()).Submit(mailMe).OK()
	resign(p.Visitor().Open(p.office.Await(bobAt, invited, 1).Link()))
	for _, browser := range []*apptest.Visitor{host, p.signedIn(annAt)} {
		wantWords(t, record(browser), "1 won", "1658 rating")
		wantWords(t, browser.Open("/").Body, table.URL.Path)
	}
}

func TestAnInvitationIsOnItsProfilesHomePageAndTakesItsName(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	owner := p.signedIn(bobAt)
	owner.Open("/me").Submit("main form button", "name", "Roberto").OK()
	table := inviteBob(p.Visitor(), bobAt).OK()
	row := `a[href="` + table.URL.Path + `"]`
	wantWords(t, owner.Open("/").Words(row), "Invited", "Ann")
	owner.Open("/").Follow(row).Submit(mailMe).OK()
	wantWords(t, table.Reload().Words(".seats"), "Roberto")
}

func TestAnInvitedPlayerWhoSignsInIsNeverPlayerTwo(t *testing.T) {
	t.Parallel()
	for invitedAs, want := range map[string]*regexp.Regexp{"": regexp.MustCompile(`^\pL+ \pL+$`), "Bob": regexp.MustCompile(`^Bob$`)} {
		p := startPostal(t)
		table, guest, _ := p.invitedMove(invitedAs, "hello")
		name := guest.Open(p.askToSignIn(guest, bobAt)).Submit(signInButton).Value("#name", "value")
		if !want.MatchString(name) {
			t.Errorf("invited as %q, the profile is called %q", invitedAs, name)
		}
		wantWords(t, table.Reload().Words(".seats"), name)
	}
}

func TestAHostWhoOpensAFriendsLinkIsAskedFirst(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	host := server.Visitor()
	table := setTable(host, "mail")
	asked := host.Open(table.Value("#guest-1", "value"))
	if !table.Reload().Has("#guest-1") {
		t.Error("opening the link changed the host's seat")
	}
	if !asked.Submit(button("Play both seats here")).Submit("#join button").Has(unveil) {
		t.Error("the device is not shared")
	}
}

func TestWithoutMailACodeAndARecoveryLinkBringAGuestsMatches(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	laptop, phone, later := server.Visitor(), server.Visitor(), server.Visitor()
	table := setTable(laptop, "friend")
	for _, page := range []string{"/me", "/in"} {
		wantNoWords(t, laptop.Open(page).Body, "Mail me")
	}
	pairing := laptop.Open("/me").Submit(button("Use on another device")).OK()
	code := strings.ToLower(pairing.Words("#device-code"))
	phone.Open("/in").Submit("#code-form button", "code", code).OK()
	wantWords(t, later.Open("/in").Submit("#code-form button", "code", code).Words("#notice"), "already used")
	wantWords(t, pairing.Reload().Words("#done"), "signed in")

	link := laptop.Open("/me").Submit(button("Make a recovery link")).Value("#recovery-link", "value")
	for _, browser := range []*apptest.Visitor{later, server.Visitor()} {
		browser.Open(link).Submit(signInButton).OK()
	}
	for _, browser := range []*apptest.Visitor{laptop, phone, later} {
		wantWords(t, browser.Open(table.URL.Path).Words("main"), "Seat a bot")
	}
}

func TestAGuestsOtherDeviceIsNotSignedInWithIt(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	shared, other := p.Visitor(), p.Visitor()
	table := setTable(shared, "bot-easy")
	other.Open(shared.Open("/me").Submit(button("Use on another device")).Value("#device-link", "value")).Submit(signInButton).OK()
	shared.Open(p.askToSignIn(shared, annAt)).Submit(signInButton).OK()
	wantNoWords(t, other.Open("/me").Body, annAt)
	if !other.Open(table.URL.Path).Has(endTurn) || !table.Reload().Has(endTurn) {
		t.Error("a device lost the guest's match")
	}
}

func TestTheHostReissuesALostSeatInSightOfTheTable(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	host, lost, found := server.Visitor(), server.Visitor(), server.Visitor()
	table := setTable(host, "friend")
	old := lost.Open(table.URL.Path).Submit("#join button", "name", "Bob").OK()
	form := host.Open(table.URL.Path + "/settings").Form(button("Reissue the seat"))
	if status := lost.Do(http.MethodPost, form.Action, "seat=0", formEncoded...).Status; status != http.StatusForbidden {
		t.Errorf("a guest's reissue answered %d", status)
	}
	found.Open(form.Send().OK().Value("#guest-1", "value"))
	wantWords(t, old.Reload().Words("main"), "You are watching", "new link to the seat of Bob")
	resign(found.Open(table.URL.Path))
	wantWords(t, record(found), "1 lost")
	wantWords(t, record(host), "1 won", "unrated")
}

func TestSigningOutEverywhereEndsStreamsAndTheConsole(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	laptop, phone := p.signedIn(annAt), p.signedIn(annAt)
	table := setTable(laptop, "bot-easy")
	console := laptop.Open("/host").Submit("main form button").OK()
	streams := []*apptest.Stream{laptop.Stream(table.URL.Path + "/stream"), laptop.Stream(console.URL.Path + "/stream")}
	phone.Open("/me").Submit(button("Sign out everywhere")).OK()
	for _, stream := range streams {
		stream.AwaitEnd()
	}
	if table.Reload().Has(".hand") || laptop.Get(console.URL.Path).Status != http.StatusNotFound {
		t.Error("the laptop is still signed in")
	}
}

func TestAnotherServersSignOutEndsAStreamOnPostgres(t *testing.T) {
	t.Parallel()
	apptest.UsePostgres(t)
	first := apptest.Start(t)
	second := apptest.StartOn(t, first.DB)
	match, browser := duel(first), first.Visitor()
	browser.Open(match.Seats[1].URL)
	browser.Open("/me").Submit(button("Make a recovery link")).OK()
	stream := browser.Stream("/m/" + match.ID + "/stream")
	stream.Next()
	browser.Open(second.URL + "/me").Submit(button("Sign out everywhere")).OK()
	match.Play(0, "end")
	if events := stream.AwaitEnd(); events > 0 {
		t.Errorf("%d more boards were sent", events)
	}
}

func TestARefusedFormLeavesNoProfileAndNoNewName(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	night, full := hostNight(t, p.Server), setTable(p.Visitor(), "friend")
	night.join("Zoë").OK()
	stranger := p.Visitor()
	late := stranger.Open(full.URL.Path).Form("#join button")
	full.Submit(button("Seat a bot")).OK()
	for _, refused := range []*apptest.Page{
		inviteBob(stranger, "no address"), late.Send(), stranger.Open(night.Join).Submit("#join button", "name", "zoë"),
		stranger.Open("/me").Submit("main form button", "emblem", "kraken"), stranger.Open("/host").Submit("main form button", "name", ""),
	} {
		if refused.Status/100 != 4 || stranger.Get("/me/data.json").Status != http.StatusForbidden {
			t.Errorf("%s answered %d, or made a profile", refused.URL.Path, refused.Status)
		}
	}
	setTable(stranger, "bot-easy")
	inviteBob(stranger, "no address", "name", "Someone Else")
	wantWords(t, stranger.Open("/").Words("header"), "Ann")
}

func TestAFormFromAnotherSiteDoesNotReplaceTheCookie(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	answer := server.Visitor().Do(http.MethodPost, "/play/"+blackBones, "", "Sec-Fetch-Site", "cross-site")
	if answer.Status != http.StatusForbidden || answer.Header.Get("Set-Cookie") != "" {
		t.Errorf("it answered %d and set %q", answer.Status, answer.Header.Get("Set-Cookie"))
	}
}

func TestAnOldPageDoesNotDeleteANewProfile(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	browser := server.Visitor()
	setTable(browser, "bot-easy")
	form := browser.Open("/me").Form(button("Delete for good"))
	deleted := form.Send().OK()
	table := setTable(browser, "bot-easy")
	if form.Send().Status != http.StatusConflict || !table.Reload().Has(endTurn) || deleted.Reload().Has("#done") {
		t.Error("the new profile was deleted, or is said to be")
	}
}

func TestDeletingANightOrAPupilLeavesNoNameAndNoGuest(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	night := hostNight(t, server)
	pupils := map[string]*apptest.Visitor{}
	for _, name := range []string{"Quillon Ashby", "Marisol Vance", "Tobiah Wrenn", "Odalys Finch"} {
		pupils[name] = server.Visitor()
		pupils[name].Open("/me").Submit("main form button", "name", name).OK()
		pupils[name].Open(night.Join).Submit("#join button", "name", name).OK()
	}
	personPage(night.console(), "Odalys Finch").Submit(button("Give the name back")).OK()
	night.startRound(blackBones)
	night.call(http.MethodPost, "/rounds/end", "", http.StatusOK)
	night.startRound(blackBones)

	pupils["Quillon Ashby"].Open("/me").Submit(button("Delete for good")).OK()
	wantNoWords(t, night.console().Body, "Quillon Ashby")
	server.AwaitErased("Quillon Ashby")

	night.call(http.MethodDelete, "", "", http.StatusNoContent)
	server.AwaitErased("Marisol Vance", "Tobiah Wrenn", "Odalys Finch", "Class 7B")
	if profiles := countRows(t, server, "profiles"); profiles != 0 {
		t.Errorf("%d guests remain", profiles)
	}
}

// lentSeat has Ann start a rated match with Bob, and gives a third browser her seat's link.
func lentSeat(server *apptest.Server, ann, borrower *apptest.Visitor) (annsTable, bobsTable *apptest.Page) {
	annsTable = setTable(ann, "friend")
	bobsTable = server.Visitor().Open(annsTable.URL.Path).Submit("#join button", "name", "Bob").OK()
	borrower.Open(ann.Open(annsTable.URL.Path+"/links").Value("#seat-link", "value"))
	return annsTable, bobsTable
}

func TestRevokingDropsAnAddressThatABorrowerGave(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	ann, borrower := p.Visitor(), p.signedIn("cy@example.org")
	table, _ := lentSeat(p.Server, ann, borrower)
	borrower.Open(table.URL.Path + "/settings").Submit(button("Use this address")).OK()
	ann.Open("/me").Submit(button("Revoke my seat links")).OK()
	wantWords(t, borrower.Open(table.URL.Path).Words("#table-menu"), "You are watching")
	ann.Open(table.URL.Path+"/settings").Submit(button("Use this address"), "address", annAt).OK()
}

func TestABorrowedLinkCannotStakeItsOwnersRatingOnARematch(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	ann, borrower := server.Visitor(), server.Visitor()
	table, bobs := lentSeat(server, ann, borrower)
	resign(bobs)
	next := borrower.Open(table.URL.Path).Submit(button("Rematch")).OK()
	if next.Has("#cancel") || !ann.Open(next.URL.Path).Has("#cancel") {
		t.Error("the rematch's host is not the seat's own player")
	}
	bobs.Reload().Submit(button("Join the rematch")).OK()
	resign(next)
	wantWords(t, record(ann), "1 lost", "1658 rating")
}

func TestAnInviteeWhoOpensTheHostsLinkIsAskedFirst(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	table, guest, _ := p.invitedMove("Bob", "hello")
	wantWords(t, guest.Open(table.Reload().Follow(`a[href$="/links"]`).Value("#seat-link", "value")).Words("main"), "another player's link")
	wantWords(t, guest.Open(table.URL.Path).Words(".plate-alias"), "Bob")
}

func TestDeleteReachesASeatThatWasDeclined(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	table, guest := inviteBob(p.Visitor(), bobAt, "name-1", "Barnaby Quill").OK(), p.Visitor()
	mail := p.office.Await(bobAt, invited, 1)
	guest.Open(mail.Link()).Follow(`a:contains("Decline")`).Submit(button("Yes, decline")).OK()
	guest.Open(mail.StopLink()) // It still leads to the way to stop mail.
	guest.Open("/me").Submit(button("Delete for good")).OK()
	wantWords(t, table.Reload().Words(".seats"), "Former player")
	p.AwaitErased("Barnaby Quill", bobAt)
}

func TestSigningOutEverywhereCanTakeASeatFromALostPhone(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	table, phone, _ := p.invitedMove("Bob", "hello")
	p.signedIn(bobAt).Open("/me").Submit(button("Sign out everywhere"), "links", "true").OK()
	if page := phone.Open(table.URL.Path); page.Has(".hand") || !page.Has(`#lost-seat a[href="/in"]`) {
		t.Errorf("the phone shows %.300s", page.Words("#more"))
	}
}

func TestSigningOutEverywhereEndsAMailsCode(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	asked, phone := p.Visitor().Open("/in").Submit(button("Mail me a sign-in link"), "address", annAt).OK(), p.Visitor()
	mail := p.office.Await(annAt, "Sign in", 1)
	phone.Open(mail.Link()).Submit(signInButton).Submit(button("Sign out everywhere")).OK()
	wantWords(t, asked.Submit("#code-form button", "code", mailedCode.FindString(mail.Text)).Words("#notice"), "wrong")
}
