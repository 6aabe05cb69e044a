package e2e

import (
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// formKey differs in every drawing.
var formKey = regexp.MustCompile(`name="once" value="[^"]*"`)

// carelessReader follows a match as a page's script does, but loses events and connections.
type carelessReader struct {
	*apptest.Visitor
	match   *apptest.Match
	stream  *apptest.Stream
	boards  apptest.Boards
	shown   string
	patches int
}

func (r *carelessReader) connect() { r.stream = r.Stream(r.match.URL + "/stream") }

func (r *carelessReader) fetch() string {
	return r.Do(http.MethodGet, r.match.URL, "", "HX-Request", "true").Body
}

func (r *carelessReader) hear(text string) {
	html, known := r.boards.Whole(text)
	if !known {
		html, _ = r.boards.Whole(r.fetch())
		r.connect()
	} else if strings.Contains(text, "data-base=") {
		r.patches++
	}
	if r.shown == "" || versionIn(html) >= versionIn(r.shown) {
		r.shown = html
	}
}

// follow reads on to a version, unless it sleeps through it. It reports whether it did.
func (r *carelessReader) follow(random *rand.Rand, version int) bool {
	switch random.IntN(8) {
	case 0:
		return false
	case 1:
		r.connect()
	case 2:
		for pushed := -1; pushed < version; {
			pushed = versionIn(r.stream.NextAsSent())
		}
		return false
	}
	for r.shown == "" || versionIn(r.shown) < version {
		r.hear(r.stream.NextAsSent())
	}
	return true
}

func TestAReaderWhoMissesEventsOrSleepsEndsWithTheBoardOfAReload(t *testing.T) {
	t.Parallel()
	for _, g := range rules.Games {
		t.Run(g.ID, func(t *testing.T) {
			needs.Time(t)
			server, random := apptest.Start(t, "--rate-limit", "off"), seed.Rand(t)
			match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: []apptest.Seat{{Name: "Ann <!1+2> -->"}, bob}})
			readers, shadow := make([]*carelessReader, 3), server.Secrets(match.ID)
			for i := range readers {
				if readers[i] = (&carelessReader{Visitor: server.Visitor(), match: match}); i < len(match.Seats) {
					readers[i].Open(match.Seats[i].URL)
				}
				readers[i].connect()
			}
			for !shadow.Over() {
				seat := shadow.Waiting()[0]
				move, mover := shadow.Ask(seat, nil).Random(random), readers[seat]
				if shadow.Ply() == 60 {
					move = game.TableMove(game.Resign)
				}
				form := url.Values{"version": {strconv.Itoa(shadow.Ply())}, "move": {move.String()}}.Encode()
				mover.hear(mover.Do(http.MethodPost, match.URL+"/moves", form,
					"Content-Type", "application/x-www-form-urlencoded", "HX-Request", "true", "Quarterdeck-Board", mover.boards.Latest).Body)
				_, err := shadow.Apply(seat, move)
				must(t, err)
				for i, r := range readers {
					if r.follow(random, shadow.Ply()) && !strings.Contains(formKey.ReplaceAllString(r.Do(http.MethodGet, match.URL, "").Body, ""), formKey.ReplaceAllString(r.shown, "")) {
						t.Fatalf("at version %d, reader %d has a board that a reload does not give", shadow.Ply(), i)
					}
				}
			}
			if readers[0].patches == 0 || readers[2].patches == 0 {
				t.Error("the readers were sent no patches")
			}
		})
	}
}

// boardTree lists the board's elements with their attributes and text, but for what scripts and forms' keys add.
const boardTree = `(board => [board, ...board.querySelectorAll("*")].map(e => e.localName + " " +
	[...e.attributes].filter(a => !(e.name == "once" && a.name == "value")).map(a => a.name + "=" + a.value).sort().join(" ") + " " +
	[...e.childNodes].filter(n => n.nodeType == 3).map(n => n.data).join("")))`

func TestABrowserThatMissesEventsEndsWithTheBoardOfAReload(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	for _, g := range rules.Games {
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: []apptest.Seat{ann, bob}})
		page, shadow, random := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL), server.Secrets(match.ID), seed.Rand(t)
		// It drops the events of some versions before any script hears of them.
		browsertest.Eval[bool](page, `addEventListener("quarterdeck:heard", event => {
			window.patches = (window.patches ?? 0) + event.detail.includes("data-base=");
			if (/^[^>]* data-version="(3|7|8)"/.test(event.detail)) event.stopPropagation();
		}, true), addEventListener("quarterdeck:pushed", event => window.pushed = event.detail, true), true`)
		for shadow.Ply() < 12 && !shadow.Over() {
			seat := shadow.Waiting()[0]
			played, err := shadow.Apply(seat, shadow.Ask(seat, nil).Random(random))
			must(t, err)
			if version := match.Play(int(seat), played.Move.String()).Version; version != 3 && version != 7 && version != 8 {
				page.WaitVersion(version)
			}
		}
		if shadow.Over() {
			continue // Its last event may be one that was dropped, which a connection cannot do.
		}
		page.Until("window.patches > 0")
		page.Until(`(async () => {
			const parse = html => ` + boardTree + `(new DOMParser().parseFromString(html, "text/html").getElementById("board")).join("\n");
			return parse(window.pushed) == parse(await (await fetch(location.href)).text());
		})()`)
	}
}
