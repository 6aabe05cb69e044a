// Package grid is the geometry of square boards of up to 12 × 12: squares,
// compass directions, sets of squares, and their text forms.
package grid

import (
	"strconv"

	"quarterdeck/internal/msg"
)

// MaxSize is the side of the largest board.
const MaxSize = 12

// Square is a place on a board of any size, written "a1" in the south-west.
type Square uint8

// Nowhere is no square. It is written "".
const Nowhere Square = 0

// At is the square in a file and a rank, both counted from 0.
func At(file, rank int) Square { return Square(1 + rank*MaxSize + file) }

// File counts from 0 in the west.
func (s Square) File() int { return int(s-1) % MaxSize }

// Rank counts from 0 in the south.
func (s Square) Rank() int { return int(s-1) / MaxSize }

var squareNames = func() (names [256]string) {
	for square := range Board(MaxSize).Squares() {
		names[square] = string(rune('a'+square.File())) + strconv.Itoa(square.Rank()+1)
	}
	return names
}()

func (s Square) String() string { return squareNames[s] }

// MarshalText writes the square's name.
func (s Square) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Square) UnmarshalText(text []byte) (err error) {
	*s = Nowhere
	if len(text) > 0 {
		*s, err = Board(MaxSize).Parse(string(text))
	}
	return err
}

// Parse reads the name of a square on this board.
func (b Board) Parse(name string) (Square, error) {
	if len(name) >= 2 {
		rank, _ := strconv.Atoi(name[1:]) // What is no number gives rank 0, which is off the board.
		if square := b.At(int(name[0])-'a', rank-1); square != Nowhere && square.String() == name {
			return square, nil
		}
	}
	return Nowhere, msg.Error("grid.not-a-square", "Word", msg.Quote(name, 20), "First", At(0, 0), "Last", At(int(b)-1, int(b)-1))
}
