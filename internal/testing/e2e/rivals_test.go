package e2e

import (
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
)

func openTable(host *apptest.Visitor, name string, fields ...string) *apptest.Page {
	return host.Open(paths.OpenTable(blackBones)).Submit("main form button", append([]string{"name", name}, fields...)...).OK()
}

// strangers seats Bob at Ann's open table, and returns their pages.
func strangers(ann, bob *apptest.Visitor) (annsTable, bobsTable *apptest.Page) {
	lobby := openTable(ann, "Ann")
	bobsTable = bob.Open(lobby.URL.Path).Submit("#join button", "name", "Bob").OK()
	return lobby.Reload(), bobsTable
}

func TestOnlyWhatItsPlayersChoseIsListed(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	ann, bob, cy := server.Visitor(), server.Visitor(), server.Visitor()
	wantListed := func(browser *apptest.Visitor, open, public int) {
		t.Helper()
		home := browser.Open(paths.Home)
		if home.Find("#open-tables li").Length() != open || home.Find("#public-matches li").Length() != public || home.Has("#open-tables") != (open > 0) {
			t.Fatalf("want %d open and %d to watch, but home lists %q", open, public, home.Words("#company"))
		}
	}
	private := setTable(ann, "friend")
	wantListed(cy, 0, 0)
	private.Submit("#list-table button").OK()
	wantListed(cy, 1, 0)
	private.Reload().Submit("#unlist").OK()

	lobby := openTable(ann, "Ann", "watch", "true")
	wantListed(ann, 0, 0)
	invitation := bob.Open(paths.Home).Follow("#open-tables a")
	wantWords(t, invitation.Words("#terms"), "live", "5 minutes", "rated")
	table := invitation.Submit("#join button", "name", "Bob").OK()
	wantListed(cy, 0, 0)
	if settingsOf(lobby.Reload()).Has("#reissue") {
		t.Error("the host can take a stranger's seat")
	}
	table.Follow("#watch-ask a").Submit("#watching button").OK()
	wantListed(cy, 0, 1)
	if watched := cy.Open(paths.Home).Follow("#public-matches a"); watched.Has(".hand") || watched.Has("#chat") {
		t.Error("an onlooker sees a hand or the chat")
	}
	ann.Open(paths.Match(idIn(table.URL.Path)).Links()).Submit("#watching button").OK()
	wantListed(cy, 0, 0)
	ann.Open(paths.Match(idIn(table.URL.Path)).Links()).Submit("#watching button").OK()
	resign(table)
	wantListed(cy, 0, 0)

	impatient := openTable(ann, "Ann").Form("#bot-instead")
	impatient.Send().OK()
	if impatient.Send().OK().Value("#board", "data-status") != "playing" {
		t.Error("the bot has not sat down")
	}
	wantListed(cy, 0, 0)

	openTable(ann, "Ann")
	ann.Open(paths.Profile).Submit(button("Delete for good")).OK()
	wantListed(cy, 0, 0)
}

func TestALiveTableIsListedOnlyWhileItsHostIsThere(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	live := openTable(server.Visitor(), "Ann")
	openTable(server.Visitor(), "Bob", "pace", "mail")
	editDatabase(t, server, "UPDATE matches SET listed_until = listed_until - ?", 3*60*1000)
	server.Restart()
	stranger := server.Visitor()
	stranger.Open(live.URL.Path)
	if listed := stranger.Open(paths.Tables).Words("#open-tables"); strings.Contains(listed, "Ann") || !strings.Contains(listed, "Bob") {
		t.Errorf("three minutes on, the list has %q", listed)
	}
	live.Reload()
	wantWords(t, stranger.Open(paths.Tables).Words("#open-tables"), "Ann (1500) · live", "Bob (1500) · slow")
}

func TestAChallengeIsOneTapAndCanBeDeclinedOrBlocked(t *testing.T) {
	t.Parallel()
	pushes := apptest.StartPushService(t)
	server := startPostal(t, "--push-origin", pushes.URL)
	ann, bob := server.Visitor(), server.Visitor()
	bob.Open(paths.SignIn).Submit("main form button", "address", bobAt).OK()
	bob.Open(server.office.Await(bobAt, "Sign in", 1).Link()).Submit("main form button").OK()
	phone := pushes.Subscribe(bob)
	annsTable, bobsTable := strangers(ann, bob)
	if annsTable.Follow("#players").Has("#challenge") {
		t.Error("a challenge is offered before they have finished a match")
	}
	resign(bobsTable)

	challenge := ann.Open(paths.Home).Form("#latest-rivals button")
	together(2, func(int) { challenge.Send() })
	sent := ann.Open(paths.Rivals).Submit("#rivals button").OK()
	if waiting := bob.Open(paths.Home).Find("#waiting li"); waiting.Length() != 1 || phone.Await(1).Title != "Ann challenges you" {
		t.Fatalf("Bob is waited for at %q, and is pushed %+v", waiting.Text(), phone.Pushes())
	}
	wantWords(t, server.office.Await(bobAt, "You are challenged", 1).Subject, "Black Bones with Ann")
	if server.Visitor().Open(sent.URL.Path).Has("#join") {
		t.Error("anyone can take the seat")
	}
	bob.Open(paths.Home).Follow("#waiting a").Submit("#decline button").OK()
	wantWords(t, sent.Reload().Words("#prompt"), "declined")

	accepted := bob.Open(ann.Open(paths.Home).Submit("#latest-rivals button").OK().URL.Path).Submit("#join button").OK()
	wantWords(t, accepted.Words(".plate-rating"), "1658", "1342")
	ann.Open(paths.Home).Submit("#latest-rivals button").OK()
	oldTab := ann.Open(paths.Home)
	openTable(bob, "Bob", "pace", "mail")
	league := bob.Open(paths.NewLeague(blackBones)).Submit("#create").OK().URL.Path
	block := bobsTable.Reload().Follow("#players").Form(`form[action$="/block"] button`)
	block.Send().OK()
	wantWords(t, block.Send().OK().Words("#blocks"), "Ann")
	if home := bob.Open(paths.Home); strings.Contains(home.Words("main"), "Challenges you") || home.Has("#latest-rivals") || accepted.Reload().Has("#say") {
		t.Errorf("Bob still hears of Ann: %s", home.Words("main"))
	}
	for what, answer := range map[string]*apptest.Page{
		"a challenge": oldTab.Submit("#latest-rivals button"),
		"his league":  ann.Open(league).Submit("#join button"),
		"a rematch":   annsTable.Reload().Submit(button("Rematch")),
		"his table":   ann.Open(server.Visitor().Open(paths.Home).Value("#open-tables a", "href")).Submit("#join button"),
	} {
		if answer.Status != http.StatusForbidden || ann.Open(paths.Home).Has("#open-tables") {
			t.Errorf("%s answers %d to someone who is blocked, or his table is listed for her", what, answer.Status)
		}
	}
	wantWords(t, bob.Open(paths.ProfileData).Body, `"name": "Ann"`)
	bob.Open(paths.Blocked).Submit("#blocks button").OK()
	ann.Open(paths.Home).Submit("#latest-rivals button").OK()
}

func TestRatingsRecordsAndALeaderboardOfThoseWhoAsk(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	ann, bob := server.Visitor(), server.Visitor()
	first, bobsTable := strangers(ann, bob)
	resign(bobsTable)
	second, bobsTable := strangers(ann, bob)
	resign(bobsTable)
	third, _ := strangers(ann, bob)
	resign(third)
	// Each result keeps the change that it made, whatever has come since.
	wantWords(t, first.Reload().Words("#ratings"), "Ann 1658 (+158)", "Bob 1342 (−158)")
	wantWords(t, second.Reload().Words("#ratings"), "Ann 1779 (+121)")
	if setTable(ann, "bot-easy").Has(".plate-rating") {
		t.Error("an unrated table shows ratings")
	}

	wantWords(t, ann.Open(paths.Rivals).Words("#rivals"), "Bob", "2 won · 0 drawn · 1 lost")
	wantWords(t, bob.Open(paths.Rivals).Follow("#rivals a").Words("#rivalry"), "1 won · 0 drawn · 2 lost", "Black Bones with Ann")
	wantWords(t, record(ann), "Black Bones with Bob")
	if past := ann.Open(paths.History).Find(".past li"); past.Length() != 3 || !strings.HasPrefix(past.First().Text(), "Lost") {
		t.Errorf("the history is %q", past.Text())
	}
	if onlooker := server.Visitor().Open(first.URL.Path).Follow("#players"); onlooker.Has("#rivalry") || onlooker.Has("#challenge") {
		t.Error("an onlooker is shown a record")
	}

	board := func() string { return server.Visitor().Open(paths.Leaders(blackBones)).Words("#leaders tbody") }
	bob.Open(paths.Leaders(blackBones)).Submit("#ranked button").OK()
	wantNoWords(t, board(), "Ann")
	ann.Open(paths.Leaders(blackBones)).Submit("#ranked button").OK()
	if shown := board(); !strings.HasPrefix(shown, "1 Ann3") || !strings.Contains(shown, "2 Bob3") {
		t.Errorf("the leaderboard is %q", shown)
	}
	ann.Open(paths.Leaders(blackBones)).Submit("#ranked button").OK()
	bob.Open(paths.Profile).Submit(button("Delete for good")).OK()
	if shown := board() + ann.Open(paths.Rivals).Words("#rivals"); shown != "" {
		t.Errorf("%q is still listed", shown)
	}
}
