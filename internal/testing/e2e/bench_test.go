package e2e

import (
	"flag"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/live"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

var benchLanguage = flag.String("language", "en", "the language of the pages in BenchmarkFirstVisit and BenchmarkLoad")

func eachGame(b *testing.B, measure func(*testing.B, *apptest.Server, apptest.NewMatch)) {
	for _, g := range rules.Games {
		b.Run(g.ID, func(b *testing.B) {
			measure(b, apptest.Start(b, "--rate-limit", "off"), apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: slices.Repeat([]apptest.Seat{ann}, g.MaxSeats)})
			b.ReportMetric(0, "ns/op") // It would time the harness.
		})
	}
}

// BenchmarkFirstVisit counts what Chromium, with an empty cache, receives for a
// board of the most seats: headers and compressed bodies, and the stream's first event.
func BenchmarkFirstVisit(b *testing.B) {
	eachGame(b, func(b *testing.B, server *apptest.Server, request apptest.NewMatch) {
		total, scripts := 0, 0
		for b.Loop() {
			page := browsertest.Open(b, browsertest.Phone, paths.WithLanguage(server.API().Create(request).Seats[0].URL, *benchLanguage))
			page.Board()
			time.Sleep(time.Second) // Nothing announces that the last icon has arrived.
			for _, transfer := range page.Transfers() {
				if total += transfer.Bytes; transfer.Script {
					scripts += transfer.Bytes
				}
			}
		}
		b.ReportMetric(float64(total)/float64(b.N), "bytes")
		b.ReportMetric(float64(scripts)/float64(b.N), "script-bytes")
	})
}

// BenchmarkMove posts the easy bot's moves as htmx does, in matches of the most
// seats, each of which follows the stream. The time is the round trip on loopback, so it includes
// the commit to disk, rendering and compression. The size is that of any seat's update, compressed.
func BenchmarkMove(b *testing.B) { moveAt(b, math.MaxInt) }

// BenchmarkMoveInADuel is BenchmarkMove with two seats.
func BenchmarkMoveInADuel(b *testing.B) { moveAt(b, 2) }

func moveAt(b *testing.B, mostSeats int) {
	eachGame(b, func(b *testing.B, server *apptest.Server, request apptest.NewMatch) {
		request.Seats = request.Seats[:min(len(request.Seats), mostSeats)]
		var (
			match   *apptest.Match
			shadow  *game.Match
			players []*apptest.Visitor
			streams []*apptest.Stream
			times   []time.Duration
			sizes   []int
			chance  = seed.Rand(b)
		)
		for b.Loop() {
			if shadow == nil || shadow.Over() {
				match, players, streams = server.API().Create(request), nil, nil
				shadow = server.Secrets(match.ID)
				for _, seat := range match.Seats {
					players = append(players, server.Visitor())
					players[seat.Seat].Open(seat.URL)
					streams = append(streams, players[seat.Seat].Stream(match.URL+"/stream"))
					streams[seat.Seat].NextAsSent()
				}
			}
			seat := shadow.Waiting()[0]
			move := shadow.Ask(seat, nil).Easy(chance)
			form := url.Values{"version": {strconv.Itoa(shadow.Ply())}, "move": {move.String()}}.Encode()
			began := time.Now()
			board := players[seat].Do(http.MethodPost, match.URL+"/moves", form,
				"Content-Type", "application/x-www-form-urlencoded", "HX-Request", "true", "Accept-Encoding", "gzip")
			times = append(times, time.Since(began))
			if _, err := shadow.Apply(seat, move); err != nil || board.Status != http.StatusOK {
				b.Fatalf("%s: status %d, error %v", move, board.Status, err)
			}
			for other, stream := range streams {
				// A stream arrives unpacked, so its event is compressed again as the server did.
				if update := stream.NextAsSent(); other == int(seat) {
					sizes = append(sizes, len(board.Body))
				} else {
					sizes = append(sizes, len(live.Gzip([]byte(update))))
				}
			}
		}
		slices.Sort(times)
		slices.Sort(sizes)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
		b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		b.ReportMetric(float64(sizes[len(sizes)/2]), "median-bytes")
		b.ReportMetric(float64(slices.Max(sizes)), "max-bytes")
	})
}

// BenchmarkIdleMemory reads the resident size of a new server, and again after it
// has served a whole match between bots and its pages.
func BenchmarkIdleMemory(b *testing.B) {
	var fresh, used float64
	for b.Loop() {
		server := apptest.Start(b)
		fresh += residentMB(b, server)
		match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{{Bot: "easy"}, {Bot: "easy"}}})
		visitor := server.Visitor()
		visitor.Open("/")
		apptest.Eventually(b, "the match to end", func() bool { return visitor.Open(match.URL).Has("#board[data-status=over]") })
		used += residentMB(b, server)
		server.Kill()
	}
	b.ReportMetric(fresh/float64(b.N), "fresh-MB")
	b.ReportMetric(used/float64(b.N), "used-MB")
	b.ReportMetric(0, "ns/op")
}

func residentMB(b *testing.B, server *apptest.Server) float64 {
	b.Helper()
	output, err := exec.Command("ps", "-o", "rss=", "-p", fmt.Sprint(server.PID())).Output()
	if err != nil {
		b.Fatal(err)
	}
	kibibytes, err := strconv.Atoi(strings.TrimSpace(string(output)))
	if err != nil {
		b.Fatal(err)
	}
	return float64(kibibytes) * 1024 / 1e6
}
