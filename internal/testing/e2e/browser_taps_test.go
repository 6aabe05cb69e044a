package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

// aboutToRoll opens After Bone Town behind a slow network, with a finger on the
// part of Roll that becomes Forward.
func aboutToRoll(t *testing.T, device browsertest.Device, latency time.Duration) (*browsertest.Page, *browsertest.Finger) {
	t.Helper()
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: "bone-town", Seats: []apptest.Seat{ann, bob}})
	proxy := proxyTo(t, server, func(_ http.ResponseWriter, r *http.Request) bool {
		if r.Method == http.MethodPost {
			time.Sleep(latency)
		}
		return false
	})
	page := browsertest.Open(t, device, proxy.URL+"/s/"+match.Token(match.View(0).Waiting[0]))
	return page, page.FingerOn("#controls "+browsertest.MoveButton("roll"), 0.8)
}

func TestASecondTapIsDroppedAndADeliberateOneIsNot(t *testing.T) {
	t.Parallel()
	for _, device := range []browsertest.Device{browsertest.Phone, browsertest.Laptop} {
		for _, latency := range []time.Duration{0, 150 * time.Millisecond} {
			page, finger := aboutToRoll(t, device, latency)
			finger.DoubleTap()
			time.Sleep(500 * time.Millisecond)
			if finger.Tap(); page.Board().Version != 2 {
				t.Errorf("after a pause, a tap leaves %+v", page.Board())
			}
		}
	}
}

func TestATapThatMeetsALateAnswerIsDropped(t *testing.T) {
	t.Parallel()
	const latency = 800 * time.Millisecond
	page, finger := aboutToRoll(t, browsertest.Phone, latency)
	finger.Tap()
	finger.Again(latency)
	if board := page.Board(); board.Version != 1 || finger.Over() != "forward" {
		t.Errorf("a tap on %q leaves %+v", finger.Over(), board)
	}
}

func TestATapElsewhereAScriptAndTheKeyboardNeedNoPause(t *testing.T) {
	t.Parallel()
	forward := "#controls " + browsertest.MoveButton("forward")
	for name, walk := range map[string]func(*browsertest.Page){
		"a tap elsewhere": func(page *browsertest.Page) {
			at := browsertest.Eval[[2]float64](page, `(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector("#chart [value=forward]").getBoundingClientRect())`)
			page.TapAt(at[0], at[1])
		},
		"a script": func(page *browsertest.Page) {
			browsertest.Eval[bool](page, "!document.querySelector(`"+forward+"`).click()")
		},
		"the keyboard": func(page *browsertest.Page) { page.TabTo(forward); page.Press(input.Enter) },
	} {
		t.Run(name, func(t *testing.T) {
			page, finger := aboutToRoll(t, browsertest.Phone, 0)
			finger.Tap()
			// However slow this machine is, the pause is not over.
			browsertest.Eval[float64](page, "lastTap.until += 60000")
			walk(page)
			page.WaitVersion(2)
		})
	}
}

func TestAHeldOrDoubledEnterPressesOnce(t *testing.T) {
	t.Parallel()
	match := duel(apptest.Start(t))
	page := browsertest.Open(t, browsertest.Laptop, match.Seats[0].URL)
	page.TabTo(endTurn)
	// No answer comes, so the button stays and each press of it is counted.
	browsertest.Eval[int](page, `(addEventListener("click", event => (presses++, event.preventDefault())), window.presses = 0)`)
	// The keys are dated back, and a page knows no time before its own start.
	page.Until("performance.now() > 2200")
	start := float64(time.Now().UnixMilli())/1000 - 2
	for _, key := range []struct {
		at      float64
		held    bool
		presses int
	}{{0, false, 1}, {0.22, false, 1}, {1, true, 1}, {2, false, 2}} {
		must(t, proto.InputDispatchKeyEvent{
			Type: proto.InputDispatchKeyEventTypeKeyDown, Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13,
			AutoRepeat: key.held, Timestamp: proto.TimeSinceEpoch(start + key.at),
		}.Call(page.Rod))
		if got := browsertest.Eval[int](page, "presses"); got != key.presses {
			t.Errorf("after %+v the button was pressed %d times", key, got)
		}
	}
}

func TestASecondTapOnEndTurnLeavesTheCurtainDown(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, browsertest.Phone, apptest.Start(t).URL+"/new/"+blackBones)
	page.Fill("#name", "Ann")
	page.Choose("#seat-1", "local")
	page.Loads(func() { page.TapText("button", "Set the table") })
	page.Player(nil).Ready()
	finger := page.FingerOn(endTurn, 0.5)
	// Even a tap that is too slow for the guard must find nothing there.
	if under := finger.DoubleTap(); under != "" || !page.Board().Curtain {
		t.Errorf("the second tap landed on %q: %+v", under, page.Board())
	}
	page.Audit("curtain")
}

// aboutToResign puts the Resign link where the next page has its Resign button.
func aboutToResign(t *testing.T, device browsertest.Device) (*apptest.Match, *browsertest.Page, *browsertest.Finger) {
	t.Helper()
	const link = `a[href*="/resign"]`
	match := duel(apptest.Start(t))
	page := browsertest.Open(t, device, match.Seats[0].URL)
	page.Go(page.Property(link, "href"))
	place := browsertest.Eval[string](page, "(b => `position:fixed;z-index:99;left:${b.x}px;top:${b.y}px;width:${b.width}px`)(document.querySelector('.btn-danger').getBoundingClientRect())")
	page.Go(match.URL)
	browsertest.Eval[string](page, "document.querySelector(`"+link+"`).style.cssText = `"+place+"`")
	return match, page, page.FingerOn(link, 0.5)
}

func TestASecondTapIsDroppedOnTheNextPage(t *testing.T) {
	t.Parallel()
	match, page, finger := aboutToResign(t, browsertest.Phone)
	page.Loads(finger.Touch)
	finger.Again(browsertest.DoubleTapGap)
	time.Sleep(500 * time.Millisecond)
	if match.View(0).Status != "playing" {
		t.Fatal("the second tap resigned")
	}
	page.Loads(finger.Touch)
	page.WaitStatus("over")
}

func TestWithoutScriptsANewPagesButtonsWaitOutASecondTap(t *testing.T) {
	t.Parallel()
	match, page, finger := aboutToResign(t, browsertest.Phone.WithoutScripts())
	// The wait is an animation, so stopping those keeps the next page new.
	must(t, proto.AnimationEnable{}.Call(page.Rod))
	must(t, proto.AnimationSetPlaybackRate{PlaybackRate: 0}.Call(page.Rod))
	page.Loads(finger.Touch)
	finger.Touch()
	must(t, proto.AnimationSetPlaybackRate{PlaybackRate: 1}.Call(page.Rod))
	page.Until("document.getAnimations().length == 0")
	if match.View(0).Status != "playing" {
		t.Fatal("the second tap resigned")
	}
	page.Loads(finger.Touch)
	page.WaitStatus("over")
}

func TestAReplayStepsAsFastAsItIsTapped(t *testing.T) {
	t.Parallel()
	match := duel(apptest.Start(t))
	match.Play(0, "end")
	match.Play(1, "end")
	match.Play(0, "resign")
	page := browsertest.Open(t, browsertest.Phone, match.URL+"/replay?move=0")
	next := page.FingerOn("#step-next", 0.5)
	next.Touch()
	next.Again(browsertest.DoubleTapGap)
	page.Wait(`#board[data-version="2"]`)
}

func TestAPageTellsTheServerItsTimeZone(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, browsertest.Phone, apptest.Start(t).URL)
	must(t, proto.EmulationSetTimezoneOverride{TimezoneID: "Pacific/Auckland"}.Call(page.Rod))
	page.Reload()
	wantWords(t, browsertest.Eval[string](page, "document.cookie"), "zone=Pacific/Auckland")
}

func TestABoardWithOtherRightsReplacesOneOfTheSameStamp(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	page := browsertest.Open(t, browsertest.Phone, duel(server).Seats[0].URL)
	before := page.Player(nil).Pick(page.Board().Picks[0])
	// Signing out, as another tab might, takes the seat and leaves the match as it is.
	browsertest.Eval[bool](page, `Boolean(fetch("/me/sign-out", {method: "POST"}))`)
	page.WaitText("#table-menu", "You are watching")
	if after := page.Board(); page.Has(".hand") || after.Stamp != before.Stamp {
		t.Errorf("the hand is shown, or the stamp went from %v to %v", before.Stamp, after.Stamp)
	}
}

func TestAPushedBoardWithOtherRightsEndsAHalfMadeMove(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	page.Player(nil).Pick(page.Board().Picks[0])
	watched := server.Visitor().Do(http.MethodGet, match.URL, "", "HX-Request", "true").Body
	// The page's own stream soon brings the true board back, so each swap is judged as it happens.
	browsertest.Eval[bool](page, `(
		document.addEventListener("quarterdeck:swapped", () =>
			window.replaced ||= !document.querySelector(".hand") && !document.querySelector("#board").dataset.picked),
		document.querySelector("#board").dataset.held = "more",
		document.dispatchEvent(new CustomEvent("quarterdeck:pushed", {detail: `+asJSON(t, strings.TrimSpace(watched))+`})))`)
	page.Until(`window.replaced === true`)
}

func TestASharedDevicesPageIsHiddenAsItIsLeft(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, browsertest.Phone, duel(apptest.Start(t)).Seats[0].URL)
	const shownAfterLeaving = `(dispatchEvent(new Event("pagehide")), document.querySelector(".hand").checkVisibility())`
	if !browsertest.Eval[bool](page, shownAfterLeaving) {
		t.Error("a player's own page is hidden")
	}
	browsertest.Eval[bool](page, `document.querySelector("#board").toggleAttribute("data-shared")`)
	if browsertest.Eval[bool](page, shownAfterLeaving) {
		t.Error("a shared hand stays in sight")
	}
}
