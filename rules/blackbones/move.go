package blackbones

import (
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// Verb is a kind of move.
type Verb uint8

// The verbs, each with the fields of Move that it uses.
const (
	Sail       Verb = iota + 1 // To, and the Card that pays for a further sail
	Fire                       // Shot
	FireAt                     // Victim, who lies on a Target
	FireKraken                 //
	Defend                     // Card
	Take                       //
	Retry                      // Victim and Card
	Discard                    // Card
	End                        // the Card to discard, if any
)

// Move is one decision.
type Move struct {
	Verb   Verb
	Card   Card
	To     grid.Square
	Shot   Shot
	Victim game.Seat
}

// String is the move's notation.
func (m Move) String() string {
	switch m.Verb {
	case Sail:
		return strings.TrimSpace("sail " + m.To.String() + " " + m.Card.String())
	case Fire:
		return "fire " + m.Shot.String()
	case FireAt:
		return "fire at " + strconv.Itoa(int(m.Victim)) // For programs.
	case FireKraken:
		return "fire kraken"
	case Defend:
		return m.Card.String()
	case Take:
		return "take"
	case Retry:
		if m.Card == Jolly {
			return "retry " + strconv.Itoa(int(m.Victim)) + " jolly"
		}
		return "retry " + strconv.Itoa(int(m.Victim))
	case Discard:
		return "discard " + m.Card.String()
	case End:
		return strings.TrimSpace("end " + m.Card.String())
	}
	return ""
}

// MarshalText writes the notation.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the notation.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = parse(strings.Split(string(text), " "))
	return err
}

func parse(words []string) (Move, error) {
	verb, rest := words[0], words[1:]
	switch verb {
	case "sail":
		return parseSail(rest)
	case "fire":
		return parseFire(rest)
	case "retry":
		return parseRetry(rest)
	case "discard":
		return parseWithCard(Discard, rest)
	case "end":
		if len(rest) == 0 {
			return Move{Verb: End}, nil
		}
		return parseWithCard(End, rest)
	case "armor", "jolly", "rebound", "take":
		if len(rest) > 0 {
			return Move{}, msg.Error("black-bones.notation.whole-move", "Word", verb)
		}
		if verb == "take" {
			return Move{Verb: Take}, nil
		}
		return parseWithCard(Defend, words)
	}
	return Move{}, msg.Error("black-bones.notation.unknown", "Word", msg.Quote(verb, 20), "Verbs", msg.Or(verbs))
}

var verbs = []string{"sail", "fire", "armor", "jolly", "rebound", "take", "retry", "discard", "end"}

func parseWithCard(verb Verb, words []string) (Move, error) {
	if len(words) != 1 {
		return Move{}, msg.Error("black-bones.notation.card")
	}
	card, err := cardNames.Parse(words[0])
	return Move{Verb: verb, Card: card}, err
}

func parseSail(words []string) (Move, error) {
	move := Move{Verb: Sail}
	switch {
	case len(words) == 2 && words[1] == ExtraMove.String():
		move.Card = ExtraMove
	case len(words) == 2 && words[1] == Jolly.String():
		move.Card = Jolly
	case len(words) != 1:
		return Move{}, msg.Error("black-bones.notation.sail")
	}
	var err error
	move.To, err = Sea.Parse(words[0])
	return move, err
}

func parseFire(words []string) (Move, error) {
	switch {
	case len(words) == 0:
		return Move{}, msg.Error("black-bones.notation.fire")
	case words[0] == "kraken" && len(words) == 1:
		return Move{Verb: FireKraken}, nil
	case words[0] == "kraken":
		return Move{}, msg.Error("black-bones.notation.kraken")
	case words[0] == "at" && len(words) == 2:
		victim, err := parseSeat(words[1])
		return Move{Verb: FireAt, Victim: victim}, err
	case words[0] == "at":
		return Move{}, msg.Error("black-bones.notation.fire-at")
	}
	shot, err := parseShot(words)
	return Move{Verb: Fire, Shot: shot}, err
}

func parseRetry(words []string) (Move, error) {
	move := Move{Verb: Retry, Card: TryAgain}
	switch {
	case len(words) == 2 && words[1] == Jolly.String():
		move.Card = Jolly
	case len(words) != 1:
		return Move{}, msg.Error("black-bones.notation.retry")
	}
	var err error
	move.Victim, err = parseSeat(words[0])
	return move, err
}

func parseSeat(word string) (game.Seat, error) {
	seat, err := strconv.Atoi(word)
	if err != nil || seat < 0 || seat >= maxSeats {
		return 0, msg.Error("black-bones.notation.seat", "Word", msg.Quote(word, 20), "Last", maxSeats-1)
	}
	return game.Seat(seat), nil
}
