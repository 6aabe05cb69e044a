package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// What a way pays, in steps, for what stands in it. A tile that is held costs nothing.
const (
	spareTileDetour = 9
	dearTileDetour  = 40
	crabDetour      = 2
	rivalDetour     = 12
	// An ally who cannot be passed is not to be attacked either.
	allyDetour = 60
	noWay      = 1000
)

// way is the best path to the canyon from each space of the island, for advice.
// A bot's route is quicker to work out, but sees no rival who blocks a ring.
type way struct {
	steps [hexCount]int16
	next  [hexCount]Hex
}

func (t *Table) way(seat game.Seat) *way {
	w, tolls := &way{}, t.tileDetours(seat)
	var crowds, entries [hexCount]int16
	for _, h := range island {
		if entries[h] = tolls[min(h.Terrain(), Beach)]; h.Terrain() != Canyon {
			w.steps[h] = noWay
		}
	}
	for _, gate := range t.Gates {
		entries[gate] = 0
	}
	crowd := func(h Hex) {
		if !h.OnMap() || !h.Ashore() || h == Castle {
			return
		}
		crowds[h] = t.crowdDetour(seat, h)
		// No way ends where an ally stands.
		if standing, _ := t.PieceAt(h); t.Players[seat].Allies.Has(standing) {
			w.steps[h] = noWay
		}
	}
	for i := range t.Players {
		crowd(t.Players[i].Crab)
		for _, h := range t.Players[i].Pieces {
			crowd(h)
		}
	}
	for improved := true; improved; {
		improved = false
		for _, h := range island {
			for _, next := range islandNeighbours[h] {
				steps := w.steps[next] + 1 + crowds[next]
				if next.Terrain() < h.Terrain() {
					steps += entries[next]
				}
				if steps < w.steps[h] {
					w.steps[h], w.next[h], improved = steps, next, true
				}
			}
		}
	}
	return w
}

// tileDetours is how far round it is worth walking to spare a tile, for each ring.
func (t *Table) tileDetours(seat game.Seat) (detours [Sea]int16) {
	p := &t.Players[seat]
	rich := p.Money >= TilePrice*(len(t.lacks(seat))+1)
	for _, tile := range Tiles {
		switch {
		case p.Tiles[tile] > 0:
		case rich:
			detours[tile.Ring()] = spareTileDetour
		default:
			detours[tile.Ring()] = dearTileDetour
		}
	}
	return detours
}

func (t *Table) crowdDetour(seat game.Seat, at Hex) int16 {
	switch standing, _ := t.PieceAt(at); {
	case t.crabBars(seat, at):
		return crabDetour
	case standing == Nobody || standing == seat:
		return 0
	case t.passes(seat, standing) && slices.Contains(t.Gates, at):
		return 0
	case t.passes(seat, standing):
		return 1 // Of equal spaces for a tile, the free one is taken.
	case t.Players[seat].Allies.Has(standing):
		return allyDetour
	}
	return rivalDetour
}

func (w *way) cost(from Hex) int { return int(w.steps[from]) }

// entry is the first space of the way that lies further in than its start. From the canyon it is Nowhere.
func (w *way) entry(from Hex) Hex {
	at := w.next[from]
	for at != Nowhere && at.Terrain() >= from.Terrain() {
		at = w.next[at]
	}
	return at
}

// stepsToGate is how far off the entry is, or 0 unless a tile lies there already.
func (w *way) stepsToGate(from Hex, gates []Hex) (steps int) {
	entry := w.entry(from)
	if !slices.Contains(gates, entry) {
		return 0
	}
	for at := from; at != entry; at = w.next[at] {
		steps++
	}
	return steps
}

// lead is the player's piece that has least far to go, the strongest of equals, or NoPiece.
func (w *way) lead(p *Player) (best Piece) {
	for _, piece := range strongestFirst(p.Pieces.Ashore()) {
		if best == NoPiece || w.cost(p.Pieces[piece]) < w.cost(p.Pieces[best]) {
			best = piece
		}
	}
	return best
}
