package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"quarterdeck/internal/apptest"
	"quarterdeck/internal/browsertest"
	"quarterdeck/rules"
)

func awaitMove(page *browsertest.Page, move int) {
	page.Wait(`#table:not([aria-busy]) #board[data-version="` + strconv.Itoa(move) + `"]`)
}

func TestAMatchIsReplayedReviewedAndPlayedOnFromAPhone(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := botMatch(t, server, blackBones)
	last := match.View(apptest.Spectator).Version
	page := browsertest.Open(t, browsertest.Phone, match.URL)
	page.Loads(func() { page.TapText(".finale a", "Replay") })
	page.Tap("#step-next")
	awaitMove(page, 1)
	page.Press(input.ArrowRight, input.ArrowRight, input.ArrowLeft)
	awaitMove(page, 2)
	wantWords(t, page.URL(), "move=2")
	wantWords(t, page.Text("#announcer"), "Move 2.")
	page.Tap("#position")
	page.Until(`Math.abs(document.getElementById("board").dataset.version - ` + strconv.Itoa(last) + `/2) <= 1`)
	page.Tap("#step-last")
	awaitMove(page, last)
	page.Audit("replay-end")
	page.Tap("#step-back")
	awaitMove(page, last-1)
	page.Tap("#play")
	awaitMove(page, last)
	page.Wait(`#play[aria-pressed="false"]`)

	page.Loads(func() { page.TapText("header a", "Review") })
	page.Wait("#plot")
	page.Audit("review")
	page.Loads(func() { page.Tap("#turn-1 a") })
	page.WaitText("#advice", "turning point")
	page.TapText("summary", "Play on from here")
	page.Audit("replay-turn")
	page.Loads(func() { page.Tap("#play-on button") })
	page.WaitText("#log", "Play goes on from move")
}

func TestEveryGamesReplayIsAccessible(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	page := browsertest.Open(t, browsertest.Phone, server.URL+"/open")
	page.Audit("open")
	for _, g := range rules.Games {
		match := botMatch(t, server, g.ID)
		page.Go(match.URL + "/replay?move=" + strconv.Itoa(match.View(apptest.Spectator).Version/2))
		for _, violation := range page.Violations() {
			t.Errorf("%s: %s", g.ID, violation)
		}
	}
	page.Go(strings.Split(page.URL(), "/replay")[0] + "/dice")
	page.Audit("dice")
}

func TestUndoIsInSightOnAPhoneAndMovesNothing(t *testing.T) {
	t.Parallel()
	match := duel(apptest.Start(t))
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	const places = `["#chart", "#prompt-box"].map(part => document.querySelector(part).getBoundingClientRect().top).join()`
	before := browsertest.Eval[string](page, places)
	page.Player(nil).Play("end")
	page.Wait(undoButton)
	page.Audit("undo")
	inSight := browsertest.Eval[bool](page, `document.querySelector("#undo").getBoundingClientRect().bottom + scrollY <= innerHeight`)
	if after := browsertest.Eval[string](page, `scrollTo(0, 0), `+places); !inSight || after != before {
		t.Errorf("in sight: %v; the board's parts went from %s to %s", inSight, before, after)
	}
	page.Tap(undoButton)
	page.WaitVersion(2)
	page.Wait(endTurn)
}
