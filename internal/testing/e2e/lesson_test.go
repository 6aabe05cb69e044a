package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
)

func eachLesson(t *testing.T, take func(t *testing.T, g *game.Game, steps []lesson.Step)) {
	t.Helper()
	for _, g := range rules.Games {
		if taught := boards.Of(g).Lesson; taught != nil {
			t.Run(g.ID, func(t *testing.T) { take(t, g, taught.Steps) })
		}
	}
}

// firstMiss is a legal move that misses the step's point, or "" if all are right.
func firstMiss(t *testing.T, g *game.Game, step lesson.Step) string {
	t.Helper()
	start, err := step.Try(g, "")
	must(t, err)
	for _, move := range start.Match.Moves(lesson.Learner) {
		if outcome, _ := step.Try(g, move); outcome.Verdict == lesson.Missed {
			return move
		}
	}
	return ""
}

func TestEveryLessonLeadsFromTheHomePageToAMatchWithoutScripts(t *testing.T) {
	eachLesson(t, func(t *testing.T, g *game.Game, steps []lesson.Step) {
		page := apptest.Start(t).Visitor().Open("/").Follow(fmt.Sprintf(`a[href^="/learn/%s"]`, g.ID))
		for i, step := range steps {
			wantWords(t, page.Words("header"), fmt.Sprintf("Step %d of %d", i+1, len(steps)))
			for move, verdict := range map[string]lesson.Verdict{"<b>dance": lesson.Illegal, firstMiss(t, g, step): lesson.Missed} {
				if move == "" {
					continue
				}
				page = page.Submit("#typed-move button", "typed", move).OK()
				wantWords(t, page.Words("#remark"), game.Named(step.TaskMessage().String(), lesson.Names(nil)))
				if got := page.Value("#board", "data-verdict"); got != string(verdict) || page.Has("#next-step, #remark b") {
					t.Fatalf("step %d: %q is %s: %s", i+1, move, got, page.Words("#remark"))
				}
			}
			page = page.Follow("#hint").Submit("#play-it").OK()
			wantWords(t, page.Words("#remark"), game.Named(step.PraiseMessage().String(), lesson.Names(nil)))
			if cookie := page.Header.Get("Set-Cookie"); cookie != "" {
				t.Errorf("a lesson stored %q", cookie)
			}
			page = page.Follow("#next-step")
		}
		if match := page.Submit("main form button").OK(); !match.Has("#board[data-stream].game-" + g.ID) {
			t.Errorf("the lesson's end led to %s", match.URL)
		}
	})
}

func TestALessonNamesTheStepsThatItHas(t *testing.T) {
	visitor := apptest.Start(t).Visitor()
	for _, step := range []string{"0", "99", "two"} {
		page := visitor.Get("/learn/black-bones/" + step)
		if wantWords(t, page.Words("main"), "has steps 1 to 6"); page.Status != http.StatusNotFound {
			t.Errorf("step %s answered %d", step, page.Status)
		}
	}
}

func TestANewcomerAtATableIsOfferedTheLessonAndLedBack(t *testing.T) {
	const offer = `header a[href^="/learn/"]`
	visitor := apptest.Start(t).Visitor()
	match := setTable(visitor, "bot-easy")
	page := match.Follow(offer)
	for page.Has("#hint") {
		page = page.Follow("#hint").Submit("#play-it").Follow("#next-step")
	}
	if back := page.Follow("main a.btn-primary"); back.URL.Path != match.URL.Path {
		t.Errorf("the lesson led to %s, not back to %s", back.URL, match.URL)
	}
	visitor.Open(match.URL.Path + "/resign").Submit("main form button").OK()
	if setTable(visitor, "bot-easy").Has(offer) {
		t.Error("the lesson is still pressed on someone who has finished a match")
	}
}

func TestEveryLessonIsTakenOnAPhoneByTappingWithoutScrolling(t *testing.T) {
	eachLesson(t, func(t *testing.T, g *game.Game, steps []lesson.Step) {
		page := browsertest.Open(t, browsertest.Phone, apptest.Start(t).URL+"/learn/"+g.ID)
		for i, step := range steps {
			name := fmt.Sprintf("lesson-%s-%d", g.ID, i+1)
			look := func(stage, selector string) {
				t.Helper()
				page.Wait(selector)
				page.Shot(name + stage)
				if got := browsertest.Eval[float64](page, lowestControl); got > float64(browsertest.Phone.Height) {
					t.Errorf("%s%s: the controls end at %.0f px", name, stage, got)
				}
			}
			look("a", "#hint")
			if miss := firstMiss(t, g, step); slices.Contains(page.Board().Moves, miss) {
				page.Tap(browsertest.MoveButton(miss))
				look("b", ".coach-missed")
			}
			page.Tap("#hint")
			look("c", "#play-it")
			if i == 1 {
				page.Audit("audit-" + name)
			}
			// The board's own control must make the move that it previews.
			page.Tap("#moves " + browsertest.MoveButton(step.Answer))
			look("d", ".coach-right")
			if i == 0 {
				page.Audit("audit-" + name)
			}
			page.Loads(func() { page.Tap("#next-step") })
		}
		page.WaitText("h1", "You can play")
		page.Shot("lesson-" + g.ID + "-end")
	})
}

const lowestControl = `scrollY + Math.max(...[...document.querySelectorAll("#prompt-box, #controls .btn, #controls .card")].map(e => e.getBoundingClientRect().bottom))`

func TestAStepIsSolvedByKeyboardAndSpoken(t *testing.T) {
	page := browsertest.Open(t, browsertest.Laptop, apptest.Start(t).URL+"/learn/black-bones/6")
	use := func(control string) {
		t.Helper()
		page.Wait(control)
		page.TabTo(control)
		page.Press(input.Enter)
	}
	for _, pick := range []string{"fire", "fire n", "fire n curve a6", "fire n curve a6 e"} {
		use(browsertest.PickLink(pick))
		page.WaitBoard("the pick "+pick, func(b browsertest.Board) bool { return b.Picked == pick })
	}
	use(browsertest.MoveButton("fire n curve a6 e"))
	page.WaitText("#remark[aria-live]", "Well done")
	page.WaitText("#announcer", "goes to the bottom")
	page.Loads(func() { use("#next-step") })
	page.WaitText("h1", "You can play")
}

func TestIconsExplainThemselvesOnATapWithoutScripts(t *testing.T) {
	server := apptest.Start(t)
	for _, g := range rules.Games {
		page := server.Visitor().Open("/rules/" + g.ID).Submit(`form[action^="/play/"] button`).OK()
		topics := page.Values("#table [popovertarget]", "popovertarget")
		if !slices.Contains(topics, "key-plate") {
			t.Errorf("%s: the name plates explain nothing", g.ID)
		}
		for _, topic := range topics {
			if !page.Has("#" + topic + " li") {
				t.Errorf("%s: a tap opens %s, which is not there", g.ID, topic)
			}
		}
	}
	page := browsertest.Open(t, browsertest.Phone.WithoutScripts(), server.URL+"/learn/black-bones")
	for control, words := range map[string]string{".plate-key": "Hearts left", `[aria-label="c4, rock"]`: "blocks ships", `[aria-label="d5, covered tile"]`: "Mine"} {
		page.Tap(control)
		page.WaitText(":popover-open", words)
		page.Tap(":popover-open button")
		page.Until(`!document.querySelector(":popover-open")`)
	}
}

func TestTheKeyKeepsAnIconsOwnColour(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, browsertest.Phone.InDark(), apptest.Start(t).URL+"/learn/cannon-fodder")
	page.Tap(".plate-key")
	colours := browsertest.Eval[string](page, `[...document.querySelectorAll('.key svg:has([href$="#back"])')].map(icon => getComputedStyle(icon).color).join(" ")`)
	if colours != "rgb(31, 102, 184) rgb(192, 57, 43)" {
		t.Errorf("the ORDER and FIRE cards are %s", colours)
	}
}
