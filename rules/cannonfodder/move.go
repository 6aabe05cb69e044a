package cannonfodder

import (
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/grid"
)

// Verb is a kind of move.
type Verb uint8

// The verbs, each with the fields of Move that it uses.
const (
	Place    Verb = iota + 1 // At and Facing
	Play                     // Card, and Side for a Tack
	Detonate                 // At
	Redraw                   //
	Slip                     // At
	End                      //
)

// Move is one decision.
type Move struct {
	Verb Verb
	Card Card
	// Side is Port or Starboard.
	Side   Card
	At     grid.Square
	Facing grid.Direction
}

// String is the move's notation.
func (m Move) String() string {
	switch {
	case m.Verb == Place:
		return "place " + m.At.String() + " " + m.Facing.String()
	case m.Verb == Detonate:
		return "detonate " + m.At.String()
	case m.Verb == Slip:
		return "slip " + m.At.String()
	case m.Verb == Redraw:
		return "redraw"
	case m.Verb == End:
		return "end"
	case m.Card == Tack:
		return "tack " + m.Side.String()
	case m.Card.IsCannon():
		return "fire " + m.Card.String()
	case m.Card.IsLoad():
		return "load " + m.Card.String()
	}
	return m.Card.String()
}

// MarshalText writes the notation.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the notation.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = parse(strings.Split(string(text), " "))
	return err
}

const anySea grid.Board = grid.MaxSize

var oneWordMoves = map[string]Move{
	"drift": {Verb: Play, Card: Drift}, "half-mast": {Verb: Play, Card: HalfMast}, "full-speed": {Verb: Play, Card: FullSpeed},
	"high-winds": {Verb: Play, Card: HighWinds}, "bomb": {Verb: Play, Card: BarrelBomb}, "redraw": {Verb: Redraw}, "end": {Verb: End},
}

var firstWords = []string{"place", "drift", "half-mast", "full-speed", "high-winds", "tack", "fire", "load", "bomb", "detonate", "redraw", "slip", "end"}

func parse(words []string) (move Move, err error) {
	verb, rest := words[0], words[1:]
	switch verb {
	case "place":
		return parsePlace(rest)
	case "detonate":
		return parseAt(Detonate, rest)
	case "slip":
		return parseAt(Slip, rest)
	case "tack":
		if side, found := cardAmong(rest, Port, Starboard); found {
			return Move{Verb: Play, Card: Tack, Side: side}, nil
		}
		return move, msg.Error("cannon-fodder.notation.tack", "Left", `"tack port"`, "Right", `"tack starboard"`)
	case "fire":
		if card, found := cardAmong(rest, Port, Starboard, Bow); found {
			return Move{Verb: Play, Card: card}, nil
		}
		return move, msg.Error("cannon-fodder.notation.fire", "Moves", msg.Or([]string{`"fire port"`, `"fire starboard"`, `"fire bow"`}))
	case "load":
		if card, found := cardAmong(rest, Grapeshot, Chainshot, Longshot); found {
			return Move{Verb: Play, Card: card}, nil
		}
		return move, msg.Error("cannon-fodder.notation.load", "Moves", msg.Or([]string{`"load grapeshot"`, `"load chainshot"`, `"load longshot"`}))
	}
	move, known := oneWordMoves[verb]
	switch {
	case !known:
		err = msg.Error("cannon-fodder.notation.not-a-move", "Word", msg.Quote(verb, 20), "Moves", msg.Or(firstWords))
	case len(rest) > 0:
		err = msg.Error("cannon-fodder.notation.extra-words", "Move", msg.Quote(verb, 20))
	}
	return move, err
}

// cardAmong finds the allowed card that the words name.
func cardAmong(words []string, allowed ...Card) (Card, bool) {
	for _, card := range allowed {
		if len(words) == 1 && words[0] == card.String() {
			return card, true
		}
	}
	return NoCard, false
}

func parseAt(verb Verb, words []string) (Move, error) {
	if len(words) != 1 {
		return Move{}, msg.Error("cannon-fodder.notation.one-square", "Examples", msg.Or([]string{`"detonate c3"`, `"slip a4"`}))
	}
	at, err := anySea.Parse(words[0])
	return Move{Verb: verb, At: at}, err
}

func parsePlace(words []string) (move Move, err error) {
	if len(words) != 2 {
		return move, msg.Error("cannon-fodder.notation.place", "Example", `"place a5 e"`)
	}
	if move, err = parseAt(Place, words[:1]); err == nil {
		move.Facing, err = parseFacing(words[1])
	}
	return move, err
}

func parseFacing(name string) (grid.Direction, error) {
	if facing, err := grid.ParseDirection(name); err == nil && !facing.Diagonal() {
		return facing, nil
	}
	return 0, msg.Error("cannon-fodder.notation.not-a-facing", "Word", msg.Quote(name, 20), "Facings", msg.Or([]string{"n", "e", "s", "w"}))
}
