package skyrose

import (
	"encoding/json"
	"iter"
	"math/bits"

	"quarterdeck/internal/msg"
)

// Set holds pieces, tiles or seats. It is written as a list.
type Set[T ~uint8 | ~int] uint32

// Has reports whether the item is in the set.
func (s Set[T]) Has(item T) bool { return s>>uint(item)&1 != 0 }

// With is the set and one more.
func (s Set[T]) With(item T) Set[T] { return s | 1<<uint(item) }

// Without is the set less one.
func (s Set[T]) Without(item T) Set[T] { return s &^ (1 << uint(item)) }

// Len counts the items.
func (s Set[T]) Len() int { return bits.OnesCount32(uint32(s)) }

// First is the lowest item of a set that is not empty.
func (s Set[T]) First() T { return T(bits.TrailingZeros32(uint32(s))) }

// All yields the items, lowest first.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

func setOf[T ~uint8 | ~int](items ...T) (s Set[T]) {
	for _, item := range items {
		s = s.With(item)
	}
	return s
}

// MarshalJSON writes the list.
func (s Set[T]) MarshalJSON() ([]byte, error) {
	list := []T{}
	for item := range s.All() {
		list = append(list, item)
	}
	return json.Marshal(list)
}

// UnmarshalJSON reads the list.
func (s *Set[T]) UnmarshalJSON(data []byte) error {
	var list []T
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	for _, item := range list {
		if uint(item) >= 32 {
			return msg.Error("skyrose.position.out-of-range", "Number", int(item))
		}
	}
	*s = setOf(list...)
	return nil
}

var (
	soldiers = setOf(Soldier1, Soldier2, Soldier3, Soldier4, Soldier5)
	armies   = setOf(Undead1, Undead2, Pirate1, Pirate2)
	// natives are the pieces that can keep a home, and that can be resurrected.
	natives = soldiers.With(Leader)
)
