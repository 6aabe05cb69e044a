package e2e

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/pgtest"
)

// A limit on file size stands in for the disk, because mounting one needs root.
func leaveRoom(t *testing.T, server *apptest.Server, bytes uint64) {
	t.Helper()
	must(t, unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
}

func TestAFullDiskRefusesTheMoveClearlyAndRecovers(t *testing.T) {
	server := apptest.Start(t)
	match := duel(server)
	page := server.Visitor().Open(match.Seats[0].URL)
	leaveRoom(t, server, 0)
	answer, refused := match.Post(0, 0, "end"), page.Submit(endTurn)
	wantWords(t, answer.Body+refused.Words("#notice"), "the server's disk is full", "The server's disk is full")
	if answer.Status != http.StatusServiceUnavailable || !refused.Has(endTurn) || match.View(0).Version != 0 {
		t.Fatalf("the move gave %d, and the match is %+v", answer.Status, match.View(0))
	}
	leaveRoom(t, server, unix.RLIM_INFINITY)
	match.Play(0, "end")
	server.Restart()
	match.Play(1, "end")
}

func TestWithAFullDiskPagesAreReadAndFormsSayToTryAgain(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	e := prepareErrands(t, server)
	leaveRoom(t, server, 0)
	for _, address := range e.pages {
		e.regular.Open(address)
	}
	e.failAndRetry("disk is full", func() { leaveRoom(t, server, unix.RLIM_INFINITY) })
}

func TestTheHostsConsoleShowsAFullDiskUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	night := hostNight(t, server)
	joining := server.Visitor().Open(night.Join).Form("#join button", "name", "Zoë")
	console := night.console()
	if console.Has("#outage") {
		t.Fatalf("a sound server's console says %q", console.Words("#outage"))
	}
	leaveRoom(t, server, 0)
	joining.Send()
	apptest.Eventually(t, "the notice", func() bool { return console.Reload().Has(`#outage:contains("disk is full")`) })
	leaveRoom(t, server, unix.RLIM_INFINITY)
	joining.Send().OK()
	apptest.Eventually(t, "the notice to go", func() bool { return !console.Reload().Has("#outage") })
}

// freezeUnder puts a server through two spells of a frozen PostgreSQL, and tells took how long each of its answers takes.
func freezeUnder(t testing.TB, took func(what string, since time.Time)) {
	cluster := pgtest.Start(t)
	server := apptest.StartOn(t, cluster.Database(t), append(apptest.StartPostOffice(t).Flags(), "--rate-limit", "off")...)
	matches := make([]*apptest.Match, 30)
	for i := range matches {
		matches[i] = duel(server)
	}
	stream, client := matches[0].Events(1), server.Visitor()
	stream.Next()

	thaw, began := cluster.Freeze(t), time.Now()
	together(len(matches)+1, func(i int) {
		refused := func(what string, answer *apptest.Response) {
			if took(what, began); answer.Status != http.StatusServiceUnavailable {
				t.Errorf("%s gave %d: %.200s", answer.URL.Path, answer.Status, answer.Body)
			}
		}
		if i < len(matches) {
			refused("move", matches[i].Post(0, 0, "end"))
		} else {
			refused("healthz", client.Do(http.MethodGet, "/healthz", ""))
		}
	})
	thaw()
	began = time.Now()
	apptest.Eventually(t, "a move after the thaw", func() bool { return matches[0].Post(0, 0, "end").Status == http.StatusOK })
	if took("recovery", began); stream.NextView().Version != 1 {
		t.Error("the stream did not bring the move")
	}

	cluster.Freeze(t)
	rawStream(t, server, "/m/"+matches[1].ID, "")
	began = time.Now()
	if status := server.Terminate(); status != 0 {
		t.Errorf("SIGTERM ended the server with status %d", status)
	}
	took("stop", began)
}

func TestAFrozenPostgreSQLKeepsNobodyWaitingAndAllRecovers(t *testing.T) {
	t.Parallel()
	freezeUnder(t, func(string, time.Time) {})
}

// BenchmarkFrozenDatabase reports the slowest of each kind of answer.
func BenchmarkFrozenDatabase(b *testing.B) {
	var mu sync.Mutex
	slowest := map[string]time.Duration{}
	for b.Loop() {
		freezeUnder(b, func(what string, since time.Time) {
			mu.Lock()
			defer mu.Unlock()
			slowest[what] = max(slowest[what], time.Since(since))
		})
	}
	for what, took := range slowest {
		b.ReportMetric(took.Seconds(), what+"-s")
	}
	b.ReportMetric(0, "ns/op")
}
