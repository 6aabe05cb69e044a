// Package outbox holds what the senders of mail and of pushes share: how they
// run and stop, and when they try again.
package outbox

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"quarterdeck/models"
)

const (
	// LookEvery is how often a sender looks for what is due.
	LookEvery = 250 * time.Millisecond
	// FirstRetry is the wait after a first failure.
	FirstRetry  = time.Second
	longestWait = 10 * time.Minute
	// On stopping, what is under way gets this long, so that it is not sent twice.
	stopGrace = time.Second
)

// NextTry is when a row that has just failed is due again. The wait doubles
// with each try, and is at least what the other side asked for, up to a limit.
func NextTry(failed *models.Mail, asked time.Duration) models.Millis {
	return models.Now().Add(min(max(FirstRetry<<min(failed.Tries, 20), asked), longestWait))
}

// Workers is one sender's goroutines.
type Workers struct {
	// Once Claiming ends nothing is begun, and once Sending ends nothing is finished.
	Claiming, Sending         context.Context
	stopClaiming, stopSending context.CancelFunc
	running                   sync.WaitGroup
	job                       string
}

// NewWorkers takes the words under which their errors are logged.
func NewWorkers(job string) *Workers {
	w := &Workers{job: job}
	w.Claiming, w.stopClaiming = context.WithCancel(context.Background())
	w.Sending, w.stopSending = context.WithCancel(context.Background())
	return w
}

// Go starts work that Stop waits for.
func (w *Workers) Go(work func()) { w.running.Go(work) }

// Report logs an error, unless the sender is stopping.
func (w *Workers) Report(err error) {
	if err != nil && w.Claiming.Err() == nil {
		slog.Error(w.job, "error", err)
	}
}

// Stop returns when nothing more is being sent.
func (w *Workers) Stop() {
	w.stopClaiming()
	defer time.AfterFunc(stopGrace, w.stopSending).Stop()
	w.running.Wait()
}
