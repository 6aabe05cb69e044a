package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// What a route pays, in steps, to enter a ring where no tile lies.
const (
	heldTileToll   = 1
	boughtTileToll = 9
	unpaidTileToll = 16
	rivalToll      = 2
)

// route estimates, for each space of the island, how far a player is from the
// canyon, counting the tiles that they would need on the way.
type route [hexCount]int16

func (t *Table) route(seat game.Seat) *route {
	p, r := &t.Players[seat], &route{}
	for ring := Fields; ring <= Beach; ring++ {
		toll := int16(unpaidTileToll)
		if p.Tiles[(ring-1).Tile()] > 0 {
			toll = heldTileToll
		} else if p.Money >= TilePrice {
			toll = boughtTileToll
		}
		spaces := rings[ring]
		for _, h := range spaces {
			r[h] = 1000
			for _, inner := range h.Neighbours() {
				if inner.Terrain() < ring {
					r[h] = min(r[h], r[inner]+1+t.toll(seat, inner, toll))
				}
			}
		}
		for i := range 2 * len(spaces) {
			a, b := spaces[i%len(spaces)], spaces[(i+1)%len(spaces)]
			r[b] = min(r[b], r[a]+1)
			a, b = spaces[len(spaces)-1-i%len(spaces)], spaces[len(spaces)-1-(i+1)%len(spaces)]
			r[b] = min(r[b], r[a]+1)
		}
	}
	return r
}

func (t *Table) toll(seat game.Seat, at Hex, closed int16) int16 {
	if !slices.Contains(t.Gates, at) {
		return closed
	}
	if standing, _ := t.PieceAt(at); standing != Nobody && standing != seat {
		return rivalToll
	}
	return 0
}

// vanguard is the player's piece that has least far to go, or NoPiece.
func (r *route) vanguard(p *Player) (best Piece) {
	for piece := range p.Pieces.Ashore().All() {
		if best == NoPiece || r[p.Pieces[piece]] < r[p.Pieces[best]] {
			best = piece
		}
	}
	return best
}

// depth is the innermost ring that a player has reached, or Sea.
func (r *Realm) depth() Terrain {
	depth := Sea
	for _, at := range r.Pieces {
		depth = min(depth, at.Terrain())
	}
	return depth
}

func (t *Table) ringOpen(ring Terrain) bool {
	return slices.ContainsFunc(t.Gates, func(h Hex) bool { return h.Terrain() == ring })
}

// lacks lists the tiles that a player has not got for the closed rings ahead,
// the first needed first.
func (t *Table) lacks(seat game.Seat) (tiles []Tile) {
	p := &t.Players[seat]
	for _, tile := range Tiles {
		if tile.Ring() < p.depth() && p.Tiles[tile] == 0 && !t.ringOpen(tile.Ring()) {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// Vanguard is the seat's piece that is nearest to the castle by the best way, or
// NoPiece if it has none on the island.
func (t *Table) Vanguard(seat game.Seat) Piece { return t.route(seat).vanguard(&t.Players[seat]) }

// Landfall is where the seat's ship would best anchor off the beach, or Nowhere.
func (v *View) Landfall(seat game.Seat) Hex {
	n := v.novice(seat)
	return least(rings[Sea], func(h Hex) (int, bool) { return n.landfall(h, h.Distance(n.me.Ship)) })
}

// BestMarchesFirst is Marches, from the most promising space to the least.
func (v *View) BestMarchesFirst(seat game.Seat, m Move) []Hex {
	n, spaces := v.novice(seat), v.Marches(seat, m)
	slices.SortStableFunc(spaces, func(a, b Hex) int { return n.remoteness(a) - n.remoteness(b) })
	return spaces
}
