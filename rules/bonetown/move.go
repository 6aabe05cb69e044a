package bonetown

import (
	"errors"
	"fmt"
	"strconv"
)

// Verb is a kind of move, and the first word of its notation.
type Verb string

// The verbs, each with the fields of Move that it uses.
const (
	Roll    Verb = "roll"
	Forward Verb = "forward"
	Back    Verb = "back"
	Shift   Verb = "shift" // To
	Leave   Verb = "leave"
	Place   Verb = "place" // Item and To
)

// Move is one decision.
type Move struct {
	Verb Verb
	Item Item
	To   Space
}

// String is the move's notation.
func (m Move) String() string {
	switch m.Verb {
	case Shift:
		return "shift " + strconv.Itoa(int(m.To))
	case Place:
		return "place " + m.Item.String() + " " + strconv.Itoa(int(m.To))
	}
	return string(m.Verb)
}

func parse(words []string) (move Move, err error) {
	move.Verb = Verb(words[0])
	switch move.Verb {
	case Roll, Forward, Back, Leave:
		if len(words) != 1 {
			err = fmt.Errorf("%q takes no other words", move.Verb)
		}
	case Shift:
		if len(words) != 2 {
			return move, errors.New(`say where the piece goes, as in "shift 12"`)
		}
		move.To, err = parseSpace(words[1])
	case Place:
		if len(words) != 3 {
			return move, errors.New(`name a piece and a space, as in "place rib 7"`)
		}
		if move.Item, err = ParseItem(words[1]); err == nil {
			move.To, err = parseSpace(words[2])
		}
	default:
		err = fmt.Errorf("%.20q is not a move: roll, forward, back, shift, leave or place", words[0])
	}
	return move, err
}
