//go:build unix

package bots_test

import (
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

func eachTable(b *testing.B, measure func(b *testing.B, g *game.Game, seats int)) {
	for _, g := range rules.Games {
		for _, seats := range slices.Compact([]int{2, g.MaxSeats}) {
			b.Run(fmt.Sprintf("%s/%d", g.ID, seats), func(b *testing.B) {
				measure(b, g, seats)
				b.ReportMetric(0, "ns/op") // It would time the harness.
			})
		}
	}
}

// stopwatch counts the whole process's time on a processor, garbage collection
// included, so that other programs do not distort it.
type stopwatch struct {
	jobs           int
	total, slowest time.Duration
}

func (s *stopwatch) time(b *testing.B, job func()) {
	began := processorTime(b)
	job()
	took := processorTime(b) - began
	s.jobs, s.total, s.slowest = s.jobs+1, s.total+took, max(s.slowest, took)
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkHard plays whole matches with hard in every seat.
func BenchmarkHard(b *testing.B) {
	eachTable(b, func(b *testing.B, g *game.Game, seats int) {
		var watch stopwatch
		bot, number := find(b, "hard"), 0
		for b.Loop() {
			number++
			play(b, g, seats, number, func(m *game.Match, q *game.Question) (move game.Move) {
				watch.time(b, func() { move = bot.Choose(q, seeded(m.Ply())) })
				return move
			})
		}
		b.ReportMetric(watch.total.Seconds()/float64(number), "s/match")
		b.ReportMetric(watch.slowest.Seconds()*1000, "slowest-ms")
	})
}

// BenchmarkChances asks at every fifth move of matches between easy bots. The
// Brier score is the mean squared error of a chance, and guess is that of giving
// every seat the same chance.
func BenchmarkChances(b *testing.B) {
	eachTable(b, func(b *testing.B, g *game.Game, seats int) {
		var watch stopwatch
		number, brier := 0, 0.0
		for b.Loop() {
			number++
			var plot [][]int
			end := watchEasy(b, g, seats, number, func(m *game.Match, _ *game.Question) {
				if m.Ply()%5 == 0 {
					var chances []int
					watch.time(b, func() { chances = bots.Chances(m, seeded(number)) })
					plot = append(plot, chances)
				}
			})
			for seat, result := range bots.Chances(end, seeded(number)) {
				for _, chances := range plot {
					miss := float64(chances[seat]-result) / 1000
					brier += miss * miss
				}
			}
		}
		b.ReportMetric(watch.total.Seconds()*1000/float64(watch.jobs), "mean-ms")
		b.ReportMetric(brier/float64(watch.jobs*seats), "brier")
		b.ReportMetric(float64(seats-1)/float64(seats*seats), "guess")
	})
}
