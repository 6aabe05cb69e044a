package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// fragment asks for an address as the page's scripts do.
func fragment(visitor *apptest.Visitor, address string) *apptest.Response {
	return visitor.Do(http.MethodGet, address, "", "HX-Request", "true")
}

func TestTheRecapTellsAllThatTheLogMarksAsNew(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	server := apptest.Start(t)
	for _, g := range rules.Games {
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: []apptest.Seat{ann, bob}})
		visitor, told, pins := server.Visitor(), 0, 0
		visitor.Open(match.Seats[0].URL)
		for view := match.View(0); view.Status != "over" && view.Version < 40; view = match.View(0) {
			if page := visitor.Open(match.URL); slices.Contains(view.Waiting, 0) && page.Has(".log-new") {
				page.Find("[data-unspoken]").Remove()
				var news, listed []string
				// A board that has its own words for a line still tells it under the same move.
				say := func(line *goquery.Selection, version string) string {
					if g.ID == "rattle-battle" || g.ID == "skyrose" {
						return version
					}
					return strings.TrimSpace(line.Text())
				}
				for _, line := range page.Find("#log .log-new").EachIter() {
					news = append([]string{say(line, line.AttrOr("data-version", ""))}, news...)
				}
				for _, line := range page.Find("#recap li:not([data-own]) [data-key]").EachIter() {
					listed = append(listed, say(line, line.Parent().AttrOr("data-step-of", "")))
				}
				// The log beside the board is the shorter of the two.
				if !slices.Equal(listed[max(len(listed)-len(news), 0):], news) {
					t.Fatalf("%s at %d lists %q, but the news is %q", g.ID, view.Version, listed, news)
				}
				numbers, pinned := page.Find("#recap .recap-pin").Text(), page.Find("#chart .pins text").Text()
				if numbers != pinned {
					t.Fatalf("%s at %d numbers %q, but pins %q", g.ID, view.Version, numbers, pinned)
				}
				told, pins = told+len(news), pins+len(pinned)
			}
			match.Play(view.Waiting[0], server.Advice(match.ID, view.Waiting[0]))
		}
		if told == 0 || pins == 0 {
			t.Errorf("%s told of %d lines, with %d pins", g.ID, told, pins)
		}
	}
}

func TestASceneMovesAsTheChartDidThen(t *testing.T) {
	t.Parallel()
	const moves = 30
	server := apptest.Start(t)
	for _, g := range rules.Games {
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: []apptest.Seat{ann, {Name: "Bob"}}})
		visitor, then, moved := server.Visitor(), map[int][]string{}, 0
		for view := match.View(0); len(then) < moves && view.Status != "over"; {
			view = match.Play(view.Waiting[0], server.Advice(match.ID, view.Waiting[0]))
			page := visitor.Open(match.URL)
			then[view.Version] = append(page.Values("#chart > svg [data-motion]", "data-motion"), page.Values("#chart > svg[data-cues]", "data-cues")...)
		}
		for version, want := range then {
			scene := visitor.Parse(fragment(visitor, fmt.Sprint(match.URL, "/scene?v=", version)))
			got := append(scene.Values("svg [data-motion]", "data-motion"), scene.Values("svg[data-cues]", "data-cues")...)
			if moved += len(got); !slices.Equal(got, want) {
				t.Errorf("in %s, move %d has the motions %q, want %q", g.ID, version, got, want)
			}
			if scene.Has("[name=move], a") {
				t.Errorf("in %s, the chart of move %d offers a move", g.ID, version)
			}
		}
		if moved == 0 {
			t.Errorf("nothing moved in %s", g.ID)
		}
	}
}

func TestATurnInWhichARivalDidNothingIsNewsToo(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	// The first round ends with news of its own.
	for _, seat := range []int{0, 1, 0, 1} {
		match.Play(seat, "end")
	}
	page := server.Visitor().Open(match.Seats[0].URL)
	for _, part := range []string{".recap-headline", "#recap li:not([hidden]) [data-key]:not([data-quiet])"} {
		if told := page.Find(part).Text(); !strings.Contains(told, "Bob ends the turn.") {
			t.Errorf("%s reads %q", part, told)
		}
	}
}

func TestTheRecapReachesBackOverALongRound(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: "skyrose", Rules: latestRules("skyrose"), Seats: fullTable[:4]})
	view, own := match.View(0), 0
	for view.Version-own < 35 {
		// A seat that is only asked for an offer is not among those waited for.
		prompt, _ := bots.NextPrompt(server.Secrets(match.ID), func(game.Seat) bool { return true })
		seat := int(prompt.Seat)
		if view = match.Play(seat, server.Advice(match.ID, seat)); seat == 0 {
			own = view.Version
		}
	}
	steps := server.Visitor().Open(match.Seats[0].URL).Values("#recap li", "data-step-of")
	if len(steps) != view.Version-own+1 || steps[0] != strconv.Itoa(own) {
		t.Errorf("Ann last moved at %d of %d, and is told of %q", own, view.Version, steps)
	}
}

func TestThereIsNoSceneOfAMoveThatWasNotMade(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	for _, version := range []string{"1", "-1", "x", ""} {
		wantAnswer(t, fragment(server.Visitor(), match.URL+"/scene?v="+version), http.StatusNotFound, "no such move")
	}
}

// awayForATurn is Ann's match once Bob has made a turn of several moves, whose versions it returns.
func awayForATurn(t *testing.T, server *apptest.Server) (*apptest.Match, []int) {
	t.Helper()
	match := server.API().Create(boneTown())
	var missed []int
	for view := match.View(0); len(missed) < 2 || view.Waiting[0] != 0; {
		seat := view.Waiting[0]
		view = match.Play(seat, server.Advice(match.ID, seat))
		if missed = append(missed, view.Version); seat == 0 {
			missed = nil
		}
	}
	return match, missed
}

// watchScenes keeps each scene's caption, and where it plays.
const watchScenes = `window.scenes = [], document.addEventListener("quarterdeck:scene", ({detail: {chart}}) =>
	setTimeout(() => scenes.push(chart.parentNode?.id + ": " + document.querySelector("#caption").textContent.trim())))`

func TestAMissedTurnPlaysInOrderOnceAndAgainIfAsked(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match, missed := awayForATurn(t, server)
	page := browsertest.Open(t, browsertest.Phone.WithMotion(), server.URL)
	_, err := page.Rod.EvalOnNewDocument(watchScenes)
	must(t, err)
	page.Go(match.Seats[0].URL)
	var want []string
	for i, version := range missed {
		place := "stage: "
		if i == len(missed)-1 {
			place = "chart: "
		}
		want = append(want, place+page.Text(`#recap [data-step-of="`+strconv.Itoa(version)+`"] [data-key]`))
	}
	page.Until("scenes.length == " + strconv.Itoa(len(missed)))
	page.Wait("html:not([data-filming]) #stage:empty")
	if got := browsertest.Eval[[]string](page, "scenes"); !slices.Equal(got, want) {
		t.Errorf("the scenes were %q, want %q", got, want)
	}

	page.Reload()
	if page.Has("[data-filming]") || browsertest.Eval[int](page, "scenes.length") > 0 {
		t.Error("a reload plays the turn again")
	}
	// From here on the film stands still, so that no step of it can end by itself.
	browsertest.Eval[bool](page, `(later => Boolean(window.setTimeout = (work, time) => time > 400 || later(work, time)))(setTimeout)`)
	page.Tap("#recap [data-replay]")
	page.Wait("#stage > svg")
	finger := page.FingerOn("#recap [data-skip]", 0.5)
	finger.Touch()
	finger.Again(browsertest.DoubleTapGap)
	if page.Has("[data-filming]") {
		t.Error("a double tap on Skip plays the moves again")
	}
	page.Wait("#stage:empty")

	page.Tap("#recap [data-replay]")
	page.Wait("#stage > svg")
	page.Tap("#chart " + browsertest.MoveButton("roll"))
	page.WaitVersion(missed[len(missed)-1] + 1)
	page.Wait("#stage:empty")
}

func TestWithoutMotionAMissedTurnIsAListWithPins(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match, _ := awayForATurn(t, server)
	for _, device := range []browsertest.Device{browsertest.Phone, browsertest.Phone.WithoutScripts()} {
		page := browsertest.Open(t, device, match.Seats[0].URL)
		const shown = `["#recap .recap-pin", "#chart .pins circle"].every(part => document.querySelector(part).checkVisibility())`
		if !browsertest.Eval[bool](page, shown) || page.Has("[data-filming]") {
			t.Errorf("on %+v the list or its pins are hidden, or a film plays", device)
		}
	}
}
