package rattlebattle

import (
	"net/url"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	rb "quarterdeck/rules/rattlebattle"
)

// playUntil has every seat follow advice until something holds of the table, or the match is over.
func playUntil(server *apptest.Server, match *apptest.Match, holds func(*rb.Public) bool) {
	for view := match.View(0); view.Status != "over" && !holds(tableOf(server.Secrets(match.ID))); view = match.View(0) {
		match.Play(view.Waiting[0], server.Advice(match.ID, view.Waiting[0]))
	}
}

func TestABattleIsShownBeforeItsResultAndTheLastOneIsExplainedAfterIt(t *testing.T) {
	const opacity = `getComputedStyle(document.querySelector(".rattle-row")).opacity`
	server := apptest.Start(t)
	match := server.API().Create(shortMatch(rb.Game.Revision, rb.AngryOcean, apptest.Seat{Name: "Ben"}))
	playUntil(server, match, justFought)
	page := browsertest.Open(t, browsertest.Phone.WithMotion(), match.Seats[0].URL)
	page.Board()
	if !page.Has(":root[data-filming]") {
		page.Tap("[data-replay]")
	}
	page.Until(opacity + ` == "0" && document.querySelector(".rattle-interlude").checkVisibility()`)
	const reachable = `(button => button.contains(document.elementFromPoint(...(box => [box.x + box.width / 2, box.y + box.height / 2])(button.getBoundingClientRect()))))`
	if browsertest.Eval[bool](page, reachable+`(document.querySelector("#controls [name=move]"))`) {
		t.Error("the loot can be accepted before it has been shown")
	}
	page.Tap(".rattle-interlude")
	page.Until(opacity + ` == "1" && !document.querySelector(".rattle-interlude").checkVisibility()`)

	page.Go("about:blank")
	playUntil(server, match, func(*rb.Public) bool { return false })
	page.Go(match.URL)
	if !page.Has(":root[data-filming]") {
		page.Tap("[data-replay]")
	}
	page.Until(`document.querySelector("#caption > *") && !document.querySelector(".ending-scores").checkVisibility() &&
		getComputedStyle(document.querySelector(".rattle-report")).opacity == "0"`)
	page.Tap("[data-skip]")
	page.Until(`document.querySelector(".ending-scores").checkVisibility()`)

	last := blows(tableOf(server.Secrets(match.ID)))
	page.Go(match.URL + "?pick=" + url.QueryEscape("about "+last[len(last)-1].Sunk[0].String()))
	caption := browsertest.Eval[string](page, `[...document.querySelectorAll("#chart [data-banner] text")].map(line => line.textContent).join(" ")`)
	why, _, _ := strings.Cut(caption, ". ")
	if list := page.Text(".rattle-report"); why == "" || !strings.Contains(list, why) {
		t.Errorf("the last wreck is explained by %q, and the list reads %q", caption, list)
	}
}
