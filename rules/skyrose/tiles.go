package skyrose

import (
	"encoding/json"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
	out "quarterdeck/rules/jsonout"
)

// Tile is a terrain tile.
type Tile uint8

// The tiles, in the order in which an expedition needs them.
const (
	NoTile Tile = iota
	HiddenTile
	Axe
	Horse
	Boat
	Camel
	Rope
)

// Tiles lists the five kinds.
var Tiles = cards.Pile[Tile]{Axe, Horse, Boat, Camel, Rope}

var tileNames = cards.Notation[Tile](msg.New("skyrose.noun.tile"), "axe", "horse", "boat", "camel", "rope")

func (t Tile) String() string { return tileNames.Of(t) }

// MarshalText writes the tile's name.
func (t Tile) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (t *Tile) UnmarshalText(text []byte) error { return tileNames.Unmarshal(text, t) }

// Ring is the terrain that the tile opens.
func (t Tile) Ring() Terrain { return Forest - Terrain(t-Axe) }

// Stock counts tiles by kind. It is written as a list of them.
type Stock [Rope + 1]uint16

// List has each tile as often as it is held.
func (s Stock) List() []Tile {
	list := []Tile{}
	for _, tile := range Tiles {
		for range s[tile] {
			list = append(list, tile)
		}
	}
	return list
}

// MarshalJSON writes the list.
func (s Stock) MarshalJSON() ([]byte, error) { return s.AppendJSON(nil), nil }

// AppendJSON is MarshalJSON onto the end of b.
func (s Stock) AppendJSON(b []byte) []byte { return out.List(b, "", s.List(), out.Name) }

// UnmarshalJSON reads the list.
func (s *Stock) UnmarshalJSON(data []byte) error {
	const most = 10_000
	var names []string
	if err := json.Unmarshal(data, &names); err != nil {
		return err
	}
	if len(names) > most {
		return msg.Error("skyrose.position.tile-limit", "Count", most)
	}
	*s = Stock{}
	for _, name := range names {
		tile, err := tileNames.Parse(name)
		if err != nil {
			return err
		}
		s[tile]++
	}
	return nil
}
