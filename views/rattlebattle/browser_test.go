package rattlebattle

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// instincts are what a new player taps, in order of preference.
var instincts = []string{
	`#controls button.btn-primary`,
	`#controls a.btn-primary`,
	`.rattle-row a[data-pick^="fire"]`,
	`.rattle-row a[data-pick^="sail"]`,
	`#controls button[value="pass"]`,
	`.rattle-row a.card:not(.card-dimmed)`,
}

func shortMatch(revision int, scenario string, rival apptest.Seat) apptest.NewMatch {
	options := map[string]any{"scenario": scenario, "length": rb.Short}
	return apptest.NewMatch{Game: rb.Game.ID, Rules: revision, Seats: []apptest.Seat{{Name: "Ann"}, rival}, Options: options}
}

func TestAShortMatchOfEachScenarioIsPlayedOnAPhoneByTapping(t *testing.T) {
	needs.Time(t)
	for _, c := range []struct {
		revision int
		scenario string
		// audits names the boards to audit, each by something that is on it.
		audits map[string]string
	}{
		{1, rb.AngryOcean, map[string]string{"send": `[value^="send"]`}},
		{2, rb.OldDogs, map[string]string{"throw": `[data-aim="throw"]`, "sail": `[data-pick^="sail"]`}},
	} {
		t.Run(fmt.Sprint(c.scenario, " ", c.revision), func(t *testing.T) {
			match := apptest.Start(t).API().Create(shortMatch(c.revision, c.scenario, apptest.Seat{Bot: "easy"}))
			page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
			var before browsertest.Board
			for taps := 0; ; taps++ {
				before = page.WaitBoard("the next step", func(b browsertest.Board) bool {
					return b.Status == "over" || b.Asked && (b.Stamp != before.Stamp || b.Picked != before.Picked)
				})
				if before.Status == "over" {
					break
				}
				if taps > 200 {
					t.Fatalf("the taps go round in circles, at the pick %q under %q", before.Picked, before.Prompt)
				}
				for name, selector := range c.audits {
					if page.Has(selector) {
						page.Audit("rattle-battle-" + name)
						delete(c.audits, name)
					}
				}
				if browsertest.Eval[bool](page, `document.documentElement.scrollWidth > innerWidth`) {
					t.Fatalf("under %q the page scrolls sideways", before.Prompt)
				}
				page.Tap(instincts[slices.IndexFunc(instincts, page.Has)])
			}
			for name := range c.audits {
				t.Errorf("the player was never asked to %s", name)
			}
		})
	}
}

// readyToSettle plays on until Ann has a haul to pick from, and gives the sensible answer.
func readyToSettle(t *testing.T, server *apptest.Server) (match *apptest.Match, sensible string) {
	t.Helper()
	for {
		if match == nil || match.View(0).Status == "over" {
			match = server.API().Create(shortMatch(rb.Game.Revision, rb.AngryOcean, apptest.Seat{Name: "Ben"}))
		}
		own := match.View(0)
		if len(own.Moves) > 1 && strings.HasPrefix(own.Moves[0], "settle take") {
			return match, own.Moves[0]
		}
		match.Play(own.Waiting[0], server.Advice(match.ID, own.Waiting[0]))
	}
}

func TestASettlementIsChangedAndSealedByTappingWithScriptsOnOrOff(t *testing.T) {
	server := apptest.Start(t)
	for _, phone := range []browsertest.Device{browsertest.Phone, browsertest.Phone.WithoutScripts()} {
		match, sensible := readyToSettle(t, server)
		page := browsertest.Open(t, phone, match.Seats[0].URL)
		first, player := page.Board(), page.Player(nil)
		if !slices.Equal(first.Moves, []string{sensible}) {
			t.Fatalf("the board offers %q, want %q", first.Moves, sensible)
		}
		if !phone.NoScripts {
			page.Audit("rattle-battle-settle")
		}
		changed := first
		for card := 1; slices.Equal(changed.Moves, first.Moves) || len(changed.Moves) == 0; card++ {
			changed = player.Pick(browsertest.Eval[string](page, fmt.Sprintf(`document.querySelector(".rattle-row a:nth-child(%d)").dataset.pick`, card)))
		}
		player.Play(changed.Moves[0])
		var view rb.View
		if err := json.Unmarshal(match.View(0).View, &view); err != nil || view.Sealed[0] != changed.Moves[0] {
			t.Errorf("the button for %q seals %q: %v", changed.Moves[0], view.Sealed, err)
		}
	}
}

func TestADieIsAimedByPointerAndByKeyboardAndItsThrowCanBeSkipped(t *testing.T) {
	match := apptest.Start(t).API().Create(shortMatch(1, rb.OldDogs, apptest.Seat{Name: "Ben"}))
	for {
		seat := match.View(0).Waiting[0]
		moves := match.View(seat).Moves
		if seat == 0 && strings.HasPrefix(moves[0], "throw") {
			break
		}
		match.Play(seat, moves[0])
	}
	page := browsertest.Open(t, browsertest.Laptop.WithMotion(), match.Seats[0].URL)
	page.Wait(":root[data-staged]")
	page.Until(`(document.querySelector("[data-skip]").click(), !document.documentElement.hasAttribute("data-filming"))`)
	corner := browsertest.Eval[[2]float64](page, `(p => [p.x, p.y])(new DOMPoint(277.5, 2.5).matrixTransform(document.querySelector("[data-sea]").getScreenCTM()))`)
	page.TapAt(corner[0], corner[1])
	aimed := page.WaitBoard("an aim", func(b browsertest.Board) bool { return b.Picked != "" })
	if !regexp.MustCompile(`^throw (27\d \d|toward .*)$`).MatchString(aimed.Picked) {
		t.Fatalf("a tap in the north-east corner picks %q", aimed.Picked)
	}
	page.TabTo("#rattle-nudge")
	page.Press(input.ArrowLeft, input.ArrowLeft, input.ArrowLeft, input.ArrowLeft, input.ArrowLeft, input.ArrowLeft, input.ArrowLeft)
	page.WaitBoard("an aim further west", func(b browsertest.Board) bool { return regexp.MustCompile(`^throw 2[34]\d `).MatchString(b.Picked) })

	// Slow motion keeps the throw in the air however busy the machine is.
	browsertest.Eval[bool](page, `(document.addEventListener("quarterdeck:swapped", () => document.getAnimations().forEach(a => a.playbackRate = 0.01)), true)`)
	page.Tap("#controls .btn-primary")
	page.Wait(":root[data-filming]")
	page.Tap("[data-skip]")
	page.Wait(":root:not([data-filming])")
	page.Tap("[data-replay]")
	page.Wait(":root[data-filming]")
}

// mayPassAfter tries Ann's move on a copy. That Ben has just passed is not enough:
// he may only have passed up throwing Uncle Rum.
func mayPassAfter(trial *game.Match, move string) bool {
	_, err := trial.Play(0, move)
	return err == nil && slices.Contains(trial.Moves(0), "pass")
}

// readyToSail plays on until Ann can sail twice and Ben has passed, so that her turn comes straight back.
func readyToSail(t *testing.T) (match *apptest.Match, sail string) {
	t.Helper()
	server := apptest.Start(t)
	for {
		if match == nil || match.View(0).Status == "over" {
			match = server.API().Create(apptest.NewMatch{Game: rb.Game.ID, Seats: []apptest.Seat{{Name: "Ann"}, {Name: "Ben"}}})
		}
		seat := match.View(0).Waiting[0]
		seen := match.View(seat)
		var view rb.View
		if err := json.Unmarshal(seen.View, &view); err != nil {
			t.Fatal(err)
		}
		moves := seen.Moves
		i := slices.IndexFunc(moves, func(move string) bool { return strings.HasPrefix(move, "sail ") })
		switch {
		case seat == 0 && i >= 0 && view.Players[0].Ready(rb.Sail) > 1 && mayPassAfter(server.Secrets(match.ID), moves[i]):
			return match, moves[i]
		case seat == 1 && slices.Contains(moves, "pass"):
			match.Play(1, "pass")
		default:
			match.Play(seat, server.Advice(match.ID, seat))
		}
	}
}

func TestASecondTapOnASailDoesNotPass(t *testing.T) {
	match, sail := readyToSail(t)
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	page.Go(match.URL + "?pick=" + url.QueryEscape(sail))
	if under := page.FingerOn("#controls .btn-primary", 0.8).DoubleTap(); under != "pass" {
		t.Errorf("the second tap lands on %q", under)
	}
}

func TestASecondTapOnADieDoesNotAimButAnAimIsMendedAtOnce(t *testing.T) {
	page := browsertest.Open(t, browsertest.Phone, apptest.Start(t).URL+"/learn/rattle-battle/3")
	page.Player(nil).Pick("about a1")
	// Beside the die, a tap picks the die at first, and once the sights are up, the water.
	finger := page.FingerOn(`#chart [data-near*="green1"] .spot`, 0.95)
	finger.DoubleTap()
	toward := page.Board().Picked
	if toward != "sail a1 toward green1" {
		t.Fatalf("a tap beside the enemy picks %q", toward)
	}

	time.Sleep(500 * time.Millisecond)
	aimed := finger.Tap().Picked
	finger.Move(0, 12)
	finger.Again(browsertest.DoubleTapGap)
	page.WaitBoard("another aim", func(b browsertest.Board) bool { return b.Picked != aimed })
}
