package limit

import "sync"

// Counter bounds how many things are open at once. A nil Counter allows all.
type Counter struct {
	mostEach, mostInAll int

	mu    sync.Mutex
	open  map[string]int
	total int
}

// NewCounter allows so many for each key, and so many in all.
func NewCounter(mostEach, mostInAll int) *Counter {
	return &Counter{mostEach: mostEach, mostInAll: mostInAll, open: map[string]int{}}
}

// Enter counts one more, if there is room. Each success needs a Leave.
func (c *Counter) Enter(key string) bool {
	if c == nil {
		return true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.open[key] >= c.mostEach || c.total >= c.mostInAll {
		return false
	}
	c.open[key]++
	c.total++
	return true
}

// Leave counts one fewer.
func (c *Counter) Leave(key string) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.total--
	if c.open[key]--; c.open[key] == 0 {
		delete(c.open, key)
	}
}
