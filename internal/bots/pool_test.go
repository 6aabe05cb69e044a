package bots

import (
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
)

func TestThePoolFollowsGOMAXPROCSAndAdmitsTheMostUrgentFirst(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	synctest.Test(t, func(t *testing.T) {
		var pool Pool
		admitted := make(chan Urgency, 7)
		for _, urgency := range []Urgency{Unattended, Unattended, Unattended, Watched, Seated, Asked, Seated} {
			go func() {
				pool.Enter(urgency)
				admitted <- urgency
			}()
			synctest.Wait()
		}
		if len(admitted) != 2 {
			t.Errorf("%d bots think on three cores", len(admitted))
		}
		var order []Urgency
		for range cap(admitted) {
			order = append(order, <-admitted)
			pool.Leave()
			synctest.Wait()
		}
		if want := []Urgency{Unattended, Unattended, Asked, Seated, Seated, Watched, Unattended}; !slices.Equal(order, want) {
			t.Errorf("they thought in the order %v, want %v", order, want)
		}
	})
}

func TestLongWorkLetsASeatedBotInAtItsNextPause(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	synctest.Test(t, func(t *testing.T) {
		var pool Pool
		var done []string
		pool.InTurns(Watched, func(pause func()) {
			go pool.InTurns(Seated, func(func()) { done = append(done, "bot") })
			synctest.Wait()
			done = append(done, "first piece")
			pause()
			done = append(done, "second piece")
		})
		if want := []string{"first piece", "bot", "second piece"}; !slices.Equal(done, want) {
			t.Errorf("the order was %q", done)
		}
	})
}
