package skyrose

import (
	"strconv"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
)

// Deck is one of the four decks.
type Deck uint8

// The decks, in the order of the card die's first four faces.
const (
	Fortune Deck = iota
	Weapon
	Creature
	Spell

	// DeckCount and DeckSize multiply to the 80 cards.
	DeckCount = 4
	DeckSize  = 20
)

var deckNames = [DeckCount]string{"fortune", "weapon", "creature", "spell"}

func (d Deck) String() string { return deckNames[d] }

// Card is the card with this number, from 1 for the weakest to DeckSize.
func (d Deck) Card(number int) Card { return Card(cards.First + int(d)*DeckSize + number - 1) }

// Cards lists the whole deck in order.
func (d Deck) Cards() []Card {
	all := make([]Card, DeckSize)
	for i := range all {
		all[i] = d.Card(i + 1)
	}
	return all
}

// Card is written as its deck's initial and its number: "w12".
type Card uint8

const (
	// HiddenCard is a card that the viewer may not know.
	HiddenCard Card = cards.Hidden
	// Resurrect is the spell that revives a leader or a soldier.
	Resurrect = Card(cards.First + int(Spell)*DeckSize + 12)

	cardCount = cards.First + DeckCount*DeckSize
)

// Deck is the deck to which the card belongs.
func (c Card) Deck() Deck { return Deck((c - cards.First) / DeckSize) }

// Number is the card's place in its deck's list, from 1.
func (c Card) Number() int { return int(c-cards.First)%DeckSize + 1 }

var cardNames = func() cards.Names[Card] {
	var names []string
	for _, deck := range deckNames {
		for number := range DeckSize {
			names = append(names, deck[:1]+strconv.Itoa(number+1))
		}
	}
	return cards.Notation[Card](msg.New("cards.noun.card"), names...)
}()

func (c Card) String() string { return cardNames.Of(c) }

// ParseCard reads a card's notation.
func ParseCard(name string) (Card, error) {
	card, err := cardNames.Parse(name)
	if err != nil {
		return card, msg.Error("skyrose.notation.not-a-card", "Word", msg.Quote(name, 20), "Last", DeckSize)
	}
	return card, nil
}

// MarshalText writes the card's notation.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a real card.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCard(string(text))
	return err
}

// Mix counts cards by deck.
type Mix [DeckCount]int

// Total counts the cards of all decks.
func (m Mix) Total() (cards int) {
	for _, count := range m {
		cards += count
	}
	return cards
}

// MixOf counts cards that are face up.
func MixOf(held []Card) (mix Mix) {
	for _, card := range held {
		mix[card.Deck()]++
	}
	return mix
}
