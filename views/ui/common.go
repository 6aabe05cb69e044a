package ui

import "quarterdeck/internal/memo"

// Common makes a value once for all the viewers of a move, where the server draws several boards of it.
// The key names it, and must be of a type of the board's own. The value must follow from what
// a spectator may know, and from nothing in the Frame. Nobody may change it.
func Common[T any](f *Frame, key any, build func() T) T {
	if f.Commons == nil {
		return build()
	}
	value, _ := memo.Get(f.Commons, key, func() (T, error) { return build(), nil }) // It cannot fail.
	return value
}
