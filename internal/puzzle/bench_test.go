package puzzle

import (
	"testing"
	"time"
)

func BenchmarkMine(b *testing.B) {
	for _, g := range Games {
		b.Run(g.ID, func(b *testing.B) {
			var slowest time.Duration
			for number := 0; b.Loop(); number++ {
				began := time.Now()
				if _, err := Mine(b.Context(), g, "1", number); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}
