package limit

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// admitted tries each letter as a key, and puts a dash for each that is refused.
func admitted(try func(string) bool, keys string) string {
	return strings.Map(func(key rune) rune {
		if try(string(key)) {
			return key
		}
		return '-'
	}, keys)
}

func TestABurstRefillsAtItsRateAndEachKeyHasItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := New(2, time.Hour)
		if got := admitted(limiter.Allow, "aaab"); got != "aa-b" {
			t.Errorf("with a burst of two for each key, got %s", got)
		}
		time.Sleep(time.Hour)
		if got := admitted(limiter.Allow, "aa"); got != "a-" {
			t.Errorf("an hour later, got %s", got)
		}
		if _, kept := limiter.buckets["b"]; kept {
			t.Error("a full bucket is kept")
		}
	})
}

func TestACounterBoundsEachKeyAndTheWhole(t *testing.T) {
	census := NewCounter(2, 3)
	if got := admitted(census.Enter, "aaabc"); got != "aa-b-" {
		t.Errorf("with two each and three in all, got %s", got)
	}
	if census.Leave("b"); !census.Enter("c") || len(census.open) != 2 {
		t.Errorf("leaving made no room, or left a trace: %v", census.open)
	}
}
