package rattlebattle

import (
	"slices"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	rb "quarterdeck/rules/rattlebattle"
)

// The chart's text scales with it, so the narrowest screen and the widest stand for all.
func TestNoQuestionOfOldDogsClipsItsTextInThePseudoLanguage(t *testing.T) {
	server := apptest.Start(t)
	match := server.API().Create(shortMatch(rb.Game.Revision, rb.OldDogs, apptest.Seat{Name: "Maximiliana Featherstonehaugh-Wolfeschle"}))
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	var seen []string
	playUntil(server, match, func(*rb.Public) bool {
		prompt := server.Secrets(match.ID).Prompts()[0]
		question := prompt.Kind
		if prompt.Seat != 0 {
			question = "waiting"
		}
		if !slices.Contains(seen, question) {
			seen = append(seen, question)
			page.Go(match.URL + "?lang=en-XA")
			browsertest.Eval[bool](page, `(document.body.style.visibility = "hidden", document.querySelector("#moves").style.visibility = "visible", true)`)
			for _, screen := range []browsertest.Device{{Width: 320, Height: 640}, {Width: 1920, Height: 1080}} {
				page.Use(screen)
				for _, fault := range page.Clipped() {
					t.Errorf("at %s, %d px wide: %s", question, screen.Width, fault)
				}
			}
		}
		return slices.Contains(seen, string(rb.InPort))
	})
	if !slices.Contains(seen, string(rb.Settling)) {
		t.Errorf("the questions were only %q", seen)
	}
}
