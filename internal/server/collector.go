package server

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// garbageRoom is the most extra memory that is spent on collecting less often.
const garbageRoom = 80 << 20

// paceCollector lets a small heap triple between collections, which is worth a
// tenth of a busy server's speed, and a large one only double, as Go would.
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
			percent = int(min(max(100*garbageRoom/size, 100), 200))
		}
		if percent != current {
			current = percent
			debug.SetGCPercent(percent)
		}
	}
}
