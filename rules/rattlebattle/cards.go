package rattlebattle

import (
	"math/rand/v2"

	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
)

// Card is a kind of Part, Sailor or Upgrade.
type Card uint8

// The Parts, then the Sailors (the red ones last), then the Upgrades.
const (
	NoCard     Card = cards.None
	HiddenCard Card = cards.Hidden
	Sail       Card = iota
	Cannon
	Hold
	Gunner
	Navigator
	Bosun
	Monkey
	Pilot
	Carpenter
	Purser
	Siren
	Cutthroat
	LongGuns
	IronProw
	Armor
	Cutlasses
	Topsails
	Figurehead
	Net
	Mortar
	EndOfCards
)

var cardNames = cards.Name[Card]("Part, Sailor or Upgrade", "sail", "cannon", "hold",
	"gunner", "navigator", "bosun", "monkey", "pilot", "carpenter", "purser", "siren", "cutthroat",
	"long-guns", "ram", "armor", "cutlasses", "topsails", "figurehead", "net", "mortar")

// Use says what a card needs when it is played as an action.
type Use uint8

// Passive cards are never played. The others name one of the player's own
// ships, a target, or a place.
const (
	Passive Use = iota
	OnShip
	OnTarget
	ShipAndTarget
	ShipAndPlace
)

var cardFaces = [EndOfCards]struct {
	name string
	use  Use
	text string
}{
	Sail:       {"Sail", ShipAndPlace, "Move a ship up to long range."},
	Cannon:     {"Cannon", ShipAndTarget, "A ship that shows its cannon sinks a ship at short range."},
	Hold:       {"Hold", Passive, "Carries one loot, even while all your ships are out."},
	Gunner:     {"Gunner", ShipAndTarget, "Fire at short range from a ship, whatever it shows."},
	Navigator:  {"Navigator", ShipAndPlace, "Move a ship up to twice long range."},
	Bosun:      {"Bosun", OnShip, "Give a ship 2 more strength for this adventure."},
	Monkey:     {"Powder Monkey", OnShip, "Turn a ship to its cannon face and ready one spent Cannon."},
	Pilot:      {"Pilot", ShipAndPlace, "Pick up one of your ships, aim, and throw it again."},
	Carpenter:  {"Carpenter", Passive, "One repair after each adventure is free."},
	Purser:     {"Purser", Passive, "The Pit pays you 2 more coins whenever you sell there."},
	Siren:      {"Siren", ShipAndTarget, "Draw an enemy ship a long range toward one of yours."},
	Cutthroat:  {"Cutthroat", Passive, "Gain 1 more coin in each adventure in which you sink two ships."},
	LongGuns:   {"Long Guns", Passive, "Your Cannons fire at long range."},
	IronProw:   {"Ram", Passive, "Your ships survive a tie in the Battle."},
	Armor:      {"Armor", Passive, "Saves one of your ships from a volley or Barrage, once a quest."},
	Cutlasses:  {"Cutlasses", Passive, "Your cannon faces have strength 3."},
	Topsails:   {"Topsails", Passive, "Your Sails move a ship half as far again."},
	Figurehead: {"Figurehead", Passive, "A ship that you move with a Sail gains 1 strength."},
	Net:        {"Net", Passive, "Draw 1 more loot after each adventure that is won."},
	Mortar:     {"Mortar", OnTarget, "Sink a green or yellow ship anywhere."},
}

// ParseCard reads a card's notation.
func ParseCard(name string) (Card, error) { return cardNames.Parse(name) }

// Name is the card's title.
func (c Card) Name() string { return cardFaces[c].name }

// Text is the card's rule.
func (c Card) Text() string { return cardFaces[c].text }

// Use is what the card needs as an action.
func (c Card) Use() Use { return cardFaces[c].use }

// IsPart reports whether it is a Sail, Cannon or Hold.
func (c Card) IsPart() bool { return c >= Sail && c <= Hold }

// IsSailor reports whether it is a Sailor.
func (c Card) IsSailor() bool { return c >= Gunner && c <= Cutthroat }

// IsRed reports whether it is a red Sailor, whom Old Dogs leaves out.
func (c Card) IsRed() bool { return c == Siren || c == Cutthroat }

// IsUpgrade reports whether it is an Upgrade.
func (c Card) IsUpgrade() bool { return c >= LongGuns }

func (c Card) String() string { return cardNames.Of(c) }

// MarshalText writes the card's notation.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the card's notation.
func (c *Card) UnmarshalText(text []byte) error { return cardNames.Unmarshal(text, c) }

// Gear is a card that a player owns.
type Gear struct {
	Card Card `json:"card"`
	// Spent cards are readied free in Port.
	Spent bool `json:"spent,omitempty"`
	// Exhausted cards paid for a repair, and do nothing until they are mended.
	Exhausted bool `json:"exhausted,omitempty"`
}

// Ready reports whether the card can be played.
func (g Gear) Ready() bool { return !g.Spent && !g.Exhausted }

// Tally counts cards by kind.
type Tally [EndOfCards]uint8

// List names each card once for every copy.
func (t Tally) List() []Card {
	var list []Card
	for card, count := range t {
		for range count {
			list = append(list, Card(card))
		}
	}
	return list
}

func cardTitles(list []Card) string {
	words := make([]string, len(list))
	for i, card := range list {
		words[i] = card.Name()
	}
	return game.List(words, "and")
}

// deck shuffles the Sailors or Upgrades that nobody has. A deck has no order
// between deals, so there is none to keep secret.
func (s *State) deck(rng *rand.Rand, belongs func(Card) bool) cards.Pile[Card] {
	counts := make([]int, EndOfCards)
	for card := Gunner; card < EndOfCards; card++ {
		if belongs(card) && (s.Scenario != OldDogs || !card.IsRed()) {
			counts[card] = s.Numbers().Copies[card]
		}
	}
	deck := cards.Mix[Card](counts)
	for seat, player := range s.Players {
		for _, gear := range player.Cards {
			deck.Remove(gear.Card)
		}
		for _, card := range s.Hands[seat] {
			deck.Remove(card)
		}
	}
	game.Shuffle(rng, deck)
	return deck
}
