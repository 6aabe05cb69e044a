package bonetown

import (
	"fmt"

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

func advise(v *View, seat game.Seat, move Move) string {
	s := v.State()
	switch move.Verb {
	case Forward, Back:
		to := s.Landing(move.Verb)
		return fmt.Sprintf("Go %s to %s: %s.", move.Verb, to.Title(), s.reasonToLand(seat, to))
	case Shift:
		return fmt.Sprintf("Shift the %s to %s: %s.", s.Underfoot().Title(), move.To.Title(), s.reasonToPut(seat, s.Underfoot(), move.To))
	case Place:
		return fmt.Sprintf("Put the %s on %s: %s.", move.Item.Title(), move.To.Title(), s.reasonToPut(seat, move.Item, move.To))
	case Leave:
		return fmt.Sprintf("Leave the %s: %s.", s.Underfoot().Title(), s.reasonToPut(seat, s.Underfoot(), s.Players[seat].At))
	}
	if s.Players[seat].Cemetery {
		return fmt.Sprintf("Roll the die: a %d gets you out of the cemetery.", Faces)
	}
	return "Roll the die, then choose which way to go."
}

func (s *State) reasonToLand(seat game.Seat, to Space) string {
	ways := s.Legal(seat, nil)
	goal, steps := s.Goal(seat, to)
	switch outcome := s.Awaits(seat, to); {
	case outcome == Won:
		return "you reach the window and win"
	case outcome == Collected:
		return "you collect the " + goal.Title()
	case len(ways) == 1:
		return "it is the only way"
	case outcome == Buried:
		return "from the cemetery you start again at ENTER"
	case s.Awaits(seat, s.Landing(Forward)) == Buried || s.Awaits(seat, s.Landing(Back)) == Buried:
		return "the other way leads to the cemetery"
	case outcome == Found && (s.Items[to] == Window || s.isSought(s.Items[to])):
		return "you can then shift " + s.whose(s.Items[to])
	case goal == NoItem:
		return "it is a safe place to wait"
	case steps <= Faces:
		return fmt.Sprintf("from there a %d lands on the %s", steps, goal.Title())
	}
	return fmt.Sprintf("from there it is %d steps to the %s", steps, goal.Title())
}

func (s *State) isSought(bone Item) bool {
	_, sought := s.Seeker(bone)
	return sought
}

func (s *State) reasonToPut(seat game.Seat, item Item, space Space) string {
	seeker, sought := s.contender(seat, item)
	switch {
	case sought && seeker != seat:
		return fmt.Sprintf("%v is after it, and stands %s from there", seeker, stepCount(space.Distance(s.Players[seeker].At)))
	case item == Window:
		return fmt.Sprintf("it is %s from where your own search should end", stepCount(space.Distance(s.lastStop(seat))))
	case sought:
		return fmt.Sprintf("you need it, and stand %s from there", stepCount(space.Distance(s.Players[seat].At)))
	}
	return "nobody here needs it"
}

func stepCount(steps int) string {
	if steps == 1 {
		return "1 step"
	}
	return fmt.Sprint(steps, " steps")
}
