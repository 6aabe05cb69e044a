package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/testing/apptest"
)

// BenchmarkNight has 300 people, a console and a projector. It reports the slowest of each step.
func BenchmarkNight(b *testing.B) {
	server := apptest.Start(b)
	n := hostNight(b, server)
	devices := n.crowd(300)
	host := server.Visitor()
	console := host.Stream(host.Open(n.Host).Value("#board", "data-stream"))
	host.Stream(n.Projector + "/stream")
	var seating, showing []time.Duration
	for b.Loop() {
		start := time.Now()
		n.startRound(blackBones)
		seating = append(seating, time.Since(start))
		for i, table := range n.view().Tables[:5] {
			form := devices[table.People[0]].Open(n.Join).Form(endTurn)
			start = time.Now()
			form.Send().OK()
			for {
				if board := console.Next(); strings.Contains(board, fmt.Sprintf("Round %d:", len(seating))) && strings.Count(board, `data-moves="1"`) == i+1 {
					break
				}
			}
			showing = append(showing, time.Since(start))
		}
		n.call(http.MethodPost, "/rounds/end", "", http.StatusOK)
	}
	b.ReportMetric(float64(slices.Max(seating).Milliseconds()), "seating-ms")
	b.ReportMetric(float64(slices.Max(showing).Milliseconds()), "move-to-console-ms")
}
