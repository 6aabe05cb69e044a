// Package memo makes a value once, however many ask for it at once.
package memo

import "sync"

// Set holds a handful of values by key. A new one is made for every move, so it
// is a list and not a map.
type Set struct {
	mu    sync.Mutex
	first *entry
	// age counts the calls of Age since the last Get.
	age int
}

type entry struct {
	key  any
	once any
	next *entry
}

// Get returns the key's value, building it if nobody has. A key has one type of value.
func Get[T any](set *Set, key any, build func() (T, error)) (T, error) {
	set.mu.Lock()
	found := set.first
	set.age = 0
	for found != nil && found.key != key {
		found = found.next
	}
	if found == nil {
		found = &entry{key, sync.OnceValues(build), set.first}
		set.first = found
	}
	set.mu.Unlock()
	return found.once.(func() (T, error))()
}

// Age empties a set that has gone unused through the given number of calls.
func (s *Set) Age(most int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.age++; s.age > most {
		s.first = nil
	}
}
