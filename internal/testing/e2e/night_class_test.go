package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
)

// share has several people join on one new device.
func (n *gameNight) share(names ...string) (*apptest.Visitor, *apptest.Page) {
	device := n.server.Visitor()
	form := device.Open(n.Join).Form("#join button")
	form.Fields["name"] = names
	return device, form.Send()
}

// devices gives a device to each name.
func (n *gameNight) devices(names ...string) map[string]*apptest.Visitor {
	byName := map[string]*apptest.Visitor{}
	for _, name := range names {
		byName[name], _ = n.share(name)
	}
	return byName
}

func (n *gameNight) resign(device *apptest.Visitor) {
	device.Open(n.Join).Follow(`a[href$="/resign"]`).Submit("main form button").OK()
}

// points lists each player with their points, in the order of the standings.
func (n *gameNight) points() string {
	var list []string
	for _, standing := range n.view().Standings {
		list = append(list, fmt.Sprint(standing.Name, " ", standing.Points))
	}
	return strings.Join(list, ", ")
}

func (n *gameNight) wantPoints(want string) {
	n.t.Helper()
	if got := n.points(); got != want {
		n.t.Errorf("the standings are %q, want %q", got, want)
	}
}

func (n *gameNight) wantSeated(want ...string) {
	n.t.Helper()
	var got []string
	for _, table := range n.view().Tables {
		got = append(got, table.People...)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		n.t.Errorf("%q are seated, want %q", got, want)
	}
}

func notMe(page *apptest.Page, name string) *apptest.Form {
	return page.Form(fmt.Sprintf("#names li:contains(%q) button", name))
}

func TestPupilsOnOneDevicePlayOneSeatAndEachGetItsPoints(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	_, refused := n.share("Ann", "Bob", "Cy", "Di")
	wantPage(t, refused, http.StatusUnprocessableEntity, "3 names at most")
	tablet, room := n.share("Ann", "", "Bob")
	wantPage(t, room, http.StatusOK, "On this device: Ann and Bob")
	wantWords(t, tablet.Open("/rules/skyrose").Words(".masthead nav"), "You")
	if _, taken := n.share("Eve", "bob"); taken.Status != http.StatusConflict || taken.Value("#partners input", "value") != "bob" || len(n.view().People) != 2 {
		t.Errorf("a taken name answered %d, and %v have joined", taken.Status, n.view().People)
	}
	phone, _ := n.share("Eve")
	n.startRound(blackBones)

	add := tablet.Open(n.Join).Follow("#device-names").Form("#add button", "name", "Cy")
	add.Send().OK()
	wantPage(t, add.Send(), http.StatusOK, "Ann & Bob & Cy")
	n.wantSeated("Ann", "Bob", "Cy", "Eve")
	match := n.view().Tables[0].Match
	personPage(n.console(), "Eve").Submit("[value=release]").OK()
	notMe(tablet.Open("/j/"+n.Code+"/names"), "Cy").Send().OK()
	wantPage(t, tablet.Open("/j/"+n.Code+"/names").Submit("[value=Eve]"), http.StatusConflict, "each have a seat of their own")
	phone.Open(n.Join).Submit("[value=Eve]").OK()
	n.resign(phone)
	n.wantPoints("Ann 10, Bob 10, Eve 0")

	// Bob moves to a device of his own, and the tablet's profile is then deleted.
	notMe(tablet.Open(n.Join), "Bob").Send().OK()
	n.join("Bob").OK()
	tablet.Open("/me").Submit(`form[action="/me/delete"] button`).OK()
	n.wantPoints("Bob 10, Eve 0")
	if plates := n.server.Visitor().Open("/m/" + match).Words(".seats"); !strings.Contains(plates, "Bob") || strings.Contains(plates, "Ann") {
		t.Errorf("the finished match names %q", plates)
	}
}

func TestAMisTappedNameIsGivenBack(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	n.call(http.MethodPost, "/roster", "Ann Lee\nBob Ray\nCy Orr", http.StatusOK)
	n.devices("Cy Orr")
	tablet, room := n.share("Typo")
	undo := notMe(room, "Typo")
	undo.Send()
	room = undo.Send().Submit(`[value="Bob Ray"]`)
	n.startRound(blackBones)
	match := n.view().Tables[0].Match

	door := notMe(room.Reload().Follow("#device-names"), "Bob Ray").Send()
	if table := door.Submit(`[value="Ann Lee"]`); idIn(table.URL.Path) != match || !strings.Contains(table.Words(".seats"), "Ann Lee") {
		t.Errorf("the right name leads to %s, with %q", table.URL.Path, table.Words(".seats"))
	}
	n.resign(tablet)
	n.wantPoints("Cy Orr 10, Ann Lee 0")
	wantWords(t, n.call(http.MethodGet, "", "", http.StatusOK).Body, `"expected":["Bob Ray"]`)
}

func TestTheHostMarksPeopleAwayAndUndoesIt(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	devices := n.devices("Ann", "Bob", "Cy")
	n.share("Di", "Eve")
	console := n.console()
	mark := func(name, mark string) {
		page := console.Reload().Follow("#to-register").Submit(fmt.Sprintf("#register li:has(a:contains(%q)) [value=%s]", name, mark))
		wantPage(t, page, http.StatusOK, "Register")
	}
	mark("Cy", "away")
	mark("Eve", "away")
	wantWords(t, console.Reload().Words("#absent"), "Cy", "Eve")
	wantPage(t, devices["Cy"].Open(n.Join), http.StatusOK, "marked you away")
	n.call(http.MethodPost, "/rounds", `{"game":"black-bones","present":true}`, http.StatusCreated)
	n.wantSeated("Ann", "Bob", "Di")

	mark("Ann", "away")
	n.wantSeated("Bob", "Di")
	wantWords(t, devices["Bob"].Open(n.Join).Words(".seats"), "Rigger")
	mark("Ann", "here")
	mark("Eve", "here")
	n.wantSeated("Ann", "Bob", "Di", "Eve")
	mark("Bob", "away")
	n.call(http.MethodPost, "/rounds/end", "", http.StatusOK)
	wantPage(t, devices["Ann"].Open(n.Join), http.StatusOK, "You came joint 1st")
	wantWords(t, n.points(), "Ann 5", "Eve 5", "Bob 0", "Cy 0")
}

func TestARenameOrARemovalReachesEarlierMatchesAndCanBeUndone(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	devices, console := n.devices("Rude", "Ann"), n.console()
	var matches []string
	for range 3 {
		n.startRound(blackBones)
		matches = append(matches, n.view().Tables[0].Match)
		n.resign(devices["Ann"])
	}
	n.call(http.MethodDelete, "/rounds/2", "", http.StatusOK)
	everyMatchNames := func(name string, gone ...string) {
		t.Helper()
		for _, match := range matches {
			for _, below := range []string{"", "/replay", "/log"} {
				wantNoWords(t, devices["Ann"].Open("/m/"+match+below).Body, gone...)
			}
			wantWords(t, devices["Ann"].Open("/m/"+match).Words(".seats"), name)
		}
	}
	personPage(console, "Rude").Submit("[value=rename]", "name", "Polite").OK()
	everyMatchNames("Polite", "Rude")
	personPage(console, "Polite").Submit("[value=remove]").OK()
	everyMatchNames("Former player", "Polite", "Rigger")
	n.wantPoints("Ann 0")
	wantPage(t, devices["Rude"].Open(n.Join), http.StatusOK, "has removed you", "Your name")

	console.Reload().Follow("#to-register").Submit("#removed button").OK()
	everyMatchNames("Polite", "Former player")
	n.wantPoints("Polite 20, Ann 0")
	wantPage(t, devices["Rude"].Open(n.Join), http.StatusOK, "You are Polite")
}

func TestADiscardedRoundCountsForNothingAndCanBeCountedAgain(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	devices, console := n.devices("Ann", "Bob"), n.console()
	n.startRound(blackBones)
	n.resign(devices["Ann"])
	before := n.call(http.MethodGet, "/results.csv", "", http.StatusOK).Body

	n.call(http.MethodPost, "/rounds", `{"game":"skyrose","minutes":5}`, http.StatusCreated)
	table := devices["Ann"].Open(n.Join)
	discard := console.Reload().Submit("[name=paused]").Follow("#discard-round").Form("#discard button")
	discard.Send().OK()
	wantPage(t, discard.Send(), http.StatusOK, "Round 1: Black Bones is over", "Set up round 2")
	wantPage(t, table.Reload(), http.StatusOK, "This round does not count")
	wantNoWords(t, table.Reload().Words("#prompt"), "win")
	if after := n.call(http.MethodGet, "/results.csv", "", http.StatusOK).Body; after != before {
		t.Errorf("the results went from %q to %q", before, after)
	}

	n.startRound("cannon-fodder")
	wantWords(t, n.call(http.MethodDelete, "/rounds/1", "", http.StatusOK).Body, `"round":1`, `"standings":[]`, `"over":false`)
	for _, number := range []string{"0", "2", "x"} {
		wantWords(t, n.call(http.MethodDelete, "/rounds/"+number, "", http.StatusNotFound).Body, "there is no round")
	}
	n.resign(devices["Bob"])
	n.wantPoints("Ann 10, Bob 0")
	console.Reload().Follow("#rounds").Submit("#round-1 button").OK()
	n.wantPoints("Ann 10, Bob 10")
}

func TestAPageWithoutScriptsGoesOnFromAMoveThatAPauseRefused(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	devices := n.devices("Ann", "Bob")
	n.startRound(blackBones)
	table := devices["Ann"].Open(n.Join)
	if !table.Has(endTurn) {
		table = devices["Bob"].Open(n.Join)
	}
	n.console().Submit("[name=paused]").OK()
	refused := table.Submit(endTurn)
	wantPage(t, refused, http.StatusConflict, "paused")
	wantWords(t, refused.Body, `http-equiv="refresh" content="10;url=`+table.URL.Path)
}

func TestALessonWithoutScriptsKeepsInTouchAndLeadsToTheTable(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	step := n.devices("Ann", "Bob")["Ann"].Open(paths.LessonStep(blackBones, 2))
	wantWords(t, step.Body, `content="25;url=`+step.URL.Path)
	n.startRound("skyrose")
	table := n.view().Tables[0].Match
	wantWords(t, step.Reload().Body, `content="25;url=`+paths.Match(table).Page())
	wantNoWords(t, n.server.Visitor().Open(step.URL.Path).Body, `http-equiv="refresh"`)

	// Nobody has scored, so the result must show the tie-break that is left.
	n.call(http.MethodPost, "/rounds/end", "", http.StatusOK)
	wantWords(t, n.server.Visitor().Open(paths.Match(table).Page()).Words(".ending"), "Money")
}

func TestAPauseStopsResigningAndAFeatureEndsWithItsRound(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	devices, console := n.devices("Ann", "Bob"), n.console()
	n.startRound(blackBones)
	resign := devices["Ann"].Open(n.Join).Follow(`a[href$="/resign"]`).Form("main form button")
	console.Reload().Submit(".feature").Submit("[name=paused]").OK()
	if refused := resign.Send(); refused.Status != http.StatusConflict || refused.Has(`a[href$="/resign"]`) {
		t.Errorf("resigning in a pause answered %d: %s", refused.Status, refused.Words("#notice"))
	}
	console.Reload().Submit("[name=paused]").OK()
	resign.Send().OK()
	if projector := n.server.Visitor().Open(n.Projector); projector.Has("#wall") || !projector.Has(".leaders-wide") {
		t.Errorf("after the round the projector says %q", projector.Words("#prompt"))
	}
}

func TestTheHostNamesAndCorrectsCrews(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	devices := n.devices("Ann", "Bob")
	crews := n.console().Follow("#to-crews").Submit("#share-out button", "count", "2")
	save := func(first, second string) *apptest.Page {
		form := crews.Form("#save-crews")
		form.Fields["name"] = []string{first, second}
		for name, crew := range map[string]string{"Ann": "1", "Bob": "2"} {
			form.Fields.Set(crews.Value(fmt.Sprintf("label:has(bdi:contains(%q)) select", name), "name"), crew)
		}
		return form.Send()
	}
	refused := save("Owls", "owls")
	wantPage(t, refused, http.StatusUnprocessableEntity, "Two crews are called")
	if kept := refused.Values("#crews input[name=name]", "value"); !slices.Equal(kept, []string{"Owls", "owls"}) {
		t.Errorf("the refused form holds %q", kept)
	}
	save("=Owls", "<b>Bats").OK()
	n.startRound(blackBones)
	n.resign(devices["Ann"])
	wantWords(t, n.server.Visitor().Open(n.Projector).Words("#crew-standings li:first-child"), "<b>Bats", "10.0")
	wantWords(t, n.call(http.MethodGet, "/results.csv", "", http.StatusOK).Body, ",Crew\r\n", ",'=Owls\r\n")
	wantPage(t, n.join("Cy"), http.StatusOK, "Crew: =Owls")

	n.console().Follow("#to-crews").Submit(`button[name=count]`).OK()
	wantNoWords(t, n.call(http.MethodGet, "/results.csv", "", http.StatusOK).Body, "Crew", "Owls")
}

// playedByBots has stand-ins play a table of Cannon Fodder to its end.
func playedByBots(t *testing.T, n *gameNight) {
	n.devices("Ann", "Bob")
	n.startRound("cannon-fodder")
	for _, name := range []string{"Ann", "Bob"} {
		personPage(n.console(), name).Submit("[value=bot]").OK()
	}
	apptest.Eventually(t, "the bots finish", func() bool { return len(n.view().Standings) > 0 })
}

func TestAFinishedTableIsReplayedOnTheProjector(t *testing.T) {
	t.Parallel()
	needs.Time(t)
	n := hostNight(t, apptest.Start(t, "--bot-delay", "0"))
	playedByBots(t, n)
	projector := n.server.Visitor().Open(n.Projector)
	shownMove := func() int {
		move, err := strconv.Atoi(projector.Reload().Value("#replay", "data-move"))
		must(t, err)
		return move
	}
	wantWords(t, n.console().Words("#table-1"), "played by a bot")
	console := n.console().Submit("#table-1 [name=run]")
	apptest.Eventually(t, "the replay runs", func() bool { return shownMove() > 0 })
	console.Reload().Submit("#remote-first").Submit("#remote-next").OK()
	if move := shownMove(); move != 1 {
		t.Errorf("one step from the start shows move %d", move)
	}
	wantNoWords(t, projector.Reload().Words("#replay"), "played by a bot")

	console.Reload().Submit("#remote [name=turn]").OK()
	apptest.Eventually(t, "the turning point is found", func() bool { return projector.Reload().Has("#turn") })
	wantWords(t, projector.Reload().Words("#turn"), "The match turns on the next move")
	console.Reload().Submit("#remote-next").OK()
	wantWords(t, projector.Reload().Words("#turn"), "would win went from")
	wantWords(t, projector.Reload().Words("#stand-ins"), "A bot finished this match for", "Ann", "Bob")
	wantNoWords(t, projector.Reload().Words("#board"), "{")

	n.call(http.MethodDelete, "/rounds/1", "", http.StatusOK)
	wantPage(t, console.Submit("#remote-last"), http.StatusConflict, "Only a finished table")
	if projector.Reload().Has("#replay") {
		t.Error("the projector still shows a discarded round")
	}
}
