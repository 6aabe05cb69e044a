package cannonfodder

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
	"quarterdeck/rules/grid"
)

// Suit is one of the two decks.
type Suit uint8

// The suits.
const (
	Order Suit = iota
	Fire
	suits
)

// HandSize is how many cards of the suit a full hand holds.
func (s Suit) HandSize() int { return [suits]int{Order: 4, Fire: 3}[s] }

func (s Suit) String() string { return [suits]string{Order: "ORDER", Fire: "FIRE"}[s] }

// Message is the suit's name in a sentence.
func (s Suit) Message() msg.Msg {
	return msg.New([suits]string{Order: "cannon-fodder.suit.order", Fire: "cannon-fodder.suit.fire"}[s])
}

// Card is a card of either suit.
type Card uint8

// The cards. Saved matches depend on this order.
const (
	NoCard Card = iota
	HiddenCard
	Drift
	HalfMast
	FullSpeed
	Tack
	HighWinds
	Port
	Starboard
	Bow
	BarrelBomb
	Grapeshot
	Chainshot
	Longshot
	cardKinds
)

var cardNames = cards.Notation[Card](cards.Card, "drift", "half-mast", "full-speed", "tack", "high-winds",
	"port", "starboard", "bow", "bomb", "grapeshot", "chainshot", "longshot")

// ParseCard reads a card's notation.
func ParseCard(name string) (Card, error) { return cardNames.Parse(name) }

// String is the card's notation.
func (c Card) String() string { return cardNames.Of(c) }

// Message is the card's name in a sentence. Only a real card has one.
func (c Card) Message() msg.Msg {
	if c < Drift {
		return msg.Msg{}
	}
	return msg.New("cannon-fodder.card." + c.String())
}

// MarshalText writes the notation.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the notation.
func (c *Card) UnmarshalText(text []byte) error { return cardNames.Unmarshal(text, c) }

// Suit is the deck that a real card belongs to.
func (c Card) Suit() Suit {
	if c < Port {
		return Order
	}
	return Fire
}

// IsLoad reports whether the card waits face up for the next shot.
func (c Card) IsLoad() bool { return c >= Grapeshot }

// IsCannon reports whether the card fires from one side of the ship.
func (c Card) IsCannon() bool { return c >= Port && c <= Bow }

// usesGunCrew holds for the FIRE cards of which a turn allows only one.
func (c Card) usesGunCrew() bool { return c.IsCannon() || c == BarrelBomb }

// Distance is how far the card sails a ship by its own sails: 0 for most cards.
func (c Card) Distance() int {
	if c < Drift || c > FullSpeed {
		return 0
	}
	return 1 + int(c-Drift)
}

// Bearing is where Port, Starboard or Bow points on a ship with this facing.
func (c Card) Bearing(facing grid.Direction) grid.Direction {
	switch c {
	case Port:
		return facing.Left()
	case Starboard:
		return facing.Right()
	}
	return facing
}

// SideMessage is Port, Starboard or Bow for someone who has never sailed.
func (c Card) SideMessage() msg.Msg {
	if !c.IsCannon() {
		return msg.Msg{}
	}
	return msg.New("cannon-fodder.side." + c.String())
}
