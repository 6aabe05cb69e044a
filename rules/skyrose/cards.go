package skyrose

import (
	"fmt"
	"strconv"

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

// Title is the deck's name in a sentence.
func (d Deck) Title() string { return [...]string{"Fortune", "Weapon", "Creature", "Spell"}[d] }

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

// Title is the name printed on the card.
func (c Card) Title() string { return cardTitles[c.Deck()][c.Number()-1] }

var cardNames = func() cards.Names[Card] {
	var names []string
	for _, deck := range deckNames {
		for number := range DeckSize {
			names = append(names, deck[:1]+strconv.Itoa(number+1))
		}
	}
	return cards.Name[Card]("card", names...)
}()

func (c Card) String() string { return cardNames.Of(c) }

// ParseCard reads a card's notation.
func ParseCard(name string) (Card, error) {
	card, err := cardNames.Parse(name)
	if err != nil {
		return card, fmt.Errorf("%.20q is not a card: f, w, c or s, and a number from 1 to %d", name, DeckSize)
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

// MixOf counts cards that are face up.
func MixOf(held []Card) (mix Mix) {
	for _, card := range held {
		mix[card.Deck()]++
	}
	return mix
}

var cardTitles = [DeckCount][DeckSize]string{
	Fortune: {
		"Bent Penny", "Three-Leaf Clover", "Rusty Horseshoe", "Cracked Die", "Faint Star",
		"Silver Piece", "Four-Leaf Clover", "Lucky Horseshoe", "Loaded Die", "Harvest Moon",
		"Smuggler's Chest", "Guiding Star", "Jade Gem", "Blue Moon", "Golden Die",
		"King's Ransom", "Stolen Crown", "Wishing Star", "Crown of Ages", "Rose Quartz Heart",
	},
	Weapon: {
		"Rusty Sword", "Wood Axe", "Short Bow", "Fishing Spear", "Wooden Shield",
		"Bronze Sword", "Iron Mallet", "Hunter's Bow", "Guard's Pike", "Kite Shield",
		"Steel Sabre", "Bearded Axe", "War Hammer", "Frost Lance", "Storm Bow",
		"Flame Blade", "Lion Shield", "Thunder Maul", "Sunsplitter", "Rosethorn",
	},
	Creature: {
		"Shore Crab", "Cave Bat", "Grass Snake", "Stray Hound", "Barn Owl",
		"Reef Crab", "Vampire Bat", "Sand Viper", "Grey Wolf", "Snow Owl",
		"Cave Bear", "Sea Serpent", "Dire Wolf", "Iron Crab", "Young Wyvern",
		"Earth Beast", "Air Axe", "Water Wicked", "Fire Jackal", "Rose Dragon",
	},
	Spell: {
		"Spark", "Ripple", "Breeze", "Weak Tonic", "Second Sight",
		"Witch Fire", "Static", "Riptide", "Sleeping Draught", "Evil Eye",
		"Dust Devil", "Frost Bolt", "Resurrect", "Fireball", "Giant's Brew",
		"Chain Lightning", "Tidal Wave", "Hurricane", "Inferno", "Eye of the Rose",
	},
}
