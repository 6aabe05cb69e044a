package server

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// A heap may always double between collections up to usualRoom, and grow by 40% beyond that.
	usualRoom = 32 << 20
	// A busy server gets room for the garbage of collectEvery, up to mostRoom.
	collectEvery = 600 * time.Millisecond
	mostRoom     = 96 << 20
	mostPercent  = 400
)

// paceCollector keeps an idle server small, and a busy one from collecting all the time. GOGC overrules it.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	for ticks, current := time.Tick(collectEvery), 100; ctx.Err() == nil; {
		before := samples[2].Value.Uint64()
		<-ticks
		metrics.Read(samples)
		if percent := growthPercent(samples[0].Value.Uint64()+samples[1].Value.Uint64(), samples[2].Value.Uint64()-before); percent != current {
			current = percent
			debug.SetGCPercent(percent)
		}
	}
}

// growthPercent is GOGC for so many bytes in use, and so many allocated since it was last asked.
func growthPercent(inUse, allocated uint64) int {
	room := max(min(inUse, usualRoom), inUse*2/5, min(allocated, mostRoom))
	// Before the first collection, nothing is known to be in use.
	return int(min(100*room/max(inUse, 1), mostPercent))
}
