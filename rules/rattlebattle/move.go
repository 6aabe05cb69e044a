package rattlebattle

import (
	"fmt"
	"strconv"
	"strings"
)

// Verb is a move's first word.
type Verb string

// The verbs. Play is written "sail" for a Sail and "fire" for a Cannon.
const (
	Fit     Verb = "parts"
	Keep    Verb = "keep"
	Send    Verb = "send"
	Ruler   Verb = "ruler"
	Throw   Verb = "throw"
	Play    Verb = "use"
	Pass    Verb = "pass"
	Take    Verb = "take"
	Repair  Verb = "repair"
	Discard Verb = "discard"
	Settle  Verb = "settle"
	Visit   Verb = "port"
)

// Move is any decision.
type Move struct {
	Verb Verb
	// Card is played, kept in a draft, exhausted first, or retired.
	Card Card
	// Ship is the player's own. A place is Target if that is set, or else At.
	Ship, Target Die
	At           Point
	// Count is the ships sent, or the width that the ruler walls off.
	Count int
	East  bool
	// Loot is taken, paid, given up, or kept from the Pit.
	Loot Cargo
	// Cards are fitted, exhausted after the first, bought, or with Mend mended.
	Cards Tally
	Mend  bool
	// Give and Get are a swap at the Market.
	Give, Get Loot
	// Taken and Spilt are the first and last parts of a settlement. Its repairs are
	// paid with Loot or cards, or declined by NoRepair.
	Taken, Spilt Cargo
	NoRepair     bool
}

// Opening is how an action with the card begins: "sail", "fire" or "use bosun".
func (c Card) Opening() string {
	switch c {
	case Sail:
		return "sail"
	case Cannon:
		return "fire"
	}
	return "use " + c.String()
}

func (m Move) String() string {
	// These are sealed as text in every adventure, so they avoid fmt.
	switch {
	case m.Verb == Settle:
		return m.settlementText()
	case m.Verb == Visit:
		return m.visitText()
	case m.Verb == Send && m.Loot.Count() == 0:
		return "send " + strconv.Itoa(m.Count)
	}
	words := []any{m.Verb}
	switch m.Verb {
	case Fit:
		words = append(words, m.Cards[Sail], m.Cards[Cannon], m.Cards[Hold])
	case Keep:
		words = append(words, m.Card)
	case Send:
		words = append(words, m.Count)
	case Ruler:
		words = append(words, map[bool]string{false: "west", true: "east"}[m.East], m.Count)
	case Throw:
		words = append(words, m.place())
	case Play:
		words = m.actionWords()
	case Repair:
		for _, card := range m.RepairCards() {
			words = append(words, card)
		}
	}
	for _, loot := range m.Loot.List() {
		words = append(words, loot)
	}
	return strings.TrimSpace(fmt.Sprintln(words...))
}

func (m Move) place() string {
	if m.Target != NoDie {
		return "toward " + m.Target.String()
	}
	return fmt.Sprint(m.At.X, m.At.Y)
}

func (m Move) actionWords() []any {
	switch m.Card.Use() {
	case OnShip:
		return []any{m.Card.Opening(), m.Ship}
	case OnTarget:
		return []any{m.Card.Opening(), m.Target}
	case ShipAndTarget:
		return []any{m.Card.Opening(), m.Ship, m.Target}
	}
	return []any{m.Card.Opening(), m.Ship, m.place()}
}

func (m Move) settlementText() string {
	words := append(make([]string, 0, 16), string(Settle))
	part := func(verb Verb, loot Cargo, cards ...Card) {
		if loot.Count()+len(cards) > 0 {
			words = append(words, string(verb))
		}
		for _, card := range cards {
			words = append(words, card.String())
		}
		for _, kind := range loot.List() {
			words = append(words, kind.String())
		}
	}
	part(Take, m.Taken)
	if part(Repair, m.Loot, m.RepairCards()...); m.NoRepair {
		words = append(words, string(Repair), "none")
	}
	part(Discard, m.Spilt)
	return strings.Join(words, " ")
}

func (m Move) visitText() string {
	text, verb := string(Visit), " buy "
	if m.Give != NoLoot {
		text += " swap " + m.Give.String() + " " + m.Get.String()
	}
	if m.Mend {
		verb = " mend "
	}
	for _, card := range m.Cards.List() {
		text += verb + card.String()
	}
	for _, loot := range m.Loot.List() {
		text += " keep " + loot.String()
	}
	if m.Card != NoCard {
		text += " retire " + m.Card.String()
	}
	return text
}
