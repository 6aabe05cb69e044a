package blackbones

import (
	"slices"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// instincts are what a new player taps, in order of preference.
var instincts = []string{
	`#chart button[aria-label^="Fire"]`,
	`#controls button.btn-primary:not([value="end"])`,
	`#chart a[aria-label^="Aim at"]`,
	`#chart button[name=move][aria-label$="covered tile"]`,
	`#chart button[aria-label^="Sail here"]`,
	`#chart a[aria-label^="Sail again"]`,
	`#chart a[aria-label^="Aim"]`,
	`#controls button[name=move]`,
	`#controls a.card:not(.card-dimmed)`,
}

func TestAMatchIsPlayedOnAPhoneByTappingWithoutScrolling(t *testing.T) {
	seats := []apptest.Seat{{Name: "Ann"}, {Bot: "easy"}}
	match := apptest.Start(t).API().Create(apptest.NewMatch{Game: "black-bones", Seats: seats})
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	page.Audit("black-bones-start")
	var before browsertest.Board
	for {
		before = page.WaitBoard("the next step", func(b browsertest.Board) bool {
			return b.Status == "over" || b.Asked && (b.Stamp != before.Stamp || b.Picked != before.Picked)
		})
		if before.Status == "over" {
			break
		}
		const bottom = `scrollY + document.querySelector("#controls .actions").getBoundingClientRect().bottom`
		if got := browsertest.Eval[float64](page, bottom); got > float64(browsertest.Phone.Height) {
			t.Fatalf("under %q the buttons end at %.0f px", before.Prompt, got)
		}
		page.Tap(instincts[slices.IndexFunc(instincts, page.Has)])
	}
	page.Audit("black-bones-end")
}

func TestASecondTapOnARivalDoesNotFire(t *testing.T) {
	lesson := browsertest.Open(t, browsertest.Phone, apptest.Start(t).URL+"/learn/black-bones/2")
	if under := lesson.FingerOn(`#chart a[aria-label^="Aim at"]`, 0.5).DoubleTap(); under != "fire ne" {
		t.Errorf("a second tap on the rival lands on %q", under)
	}
}
