package e2e

import (
	"strconv"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
)

func awaitMove(page *browsertest.Page, move int) {
	page.Wait(`#table:not([aria-busy]) #board[data-version="` + strconv.Itoa(move) + `"]`)
}

func TestAMatchIsReplayedReviewedAndPlayedOnFromAPhone(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	address, last := openedMatch(t, server, blackBones, 500)
	page := browsertest.Open(t, browsertest.Phone.WithMotion(), address)
	browsertest.Eval[int](page, `window.animated = 0, Element.prototype.animate = new Proxy(Element.prototype.animate, {apply: (...call) => (animated++, Reflect.apply(...call))}), 0`)
	page.Tap("#step-next")
	awaitMove(page, 1)
	page.Until("animated > 0")
	page.Use(browsertest.Phone)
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

func TestAPlayingReplayWaitsOnlyForTheMoveAndItsCaption(t *testing.T) {
	t.Parallel()
	address, _ := openedMatch(t, apptest.Start(t), blackBones, 10)
	page := browsertest.Open(t, browsertest.Phone.WithMotion(), address)
	browsertest.Eval[int](page, `window.waits = [], window.setTimeout = new Proxy(setTimeout, {apply: (set, _, call) => (waits.push(call[1] ?? 0), set(...call))}), 0`)
	page.Tap("#play")
	page.WaitVersion(2)
	const longestReading = 3500
	if longest := browsertest.Eval[float64](page, "Math.max(0, ...waits)"); longest == 0 || longest > longestReading {
		t.Errorf("the replay asked to wait %.0f ms between moves", longest)
	}
}

func TestEveryGamesReplayIsAccessible(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	page := browsertest.Open(t, browsertest.Phone, server.URL+"/open")
	page.Audit("open")
	for _, g := range rules.Games {
		address, _ := openedMatch(t, server, g.ID, 40)
		page.Go(address + "/replay?move=30")
		for _, violation := range page.Violations() {
			t.Errorf("%s: %s", g.ID, violation)
		}
	}
	match := duel(server)
	match.Play(0, "resign")
	page.Go(match.URL + "/dice")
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
