package cannonfodder

import (
	"quarterdeck/internal/msg"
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

func hint(v *View, seat game.Seat, move Move) msg.Msg {
	switch move.Verb {
	case Place:
		return msg.New("cannon-fodder.hint.start", "Square", move.At, "Facing", move.Facing)
	case Redraw:
		return msg.New("cannon-fodder.hint.redraw")
	case End:
		return msg.New("cannon-fodder.hint.end-turn")
	}
	return playHint(v.known().course(seat), move)
}

// CommandMessage words a play or a slip as an order to the crew.
func (m Move) CommandMessage() msg.Msg {
	switch {
	case m.Verb == Detonate:
		return msg.New("cannon-fodder.command.detonate", "Square", m.At)
	case m.Verb == Slip:
		return msg.New("cannon-fodder.command.slip", "Square", m.At)
	case m.Card == Tack:
		return msg.New("cannon-fodder.command.tack." + m.Side.String())
	case m.Card.IsCannon():
		return msg.New("cannon-fodder.command.fire." + m.Card.String())
	case m.Card.IsLoad():
		return msg.New("cannon-fodder.command.load", "Load", m.Card)
	case m.Card == BarrelBomb:
		return msg.New("cannon-fodder.command.bomb")
	}
	return msg.New("cannon-fodder.command.play", "Card", m.Card)
}

func playHint(now course, move Move) msg.Msg {
	command, next, rival := move.CommandMessage(), now.after(move), Rival(now.seat)
	damage := now.Hulls[rival].HP - next.Hulls[rival].HP
	switch {
	case next.Hulls[rival].HP == 0:
		return msg.New("cannon-fodder.hint.sinks", "Command", command, "Rival", rival)
	case damage > 0:
		return msg.New("cannon-fodder.hint.damages", "Command", command, "Count", damage, "Rival", rival)
	case next.gain() > 0:
		return msg.New("cannon-fodder.hint.lines-up", "Command", command, "Rival", rival)
	case next.Rocks != now.Rocks:
		return msg.New("cannon-fodder.hint.clears-rock", "Command", command)
	case move.Card.IsLoad():
		return msg.New("cannon-fodder.hint.improves-shot", "Command", command)
	case move.Card == BarrelBomb:
		return msg.New("cannon-fodder.hint.guards-stern", "Command", command)
	case move.Verb == Detonate || move.Card.IsCannon():
		return msg.New("cannon-fodder.hint.hits-nobody", "Command", command)
	case distance(next.Hulls[0].At, next.Hulls[1].At) < distance(now.Hulls[0].At, now.Hulls[1].At):
		return msg.New("cannon-fodder.hint.closes-in", "Command", command, "Rival", rival)
	}
	return msg.New("cannon-fodder.hint.better-placed", "Command", command)
}

var orders = []game.Order[Move, *View]{
	slipOrder("strike", func(c course) int { return 100*c.gain() - c.offCentre(c.Hulls[c.seat].At) }),
	slipOrder("middle", func(c course) int { return -c.offCentre(c.Hulls[c.seat].At) }),
}

func slipOrder(key string, score func(course) int) game.Order[Move, *View] {
	return game.Order[Move, *View]{
		OrderInfo: game.OrderInfo{Key: key, Kind: string(Slipping)},
		Answer: func(v *View, seat game.Seat, legal []Move) Move {
			now := v.known().course(seat)
			return highest(legal, func(move Move) int { return score(now.after(move)) })
		},
	}
}
