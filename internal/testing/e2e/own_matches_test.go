package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/internal/testing/needs"
)

const matchRows = `main a[href^="/m/"]`

func exitsOf(browser *apptest.Visitor, table *apptest.Page) *apptest.Page {
	return browser.Open("/").Follow(`a[href="/matches/` + idIn(table.URL.Path) + `"]`)
}

func TestEveryMatchIsListedInPagesWithTheLongestWaitFirst(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	server := apptest.Start(t)
	browser := server.Visitor()
	var want []string
	for range 64 {
		want = append(want, setTable(browser, "bot-easy").URL.Path)
	}
	want = append(want, browser.Open("/new/"+blackBones).Submit("main form button", "seat-0", "friend").OK().URL.Path)

	page := browser.Open("/")
	got := page.Values(matchRows, "href")
	for page.Has("a[rel=next]") {
		page = page.Follow("a[rel=next]")
		got = append(got, page.Values(matchRows, "href")...)
	}
	if !slices.Equal(got, want) || browser.Open("/next").URL.Path != want[0] {
		t.Errorf("the list is %v, want %v", got, want)
	}
	wantWords(t, page.Words(matchRows), "with Rigger", "seats open")
}

func TestAnInvitationCanBeDeclinedAndItsTableThenDeleted(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	host, guest := p.Visitor(), p.Visitor()
	table := inviteBob(host, bobAt, "name-1", "Bob").OK()
	link := p.office.Await(bobAt, invited, 1).Link()
	twice(t, guest.Open(link).Follow(`a:contains("Decline")`).Form(button("Yes, decline")))
	wantWords(t, table.Reload().Words("main"), "Bob declined")
	if guest.Open("/").Has(matchRows) || guest.Get(link).Status != http.StatusNotFound {
		t.Error("the declined seat is still the guest's")
	}
	twice(t, exitsOf(host, table).Form(button("Delete for good")))
	if host.Get(table.URL.Path).Status != http.StatusNotFound {
		t.Error("the match is still there")
	}
}

func TestAMatchWithOthersCanBeLeftAndHiddenButNotDeleted(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	host, guest := server.Visitor(), server.Visitor()
	table := setTable(host, "friend", "friend")
	join := func() { guest.Open(table.URL.Path).Submit("#join button", "name", "Bob").OK() }
	join()
	twice(t, exitsOf(guest, table).Form(button("Yes, leave")))
	wantNoWords(t, table.Reload().Words("#crew"), "Bob")

	join()
	table.Reload().Submit(button("Seat a bot")).OK()
	for _, browser := range []*apptest.Visitor{host, guest} {
		if exitsOf(browser, table).Has(button("Delete")) || browser.Do(http.MethodPost, table.URL.Path+"/delete", "").Status/100 != 4 {
			t.Error("a match that someone else plays can be deleted")
		}
	}
	hidden := twice(t, exitsOf(guest, table).Form(button("Yes, leave")))
	wantWords(t, table.Reload().Words(".seats"), "has left")
	if hidden.Has(matchRows) || !hidden.Follow(`a:contains("Hidden")`).Follow(`a[href^="/matches/"]`).Submit(button("Show it again")).Has(matchRows) {
		t.Error("the match is not hidden, or does not come back")
	}
}

func TestOnlyTheLatestOutcomeOfThisBrowserIsReported(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	browser := server.Visitor()
	exits := exitsOf(browser, setTable(browser, "bot-easy"))
	hidden := exits.Submit(button("Hide this match"))
	wantWords(t, hidden.Reload().Words("#done"), "is hidden")
	wantWords(t, exits.Reload().Submit(button("Show it again")).Words("#done"), "back on your list")
	for _, page := range []*apptest.Page{
		hidden.Reload(), browser.Open("/matches?done=delete"), browser.Open("/me?done=revoked"), server.Visitor().Open("/me?done=deleted"),
	} {
		if page.Has("#done") {
			t.Errorf("%s reports %q", page.URL, page.Words("#done"))
		}
	}
}

func TestLeavingAMatchThatHasJustEndedSaysSo(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match, browser := duel(server), server.Visitor()
	exits := exitsOf(browser, browser.Open(match.Seats[0].URL).Submit(endTurn))
	match.Play(1, "resign")
	wantWords(t, exits.Submit(button("Yes, leave")).Words("#notice"), "match is over")
}

func TestAnOpenPageLosesItsHandWhenItIsSignedOut(t *testing.T) {
	server := apptest.Start(t)
	laptop := server.Visitor()
	table := setTable(laptop, "friend")
	server.Visitor().Open(table.URL.Path).Submit("#join button", "name", "Bob").OK()
	link := laptop.Open("/me").Submit(button("Make a recovery link")).Value("#recovery-link", "value")

	page := browsertest.Open(t, browsertest.Phone, link)
	page.Audit("recovery-link")
	page.Loads(func() { page.Tap("main form button") })
	page.Loads(func() { page.TapText("button", "Use on another device") })
	page.Audit("another-device")
	for _, path := range []string{"/in", "/matches", "/matches/" + idIn(table.URL.Path), table.URL.Path + "/settings"} {
		page.Go(server.URL + path)
		page.Audit("identity" + strings.ReplaceAll(strings.ReplaceAll(path, idIn(table.URL.Path), "id"), "/", "-"))
	}
	page.Go(server.URL + table.URL.Path)
	page.Wait(".hand")
	laptop.Open("/me").Submit(button("Sign out everywhere")).OK()
	page.WaitText("#table-menu", "You are watching")
	if page.Has(".hand, #chat") {
		t.Error("the hand or the chat is still shown")
	}
}
