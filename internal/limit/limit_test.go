package limit

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestABurstRefillsAtItsRateAndEachKeyHasItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := New(2, time.Hour)
		if !limiter.Allow("a") || !limiter.Allow("a") || limiter.Allow("a") || !limiter.Allow("b") {
			t.Error("the burst is not two for each key")
		}
		time.Sleep(time.Hour)
		if !limiter.Allow("a") || limiter.Allow("a") {
			t.Error("an hour did not bring exactly one more")
		}
		if _, kept := limiter.buckets["b"]; kept {
			t.Error("a full bucket is kept")
		}
	})
}

func TestACensusBoundsEachKeyAndTheWhole(t *testing.T) {
	census := NewCensus(2, 3)
	if !census.Enter("a") || !census.Enter("a") || census.Enter("a") || !census.Enter("b") || census.Enter("c") {
		t.Error("the limits are not two each and three in all")
	}
	if census.Leave("b"); !census.Enter("c") || len(census.open) != 2 {
		t.Errorf("leaving made no room, or left a trace: %v", census.open)
	}
}
