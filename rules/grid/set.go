package grid

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// Set is a set of squares, copied by assignment. It is written "a1 c3".
type Set struct{ words [3]uint64 }

// SetOf collects squares.
func SetOf(squares ...Square) (set Set) {
	for _, square := range squares {
		set.Add(square)
	}
	return set
}

// Has reports whether the square is in the set.
func (s Set) Has(square Square) bool { return s.words[square/64]&(1<<(square%64)) != 0 }

// Add puts the square in.
func (s *Set) Add(square Square) { s.words[square/64] |= 1 << (square % 64) }

// Remove takes the square out.
func (s *Set) Remove(square Square) { s.words[square/64] &^= 1 << (square % 64) }

// All yields the squares rank by rank, from a1.
func (s Set) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for i, word := range s.words {
			for ; word != 0; word &= word - 1 {
				if !yield(Square(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Len counts the squares.
func (s Set) Len() int {
	return bits.OnesCount64(s.words[0]) + bits.OnesCount64(s.words[1]) + bits.OnesCount64(s.words[2])
}

// List is All as a slice, never nil.
func (s Set) List() []Square { return slices.AppendSeq(make([]Square, 0, s.Len()), s.All()) }

// MarshalText writes the squares with spaces between them.
func (s Set) MarshalText() ([]byte, error) {
	text := make([]byte, 0, 4*s.Len())
	for square := range s.All() {
		if len(text) > 0 {
			text = append(text, ' ')
		}
		text = append(text, square.String()...)
	}
	return text, nil
}

// UnmarshalText reads what MarshalText wrote.
func (s *Set) UnmarshalText(text []byte) error {
	*s = Set{}
	for name := range strings.FieldsSeq(string(text)) {
		square, err := Board(MaxSize).Parse(name)
		if err != nil {
			return err
		}
		s.Add(square)
	}
	return nil
}
