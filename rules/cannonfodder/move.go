package cannonfodder

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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
		side, err := parseOneOf(rest, `turn left with "tack port", or right with "tack starboard"`, Port, Starboard)
		return Move{Verb: Play, Card: Tack, Side: side}, err
	case "fire":
		card, err := parseOneOf(rest, `a shot is "fire port", "fire starboard" or "fire bow"`, Port, Starboard, Bow)
		return Move{Verb: Play, Card: card}, err
	case "load":
		card, err := parseOneOf(rest, `a LOAD is "load grapeshot", "load chainshot" or "load longshot"`, Grapeshot, Chainshot, Longshot)
		return Move{Verb: Play, Card: card}, err
	}
	move, known := oneWordMoves[verb]
	switch {
	case !known:
		err = fmt.Errorf("%.20q is not a move: place, drift, half-mast, full-speed, high-winds, tack, fire, load, bomb, detonate, redraw, slip or end", verb)
	case len(rest) > 0:
		err = fmt.Errorf("%q is a whole move, and nothing may follow it", verb)
	}
	return move, err
}

func parseOneOf(words []string, usage string, allowed ...Card) (Card, error) {
	if card, _ := ParseCard(strings.Join(words, " ")); slices.Contains(allowed, card) {
		return card, nil
	}
	return NoCard, errors.New(usage)
}

func parseAt(verb Verb, words []string) (Move, error) {
	if len(words) != 1 {
		return Move{}, errors.New(`name one square, as in "detonate c3" or "slip a4"`)
	}
	at, err := anySea.Parse(words[0])
	return Move{Verb: verb, At: at}, err
}

func parsePlace(words []string) (move Move, err error) {
	if len(words) != 2 {
		return move, errors.New(`name a square and a facing, as in "place a5 e"`)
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
	return 0, fmt.Errorf("%.20q is not a facing: n, e, s or w", name)
}
