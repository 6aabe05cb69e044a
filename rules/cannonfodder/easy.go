package cannonfodder

import (
	"math"
	"math/rand/v2"

	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// Easy plans its own turn: it takes any hit on offer, keeps off the rocks and
// closes in. It never asks what the rival could do in reply.
func Easy(v *View, seat game.Seat, legal []Move, rng *rand.Rand) Move {
	return v.known().beginnersMove(seat, legal, rng)
}

func (s *State) beginnersMove(seat game.Seat, legal []Move, rng *rand.Rand) Move {
	now := s.course(seat)
	return highest(legal, func(move Move) int {
		const whim = 6
		switch move.Verb {
		case Place:
			return now.berthAppeal(move) + rng.IntN(2*whim)
		case Slip:
			return now.after(move).best(appeal) + rng.IntN(whim)
		case Redraw:
			return appeal(now) + now.redrawAppeal() + rng.IntN(whim)
		}
		return now.after(move).best(appeal) + rng.IntN(whim)
	})
}

func highest(moves []Move, score func(Move) int) (best Move) {
	top := math.MinInt
	for _, move := range moves {
		if points := score(move); points > top {
			best, top = move, points
		}
	}
	return best
}

// appeal is how a beginner likes the end of a turn.
func appeal(c course) int {
	own, rival := c.Hulls[c.seat], c.Hulls[Rival(c.seat)]
	const closeEnough = 2
	gap := distance(own.At, rival.At)
	points := 100*c.lead() - 4*max(gap, closeEnough) + 2*min(c.cannons(), 2)
	if ahead := c.Sea.Step(own.At, own.Facing); ahead != grid.Nowhere && !c.Rocks.Has(ahead) && distance(ahead, rival.At) < gap {
		points += 7
	}
	if own.Load != NoCard {
		points += 9
	}
	return points
}

func (c *course) cannons() int { return c.held[Port] + c.held[Starboard] + c.held[Bow] }

// redrawAppeal rises with each thing that the hand cannot do.
func (c *course) redrawAppeal() int {
	points := -6
	for _, count := range [...]int{c.cannons(), c.held[Tack], c.held[Drift] + c.held[HalfMast] + c.held[FullSpeed]} {
		if count == 0 {
			points += 7
		}
	}
	return points
}

// berthAppeal favours a clear run into the middle of the sea.
func (p *Plot) berthAppeal(move Move) int {
	points, square := -p.offCentre(move.At), move.At
	if move.Facing != p.Shore(move.At).Opposite() {
		return points - 100
	}
	for range p.Sea / 2 {
		if square = p.Sea.Step(square, move.Facing); p.Rocks.Has(square) {
			break
		}
		points += 4
	}
	return points
}
