package e2e

import (
	"fmt"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
)

// rivalsMove is in the recap once the bot has answered.
const rivalsMove = "#recap li:not([data-own], [data-aside])"

// countCaptions leaves a count that a new page would not have.
const countCaptions = `(new MutationObserver(() => window.captions++).observe(document.querySelector("#caption"), {childList: true}), window.captions = 0)`

// playEachGame makes a few moves of every game, until the bot has answered, and watches the film begin.
func playEachGame(t *testing.T, name string, open func(testing.TB, string) *browsertest.Page) {
	t.Helper()
	server := apptest.Start(t)
	page := open(t, server.URL)
	for _, g := range rules.Games {
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: []apptest.Seat{ann, {Bot: "easy"}}})
		page.Go(match.Seats[0].URL)
		browsertest.Eval[int](page, countCaptions)
		player := page.Player(func(browsertest.Board) string { return server.Advice(match.ID, 0) })
		for moves := 0; moves < 3 || !page.Has(rivalsMove); moves++ {
			player.Move()
			player.Ready()
		}
		if !browsertest.Eval[bool](page, `"captions" in window`) {
			t.Fatalf("%s: a move loaded a new page, so the scripts did not make it", g.ID)
		}
		// A whole film may take half a minute. Skip is not tapped, since it goes when a short one ends.
		told := browsertest.Eval[int](page, "captions")
		page.Until(fmt.Sprintf(`captions >= %d || (captions > 0 && !document.documentElement.hasAttribute("data-filming"))`, told+2))
		page.Until(`(document.querySelector("#recap [data-skip]").click(), !document.documentElement.hasAttribute("data-filming"))`)
		if spare := browsertest.Eval[int](page, `document.documentElement.scrollWidth - innerWidth`); spare > 0 {
			t.Errorf("%s is %d px wider than the screen", g.ID, spare)
		}
		page.Shot(name + "-" + g.ID)
	}
}

func TestEachGameIsPlayedInFirefox(t *testing.T) {
	t.Parallel()
	playEachGame(t, "firefox", browsertest.OpenFirefox)
}
