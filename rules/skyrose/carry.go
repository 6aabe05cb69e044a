package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// island lists the spaces on which a piece can stand, from the canyon outwards.
var island = slices.Concat(rings[Canyon : Beach+1]...)

// vacant reports whether a space has neither a piece nor a crab on it.
func (t *Table) vacant(at Hex) bool {
	standing, _ := t.PieceAt(at)
	return standing == Nobody && t.CrabAt(at) == Nobody
}

// CrabAt is the player whose crab sits on a space, or Nobody.
func (t *Table) CrabAt(at Hex) game.Seat {
	return t.firstSeat(func(p *Player) bool { return p.Crab == at && at != Nowhere })
}

// foremost is the first of a player's pieces in the innermost ring, or NoPiece.
func (r *Realm) foremost() Piece {
	if depth := r.depth(); depth <= Beach {
		return r.Pieces.where(func(h Hex) bool { return h.Terrain() == depth }).First()
	}
	return NoPiece
}

// carry moves a piece straight to a place, whatever lies between.
func (s *State) carry(seat game.Seat, piece Piece, to Hex) {
	p := &s.Players[seat]
	s.Last.Steps = append(s.Last.Steps, Step{seat, piece, []Hex{p.Place(piece), to}})
	p.Pieces[piece] = to
}

// setDown carries pieces to the vacant spaces nearest to one, in a ring or outside it.
// The beach has room for every piece of the game.
func (s *State) setDown(seat game.Seat, party Set[Piece], near Hex, ring Terrain, env *game.Env) {
	for piece := range party.All() {
		to := least(island, func(h Hex) (int, bool) { return h.Distance(near), h.Terrain() >= ring && s.vacant(h) })
		s.carry(seat, piece, to)
		s.search(seat, to, env)
	}
}

func (r *Realm) shipAbroad() bool { return r.Ship != Nowhere && !r.Ship.Serves(r.Home()) }

// PiecesAbroad are the living pieces that are not at home.
func (r *Realm) PiecesAbroad() Set[Piece] {
	return r.Pieces.where(func(h Hex) bool { return h != Nowhere && h != r.Home() })
}

// freeHarbour is where a seat's ship is launched.
func (t *Table) freeHarbour(seat game.Seat) Hex {
	return least(harbours[t.Players[seat].Kingdom], func(h Hex) (int, bool) { return 0, t.ShipAt(h) == Nobody })
}

// dock carries a ship straight home.
func (s *State) dock(seat game.Seat) {
	p, to := &s.Players[seat], s.freeHarbour(seat)
	s.Last.Steps = append(s.Last.Steps, Step{seat, Ship, []Hex{p.Ship, to}})
	p.Ship = to
}

// recall brings home the army of a player whose castle is down.
func (s *State) recall(seat game.Seat, env *game.Env) {
	p := &s.Players[seat]
	if p.PiecesAbroad() == 0 && !p.shipAbroad() {
		return
	}
	for piece := range p.PiecesAbroad().All() {
		s.carry(seat, piece, p.Home())
	}
	if p.shipAbroad() {
		s.dock(seat)
	}
	env.Tell("skyrose.log.recalled", "Seat", seat)
}
