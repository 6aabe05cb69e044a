package server

import "testing"

func TestTheHeapsRoomFollowsItsSizeAndItsGarbage(t *testing.T) {
	const mb = 1 << 20
	for _, c := range []struct {
		name             string
		inUse, allocated uint64
		percent          int
	}{{"idle", 8 * mb, 0, 100}, {"middling", 64 * mb, mb, 50}, {"large", 400 * mb, 50 * mb, 40}, {"busy", 32 * mb, 64 * mb, 200}, {"frantic", 32 * mb, 900 * mb, 300}} {
		if got := growthPercent(c.inUse, c.allocated); got != c.percent {
			t.Errorf("a %s heap may grow by %d%%, want %d%%", c.name, got, c.percent)
		}
	}
}
