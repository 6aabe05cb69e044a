package mail

import (
	"sync"
	"time"

	"quarterdeck/internal/outbox"
)

const (
	// A short fault is soon seen to end, and a long one costs few logins.
	earlyPause   = 8 * time.Second
	longestPause = 2 * time.Minute
)

// pause holds back the whole outbox during a fault on our side. Meanwhile one
// mail at a time is let through as a probe, at growing intervals.
type pause struct {
	// changed is told of each start and end, in order.
	changed func(paused bool)

	mu sync.Mutex
	// since is zero while mail flows.
	since, nextProbe time.Time
	wait             time.Duration
	probing          bool
}

// admit reports whether a mail may be tried, and whether as the probe, which endProbe must follow.
func (p *pause) admit(now time.Time) (probe, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.since.IsZero() || p.probing || now.Before(p.nextProbe) {
		return false, p.since.IsZero()
	}
	p.probing = true
	return true, true
}

func (p *pause) endProbe() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.probing = false
}

// fail starts the pause, or lengthens it after a probe. It reports whether it started.
func (p *pause) fail(now time.Time, probe bool) (started bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch started = p.since.IsZero(); {
	case started:
		p.since, p.wait = now, outbox.FirstRetry
		p.changed(true)
	case probe:
		p.wait = min(2*p.wait, max(earlyPause, now.Sub(p.since)/10), longestPause)
	}
	p.nextProbe = now.Add(p.wait)
	return started
}

// end follows a probe that went. A mail that was already under way proves nothing.
func (p *pause) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.since = time.Time{}
	p.changed(false)
}

func (p *pause) isOn() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return !p.since.IsZero()
}
