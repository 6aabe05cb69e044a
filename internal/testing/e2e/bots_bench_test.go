package e2e

import (
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/rules"
)

// BenchmarkPeopleAmongHardBots times two people's moves through the API, 100 a
// second, while 50 matches between hard bots, of every game, play without pause.
func BenchmarkPeopleAmongHardBots(b *testing.B) {
	server := apptest.Start(b, "--rate-limit", "off")
	botMoves, stop := keepBotsThinking(server, 50)
	var times []time.Duration
	match, version := duel(server), 0
	for b.Loop() {
		began := time.Now()
		answer := match.Post(version%2, version, "end")
		times, version = append(times, time.Since(began)), version+1
		if apptest.Decode[apptest.View](b, answer, http.StatusOK).Status == "over" {
			match, version = duel(server), 0
		}
		time.Sleep(10 * time.Millisecond)
	}
	stop()
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(botMoves.Load())/b.Elapsed().Seconds(), "bot-moves/s")
	b.ReportMetric(0, "ns/op") // It would time the harness.
}

// keepBotsThinking replaces each match that ends, and counts the bots' moves.
func keepBotsThinking(server *apptest.Server, count int) (moves *atomic.Int64, stop func()) {
	api, matches, versions := server.API(), make([]*apptest.Match, count), make([]int, count)
	begin := func(i int) {
		seats := []apptest.Seat{{Bot: "hard"}, {Bot: "hard"}}
		matches[i], versions[i] = api.Create(apptest.NewMatch{Game: rules.Games[i%len(rules.Games)].ID, Seats: seats}), 0
	}
	for i := range matches {
		begin(i)
	}
	var (
		keeper  sync.WaitGroup
		stopped atomic.Bool
	)
	moves = &atomic.Int64{}
	keeper.Go(func() {
		for i := 0; !stopped.Load(); i = (i + 1) % count {
			view := matches[i].View(apptest.Spectator)
			moves.Add(int64(view.Version - versions[i]))
			if versions[i] = view.Version; view.Status == "over" {
				begin(i)
			}
			time.Sleep(20 * time.Millisecond)
		}
	})
	return moves, func() {
		stopped.Store(true)
		keeper.Wait()
	}
}
