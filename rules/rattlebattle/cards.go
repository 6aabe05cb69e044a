package rattlebattle

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/internal/msg"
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

var cardNames = cards.Notation[Card](msg.New("rattle-battle.noun.card"), "sail", "cannon", "hold",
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

var cardUses = [EndOfCards]Use{
	Sail:      ShipAndPlace,
	Cannon:    ShipAndTarget,
	Gunner:    ShipAndTarget,
	Navigator: ShipAndPlace,
	Bosun:     OnShip,
	Monkey:    OnShip,
	Pilot:     ShipAndPlace,
	Siren:     ShipAndTarget,
	Mortar:    OnTarget,
}

// ParseCard reads a card's notation.
func ParseCard(name string) (Card, error) { return cardNames.Parse(name) }

// cardTitles are made once, because a board names every player's cards.
var cardTitles = func() (titles [EndOfCards]msg.Msg) {
	for card := Sail; card < EndOfCards; card++ {
		titles[card] = msg.New("rattle-battle.card." + card.String())
	}
	return titles
}()

// Message is the card's title.
func (c Card) Message() msg.Msg { return cardTitles[c] }

// Rule says what the card does in revision 1. Edition.Rule knows every revision.
func (c Card) Rule() msg.Msg { return msg.New("rattle-battle.card-rule." + c.String()) }

// Use is what the card needs as an action.
func (c Card) Use() Use { return cardUses[c] }

// Fires reports whether the card shoots.
func (c Card) Fires() bool { return c == Cannon || c == Gunner || c == Mortar }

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
	// Spent cards are readied free in Port, or sooner by the edition's Readied.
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
	if t == (Tally{}) {
		return nil
	}
	list := make([]Card, 0, 16)
	for card, count := range t {
		for range count {
			list = append(list, Card(card))
		}
	}
	return list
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
	for _, player := range s.Players {
		for _, gear := range player.Cards {
			deck.Remove(gear.Card)
		}
	}
	for _, hand := range slices.Concat(s.Hands, s.NextHands) {
		for _, card := range hand {
			deck.Remove(card)
		}
	}
	game.Shuffle(rng, deck)
	return deck
}
