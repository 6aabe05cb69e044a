// Package limit bounds how often one caller may do something.
package limit

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limiter gives each key a burst, which refills at a steady rate. A nil Limiter allows all.
type Limiter struct {
	burst int
	every time.Duration

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

// New allows a burst at once, and one more each interval.
func New(burst int, every time.Duration) *Limiter {
	return &Limiter{burst: burst, every: every, buckets: map[string]*rate.Limiter{}}
}

// Allow counts one use, unless the key has none left.
func (l *Limiter) Allow(key string) bool {
	if l == nil {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sweep()
	bucket := l.buckets[key]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Every(l.every), l.burst)
		l.buckets[key] = bucket
	}
	return bucket.Allow()
}

// Spent reports whether the key has no use left, and counts none.
func (l *Limiter) Spent(key string) bool {
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket := l.buckets[key]
	return bucket != nil && bucket.Tokens() < 1
}

// sweep forgets full buckets, which are the same as none.
func (l *Limiter) sweep() {
	if time.Since(l.swept) < time.Minute {
		return
	}
	l.swept = time.Now()
	for key, bucket := range l.buckets {
		if bucket.Tokens() >= float64(l.burst) {
			delete(l.buckets, key)
		}
	}
}
