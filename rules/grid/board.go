package grid

import "iter"

// Board is a square board with so many squares to a side.
type Board int

// At is the square in a file and a rank, or Nowhere if that is off the board.
func (b Board) At(file, rank int) Square {
	if file < 0 || rank < 0 || file >= int(b) || rank >= int(b) {
		return Nowhere
	}
	return At(file, rank)
}

// Contains reports whether the square is on the board.
func (b Board) Contains(s Square) bool { return s != Nowhere && s.File() < int(b) && s.Rank() < int(b) }

// Index numbers the board's squares from 0, in the order of Squares.
func (b Board) Index(s Square) int { return s.Rank()*int(b) + s.File() }

// Step is the neighbouring square, or Nowhere beyond the edge.
func (b Board) Step(from Square, d Direction) Square {
	files, ranks := d.Delta()
	return b.At(from.File()+files, from.Rank()+ranks)
}

// Squares yields a1, b1 and so on, rank by rank.
func (b Board) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for i := range int(b * b) {
			if !yield(At(i%int(b), i/int(b))) {
				return
			}
		}
	}
}

// Connected reports whether all water is joined up without diagonal steps.
func (b Board) Connected(rocks Set) bool {
	seen, seas := rocks, 0
	for square := range b.Squares() {
		if !seen.Has(square) {
			seas++
			b.flood(square, &seen)
		}
	}
	return seas <= 1
}

func (b Board) flood(from Square, seen *Set) {
	seen.Add(from)
	for _, d := range Cardinals {
		if next := b.Step(from, d); next != Nowhere && !seen.Has(next) {
			b.flood(next, seen)
		}
	}
}
