package blackbones

import "quarterdeck/rules/cards"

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

var (
	cardNames  = cards.Name[Card]("card", "move", "armor", "jolly", "rebound", "retry", "antifog", "laser", "kraken", "curve")
	cardTitles = [...]string{
		ExtraMove: "Move", Armor: "Armor", Jolly: "Jolly", Rebound: "Rebound", TryAgain: "Try Again",
		Antifog: "Antifog", Laser: "Laser", Kraken: "Kraken", Curve: "Curve",
	}
)

// String is the card's notation.
func (c Card) String() string { return cardNames.Of(c) }

// Title is the card's name for people.
func (c Card) Title() string { return cardTitles[c] }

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

var tileNames = cards.Name[Tile]("tile", "cannonball", "fog", "target", "mine")

// String is the tile's notation.
func (t Tile) String() string { return tileNames.Of(t) }

// MarshalText writes the notation.
func (t Tile) MarshalText() ([]byte, error) { return tileNames.Marshal(t) }

// UnmarshalText reads the notation.
func (t *Tile) UnmarshalText(text []byte) error { return tileNames.Unmarshal(text, t) }
