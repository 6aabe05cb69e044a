package game

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Without narrows the question for a restricted bot. While the seat has another
// move, none that starts with one of the words is listed, shortlisted or easy.
func (q *Question) Without(words []string) *Question {
	q.barred, q.cornered = &words, !q.choices.drop(words)
	return q
}

// Barred gives the words that were handed to Without.
func (q *Question) Barred() []string {
	if q.barred == nil {
		return nil
	}
	return *q.barred
}

func (q *Question) bars(move Move) bool { return !q.cornered && StartsWithAny(move, q.Barred()) }

// unbarred is the move, or the next best if it is barred.
func (q *Question) unbarred(move Move, rng *rand.Rand) Move {
	if q.bars(move) {
		return q.Shortlist(rng)[0]
	}
	return move
}

// StartsWithAny reports whether the first word of a move is one of these.
func StartsWithAny(move Move, words []string) bool {
	if len(words) == 0 {
		return false
	}
	first, _, _ := strings.Cut(move.String(), " ")
	return slices.Contains(words, first)
}

// drop takes the moves that start with the words off the list, unless that would leave none.
func (c *typedChoices[S, M, V]) drop(words []string) bool {
	barred := func(move M) bool { return StartsWithAny(move, words) }
	if !slices.ContainsFunc(c.legal, func(move M) bool { return !barred(move) }) {
		return false
	}
	c.legal = slices.DeleteFunc(c.legal, barred)
	return true
}
