package server

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// garbageRoom is how far a heap of middling size may grow between collections.
const garbageRoom = 80 << 20

// paceCollector lets a small heap triple between collections, which is worth a
// tenth of a busy server's speed, and a large one grow by less than half.
// GOGC overrules it.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for ticks, current := time.Tick(time.Second), 100; ctx.Err() == nil; <-ticks {
		metrics.Read(live)
		percent := 100
		// An idle server is kept small.
		if size := live[0].Value.Uint64(); size > 16<<20 {
			percent = int(min(max(100*garbageRoom/size, 40), 200))
		}
		if percent != current {
			current = percent
			debug.SetGCPercent(percent)
		}
	}
}
