package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
)

// wantReadable fails if the screen cuts off a name, or sets one smaller than a forty-fifth of its height.
func wantReadable(t *testing.T, screen *browsertest.Page, names string, count int) {
	t.Helper()
	screen.Until(fmt.Sprintf(`document.querySelectorAll(%q).length >= %d && document.fonts.status === "loaded"`, names, count))
	var faults []string
	apptest.Poll(func() bool {
		faults = browsertest.Eval[[]string](screen, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((name) => {
			const [own, card] = [name.closest("li"), name.closest(".stage-card, .stage")].map((part) => part.getBoundingClientRect());
			return name.scrollWidth > name.clientWidth + 1 || own.top < card.top - 1 || own.bottom > card.bottom + 1 || own.right > card.right + 1 ||
				parseFloat(getComputedStyle(name).fontSize) < innerHeight / 45;
		}).map((name) => name.textContent + " at " + getComputedStyle(name).fontSize)`, names))
		return len(faults) == 0
	})
	if len(faults) > 0 {
		t.Errorf("%q cannot be read from the back", faults)
	}
}

// It runs alone, because on shared cores Chromium falls behind a wall of boards.
func TestEveryGamesWallIsReadableFromTheBack(t *testing.T) {
	n := hostNight(t, apptest.Start(t))
	n.crowd(29)
	n.join("Maximiliane Featherstonehaugh").OK()
	screen := browsertest.Open(t, wallScreen, n.Projector)
	screen.StopPainting()
	wantReadable(t, screen, ".stage-crowd bdi", 30)
	for i, g := range rules.Games {
		n.call(http.MethodPost, "/rounds", `{"minutes":20,"game":"`+g.ID+`"}`, http.StatusCreated)
		screen.Wait("#wall.game-" + g.ID + " .deciding")
		screen.Until(`[...document.querySelectorAll(".wall-status")].every((status) => status.querySelector("svg"))`)
		wantReadable(t, screen, "#wall bdi", 14)
		screen.Shot("wall-" + g.ID)
		n.call(http.MethodPost, "/rounds/end", "", http.StatusOK)
		screen.WaitText("#prompt", fmt.Sprint("after round ", i+1))
	}
	wantReadable(t, screen, ".leaders bdi", 30)
	screen.Shot("wall-standings")
}

func TestThePodiumBreaksNoSurname(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	n.share("Ann Featherstonehaugh", "Bob Lee")
	cy, _ := n.share("Cy")
	n.startRound(blackBones)
	n.resign(cy)
	n.call(http.MethodPatch, "", `{"podium":true}`, http.StatusOK)
	screen := browsertest.Open(t, wallScreen, n.Projector)
	screen.Until(`document.fonts.status === "loaded"`)
	lines := browsertest.Eval[int](screen, `(() => {
		const name = [...document.querySelectorAll(".podium-names bdi")].find((name) => name.textContent.startsWith("Ann")).firstChild;
		const surname = new Range();
		surname.setStart(name, "Ann ".length);
		surname.setEnd(name, name.length);
		return surname.getClientRects().length;
	})()`)
	if screen.Shot("wall-podium"); lines != 1 {
		t.Errorf("the surname takes %d lines", lines)
	}
}

func TestTheProjectorsCountdownIsRightWhenItPolls(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	n.devices("Ann", "Bob")
	screen := browsertest.Open(t, wallScreen.WithTabs(), n.Projector)
	// Three newer tabs take the streams, and the page's idea of the table clock goes wrong, as after an outage.
	for range 3 {
		screen.NewTab(n.Host)
	}
	screen.Until(`performance.getEntriesByType("resource").some((got) => got.initiatorType === "fetch")`)
	browsertest.Eval[bool](screen, `document.dispatchEvent(new CustomEvent("quarterdeck:time", { detail: Date.now() + 3_600_000 }))`)
	n.call(http.MethodPost, "/rounds", `{"minutes":20,"game":"black-bones"}`, http.StatusCreated)
	screen.Wait("#wall")
	if left := screen.Text(".countdown"); !strings.HasPrefix(left, "19:") && left != "20:00" {
		t.Errorf("the countdown of 20 minutes shows %s", left)
	}
}

func TestTheReplayAndTheHostsPagesSuitTheirScreens(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t, "--bot-delay", "0"))
	playedByBots(t, n)
	n.call(http.MethodPost, "/roster", "Maximiliane Featherstonehaugh", http.StatusOK)
	n.console().Follow("#to-crews").Submit("#share-out button").OK()
	page := browsertest.Open(t, browsertest.Phone, n.Host)
	visit(page, "#table-1 [name=turn]")
	page.WaitText("#remote", "Turning points")
	visit(page, "#remote-next")
	page.Audit("night-remote")
	for _, below := range []string{"people", "crews", "teach", "rounds"} {
		page.Go(n.server.URL + "/n/" + n.Code + "/" + below)
		page.Audit("night-" + below)
	}
	page.Use(wallScreen)
	page.Go(n.Projector)
	wantReadable(t, page, ".wall-seat bdi", 2)
	page.Audit("night-replay")
}

func TestTheProjectorPlaysAMoveOnce(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t, "--bot-delay", "0"))
	playedByBots(t, n)
	remote := n.console().Submit("#table-1 [name=run]").Submit("#remote-first")
	screen := browsertest.Open(t, wallScreen.WithMotion(), n.Projector)
	screen.StopPainting()
	browsertest.Eval[bool](screen, `(() => {
		const animate = Element.prototype.animate;
		window.started = 0;
		Element.prototype.animate = function (...given) { return started++, animate.apply(this, given); };
		return true;
	})()`)
	for move := 1; !screen.Has("[data-motion]"); move++ {
		remote = remote.Submit("#remote-next").OK()
		screen.Wait(fmt.Sprintf(`#replay[data-move="%d"]`, move))
	}
	const motions = `[...document.querySelectorAll("[data-motion]")].flatMap((mover) => JSON.parse(mover.dataset.motion)).length`
	screen.Until(`started > 0`)
	n.console().Submit("#announce button", "message", "Look at this").OK()
	screen.WaitText("#board", "Look at this")
	screen.Until(`!document.querySelector("[data-filming]") && document.getAnimations().every((motion) => motion.id !== "move")`)
	if started, want := browsertest.Eval[int](screen, "started"), browsertest.Eval[int](screen, motions); started != want {
		t.Errorf("%d motions were started for a move that has %d", started, want)
	}
}
