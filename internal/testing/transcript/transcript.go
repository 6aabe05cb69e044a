// Package transcript collects what a program or a logger writes, for a test to read meanwhile.
package transcript

import (
	"strings"
	"sync"
)

// Transcript is a writer that any goroutine may write to or read.
type Transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *Transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

// String is all that has been written so far.
func (t *Transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
