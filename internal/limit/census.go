package limit

import "sync"

// Census bounds how many things are open at once. A nil Census allows all.
type Census struct {
	mostEach, mostInAll int

	mu    sync.Mutex
	open  map[string]int
	total int
}

// NewCensus allows so many for each key, and so many in all.
func NewCensus(mostEach, mostInAll int) *Census {
	return &Census{mostEach: mostEach, mostInAll: mostInAll, open: map[string]int{}}
}

// Enter counts one more, if there is room. Each success needs a Leave.
func (c *Census) Enter(key string) bool {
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
func (c *Census) Leave(key string) {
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
