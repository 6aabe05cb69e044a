package skyrose

import (
	"cmp"
	"slices"
)

// Terrain is what a space is made of. On Skyrose Island it is also the number
// of steps to the castle.
type Terrain uint8

// The terrains, from the centre outwards.
const (
	Keep Terrain = iota
	Canyon
	Fields
	River
	Mountains
	Forest
	Beach
	Sea
	Reef
	HomeIsland
)

// Tile is the tile that opens a ring, or NoTile.
func (t Terrain) Tile() Tile {
	if t < Canyon || t > Forest {
		return NoTile
	}
	return Axe + Tile(Forest-t)
}

// Castle is the space of Skyrose Castle.
var Castle = HexAt(0, 0)

// A home island is seven spaces that count as one place, named by its middle.
var homes = [...]Hex{Red: HexAt(-22, 12), Blue: HexAt(-22, -12), Green: HexAt(22, -12), Purple: HexAt(22, 12)}

// reefRocks is the south-east quarter's share of the rocks.
var reefRocks = [][2]int{{3, 11}, {1, 13}, {20, 2}, {24, 0}}

var terrains = func() (table [ownHome + 1]Terrain) {
	for h := range table {
		table[h] = Reef
	}
	for _, h := range Hexes {
		switch {
		case slices.ContainsFunc(homes[Red:], func(home Hex) bool { return h.Distance(home) <= 1 }):
			table[h] = HomeIsland
		case !slices.Contains(reefRocks, [2]int{abs(h.X()), abs(h.Y())}):
			table[h] = Terrain(min(h.Distance(Castle), int(Sea)))
		}
	}
	return table
}()

// Terrain is what the space is made of.
func (h Hex) Terrain() Terrain { return terrains[h] }

// Ashore reports whether the space is on Skyrose Island.
func (h Hex) Ashore() bool { return terrains[h] <= Beach }

// Coastal reports whether a ship here can land pieces on the beach.
func (h Hex) Coastal() bool { return h.OnMap() && h.Distance(Castle) == int(Sea) }

// Serves reports whether a ship here lies next to a space or a home island.
func (h Hex) Serves(place Hex) bool {
	if place.Terrain() == HomeIsland {
		return h.OnMap() && h.Distance(place) == 2
	}
	return h.Touches(place)
}

// Island is the kingdom whose home island the space is part of, or NoKingdom.
func (h Hex) Island() Kingdom {
	if h.Terrain() == HomeIsland {
		for _, kingdom := range Kingdoms {
			if h.Distance(kingdom.Home()) <= 1 {
				return kingdom
			}
		}
	}
	return NoKingdom
}

// rings lists each ring's spaces in order round the island.
var rings = func() (table [Sea + 1][]Hex) {
	table[Keep] = []Hex{Castle}
	for ring := Canyon; ring <= Sea; ring++ {
		x, y := -int(ring), -int(ring)
		for _, step := range [][2]int{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}} {
			for range ring {
				table[ring] = append(table[ring], HexAt(x, y))
				x, y = x+step[0], y+step[1]
			}
		}
	}
	return table
}()

// harbours lists the water round each home island, the nearest to Skyrose first.
// The order is the same from every corner.
var harbours = func() (table [len(homes)][]Hex) {
	for _, kingdom := range Kingdoms {
		for _, h := range Hexes {
			if h.Serves(homes[kingdom]) {
				table[kingdom] = append(table[kingdom], h)
			}
		}
		slices.SortFunc(table[kingdom], func(a, b Hex) int {
			return cmp.Or(a.Distance(Castle)-b.Distance(Castle), abs(abs(a.Y())-11)-abs(abs(b.Y())-11), abs(a.X())-abs(b.X()))
		})
	}
	return table
}()
