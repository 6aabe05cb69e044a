package game

import (
	"math/rand/v2"
	"slices"
)

// Effort sizes a bot's search. Its zero values stand for defaults.
type Effort struct {
	// Steps is about how many moves the hard bot simulates for one decision, with
	// two seats.
	Steps int
	// Width is the most moves that it compares. Worth picks them from a longer list.
	Width int
	// Horizon is how many ticks of the Clock a playout lasts before Worth judges it.
	Horizon int
}

// Search is what a game can tell the searching bots. All of it is optional.
// Whatever it works out must be in integers, and must not follow a map's order.
type Search[S any, M TypedMove, V any] struct {
	Effort
	// Shortlist gives the moves that deserve thought, the likeliest first. They
	// may be unlisted legal moves. The default is Easy's move, then the whole list.
	Shortlist func(view V, seat Seat, legal []M, rng *rand.Rand) []M
	// Hunch is the medium bot's move when it does not search. The default is Easy,
	// which will not do where a beginner's moves would spoil a plan of many turns.
	Hunch func(view V, seat Seat, legal []M, rng *rand.Rand) M
	// Habit plays every seat in playouts. To save time it is given the invented
	// state, of which it should read only what the seat may know, and empty room
	// in which to list the legal moves if it needs them. The default is Easy.
	Habit func(state S, seat Seat, room []M, rng *rand.Rand) M
	// Clock changes at the moments at which positions are fair to compare, such
	// as the start of a turn. The default is the first seat being asked.
	Clock func(state S) int
	// Doubling is the lead in Worth that doubles a seat's odds of winning. By
	// default, chances are in proportion to Worth.
	Doubling func(state S) int
	// Reshuffle mixes what no player knows, such as the order of a deck, so that
	// an estimate of the chances does not foresee the luck to come.
	Reshuffle func(state S, rng *rand.Rand)
}

// Likeliest returns at most count moves, from the highest score down.
func Likeliest[M any](moves []M, count int, score func(M) int) []M {
	order, scores := make([]int, len(moves)), make([]int, len(moves))
	for i, move := range moves {
		order[i], scores[i] = i, score(move)
	}
	slices.SortStableFunc(order, func(a, b int) int { return scores[b] - scores[a] })
	top := make([]M, min(count, len(moves)))
	for i := range top {
		top[i] = moves[order[i]]
	}
	return top
}

// Game says which game is being played, and by how many.
func (q *Question) Game() (g *Game, seats int) { return q.match.Game, q.match.Setup.Seats }

// Shortlist gives the distinct moves that deserve thought, the likeliest first.
func (q *Question) Shortlist(rng *rand.Rand) []Move {
	if moves := slices.DeleteFunc(q.choices.shortlist(rng), q.bars); len(moves) > 0 {
		return moves
	}
	moves := make([]Move, q.Count())
	for i := range moves {
		moves[i] = q.Move(i)
	}
	return moves
}

// Hunch is the game's Search.Hunch.
func (q *Question) Hunch(rng *rand.Rand) Move { return q.unbarred(q.choices.hunch(rng), rng) }

// Habit is a quick and sensible move for a seat that is being asked, in a
// playout. It reuses q's memory.
func (m *Match) Habit(seat Seat, q *Question, rng *rand.Rand) Move {
	*q = Question{Prompt: Prompt{Seat: seat}, match: m, choices: q.choices}
	m.state.ask(q)
	return q.choices.habit(rng)
}

// Clock is the game's Search.Clock, for an unfinished match.
func (m *Match) Clock() int {
	if tick, kept := m.state.clock(); kept {
		return tick
	}
	return int(m.prompts[0].Seat)
}

// Doubling is the game's Search.Doubling, or 0 if it has none.
func (m *Match) Doubling() int { return m.state.doubling() }

// Imagine returns a copy, secrets included, that keeps no log and takes its
// chance from rng.
func (m *Match) Imagine(rng *rand.Rand) *Match {
	copied := m.Clone()
	copied.Quiet, copied.chance, copied.progress.Dice = true, rng, nil
	return copied
}

// Reshuffled is Imagine, with what no player knows mixed afresh.
func (m *Match) Reshuffled(rng *rand.Rand) *Match {
	copied := m.Imagine(rng)
	copied.state.reshuffle(rng)
	return copied
}

func (t *typedState[S, M, V]) reshuffle(rng *rand.Rand) {
	if t.rules.Search.Reshuffle != nil {
		t.rules.Search.Reshuffle(t.s, rng)
	}
}

func (t *typedState[S, M, V]) clock() (int, bool) {
	if t.rules.Search.Clock == nil {
		return 0, false
	}
	return t.rules.Search.Clock(t.s), true
}

func (t *typedState[S, M, V]) doubling() int {
	if t.rules.Search.Doubling == nil {
		return 0
	}
	return t.rules.Search.Doubling(t.s)
}

func (c *typedChoices[S, M, V]) hunch(rng *rand.Rand) Move {
	if hunch := c.from.rules.Search.Hunch; hunch != nil {
		return hunch(c.seatView(), c.seat, c.legal, rng)
	}
	return c.easy(rng)
}

func (c *typedChoices[S, M, V]) habit(rng *rand.Rand) Move {
	if habit := c.from.rules.Search.Habit; habit != nil {
		const usualList = 128
		c.legal = slices.Grow(c.legal, usualList)
		return habit(c.from.s, c.seat, c.legal, rng)
	}
	if c.legal = c.from.s.Legal(c.seat, c.legal); len(c.legal) == 1 {
		return c.legal[0]
	}
	return c.easy(rng)
}

func (c *typedChoices[S, M, V]) shortlist(rng *rand.Rand) []Move {
	var listed []M
	if rules := c.from.rules; rules.Search.Shortlist != nil {
		listed = rules.Search.Shortlist(c.seatView(), c.seat, c.legal, rng)
	} else {
		listed = append([]M{rules.Easy(c.seatView(), c.seat, c.legal, rng)}, c.legal...)
	}
	moves, seen := make([]Move, 0, len(listed)), make(map[M]bool, len(listed))
	for _, move := range listed {
		if !seen[move] {
			moves, seen[move] = append(moves, move), true
		}
	}
	return moves
}
