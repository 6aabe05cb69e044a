package memo

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var errBuild = errors.New("the build failed")

func seven() (int, error) { return 7, nil }

func TestAValueIsBuiltOnceHoweverManyAsk(t *testing.T) {
	var set Set
	var builds atomic.Int32
	var all sync.WaitGroup
	for range 16 {
		all.Go(func() {
			if got, err := Get(&set, "key", func() (int32, error) { return builds.Add(1), nil }); got != 1 || err != nil {
				t.Errorf("got build %d (%v)", got, err)
			}
		})
	}
	all.Wait()
}

func TestAnErrorIsNotKept(t *testing.T) {
	var set Set
	if _, err := Get(&set, "key", func() (int, error) { return 0, errBuild }); !errors.Is(err, errBuild) {
		t.Fatalf("the failed build gave %v", err)
	}
	if got, err := Get(&set, "key", seven); got != 7 || err != nil {
		t.Errorf("the next build gave %d (%v)", got, err)
	}
}

func TestAPanicIsNotKept(t *testing.T) {
	var set Set
	func() {
		defer func() {
			if recover() == nil {
				t.Error("the build's panic did not reach its caller")
			}
		}()
		t.Log(Get(&set, "key", func() (int, error) { panic(errBuild) }))
	}()
	if got, err := Get(&set, "key", seven); got != 7 || err != nil {
		t.Errorf("the next build gave %d (%v)", got, err)
	}
}

func TestWhoeverWaitsForABuildDoesNotShareItsError(t *testing.T) {
	var set Set
	var waiter sync.WaitGroup
	_, err := Get(&set, "key", func() (int, error) {
		waiter.Go(func() {
			if got, err := Get(&set, "key", seven); got != 7 || err != nil {
				t.Errorf("the waiter got %d (%v)", got, err)
			}
		})
		time.Sleep(20 * time.Millisecond)
		return 0, errBuild
	})
	if waiter.Wait(); !errors.Is(err, errBuild) {
		t.Errorf("the failed build gave %v", err)
	}
}
