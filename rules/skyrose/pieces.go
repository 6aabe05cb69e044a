package skyrose

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
	out "quarterdeck/rules/jsonout"
)

// Piece is a fighter. Those from Leader to Pirate2 can belong to a player.
type Piece uint8

// The pieces.
const (
	NoPiece Piece = cards.None
	Leader  Piece = cards.First + iota - 1
	Soldier1
	Soldier2
	Soldier3
	Soldier4
	Soldier5
	Undead1
	Undead2
	Pirate1
	Pirate2
	Ship
	Elite
	Zor
	Monster
)

var pieceNames = cards.Notation[Piece](msg.New("skyrose.noun.piece"), "leader", "soldier1", "soldier2", "soldier3", "soldier4", "soldier5",
	"undead1", "undead2", "pirate1", "pirate2", "ship", "elite", "zor", "monster")

func (p Piece) String() string { return pieceNames.Of(p) }

// MarshalText writes the piece's name.
func (p Piece) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (p *Piece) UnmarshalText(text []byte) error { return pieceNames.Unmarshal(text, p) }

// ParsePiece reads the name of a piece that a player can own.
func ParsePiece(name string) (Piece, error) {
	if p, err := pieceNames.Parse(name); err == nil && p < Ship {
		return p, nil
	}
	return NoPiece, msg.Error("skyrose.notation.not-a-piece", "Word", msg.Quote(name, 20))
}

// IsSoldier reports whether the piece is one of a kingdom's five battalions.
func (p Piece) IsSoldier() bool { return p >= Soldier1 && p <= Soldier5 }

// IsArmy reports whether the piece is an undead or pirate army.
func (p Piece) IsArmy() bool { return p >= Undead1 && p <= Pirate2 }

// Kind is the piece's name without its number.
func (p Piece) Kind() string { return strings.TrimRight(p.String(), "12345") }

var strengths = [Monster + 1]int{Leader: 3, 2, 2, 2, 2, 2, 5, 5, 4, 4, Ship: 2, Elite: 4, Zor: 3}

// Strength is the piece's Battle Points. A monster's depend on its Shade.
func (p Piece) Strength() int { return strengths[p] }

// bounty is the Victory Points for killing the piece.
func (p Piece) bounty() int {
	if p.IsSoldier() || p.IsArmy() {
		return SoldierPoints
	}
	return ChampionPoints
}

// Forces holds where each of a player's pieces is.
type Forces [Ship]Hex

// At is the set of pieces in a place.
func (f *Forces) At(place Hex) Set[Piece] { return f.where(func(h Hex) bool { return h == place }) }

// Ashore is the set of pieces on Skyrose Island.
func (f *Forces) Ashore() Set[Piece] { return f.where(Hex.Ashore) }

func (f *Forces) where(holds func(Hex) bool) (found Set[Piece]) {
	for p := Leader; p < Ship; p++ {
		if holds(f[p]) {
			found = found.With(p)
		}
	}
	return found
}

// MarshalJSON writes the places of the living pieces, by name.
func (f Forces) MarshalJSON() ([]byte, error) { return f.AppendJSON(nil), nil }

// AppendJSON is MarshalJSON onto the end of b.
func (f Forces) AppendJSON(b []byte) []byte {
	b, comma := append(b, '{'), ""
	for _, p := range piecesByName() {
		if f[p] != Nowhere {
			b, comma = out.Name(out.Name(b, comma, p), ":", f[p]), ","
		}
	}
	return append(b, '}')
}

// piecesByName is in the order that encoding/json gives the keys of a map.
var piecesByName = sync.OnceValue(func() (pieces []Piece) {
	for p := Leader; p < Ship; p++ {
		pieces = append(pieces, p)
	}
	slices.SortFunc(pieces, func(a, b Piece) int { return strings.Compare(a.String(), b.String()) })
	return pieces
})

// UnmarshalJSON reads what MarshalJSON wrote.
func (f *Forces) UnmarshalJSON(data []byte) error {
	var places map[string]Hex
	if err := json.Unmarshal(data, &places); err != nil {
		return err
	}
	*f = Forces{}
	for name, place := range places {
		p, err := ParsePiece(name)
		if err != nil {
			return err
		}
		f[p] = place
	}
	return nil
}

// Kingdom is a player's colour.
type Kingdom uint8

// The kingdoms, clockwise from the south-west.
const (
	NoKingdom Kingdom = cards.None
	Red       Kingdom = cards.First + iota - 1
	Blue
	Green
	Purple
)

// Kingdoms lists them all.
var Kingdoms = []Kingdom{Red, Blue, Green, Purple}

var kingdomNames = cards.Notation[Kingdom](msg.New("skyrose.noun.kingdom"), "red", "blue", "green", "purple")

func (k Kingdom) String() string { return kingdomNames.Of(k) }

// MarshalText writes the kingdom's colour.
func (k Kingdom) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Kingdom) UnmarshalText(text []byte) (err error) {
	*k, err = kingdomNames.Parse(string(text))
	return err
}

// Home is the middle of the kingdom's home island.
func (k Kingdom) Home() Hex { return homes[k] }

// Creature is the card that shows the kingdom's sigil.
func (k Kingdom) Creature() Card {
	return Creature.Card([...]int{Red: 19, Blue: 18, Green: 16, Purple: 17}[k])
}

// Tile is the kind of which the kingdom starts with two.
func (k Kingdom) Tile() Tile { return [...]Tile{Red: Camel, Boat, Axe, Horse}[k] }

// Shade is a sea monster's colour.
type Shade uint8

// The shades, weakest first.
const (
	White Shade = iota + 1
	LightGrey
	DarkGrey
	Black
)

// Strength is a monster's Battle Points, its damage and its Victory Points.
func (s Shade) Strength() int { return 5 * int(s) }

// Treasure is the money that a monster guards. The darker ones guard an Army.
func (s Shade) Treasure() int { return [Black + 1]int{White: 500, LightGrey: 600}[s] }

// Army is the first of the two armies that monsters of this shade guard.
func (s Shade) Army() Piece { return [Black + 1]Piece{DarkGrey: Pirate1, Black: Undead1}[s] }

// Prize is what a monster guards.
func (s Shade) Prize() Goods {
	if army := s.Army(); army != NoPiece {
		return Goods{Armies: setOf(army)}
	}
	return Goods{Money: int32(s.Treasure())}
}
