package rattlebattle

import (
	"fmt"
	"net/url"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	rb "quarterdeck/rules/rattlebattle"
)

func TestTheControlsFitAPhoneHoweverLongThePromptAndTheRow(t *testing.T) {
	match := apptest.Start(t).API().Create(shortMatch(rb.Game.Revision, rb.AngryOcean, apptest.Seat{Name: "Ben"}))
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	page.Board()
	if arrow := browsertest.Eval[string](page, `getComputedStyle(document.querySelector(".rattle-row"), "::after").position`); arrow != "sticky" {
		t.Error("the row has no arrow to keep at its edge")
	}
	// These have the longest prompts.
	for _, card := range []rb.Card{rb.Monkey, rb.Topsails} {
		page.Go(match.URL + "?pick=" + url.QueryEscape(fmt.Sprint("about ", card)))
		if hidden := browsertest.Eval[float64](page, `document.querySelector("#controls .btn-primary").getBoundingClientRect().bottom + scrollY - innerHeight`); hidden > 0 {
			t.Errorf("under %q, the main button ends %.0f px below the screen", page.Board().Prompt, hidden)
		}
	}
}
