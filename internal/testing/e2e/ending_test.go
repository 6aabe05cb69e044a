package e2e

import (
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

func TestTheEndShowsMyRecordAgainstThisRival(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	me, rival, stranger := server.Visitor(), server.Visitor(), server.Visitor()
	play := func(other *apptest.Visitor, resigner int) (mine, theirs *apptest.Page) {
		mine = setTable(me, "friend")
		theirs = other.Open(mine.URL.Path).Submit("#join button", "name", "Bob").OK()
		resign([]*apptest.Page{mine, theirs}[resigner])
		return mine, theirs
	}
	want := func(page *apptest.Page, record string) {
		t.Helper()
		if got := page.Reload().Words("#record"); got != record {
			t.Errorf("the record is %q, want %q", got, record)
		}
	}
	first, _ := play(rival, 1)
	play(rival, 0)
	namesake, _ := play(stranger, 0)
	mine, theirs := play(rival, 1)
	want(mine, "Against Bob at Black Bones: 2 won, 1 lost.")
	want(theirs, "Against Ann at Black Bones: 1 won, 2 lost.")
	want(first, "Against Bob at Black Bones: 1 won, 0 lost.")
	want(namesake, "Against Bob at Black Bones: 0 won, 1 lost.")
	want(stranger.Open(mine.URL.Path), "")

	for _, table := range []struct{ bot, record string }{
		{"bot-easy", "Against Easy bots at Black Bones: 0 won, 1 lost."},
		{"bot-random", "Against Random bots at Black Bones: 0 won, 1 lost."},
		{"bot-easy", "Against Easy bots at Black Bones: 0 won, 2 lost."},
	} {
		page := setTable(me, table.bot)
		resign(page)
		want(page, table.record)
	}

	rival.Open("/me").Submit(`form[action="/me/delete"] button`).OK()
	want(mine, "")
}

func TestAResignationIsCalledOneEverywhere(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob, {Name: "Cat"}}})
	anns, bobs := seated(server, match)
	resign(anns)
	words := anns.Reload().Words("#table")
	if wantWords(t, words, "Ann resigns.", "You are out of this match."); strings.Contains(strings.ToLower(words), "sunk") {
		t.Errorf("Ann reads %q", words)
	}
	resign(bobs)
	wantWords(t, anns.Reload().Words("#prompt"), "You finish 3rd. Cat wins. Bob resigned, which ended the match.")
	wantWords(t, bobs.Reload().Words("#prompt"), "You resigned. Cat wins.")
}

// countNotes has the page keep the number of notes that it has started.
const countNotes = `(() => {
	const start = OscillatorNode.prototype.start;
	window.notes = 0;
	OscillatorNode.prototype.start = function (...when) { window.notes++; start.apply(this, when); };
	return true;
})()`

// watchSpoilers notes what could be read as the film of the last move began.
const watchSpoilers = `(document.addEventListener("quarterdeck:scene", () => {
	const seen = (selector) => [...document.querySelectorAll(selector)].some((part) =>
		getComputedStyle(part).visibility === "visible" && part.getBoundingClientRect().width > 1);
	if (document.querySelector(".ending")) window.spoilers = [".ending", ".plate-status", "#log li"].filter(seen).concat(/win|lose/i.test(document.title) ? "title" : []);
}), true)`

func TestTheVerdictFollowsTheLastMoveAndFitsAPhone(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	seats := []apptest.Seat{ann, bob, {Name: "Catherine"}, {Name: "Dmitri"}, {Name: "Evangeline"}}
	match := server.API().Create(apptest.NewMatch{Game: "bone-town", Seats: seats})
	for seat := 2; seat < len(seats); seat++ {
		match.Play(seat, "resign")
	}
	page := browsertest.Open(t, browsertest.Phone.WithMotion(), match.Seats[0].URL)
	fetchedSounds := func() bool {
		return slices.ContainsFunc(page.Transfers(), func(file browsertest.Transfer) bool { return strings.Contains(file.URL, "sounds.json") })
	}
	if fetchedSounds() {
		t.Error("the sounds were fetched while they were off")
	}
	browsertest.Eval[bool](page, countNotes)
	browsertest.Eval[bool](page, watchSpoilers)
	page.Tap("[data-sound]")
	page.Until(`window.notes > 0 && !document.querySelector("[data-filming]")`)
	before := browsertest.Eval[string](page, "String(window.notes)")

	match.Play(1, "resign")
	page.Until(`window.spoilers && !document.querySelector("[data-filming]")`)
	if spoilers := browsertest.Eval[[]string](page, "window.spoilers"); len(spoilers) > 0 || !fetchedSounds() {
		t.Errorf("%q came before the last move; sounds fetched: %v", spoilers, fetchedSounds())
	}
	// The move has one note, and the two tunes many more.
	page.Until("window.notes > 5 + " + before)
	page.Until(`document.querySelector(".ending").getAnimations().length === 0`)
	for _, part := range []string{"#prompt h2", "#scoreboard", ".finale-actions button"} {
		if !browsertest.Eval[bool](page, `((box) => box.width > 1 && box.top >= 0 && box.bottom <= innerHeight && scrollY === 0)(document.querySelector("`+part+`").getBoundingClientRect())`) {
			t.Errorf("%s is out of view", part)
		}
	}
	page.Use(browsertest.Phone)
	page.Audit("ending")
}
