package bots

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"

	"quarterdeck/rules/game"
)

// effortFor fills in what a game has left to the defaults. A larger table makes
// more decisions, so each gets fewer steps.
func effortFor(g *game.Game, seats int) game.Effort {
	return game.Effort{
		Steps:   cmp.Or(g.Effort.Steps, 2000) * 2 / max(seats, 2),
		Width:   cmp.Or(g.Effort.Width, 12),
		Horizon: cmp.Or(g.Effort.Horizon, 3),
	}
}

func hard(q *game.Question, rng *rand.Rand) game.Move { return search(q, effortFor(q.Game()), rng) }

// medium thinks briefly about half of its decisions. A very short search of all
// of them would be at the mercy of a few lucky playouts.
func medium(q *game.Question, rng *rand.Rand) game.Move {
	if rng.IntN(2) == 0 {
		return q.Hunch(rng)
	}
	effort := effortFor(q.Game())
	effort.Steps /= 2
	return search(q, effort, rng)
}

// candidate is a move, and the sum of the seat's chances after its playouts.
type candidate struct {
	move  game.Move
	total int
}

// search compares moves by sequential halving: each round has an equal share of
// the steps, and drops the worse half. A tie goes to the likelier move.
func search(q *game.Question, effort game.Effort, rng *rand.Rand) game.Move {
	if q.Count() == 1 {
		return q.Move(0)
	}
	var field []candidate
	for _, move := range q.Shortlist(rng) {
		field = append(field, candidate{move: move})
	}
	p := newPlayer()
	p.restricted, p.barred = q.Seat, q.Barred()
	if len(field) > effort.Width {
		p.compare(q, field, 0, rng)
		field = append(field[:1], best(field[1:], effort.Width-1)...)
	}
	for rounds := bits.Len(uint(len(field) - 1)); rounds > 0; rounds-- {
		until := p.steps + (effort.Steps-p.steps)/rounds
		for once := true; once || p.steps < until; once = false {
			p.compare(q, field, effort.Horizon, rng)
		}
		field = best(field, (len(field)+1)/2)
	}
	return field[0].move
}

func best(field []candidate, count int) []candidate {
	slices.SortStableFunc(field, func(a, b candidate) int { return b.total - a.total })
	return field[:count]
}

// compare plays every candidate out in one invented match, with the same luck
// for each, so that their difference shows after few playouts.
func (p *player) compare(q *game.Question, field []candidate, horizon int, rng *rand.Rand) {
	world, luck := q.Sample(rng), rng.Uint64()
	for i := range field {
		field[i].total += p.playOut(world, q.Seat, field[i].move, horizon, luck)[q.Seat]
	}
	runtime.Gosched() // People's requests go first on a busy core.
}
