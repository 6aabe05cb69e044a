package visit

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

var (
	asideJobs = make(chan func())
	// idleHelpers counts the goroutines that wait for a job, with their stacks ready grown.
	idleHelpers atomic.Int32
)

// aside renders on another goroutine. A stream's own would keep the deep stack
// that templates need for as long as the stream is open.
func aside(work func() error) error {
	done := make(chan error, 1)
	job := func() {
		defer func() {
			if fault := recover(); fault != nil {
				done <- fmt.Errorf("panic while rendering: %v\n%s", fault, debug.Stack())
			}
		}()
		done <- work()
	}
	select {
	case asideJobs <- job:
	default:
		go help(job)
	}
	return <-done
}

var mostIdleHelpers = int32(8 * runtime.GOMAXPROCS(0))

func help(job func()) {
	for job(); idleHelpers.Add(1) <= mostIdleHelpers; job() {
		job = <-asideJobs
		idleHelpers.Add(-1)
	}
	idleHelpers.Add(-1)
}
