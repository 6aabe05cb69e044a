package skyrose

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
)

// Hex is a space of the map, written from "a1" in the north-west to "x27". The
// castle is "m14". Odd-numbered rows lie half a space east of the others.
type Hex uint16

const (
	// Nowhere is off the map: a dead piece, a sunken ship. It is written "".
	Nowhere Hex = 0
	// Aboard is where a passenger is. It is written "ship".
	Aboard Hex = hexCount
	// ownHome is "home" in a position, until the kingdom is known.
	ownHome Hex = hexCount + 1

	// eastEdge and southEdge are the greatest X and Y. The map is symmetrical.
	eastEdge  = 24
	southEdge = 13

	columns  = eastEdge + 1
	hexCount = 1 + columns*(2*southEdge+1)
)

// HexAt is the space x half-spaces east and y rows south of the castle, or
// Nowhere if there is none.
func HexAt(x, y int) Hex {
	if abs(x) > eastEdge || abs(y) > southEdge || (x+y)%2 != 0 {
		return Nowhere
	}
	return Hex(1 + (y+southEdge)*columns + (x+eastEdge)/2)
}

// X counts half-spaces east of the castle.
func (h Hex) X() int { return int(h-1)%columns*2 - eastEdge + h.Y()&1 }

// Y counts rows south of the castle.
func (h Hex) Y() int { return int(h-1)/columns - southEdge }

// OnMap reports whether h is a space.
func (h Hex) OnMap() bool { return h != Nowhere && h < hexCount }

// Distance is the number of steps between two spaces, whatever lies between.
func (h Hex) Distance(to Hex) int {
	across, down := abs(h.X()-to.X()), abs(h.Y()-to.Y())
	return down + max(0, (across-down)/2)
}

// Neighbours lists the spaces one step away. The list is shared.
func (h Hex) Neighbours() []Hex { return neighbours[h] }

// Touches reports whether the spaces are one step apart.
func (h Hex) Touches(other Hex) bool { return slices.Contains(neighbours[h], other) }

// Hexes lists every space, row by row. The list is shared.
var Hexes = func() (all []Hex) {
	for h := Hex(1); h < hexCount; h++ {
		if h.X() <= eastEdge {
			all = append(all, h)
		}
	}
	return all
}()

// neighbourhood lists the spaces beside each space.
type neighbourhood [ownHome + 1][]Hex

var neighbours = func() (table neighbourhood) {
	for _, h := range Hexes {
		for _, step := range [][2]int{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}} {
			if next := HexAt(h.X()+step[0], h.Y()+step[1]); next != Nowhere {
				table[h] = append(table[h], next)
			}
		}
	}
	return table
}()

var hexNames, hexesByName = func() (names [ownHome + 1]string, byName map[string]Hex) {
	names[Aboard], names[ownHome] = "ship", "home"
	byName = map[string]Hex{"": Nowhere, names[Aboard]: Aboard, names[ownHome]: ownHome}
	for _, h := range Hexes {
		names[h] = string(rune('a'+int(h-1)%columns)) + strconv.Itoa(h.Y()+southEdge+1)
		byName[names[h]] = h
	}
	return names, byName
}()

func (h Hex) String() string { return hexNames[h] }

// ParseHex reads the name of a space.
func ParseHex(name string) (Hex, error) {
	if h := hexesByName[name]; h.OnMap() {
		return h, nil
	}
	return Nowhere, msg.Error("skyrose.notation.not-a-space", "Word", msg.Quote(name, 20))
}

// MarshalText writes the space's name.
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (h *Hex) UnmarshalText(text []byte) (err error) {
	var known bool
	if *h, known = hexesByName[string(text)]; !known {
		_, err = ParseHex(string(text))
	}
	return err
}

func abs(n int) int { return max(n, -n) }

// These spare the searches that every board runs a look at each neighbour.
var (
	seaNeighbours    = neighboursWhere(func(h Hex) bool { return h.Terrain() == Sea })
	islandNeighbours = neighboursWhere(func(h Hex) bool { return h != Castle && h.Ashore() })
)

func neighboursWhere(fits func(Hex) bool) *neighbourhood {
	table := &neighbourhood{}
	for _, h := range Hexes {
		table[h] = slices.DeleteFunc(slices.Clone(h.Neighbours()), func(next Hex) bool { return !fits(next) })
	}
	return table
}
