package rattlebattle

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
)

// quoted is how many letters of a wrong word a refusal repeats.
const quoted = 20

// firstWords are those with which a move may begin.
var firstWords = []string{"parts", "keep", "send", "ruler", "throw", "sail", "fire", "use", "pass", "take", "repair", "discard", "settle", "port"}

// reader takes a move's words one by one, and remembers the first fault.
type reader struct {
	words []string
	err   error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) more() bool { return r.err == nil && len(r.words) > 0 }

// read parses the next word. The key says what is lacking if there is none.
func read[T any](r *reader, lacking string, parse func(string) (T, error)) (value T) {
	if !r.more() {
		r.fail(msg.Error(lacking))
		return value
	}
	value, err := parse(r.words[0])
	r.words = r.words[1:]
	r.fail(err)
	return value
}

func (r *reader) die() Die   { return read(r, "rattle-battle.parse.needs-die", ParseDie) }
func (r *reader) card() Card { return read(r, "rattle-battle.parse.needs-card", ParseCard) }
func (r *reader) loot() Loot { return read(r, "rattle-battle.parse.needs-loot", ParseLoot) }

func (r *reader) number() int {
	return read(r, "rattle-battle.parse.needs-number", func(word string) (int, error) {
		n, err := strconv.ParseInt(word, 10, 16)
		if err != nil {
			return 0, msg.Error("rattle-battle.parse.bad-number", "Word", msg.Quote(word, quoted))
		}
		return int(n), nil
	})
}

func (r *reader) oneOf(choices ...string) (word string) {
	switch {
	case !r.more():
		r.fail(msg.Error("rattle-battle.parse.needs-word", "Words", either(choices)))
	case !slices.Contains(choices, r.words[0]):
		r.fail(msg.Error("rattle-battle.parse.wrong-word", "Words", either(choices), "Word", msg.Quote(r.words[0], quoted)))
	default:
		word, r.words = r.words[0], r.words[1:]
	}
	return word
}

// either lists words as "a or b or c".
func either(words []string) msg.Msg {
	list := msg.Verbatim(words[0])
	for _, word := range words[1:] {
		list = msg.Or([]any{list, word})
	}
	return list
}

func (r *reader) place(m *Move) {
	if r.more() && r.words[0] == "toward" {
		r.words = r.words[1:]
		m.Target = r.die()
	} else {
		m.At = Point{r.number(), r.number()}
	}
}

func (r *reader) cargo(m *Move) {
	for r.more() {
		m.Loot[r.loot()]++
	}
}

// Parse reads a move from its lower-case words.
func Parse(words []string) (Move, error) {
	m, r := Move{Verb: Verb(words[0])}, &reader{words: words[1:]}
	switch m.Verb {
	case Fit:
		for part := Sail; part <= Hold; part++ {
			count := r.number()
			if m.Cards[part] = uint8(count); count < 0 || count > StartingParts {
				r.fail(msg.Error("rattle-battle.parse.part-count", "Count", StartingParts))
			}
		}
	case Keep:
		m.Card = r.card()
	case Send:
		m.Count = r.number()
		r.cargo(&m)
	case Ruler:
		m.East, m.Count = r.oneOf("west", "east") == "east", r.number()
	case Throw:
		r.place(&m)
	case "sail":
		m = r.action(Sail)
	case "fire":
		m = r.action(Cannon)
	case Play:
		m = r.action(r.card())
	case Take, Discard:
		r.cargo(&m)
	case Repair:
		r.repair(&m)
	case Settle:
		r.settlement(&m)
	case Visit:
		r.visit(&m)
	case Pass:
	default:
		return m, msg.Error("rattle-battle.parse.unknown-move", "Word", msg.Quote(words[0], quoted), "Words", msg.Or(firstWords))
	}
	if r.more() {
		r.fail(msg.Error("rattle-battle.parse.too-long", "Word", msg.Quote(r.words[0], quoted)))
	}
	return m, r.err
}

func (r *reader) action(card Card) Move {
	m := Move{Verb: Play, Card: card}
	switch card.Use() {
	case Passive:
		r.fail(msg.Error("rattle-battle.parse.passive", "Card", card))
	case OnShip:
		m.Ship = r.die()
	case OnTarget:
		m.Target = r.die()
	case ShipAndTarget:
		m.Ship, m.Target = r.die(), r.die()
	case ShipAndPlace:
		m.Ship = r.die()
		r.place(&m)
	}
	return m
}

func (r *reader) repair(m *Move) {
	for r.more() {
		r.payment(m)
	}
}

// payment reads the loot or the card that pays for one repair.
func (r *reader) payment(m *Move) {
	switch {
	case isLoot(r.words[0]):
		m.Loot[r.loot()]++
	case m.Card == NoCard:
		m.Card = r.card()
	default:
		m.Cards[r.card()]++
	}
}

func (r *reader) settlement(m *Move) {
	parts := []string{string(Take), string(Repair), string(Discard)}
	inPart := func() bool { return r.more() && !slices.Contains(parts, r.words[0]) }
	for r.more() {
		part := Verb(r.oneOf(parts...))
		if !inPart() {
			r.fail(msg.Error("rattle-battle.parse.empty-part", "Word", string(part)))
		}
		for inPart() {
			switch {
			case part == Take:
				m.Taken[r.loot()]++
			case part == Discard:
				m.Spilt[r.loot()]++
			case r.words[0] == "none":
				m.NoRepair, r.words = true, r.words[1:]
			default:
				r.payment(m)
			}
		}
	}
	if m.NoRepair && (m.Card != NoCard || m.Loot.Count() > 0) {
		r.fail(msg.Error("rattle-battle.parse.muddled-repair"))
	}
}

func (r *reader) visit(m *Move) {
	for r.more() {
		switch word := r.oneOf("swap", "buy", "mend", "keep", "retire"); {
		case word == "swap" && m.Give == NoLoot:
			m.Give, m.Get = r.loot(), r.loot()
		case word == "retire" && m.Card == NoCard:
			m.Card = r.card()
		case word == "keep":
			m.Loot[r.loot()]++
		case (word == "buy" || word == "mend") && (m.Cards == Tally{} || m.Mend == (word == "mend")):
			m.Mend = word == "mend"
			m.Cards[r.card()]++
		default:
			r.fail(msg.Error("rattle-battle.parse.muddled-visit"))
		}
	}
}
