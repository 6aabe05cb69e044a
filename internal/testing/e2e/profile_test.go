package e2e

import (
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

const (
	signInButton = `main form button:contains("Sign in")`
	unveil       = "[data-unveil]"
)

// askToSignIn has a browser ask for a sign-in link, and returns the link.
func (p postal) askToSignIn(asker *apptest.Visitor, address string) string {
	earlier := len(p.office.Inbox(address, "Sign in"))
	asker.Open("/me").Submit(`button:contains("Mail me a sign-in link")`, "address", address).OK()
	return p.office.Await(address, "Sign in", earlier+1).Link()
}

func (p postal) signedIn(address string) *apptest.Visitor {
	browser := p.Visitor()
	browser.Open(p.askToSignIn(browser, address)).Submit(signInButton).OK()
	return browser
}

func resign(table *apptest.Page) {
	if table = table.Reload(); table.Has(unveil) {
		table = table.Submit(unveil).OK()
	}
	table.Follow(`a:contains("Resign")`).Submit(`button:contains("Resign")`).OK()
}

func TestASignInLinkBringsAGuestsMatchesAlongAndWorksOnce(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	laptop, phone := p.Visitor(), p.Visitor()
	table := setTable(laptop, "bot-easy")
	link := p.askToSignIn(laptop, annAt)
	p.Visitor().Do(http.MethodHead, link, "")
	p.Visitor().Open(link) // A scanner spends nothing.

	wantWords(t, phone.Open(link).Submit(signInButton).OK().Words("main"), annAt)
	wantWords(t, phone.Open("/").Body, table.URL.Path, "Ann")
	phone.Open(table.URL.Path).Submit(endTurn).OK()
	if strings.Contains(laptop.Open("/me").Body, annAt) {
		t.Error("asking for a link was enough to sign in")
	}
	again := p.Visitor().Get(link)
	wantWords(t, again.Words("main"), "expired or was already used", "Mail me a sign-in link")
}

func TestOnlyMatchesBetweenSeparatePeopleAreRated(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	host := p.signedIn(annAt)
	for _, other := range []string{"bot-easy", "local"} {
		resign(setTable(host, other))
	}
	wantWords(t, record(host), "0 won · 0 drawn · 2 lost", "unrated")

	inviteBob(host, bobAt).OK().Submit(endTurn)
	byLink := p.Visitor()
	resign(byLink.Open(p.office.Await(bobAt, invited, 1).Link()))
	wantWords(t, record(host), "1 won", "1658 rating")
	if page := byLink.Open("/me"); page.Has("[data-record]") || strings.Contains(page.Body, bobAt) {
		t.Error("a seat link gave its profile too")
	}
	wantWords(t, record(p.signedIn(bobAt)), "1 lost", "1342 rating")

	// One browser that takes both seats is a shared device.
	table := inviteBob(host, bobAt).OK()
	link := p.office.Await(bobAt, invited, 2).Link()
	p.Visitor().Open(link).Submit(mailMe).OK()
	host.Open(link).Submit(`button:contains("Play both seats here")`).OK()
	resign(table)
	wantWords(t, record(host), "3 lost", "1658 rating")
}

func TestAnOwnerCanRevokeLinksSignOutEverywhereDownloadAndDelete(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	match, links := p.confirmed(mailedDuel(blackBones))
	borrower := p.Visitor().Open(links[0])
	borrower.Submit("#say button", "message", "a private word").OK()
	laptop, phone := p.signedIn(annAt), p.signedIn(annAt)
	press := func(words string) { laptop.Open("/me").Submit(`button:contains("` + words + `")`).OK() }

	press("Revoke my seat links")
	wantWords(t, borrower.Reload().Words("#table-menu"), "You are watching")
	dead := p.Visitor().Get(links[0])
	wantWords(t, dead.Words("#notice"), "revoked")
	dead.Submit(`button:contains("Mail me a new link")`, "address", "eve@example.org").OK()
	dead.Submit(`button:contains("Mail me a new link")`, "address", annAt).OK()
	if !p.Visitor().Open(p.office.Await(annAt, "Your new link", 1).Link()).Has(endTurn) {
		t.Error("the new link does not give the seat")
	}
	p.wantMails(t, "eve@example.org", "", 0)

	data := laptop.Open("/me/data.json").Body
	wantWords(t, data, annAt, match.ID, "a private word")
	if strings.Contains(data, bobAt) {
		t.Error("the download holds another player's address")
	}

	press("Sign out everywhere")
	if phone.Open(match.URL).Has(endTurn) {
		t.Error("the phone is still signed in")
	}

	laptop = p.signedIn(annAt)
	press("Delete for good")
	p.office.Await(bobAt, yourTurn, 1) // A bot has played Ann's turn.
	if page := p.Visitor().Open(links[1]); strings.Contains(page.Words("#table"), "Ann") || strings.Contains(page.Body, "a private word") {
		t.Errorf("Ann is still at the table: %s", page.Words("#table"))
	}
}

func TestMailAndProfilePagesPassTheAudit(t *testing.T) {
	p := startPostal(t)
	page := browsertest.Open(t, browsertest.Phone, p.URL+"/me")
	page.Audit("profile-guest")
	page.Fill("#sign-in-address", annAt)
	page.Loads(func() { page.TapText("button", "Mail me a sign-in link") })
	page.Audit("check-your-mail")
	signIn := p.office.Await(annAt, "Sign in", 1)
	page.Go(signIn.Link())
	page.Audit("confirm-sign-in")
	page.Loads(func() { page.Tap("main form button") })

	table := inviteBob(p.signedIn(bobAt), annAt).OK()
	page.Go(p.office.Await(annAt, invited, 1).Link())
	page.Audit("invited")
	page.TapText("button", "Mail me my turns")
	page.WaitText("#mail-confirmed", "is confirmed")
	page.Until(`!document.querySelector(".prompt-box .ask:not(#mail-confirmed)")`)
	page.Go(p.URL + table.URL.Path + "/settings")
	page.Audit("table-settings")
	resign(table)
	page.Go(p.URL + "/me")
	page.WaitText("[data-record]", "rating")
	page.Audit("profile")
	page.Go(signIn.StopLink())
	page.Audit("mail-choices")
}
