package blackbones

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
)

// Card is a kind of action card.
type Card uint8

// The cards. Saved matches depend on their order.
const (
	NoCard Card = iota
	HiddenCard
	ExtraMove
	Armor
	Jolly
	Rebound
	TryAgain
	Antifog
	Laser
	Kraken
	Curve
)

var cardNames = cards.Notation[Card](cards.Card, "move", "armor", "jolly", "rebound", "retry", "antifog", "laser", "kraken", "curve")

// String is the card's notation.
func (c Card) String() string { return cardNames.Of(c) }

// Message is a real card's name.
func (c Card) Message() msg.Msg { return msg.New("black-bones.card." + c.String()) }

// MarshalText writes the notation.
func (c Card) MarshalText() ([]byte, error) { return cardNames.Marshal(c) }

// UnmarshalText reads the notation.
func (c *Card) UnmarshalText(text []byte) error { return cardNames.Unmarshal(text, c) }

// Tile is a kind of tile that lies face down on the sea.
type Tile uint8

// The tiles. Saved matches depend on their order.
const (
	NoTile Tile = iota
	HiddenTile
	Cannonball
	Fog
	Target
	Mine
)

var tileNames = cards.Notation[Tile](cards.Tile, "cannonball", "fog", "target", "mine")

// String is the tile's notation.
func (t Tile) String() string { return tileNames.Of(t) }

// Message is a real tile's name.
func (t Tile) Message() msg.Msg { return msg.New("black-bones.tile." + t.String()) }

// MarshalText writes the notation.
func (t Tile) MarshalText() ([]byte, error) { return tileNames.Marshal(t) }

// UnmarshalText reads the notation.
func (t *Tile) UnmarshalText(text []byte) error { return tileNames.Unmarshal(text, t) }
