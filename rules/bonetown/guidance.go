package bonetown

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// worth shares 1000 among the seats, as a rough chance of winning: each has a
// claim that falls with the cube of the time that it still needs.
func worth(s *State, seat game.Seat) int {
	var own, all int64
	for other := range s.seats() {
		if s.Out[other] {
			continue
		}
		time := int64(s.timeLeft(other)+s.wait(other)) + 5*oneTurn
		claim := (1 << 52) / (time * time * time)
		if all += claim; other == seat {
			own = claim
		}
	}
	return int(1000 * own / max(all, 1))
}

// wait is the part of a round that passes before the seat next rolls.
func (s *State) wait(seat game.Seat) int {
	turns := int((seat - s.Turn + s.seats()) % s.seats())
	if turns == 0 && s.Phase != Rolling {
		turns = len(s.Players)
	}
	return turns * oneTurn / len(s.Players)
}

func hint(v *View, seat game.Seat, move Move) msg.Msg {
	s := v.State()
	switch move.Verb {
	case Forward, Back:
		to := s.Landing(move.Verb)
		return s.walkHint(msg.New("bone-town.command.go."+string(move.Verb), "Space", to), seat, to)
	case Shift:
		return s.putHint(msg.New("bone-town.command.shift", "Item", s.Underfoot(), "Space", move.To), seat, s.Underfoot(), move.To)
	case Place:
		return s.putHint(msg.New("bone-town.command.place", "Item", move.Item, "Space", move.To), seat, move.Item, move.To)
	case Leave:
		return s.putHint(msg.New("bone-town.command.leave", "Item", s.Underfoot()), seat, s.Underfoot(), s.Players[seat].At)
	}
	if s.Players[seat].Cemetery {
		return msg.New("bone-town.hint.roll-in-cemetery", "Roll", Faces)
	}
	return msg.New("bone-town.hint.roll")
}

func (s *State) walkHint(command msg.Msg, seat game.Seat, to Space) msg.Msg {
	ways := s.Legal(seat, nil)
	goal, steps := s.Goal(seat, to)
	seeker, sought := s.Seeker(s.Items[to])
	switch outcome := s.Awaits(seat, to); {
	case outcome == Won:
		return msg.New("bone-town.hint.wins", "Command", command)
	case outcome == Collected:
		return msg.New("bone-town.hint.collects", "Command", command, "Item", goal)
	case len(ways) == 1:
		return msg.New("bone-town.hint.only-way", "Command", command)
	case outcome == Buried:
		return msg.New("bone-town.hint.starts-again", "Command", command)
	case s.Awaits(seat, s.Landing(Forward)) == Buried || s.Awaits(seat, s.Landing(Back)) == Buried:
		return msg.New("bone-town.hint.avoids-cemetery", "Command", command)
	case outcome == Found && s.Items[to] == Window:
		return msg.New("bone-town.hint.can-shift-window", "Command", command)
	case outcome == Found && sought:
		return msg.New("bone-town.hint.can-shift-bone", "Command", command, "Item", s.Items[to], "Seeker", seeker)
	case goal == NoItem:
		return msg.New("bone-town.hint.waits", "Command", command)
	case steps <= Faces:
		return msg.New("bone-town.hint.one-roll-away", "Command", command, "Roll", steps, "Item", goal)
	}
	return msg.New("bone-town.hint.steps-away", "Command", command, "Count", steps, "Item", goal)
}

func (s *State) putHint(command msg.Msg, seat game.Seat, item Item, space Space) msg.Msg {
	seeker, sought := s.contender(seat, item)
	switch {
	case sought && seeker != seat:
		return msg.New("bone-town.hint.rival-needs", "Command", command, "Seeker", seeker, "Count", space.Distance(s.Players[seeker].At))
	case item == Window:
		return msg.New("bone-town.hint.window-handy", "Command", command, "Count", space.Distance(s.lastStop(seat)))
	case sought:
		return msg.New("bone-town.hint.you-need", "Command", command, "Count", space.Distance(s.Players[seat].At))
	}
	return msg.New("bone-town.hint.nobody-needs", "Command", command)
}
