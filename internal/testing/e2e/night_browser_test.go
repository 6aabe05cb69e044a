package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

var wallScreen = browsertest.Device{Width: 1920, Height: 1080}

// visit taps something that leads to another page.
func visit(page *browsertest.Page, selector string) { page.Loads(func() { page.Tap(selector) }) }

func visitText(page *browsertest.Page, selector, text string) {
	page.Loads(func() { page.TapText(selector, text) })
}

func joinOn(t *testing.T, device browsertest.Device, address, name string) *browsertest.Page {
	page := browsertest.Open(t, device, address)
	page.Fill("#name", name)
	visit(page, "#join button")
	return page
}

func startRoundOf(host *browsertest.Page, gameID string) {
	visit(host, "#next-round")
	visit(host, `a[href$="`+gameID+`"]`)
	visit(host, "#round button")
}

func endRound(host *browsertest.Page) {
	visit(host, "#end-round")
	visit(host, "main form button")
}

func TestAPupilsPageSaysThatItIsStillOpen(t *testing.T) {
	t.Parallel()
	host := apptest.Start(t).Visitor().Open("/host").Submit("main form button").OK()
	pupil := joinOn(t, browsertest.Phone, host.Words("#join-url"), "Ann")
	pupil.Until(`performance.getEntriesByType("resource").some((sent) => sent.name.includes("/here") && sent.responseStatus === 204)`)
}

func TestEveryOpenPageIsCalledToTheTableOnce(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n := hostNight(t, server)
	room := joinOn(t, browsertest.Phone.WithTabs(), n.Join, "Ann")
	tabs := []*browsertest.Page{room.NewTab(server.URL + "/rules/skyrose"), room.NewTab(server.URL + "/learn/skyrose")}
	n.startRound(blackBones)
	for _, tab := range append(tabs, room) {
		tab.Wait("#board.game-black-bones")
	}
	// She may look the rules up while she plays.
	room.Front()
	visit(room, `header a[href^="/rules"]`)
	room.Until(`performance.getEntriesByType("resource").filter((sent) => sent.name.includes("/here")).length > 1`)
	wantWords(t, room.URL(), "/rules/black-bones")
	n.console().Submit("#announce button", "message", "Eyes <b>front</b> & 50% quieter").OK()
	room.WaitText("#night-message", "Eyes <b>front</b> & 50% quieter")
	room.Go(server.URL + "/learn/skyrose")
	visit(room, "#to-night")
	room.Wait("#board.game-black-bones")
	personPage(n.console(), "Ann").Submit("[value=remove]").OK()
	room.WaitText("#notice", "has removed you")
}

// annAtATable seats Ann, on a phone, against Bob, and waits until her page has answered the call.
func annAtATable(t *testing.T) (*gameNight, *browsertest.Page) {
	n := hostNight(t, apptest.Start(t))
	n.devices("Bob")
	ann := joinOn(t, browsertest.Phone, n.Join, "Ann")
	n.startRound(blackBones)
	ann.Wait("#board.game-black-bones")
	ann.Until(`localStorage.call === location.pathname.split("/").pop()`)
	return n, ann
}

func TestSomeoneMarkedAwayAtATableIsToldAndCalledBack(t *testing.T) {
	t.Parallel()
	n, ann := annAtATable(t)
	personPage(n.console(), "Ann").Submit("[value=away]").OK()
	ann.WaitText("#prompt", "The host has marked you away")
	personPage(n.console(), "Ann").Submit("[value=here]").OK()
	ann.WaitText("#board.game-black-bones .seats", "Ann")
}

func TestReloadingDoesNotSendARefusedResignationAgain(t *testing.T) {
	t.Parallel()
	n, ann := annAtATable(t)
	ann.Forgive("409")
	visit(ann, `a[href$="/resign"]`)
	n.console().Submit("[name=paused]").OK()
	visit(ann, "main form button")
	ann.WaitText("#notice", "paused")
	n.console().Submit("[name=paused]").OK()
	ann.Reload()
	ann.Wait("#board")
	if len(n.view().Standings) > 0 {
		t.Error("the reload resigned")
	}
}

func TestANightOfTwoRoundsWithAPauseALostDeviceAndALatecomer(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	host := browsertest.Open(t, browsertest.Laptop, onPlainHTTP(server.URL))
	visit(host, `a[href="/host"]`)
	visit(host, "main form button")
	join := onPlainHTTP(host.Text("#join-url"))
	projector := browsertest.Open(t, wallScreen, host.Property("a[target=projector]", "href"))
	pupils := map[string]*browsertest.Page{
		"Ann": joinOn(t, browsertest.Phone, join, "Ann"),
		"Bob": joinOn(t, browsertest.Phone, join, "Bob"),
		"Cy":  joinOn(t, browsertest.Phone.WithoutScripts(), join, "Cy"),
	}
	everyoneSees := func(selector, text string) {
		t.Helper()
		for _, pupil := range pupils {
			pupil.WaitText(selector, text)
		}
	}
	projector.WaitText("#welcome", "3 players")

	startRoundOf(host, blackBones)
	everyoneSees("#log", "log")
	projector.Wait("#wall svg")
	first := host.Text(".deciding bdi")
	pupils[first].Player(nil).Play("end")
	host.WaitText("#table-1", "1 move")

	visit(host, "[name=paused]")
	host.Fill("#message", "Eyes <b>front</b>")
	visit(host, "#announce button")
	projector.WaitText("#stage-head", "Paused")
	pupils["Ann"].WaitText("#prompt", "paused")
	pupils["Ann"].WaitText("#announcement", "Eyes <b>front</b>")
	visit(host, "[name=paused]")

	lost := pupils["Bob"]
	visitText(host, "#tables a", "Bob")
	visit(host, "[value=release]")
	visitText(host, "a", "Back to the console")
	lost.WaitText("#table-menu", "You are watching")
	pupils["Bob"] = browsertest.Open(t, browsertest.Phone, join)
	visit(pupils["Bob"], "[value=Bob]")
	pupils["Bob"].WaitText(".plate", "You")

	pupils["Di"] = joinOn(t, browsertest.Phone, join, "Di")
	host.WaitText("#latecomers", "Di")
	visit(host, "#latecomers button")
	pupils["Di"].Player(nil).Play("end")

	endRound(host)
	// A page without scripts never refreshes while it is being asked.
	pupils["Cy"].Reload()
	everyoneSees("#prompt", "Waiting for the next round")
	projector.WaitText("#prompt", "Standings after round 1")

	startRoundOf(host, "cannon-fodder")
	everyoneSees("h1", "Cannon Fodder")
	endRound(host)
	visit(host, "[name=podium]")
	projector.WaitText("#podium", host.Text("#standings tbody bdi"))
	streams := slices.DeleteFunc(projector.Transfers(), func(got browsertest.Transfer) bool { return !strings.HasSuffix(got.URL, "/stream") })
	if len(streams) != 1 {
		t.Errorf("the projector used %d streams", len(streams))
	}
}

// It runs alone, because on shared cores Chromium falls behind a wall of boards.
func TestTheScreensOfAFullClassAreAccessible(t *testing.T) {
	// The address is only shown, as a classroom's would be.
	server := apptest.Start(t, "--base-url", "http://192.0.2.17:8080")
	n := hostNight(t, server)
	for _, link := range []*string{&n.Host, &n.Join, &n.Projector} {
		*link = strings.Replace(*link, "http://192.0.2.17:8080", server.URL, 1)
	}
	devices := n.crowd(34)
	n.call(http.MethodPost, "/roster", "Maximiliane Featherstonehaugh\nRavi Rao\nTess Byrne", http.StatusOK)
	// One page plays every part in turn, which spares the browser.
	page := browsertest.Open(t, browsertest.Phone, n.Join)
	audit := func(name string, device browsertest.Device, address string) {
		page.Use(device)
		page.Go(address)
		page.Audit("night-" + name)
	}
	page.Audit("night-door")
	visit(page, "#pick-name button")
	audit("welcome", wallScreen, n.Projector)

	for range 2 {
		n.startRound(blackBones)
		for i, table := range n.view().Tables {
			for _, name := range table.People[:min(i, len(table.People)-1)] {
				if device := devices[name]; device != nil {
					device.Do(http.MethodPost, "/m/"+table.Match+"/resign", "")
				}
			}
		}
		n.call(http.MethodPost, "/rounds/end", "", http.StatusOK)
	}
	page.Wait(".leaders-wide")
	page.Shot("night-standings")
	n.call(http.MethodPatch, "", `{"podium":true}`, http.StatusOK)
	audit("podium", wallScreen, n.Projector)
	audit("room", browsertest.Phone, n.Join)

	page.Go(server.URL + "/wifi")
	n.call(http.MethodPost, "/rounds", `{"game":"black-bones","minutes":20}`, http.StatusCreated)
	n.join("Ravi Rao").OK()
	n.console().Submit("#announce button", "message", "Ten minutes, then we swap tables.").OK()
	audit("wall", wallScreen, n.Projector)
	n.console().Submit("#table-2 .feature").OK()
	page.Wait(`#wall[data-tables="1"] #table-2`)
	page.Shot("night-featured")
	audit("console", browsertest.Laptop, n.Host)
	for _, below := range []string{"round/black-bones", "list", "settings"} {
		audit(idIn(below), browsertest.Phone, server.URL+"/n/"+n.Code+"/"+below)
	}
}
