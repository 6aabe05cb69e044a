package e2e

import (
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"slices"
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

// carelessReader follows a match as a page's script does, but loses events and connections.
type carelessReader struct {
	*apptest.Visitor
	match  *apptest.Match
	stream *apptest.Stream
	boards apptest.Boards
	shown  string
	// streamed is the stamp of the last event that was taken from the stream.
	streamed, patches int
}

func (r *carelessReader) connect() { r.stream, r.streamed = r.Stream(r.match.URL+"/stream"), 0 }

func (r *carelessReader) next() string {
	event := r.stream.NextAsSent()
	r.streamed = stampIn(event)
	return event
}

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
	if stampIn(html) >= stampIn(r.shown) {
		r.shown = html
	}
}

var stampMark = regexp.MustCompile(`data-stamp="(\d+)"`)

func stampIn(board string) (stamp int) {
	if found := stampMark.FindStringSubmatch(board); found != nil {
		stamp, _ = strconv.Atoi(found[1]) // It is digits.
	}
	return stamp
}

// post sends a form as htmx does, and returns the stamp that it led to.
func (r *carelessReader) post(path string, fields url.Values) int {
	r.hear(r.Do(http.MethodPost, r.match.URL+path, fields.Encode(),
		"Content-Type", "application/x-www-form-urlencoded", "HX-Request", "true", "Quarterdeck-Board", r.boards.Latest).Body)
	return stampIn(r.shown)
}

// follow reads on to a stamp, unless it sleeps through it. It reports whether it did.
func (r *carelessReader) follow(random *rand.Rand, stamp int) bool {
	switch random.IntN(12) {
	case 0:
		return false
	case 1:
		r.connect()
	case 2:
		for r.streamed < stamp {
			r.next()
		}
	}
	for stampIn(r.shown) < stamp && r.streamed < stamp {
		r.hear(r.next())
	}
	return stampIn(r.shown) >= stamp
}

// doAnything makes a move, or now and then takes one back, talks or mutes the chat. It returns the stamp that it led to.
func doAnything(random *rand.Rand, server *apptest.Server, readers []*carelessReader) int {
	match, anyone := readers[0].match, readers[random.IntN(len(readers)-1)]
	play, version := server.Secrets(match.ID), strconv.Itoa(match.View(apptest.Spectator).Version)
	seat := play.Waiting()[0]
	move := play.Ask(seat, nil).Easy(random)
	switch random.IntN(16) {
	case 0:
		return anyone.post("/undo", url.Values{"version": {version}})
	case 1:
		return anyone.post("/chat", url.Values{"message": {"<!1+2> --> " + version}})
	case 2:
		return anyone.post("/mute", url.Values{"muted": {strconv.FormatBool(random.IntN(2) == 0)}})
	case 3, 4, 5, 6:
		move = play.Ask(seat, nil).Random(random)
	}
	return readers[seat].post("/moves", url.Values{"version": {version}, "move": {move.String()}})
}

// fleeting is what differs between two drawings of one board: a form's key, and a message that was just said.
var fleeting = regexp.MustCompile(`name="once" value="[^"]*"|<p id="said-.*?</p>`)

func TestAReaderWhoMissesEventsOrSleepsEndsWithTheBoardOfAReload(t *testing.T) {
	t.Parallel()
	for _, g := range rules.Games {
		t.Run(g.ID, func(t *testing.T) {
			needs.Time(t)
			server, random := apptest.Start(t, "--rate-limit", "off"), seed.Rand(t)
			seats := slices.Repeat([]apptest.Seat{{Name: "Ann <!1+2> -->"}}, min(2+random.IntN(2), g.MaxSeats))
			match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: 1 + random.IntN(g.Revision), Seats: seats})
			readers := make([]*carelessReader, len(seats)+1)
			for i := range readers {
				if readers[i] = (&carelessReader{Visitor: server.Visitor(), match: match}); i < len(seats) {
					readers[i].Open(match.Seats[i].URL)
				}
				readers[i].connect()
			}
			for step := 0; match.View(apptest.Spectator).Status != "over"; step++ {
				var stamp int
				if step < 80 {
					stamp = doAnything(random, server, readers)
				} else {
					stamp = readers[step-80].post("/moves", url.Values{"version": {"0"}, "move": {game.Resign}})
				}
				for i, r := range readers {
					if stampIn(r.shown) >= stamp || r.follow(random, stamp) {
						wantReloaded(t, r, i)
					}
				}
			}
			if readers[0].patches == 0 || readers[len(seats)].patches == 0 {
				t.Error("the readers were sent no patches")
			}
		})
	}
}

func wantReloaded(t *testing.T, r *carelessReader, number int) {
	t.Helper()
	_, reloaded, _ := strings.Cut(fleeting.ReplaceAllString(r.Do(http.MethodGet, r.match.URL, "").Body, ""), `<div id="board"`)
	_, shown, _ := strings.Cut(fleeting.ReplaceAllString(r.shown, ""), `<div id="board"`)
	// A refusal is in its answer alone.
	if strings.HasPrefix(reloaded, shown) || strings.Contains(shown, `id="notice"`) {
		return
	}
	same := 0
	for same < len(reloaded) && reloaded[same] == shown[same] {
		same++
	}
	from := max(same-100, 0)
	t.Fatalf("at stamp %d, reader %d has\n%.300s\nand a reload gives\n%.300s", stampIn(r.shown), number, shown[from:], reloaded[from:])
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
