package memo

import (
	"hash/maphash"
	"sync/atomic"
)

// Cache holds values for any number of keys in a fixed number of slots, with no lock.
// A value is forgotten when another key takes its slot, so it must be one that can be made again.
type Cache[K comparable, V any] struct {
	seed  maphash.Seed
	slots []atomic.Pointer[cached[K, V]]
}

type cached[K comparable, V any] struct {
	key   K
	value V
}

// NewCache holds at most so many values.
func NewCache[K comparable, V any](size int) *Cache[K, V] {
	return &Cache[K, V]{maphash.MakeSeed(), make([]atomic.Pointer[cached[K, V]], size)}
}

func (c *Cache[K, V]) slot(key K) *atomic.Pointer[cached[K, V]] {
	return &c.slots[maphash.Comparable(c.seed, key)%uint64(len(c.slots))]
}

// Find gives the value that was last kept for a key, if it is still there.
func (c *Cache[K, V]) Find(key K) (value V, found bool) {
	if held := c.slot(key).Load(); held != nil && held.key == key {
		return held.value, true
	}
	return value, false
}

// Keep stores a value, which nobody may change afterwards.
func (c *Cache[K, V]) Keep(key K, value V) { c.slot(key).Store(&cached[K, V]{key, value}) }

// Get is Find, but makes and keeps a value that is not there.
func (c *Cache[K, V]) Get(key K, build func(K) V) V {
	value, found := c.Find(key)
	if !found {
		value = build(key)
		c.Keep(key, value)
	}
	return value
}
