package e2e

import (
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
)

func wantTitle(t *testing.T, page *apptest.Page, start string) {
	t.Helper()
	if title := page.Words("head title"); !strings.HasPrefix(title, start) {
		t.Errorf("the title of %s is %q, want it to start with %q", page.URL.Path, title, start)
	}
}

func TestHomeAndTheTitleAgreeOnWhatWaits(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	browser := server.Visitor()
	mine, theirs, hidden, over := duel(server), duel(server), duel(server), duel(server)
	tables := map[*apptest.Match]*apptest.Page{}
	for _, match := range []*apptest.Match{mine, theirs, hidden, over} {
		tables[match] = browser.Open(match.Seats[0].URL)
	}
	wantTitle(t, browser.Open("/"), "(4) Quarterdeck")
	wantWords(t, browser.Open("/").Words("#own summary"), "1 waiting")

	theirs.Play(0, "end")
	over.Play(1, "resign")
	exitsOf(browser, tables[hidden]).Submit(button("Hide")).OK()
	lobby := server.Visitor().Open("/new/"+blackBones).Submit("main form button", "seat-1", "mail").OK()
	browser.Open(lobby.Value("#invitation input", "value"))

	home := browser.Open("/")
	if got, want := home.Values(`#waiting a[href^="/m/"]`, "href"), []string{"/m/" + mine.ID, lobby.URL.Path}; !slices.Equal(got, want) {
		t.Errorf("home leads with %v, want %v", got, want)
	}
	wantTitle(t, home, "(2) Quarterdeck")
	wantTitle(t, browser.Open("/rules/"+blackBones), "(2) How to play")
	wantTitle(t, tables[mine].Reload(), "(2) Your turn!")
	wantTitle(t, tables[theirs].Reload(), "(2) Black Bones")
	wantTitle(t, server.Visitor().Open("/"), "Quarterdeck")
	for query, want := range map[string]string{"": "2", "?beside=" + mine.ID: "1", "?beside=%00%ff": "2"} {
		if got := strings.TrimSpace(browser.Open("/waiting.json" + query).Body); got != want {
			t.Errorf("the count%s is %s, want %s", query, got, want)
		}
	}
}

func TestAnOpenTabKeepsItsCountAndHomeItsList(t *testing.T) {
	const comeBack = `document.dispatchEvent(new Event("visibilitychange"))`
	server := apptest.Start(t)
	other, here := duel(server), duel(server)
	page := browsertest.Open(t, browsertest.Phone, other.Seats[1].URL)
	page.Go(here.Seats[0].URL)
	page.Until(`document.title.startsWith("(1) Your turn!")`)
	other.Play(0, "end")
	page.Until(comeBack + ` && document.title.startsWith("(2) Your turn!")`)
	page.Tap(endTurn)
	page.Until(`document.title.startsWith("(1) Black Bones")`)

	page.Go(server.URL)
	here.Play(1, "end")
	page.Loads(func() { page.Until(comeBack) })
	page.Wait(`#waiting a[href="/m/` + here.ID + `"]`)
}

func TestAHomePageInViewRenewsItsListWithoutAReload(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	page := browsertest.Open(t, browsertest.Phone, match.Seats[1].URL)
	_, err := page.Rod.EvalOnNewDocument(`window.setInterval = (work, delay) => (window[delay < 60000 ? "glance" : "minutely"] = work)`)
	must(t, err)
	page.Go(server.URL)
	browsertest.Eval[bool](page, `window.stayed = true`)
	match.Play(0, "end")
	page.Until(`(glance(), document.querySelector("#waiting") && window.stayed && !document.querySelector("#own"))`)

	// An open list is renewed too, though no more matches wait than before.
	match.Play(1, "end")
	page.Until(`(minutely(), document.querySelector("#own"))`)
	page.Tap("#own summary")
	page.WaitText("#own[open]", "Their turn")
	match.Play(0, "resign")
	page.Until(`(minutely(), document.querySelector("#own[open]:focus-within")?.textContent.includes("Won") && window.stayed)`)
}

func TestHomeTellsOfASlowMatchThatSomeoneElseEnded(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	for _, c := range []struct {
		pace   string
		quits  int
		isTold bool
	}{{"mail", 1, true}, {"mail", 0, false}, {"live", 1, false}} {
		match, browser := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}, Pace: c.pace}), server.Visitor()
		browser.Open(match.Seats[0].URL)
		match.Play(c.quits, "resign")
		if told := browser.Open("/").Words("#my-matches > section"); strings.Contains(told, "Just ended") != c.isTold {
			t.Errorf("seat %d resigned at %s pace, and home reads %q", c.quits, c.pace, told)
		}
	}
}

func TestHomeTakesAboutTwoPhoneScreens(t *testing.T) {
	server := apptest.Start(t)
	page := browsertest.Open(t, browsertest.Phone, server.URL)
	wantHeight := func(who string, most int) {
		if height := browsertest.Eval[int](page, `document.documentElement.scrollHeight`); height > most {
			t.Errorf("home is %d px high for %s, want at most %d", height, who, most)
		}
	}
	wantHeight("a newcomer", 640*9/4)
	page.Until(`document.querySelector("form[action^='/play/'] button").getBoundingClientRect().bottom < innerHeight`)
	for seat := range 6 {
		match := duel(server)
		page.Go(match.Seats[seat%2].URL)
		sayText(server.Visitor().Open(match.Seats[1-seat%2].URL), "hello")
	}
	page.Go(server.URL)
	wantHeight("a player of six matches", 640*5/2)
	page.Audit("home-waiting")
	page.Go(server.URL + "/?lang=en-XA")
	page.Tap("#own summary")
	page.AuditWidths("home-waiting")
}

func TestTheTableFormShowsThePaceThatItWillSet(t *testing.T) {
	const shown = `[...document.querySelectorAll(".paces label")].filter((tile) => tile.checkVisibility())
		.map((tile) => tile.innerText.slice(0, 4) + (tile.control.checked ? "*" : "")).join(" ")`
	server := apptest.Start(t)
	page := browsertest.Open(t, browsertest.Phone.WithoutScripts(), server.URL)
	// A step is a pace to tap, or who takes the second seat.
	for steps, want := range map[string]string{
		"": "Live* Slow", "Slow": "Live Slow*", "mail": "Live Slow*", "mail Live": "Live* Slow", "Slow mail": "Live Slow*", "mail Live friend": "Live* Slow",
	} {
		page.Go(server.URL + "/new/" + blackBones)
		for step := range strings.FieldsSeq(steps) {
			if step == "Live" || step == "Slow" {
				page.Tap(".pace-" + strings.ToLower(step) + " input")
			} else {
				page.Choose("#seat-1", step)
			}
		}
		if got := browsertest.Eval[string](page, shown); got != want {
			t.Errorf("after %q the paces are %q, want %q", steps, got, want)
		}
		page.Loads(func() { page.TapText("button", "Set the table") })
		if slow := page.Has("#mail-notes"); slow != strings.HasSuffix(want, "*") {
			t.Errorf("after %q the table is slow: %v", steps, slow)
		}
	}
}

func TestEveryTableFormAsksTwoThingsAndFitsEveryWidth(t *testing.T) {
	server := apptest.Start(t)
	page := browsertest.Open(t, browsertest.Phone, server.URL)
	for _, g := range rules.Games {
		page.Go(server.URL + "/new/" + g.ID + "?lang=en-XA")
		if lists := browsertest.Eval[int](page, `[...document.querySelectorAll("select")].filter((list) => list.checkVisibility()).length`); lists != 1 {
			t.Errorf("%s's form opens with %d dropdowns", g.ID, lists)
		}
		page.Choose("#seat-1", "mail")
		page.Until(`document.querySelectorAll("details").forEach((fold) => (fold.open = true)) ?? true`)
		page.AuditWidths("new-" + g.ID)
	}
	page.Loads(func() { page.Tap("main form button") })
	page.AuditWidths("kept-seat")
}
