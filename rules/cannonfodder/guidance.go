package cannonfodder

import (
	"fmt"

	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// worth is level at 500, and what one seat gains the other loses.
func worth(s *State, seat game.Seat) int {
	if s.Phase == Placing {
		return 500
	}
	return min(max(500+s.strength(seat)-s.strength(Rival(seat)), 0), 1000)
}

// strength weighs hit points, then the damage that the seat's cards can do from
// here, which is nearly certain for whoever plays next, then its readiness.
func (s *State) strength(seat game.Seat) int {
	c, hull := s.course(seat), s.Hulls[seat]
	threat := 14
	if (seat == s.Turn) == (s.Phase == Playing) {
		threat = 58
	}
	points := 75*hull.HP + threat*min(c.gain(), 4) - s.offCentre(hull.At)/2
	points += 5*min(c.cannons(), 2) + 4*min(c.held[Tack], 1) + 5*min(c.held[FullSpeed], 1) + 3*min(c.held[HalfMast]+c.held[Drift], 1)
	points += [cardKinds]int{Grapeshot: 16, Chainshot: 12, Longshot: 10}[hull.Load]
	for _, bomb := range s.Floating() {
		if bomb.Owner == seat {
			points += 3
		}
	}
	if ahead := s.Sea.Step(hull.At, hull.Facing); ahead == grid.Nowhere || s.Rocks.Has(ahead) {
		points -= 6
	}
	return points
}

func advise(v *View, seat game.Seat, move Move) string {
	switch move.Verb {
	case Place:
		return fmt.Sprintf("Start on %v, facing %s: look for a clear run between the rocks.", move.At, move.Facing.Word())
	case Redraw:
		return "Redraw: a fresh hand is worth more than a turn with these cards."
	case End:
		return "End your turn, and keep your other cards for a better moment."
	}
	return move.Command() + ": " + reason(v.known().course(seat), move) + "."
}

// Command words a play or a slip as an order to the crew.
func (m Move) Command() string {
	switch {
	case m.Verb == Detonate:
		return fmt.Sprintf("Detonate %v", m.At)
	case m.Verb == Slip:
		return fmt.Sprintf("Slip to %v", m.At)
	case m.Card == Tack:
		return "Turn " + m.Side.Plainly()
	case m.Card.IsCannon():
		return "Fire " + m.Card.Plainly()
	case m.Card.IsLoad():
		return "Load " + m.Card.Title()
	case m.Card == BarrelBomb:
		return "Drop a bomb"
	}
	return "Play " + m.Card.Title()
}

func reason(now course, move Move) string {
	next, rival := now.after(move), Rival(now.seat)
	damage := now.Hulls[rival].HP - next.Hulls[rival].HP
	switch {
	case next.Hulls[rival].HP == 0:
		return fmt.Sprintf("it sinks %v", rival)
	case damage > 0:
		return fmt.Sprintf("it deals %d damage to %v", damage, rival)
	case next.gain() > 0:
		return fmt.Sprintf("your next play can then hit %v", rival)
	case next.Rocks != now.Rocks:
		return "it clears a rock out of your way"
	case move.Card.IsLoad():
		return "your next shot will be the better for it"
	case move.Card == BarrelBomb:
		return "it guards your stern, and you choose when it goes off"
	case move.Verb == Detonate || move.Card.IsCannon():
		return "it hits nobody, but frees you for something better"
	case distance(next.Hulls[0].At, next.Hulls[1].At) < distance(now.Hulls[0].At, now.Hulls[1].At):
		return fmt.Sprintf("it closes in on %v", rival)
	}
	return "it leaves you better placed for the next exchange"
}

var orders = []game.Order[Move, *View]{
	slipOrder("strike", "slip to the side from which my cards can strike back", func(c course) int { return 100*c.gain() - c.offCentre(c.Hulls[c.seat].At) }),
	slipOrder("middle", "slip towards the middle of the edge", func(c course) int { return -c.offCentre(c.Hulls[c.seat].At) }),
}

func slipOrder(key, label string, score func(course) int) game.Order[Move, *View] {
	return game.Order[Move, *View]{
		OrderInfo: game.OrderInfo{Key: key, Kind: string(Slipping), When: "When I am rammed against the edge", Label: label},
		Answer: func(v *View, seat game.Seat, legal []Move) Move {
			now := v.known().course(seat)
			return highest(legal, func(move Move) int { return score(now.after(move)) })
		},
	}
}
