// Package memo keeps values so that they need not be made again.
package memo

import "sync"

// Set makes a handful of values once each, however many ask at once. A new one is made for every move, so it
// is a list and not a map.
type Set struct {
	mu    sync.Mutex
	first *entry
	// age counts the calls of Age since the last Get.
	age int
}

type entry struct {
	key  any
	slot any
	next *entry
}

// slot holds a value once it has been built. Its lock is held while it is being built.
type slot[T any] struct {
	mu    sync.Mutex
	built bool
	value T
}

// Get returns the key's value, building it if nobody has. A key has one type of value.
// A build's error or panic is its own caller's alone: the next in line builds again.
func Get[T any](set *Set, key any, build func() (T, error)) (T, error) {
	s := slotOf[T](set, key)
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.built {
		value, err := build()
		if err != nil {
			return value, err
		}
		s.value, s.built = value, true
	}
	return s.value, nil
}

func slotOf[T any](set *Set, key any) *slot[T] {
	set.mu.Lock()
	defer set.mu.Unlock()
	set.age = 0
	found := set.first
	for found != nil && found.key != key {
		found = found.next
	}
	if found == nil {
		found = &entry{key, &slot[T]{}, set.first}
		set.first = found
	}
	return found.slot.(*slot[T])
}

// Age empties a set that has gone unused through the given number of calls.
func (s *Set) Age(most int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.age++; s.age > most {
		s.first = nil
	}
}
