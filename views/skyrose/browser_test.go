package skyrose

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	sky "quarterdeck/rules/skyrose"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// voyage is Ann's page at a table where Ben, through the API, stays at home.
type voyage struct {
	*browsertest.Page
	t     *testing.T
	match *apptest.Match
}

func setSail(t *testing.T, device browsertest.Device) voyage {
	match := apptest.Start(t).API().Create(apptest.NewMatch{
		Game: "skyrose", Rules: sky.Game.Revision, Seats: []apptest.Seat{{Name: "Ann"}, {Name: "Ben"}},
		Options: map[string]any{"kingdoms": []string{"green", "purple"}, "rounds": 100},
	})
	return voyage{browsertest.Open(t, device, match.Seats[0].URL), t, match}
}

// press taps each control in turn, and waits for the board that it brings.
func (v voyage) press(selectors ...string) {
	v.t.Helper()
	for _, selector := range selectors {
		before := v.Board()
		v.Tap(selector)
		v.WaitBoard("an answer to "+selector, func(b browsertest.Board) bool { return b.Stamp != before.Stamp || b.Picked != before.Picked })
	}
}

func (v voyage) ben(move string) { v.WaitVersion(v.match.Play(1, move).Version) }

func (v voyage) drawIfAsked() {
	if v.Has(`button[value="draw weapon"]`) {
		v.press(`button[value="draw weapon"]`)
	}
}

func (v voyage) nextTurn() {
	v.press(`button[value="end"]`)
	if slices.Contains(v.match.View(1).Moves, "draw spell") {
		v.ben("draw spell")
	}
	v.ben("end")
	v.drawIfAsked()
}

const (
	sailToken = `#controls a[data-pick="sail"]`
	overview  = `[data-zoom="all"]`
	primary   = `#controls .btn-primary`
	course    = `#controls a[data-pick^="sail "]`
)

func (v voyage) reachTheBeach() {
	v.drawIfAsked()
	v.press(`#chart button[aria-label="Put Sares aboard"]`, `#chart button[aria-label="Put Soldier 1 aboard"]`)
	for v.press(sailToken, course, primary); !strings.Contains(v.Board().Prompt, "Tap Land"); v.press(sailToken, course, primary) {
		v.nextTurn()
	}
}

func towardsTheWhiteMonster(picks []string) string {
	distance := func(pick string) int {
		at, _ := sky.ParseHex(strings.TrimPrefix(pick, "sail "))
		return at.Distance(sky.HexAt(0, -10))*100 + at.Distance(sky.Castle)
	}
	return slices.MinFunc(slices.DeleteFunc(picks, func(pick string) bool { return !strings.HasPrefix(pick, "sail ") }),
		func(a, b string) int { return distance(a) - distance(b) })
}

func TestAPhoneSailsLandsPlacesTradesAndFightsByTapping(t *testing.T) {
	v := setSail(t, browsertest.Phone)
	v.reachTheBeach()
	v.press(`#chart button[aria-label^="Land Sares"]`)
	v.WaitText("#log", "lands on the Broken Beach")
	v.Audit("skyrose-landed")
	const bottom = `scrollY + document.querySelector(".sky-purse").getBoundingClientRect().bottom`
	if got := browsertest.Eval[float64](v.Page, bottom); got > float64(browsertest.Phone.Height) {
		t.Errorf("the controls end at %.0f px", got)
	}

	v.press(`#chart a[aria-label^="Place an axe"]`, `#chart button[aria-label^="Confirm"]`)
	v.WaitText("#log", "opens the Frightful Forest")

	v.press(`a[data-pick="trade"]`, `a[data-pick^="offer 1"]`, `[aria-label="You give"] .sky-ware`, `[aria-label="You get"] .sky-ware`)
	v.Audit("skyrose-trade")
	v.press(primary)
	v.ben("accept 0")
	v.WaitText(".sky-purse", "horse")

	// The soldier who is still aboard goes after the white monster.
	for v.nextTurn(); !v.Has(`#chart a[aria-label^="Attack"]`); {
		if v.Has(sailToken + ".sky-spent") {
			v.nextTurn()
		}
		v.press(sailToken)
		v.Tap(overview)
		v.press("#chart "+browsertest.PickLink(towardsTheWhiteMonster(v.Board().Picks)), primary)
	}
	v.press(`#chart a[aria-label^="Attack"]`)
	v.WaitText(".sky-odds", "% to win")
	v.Audit("skyrose-odds")
	v.press(primary)
	// Whichever cards the deal makes the page suggest, one more is added.
	v.press(`.sky-hand a:not(.card-picked)`)
	v.Audit("skyrose-cards")
	v.press(`button[value^="commit "]`)
	v.WaitText("#log", "the white monster")
	v.Wait(".sky-result .sky-mini")
	v.Audit("skyrose-battle")
}

func TestTheMapPansAndZoomsAndKeepsItsPlaceThroughAnUpdate(t *testing.T) {
	v := setSail(t, browsertest.Laptop)
	v.drawIfAsked()
	v.Tap(overview)
	view := func() string {
		return browsertest.Eval[string](v.Page, `document.querySelector("#chart > svg").getAttribute("viewBox")`)
	}
	moves := func(how string, act func() error) {
		before := view()
		if err := act(); err != nil {
			t.Fatal(err)
		}
		if !apptest.Poll(func() bool { return view() != before }) {
			t.Fatalf("%s left the view at %s", how, before)
		}
	}
	mouse, touch := v.Rod.Mouse, v.Rod.Touch
	finger := func(id, x float64) *proto.InputTouchPoint { return &proto.InputTouchPoint{ID: &id, X: x, Y: 400} }
	// A drag that starts on a piece must leave the keys to the map.
	ship := browsertest.Eval[proto.Point](v.Page, `(box => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))(
		document.querySelector('#chart [data-pick="sail"]').getBoundingClientRect())`)
	moves("dragging", func() error {
		mouse.MustMoveTo(ship.X, ship.Y).MustDown(proto.InputMouseButtonLeft).MustMoveTo(ship.X+50, ship.Y-25).MustMoveTo(ship.X+100, ship.Y-50)
		return mouse.Up(proto.InputMouseButtonLeft, 1)
	})
	if !v.Has("#chart > svg:focus") {
		t.Error("a drag left the focus off the map")
	}
	moves("the wheel", func() error { return mouse.Scroll(0, -200, 1) })
	moves("an arrow key", func() error { v.Press(input.ArrowDown); return nil })
	moves("the minus key", func() error { v.Press(input.Minus); return nil })
	moves("pinching", func() error {
		touch.MustStart(finger(1, 400), finger(2, 500)).MustMove(finger(1, 350), finger(2, 550))
		return touch.End()
	})
	before := view()
	v.WaitVersion(v.match.Play(0, "buy weapon").Version)
	if after := view(); after != before {
		t.Errorf("an update moved the view from %s to %s", before, after)
	}
	for _, sheet := range []string{"store", "score", "trade", "cards"} {
		v.press(browsertest.PickLink(sheet))
		v.Audit("skyrose-" + sheet)
	}
}

func TestTheCameraOpensOnTheMapFollowsARivalOnTheStageAndReturns(t *testing.T) {
	phone := browsertest.Phone
	phone.Motion = true
	v := setSail(t, phone)
	sees := func(chart string, home sky.Kingdom) string {
		at := centre(home.Home())
		return fmt.Sprintf(`(box => box?.width < %d && Math.abs(box.x + box.width / 2 - %d) < box.width / 2 && Math.abs(box.y + box.height / 2 - %d) < box.height / 2)(
			document.querySelector(%q)?.viewBox.baseVal)`, seaView, at.X, at.Y, chart)
	}
	v.Until(sees("#chart > svg", sky.Green))
	v.drawIfAsked()
	v.press(browsertest.MoveButton("end"))
	address := v.URL()
	v.Go(strings.Split(address, "/m/")[0] + "/healthz")
	if slices.Contains(v.match.View(1).Moves, "draw spell") {
		v.match.Play(1, "draw spell")
	}
	for _, move := range []string{"board leader", "board soldier1", "end"} {
		v.match.Play(1, move)
	}
	v.Go(address)
	v.Until(sees("#stage > svg", sky.Purple) + " && " + sees("#chart > svg", sky.Purple))
	v.Until(sees("#chart > svg", sky.Green))
	v.Tap(overview)
	v.WaitText("[data-far] > g", "Take the castle")
}

func TestAPhoneWithoutScriptsLooksAroundAndSails(t *testing.T) {
	v := setSail(t, browsertest.Phone.WithoutScripts())
	v.drawIfAsked()
	v.press(`#chart button[aria-label="Put Sares aboard"]`, sailToken, `a[aria-label="Look south"]`, `a[aria-label="Zoom out"]`, `#chart a[aria-label^="Sail to"]`, primary)
	v.WaitText("#log", "sails to")
}

func TestASecondTapOnDrawingASpellDoesNotEndTheTurn(t *testing.T) {
	v := setSail(t, browsertest.Phone)
	for !v.Has(browsertest.MoveButton("draw spell")) {
		v.press(browsertest.MoveButton("end"))
		v.ben(v.match.View(1).Moves[0])
		if !v.Board().Asked {
			v.ben("end")
		}
	}
	if under := v.FingerOn(browsertest.MoveButton("draw spell"), 0.95).DoubleTap(); under == "end" {
		t.Errorf("the second tap lands on %q", under)
	}
}

func TestTheCameraAndATradesMoneyTakeQuickTaps(t *testing.T) {
	v := setSail(t, browsertest.Phone)
	v.drawIfAsked()
	v.Tap(overview)
	const width = `document.querySelector("#chart > svg").viewBox.baseVal.width`
	zoom := v.FingerOn(`[aria-label="Zoom out"][data-zoom]`, 0.5)
	start := browsertest.Eval[float64](v.Page, width)
	zoom.Touch()
	zoom.Again(browsertest.DoubleTapGap)
	if got := browsertest.Eval[float64](v.Page, width); got < start*1.5 {
		t.Errorf("two taps zoom out from %.0f to %.0f", start, got)
	}

	v.press(`a[data-pick="trade"]`, `a[data-pick^="offer 1"]`)
	more := v.FingerOn(`[aria-label="You give"] .sky-money b + a`, 0.5)
	once := more.Tap()
	more.Again(browsertest.DoubleTapGap)
	v.WaitBoard("a larger offer", func(b browsertest.Board) bool { return b.Picked != once.Picked })
}

// playOn seats a browser at a position, by way of a match file.
func playOn(t *testing.T, device browsertest.Device, position string) voyage {
	path := filepath.Join(t.TempDir(), "match.json")
	file := fmt.Sprintf(`{"format":1,"game":"skyrose","rules":%d,"seats":2,"seed":"cards","position":%s}`, sky.Game.Revision, position)
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	page := browsertest.Open(t, device, apptest.Start(t).URL+"/open")
	page.Rod.MustElement("[type=file]").MustSetFiles(path)
	page.Loads(func() { page.Tap("main form button") })
	page.Tap("#play-on summary")
	page.Loads(func() { page.Tap("#play-on button") })
	return voyage{Page: page, t: t}
}

func TestAWeaponIsWieldedAgainstTheChosenFoe(t *testing.T) {
	v := playOn(t, browsertest.Phone, twoFoes)
	v.press(`#chart [data-pick="attack g15"]`, ".sky-armoury a", primary)
	v.Wait(browsertest.MoveButton("attack g15"))
	v.WaitText(".sky-arena", "Flame Blade")
}

func TestThreePlatesOnAPhoneCountTheirCards(t *testing.T) {
	match := apptest.Start(t).API().Create(apptest.NewMatch{Game: "skyrose", Rules: sky.Game.Revision, Seats: []apptest.Seat{{Name: "Ann"}, {Name: "Ben"}, {Name: "Cat"}}})
	const counts = `[...document.querySelectorAll(".sky-roomy")].filter(count => count.offsetWidth > 0 && count.parentElement.offsetHeight < 24).length`
	if got := browsertest.Eval[int](browsertest.Open(t, browsertest.Phone, match.Seats[0].URL), counts); got != 3 {
		t.Errorf("%d plates count their cards on one line", got)
	}
}

func TestNoSheetClipsItsTextAtAnyWidth(t *testing.T) {
	v := setSail(t, browsertest.Phone)
	v.drawIfAsked()
	v.Go(v.match.URL + "?lang=en-XA")
	for _, sheet := range []string{storeSheet, cardsSheet, tradeSheet, scoreSheet} {
		v.press(browsertest.PickLink(sheet))
		v.AuditWidths("skyrose-" + sheet)
	}
}

// clipped lists the cards whose name or text does not fit them.
const clipped = `[...document.querySelectorAll(".card:has(.sky-effect)")].filter(card => [...card.querySelectorAll(".card-name, .sky-effect")].some(text =>
	text.scrollWidth > text.clientWidth || text.getBoundingClientRect().bottom > card.getBoundingClientRect().bottom)).map(card => card.innerText)`

func TestAPhoneCastsOnTheMapAndSeesItsEffects(t *testing.T) {
	v := playOn(t, browsertest.Phone, `{"players":[{"hand":["f12","s10","s13","w2"],"charms":["warded"]},{"hand":["w19","c1"]}]}`)
	v.press(".sky-cast-tab")
	v.Audit("skyrose-hand")
	v.press(browsertest.PickLink("cast f12"), `#controls a[data-pick^="cast f12 "]`, `#chart button[aria-label^="Confirm"]`)
	v.WaitText(".sky-herald", "Guiding Star")
	v.Audit("skyrose-herald")
	// This card lies below the fold, and its sheet must come into view.
	v.press(browsertest.PickLink("cast s10"))
	v.Until("scrollY === 0")
	v.press(primary)
	v.WaitText(".sky-sheet-effects", "Warded")
	v.Audit("skyrose-effects")

	v.Go(strings.Split(v.URL(), "/m/")[0] + "/rules/skyrose?lang=en-XA")
	for _, layout := range []string{"sky-catalogue", uprightCards, slipCards} {
		browsertest.Eval[bool](v.Page, fmt.Sprintf(`[...document.querySelectorAll("h3 + div")].every(deck => %q === "sky-catalogue" ||
			(deck.className = %[1]q, deck.replaceChildren(...deck.querySelectorAll(".card")), true))`, layout))
		if cards := browsertest.Eval[[]string](v.Page, clipped); len(cards) > 0 || !v.Has("."+layout+" .sky-effect") {
			t.Errorf("in %s these cards are clipped: %q", layout, cards)
		}
	}
}
