package bonetown

import (
	"strconv"

	"quarterdeck/internal/msg"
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
			err = msg.Error("bone-town.notation.extra-words", "Move", msg.Quote(words[0], 20))
		}
	case Shift:
		if len(words) != 2 {
			return move, msg.Error("bone-town.notation.shift", "Example", `"shift 12"`)
		}
		move.To, err = parseSpace(words[1])
	case Place:
		if len(words) != 3 {
			return move, msg.Error("bone-town.notation.place", "Example", `"place rib 7"`)
		}
		if move.Item, err = ParseItem(words[1]); err == nil {
			move.To, err = parseSpace(words[2])
		}
	default:
		err = msg.Error("bone-town.notation.not-a-move", "Word", msg.Quote(words[0], 20), "Moves", msg.Or([]Verb{Roll, Forward, Back, Shift, Leave, Place}))
	}
	return move, err
}
