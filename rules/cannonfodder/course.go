package cannonfodder

import (
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// course is what remains of one seat's turn, for looking ahead with its own
// cards. It is copied by assignment.
type course struct {
	Plot
	seat  game.Seat
	held  holding
	left  int
	fired bool
}

// course is the rest of the seat's turn, or else the whole of its next one.
func (s *State) course(seat game.Seat) course {
	c := course{Plot: s.Plot, seat: seat, held: s.holding(seat), left: PlaysPerTurn}
	if seat == s.Turn && s.Phase == Playing {
		c.left, c.fired = PlaysPerTurn-s.Plays, s.Fired
	}
	return c
}

func (c course) after(move Move) course {
	deed := c.Resolve(c.seat, move)
	if move.Verb == Slip {
		return c
	}
	c.held[move.Card]--
	c.left, c.fired = c.left-1, c.fired || move.Card.usesGunCrew()
	if _, rammed := deed.Rammer(); rammed || c.anySunk() || move.Verb == End || move.Verb == Redraw {
		c.left = 0
	}
	return c
}

// best is the highest score at which the turn can stop.
func (c course) best(score func(course) int) int {
	best := score(c)
	if c.left > 0 {
		var room [16]Move
		for _, move := range c.plays(c.seat, &c.held, c.fired, room[:0]) {
			best = max(best, c.after(move).best(score))
		}
	}
	return best
}

// lead is the seat's margin in hit points. A sinking outweighs any other margin.
func (c course) lead() int {
	own, rival := c.Hulls[c.seat].HP, c.Hulls[Rival(c.seat)].HP
	switch {
	case own == 0 && rival > 0:
		return -FullHP
	case rival == 0 && own > 0:
		return FullHP
	}
	return own - rival
}

// gain is how far the turn can improve the seat's lead.
func (c course) gain() int {
	const longestReach = 7 // Full Speed, then a Longshot.
	if distance(c.Hulls[0].At, c.Hulls[1].At) > longestReach && len(c.Floating()) == 0 && c.held[HighWinds] == 0 {
		return 0
	}
	return c.best(course.lead) - c.lead()
}

func distance(a, b grid.Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files) + max(ranks, -ranks)
}

// offCentre grows with a square's distance from the middle of the sea.
func (p *Plot) offCentre(square grid.Square) int {
	low, high := int(p.Sea-1)/2, int(p.Sea)/2
	return distance(square, grid.At(low, low)) + distance(square, grid.At(high, high))
}
