package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// These refusals are met while listing moves, so they are made only once.
var (
	errMoved       = msg.Error("skyrose.refusal.moved")
	errNoShip      = msg.Error("skyrose.refusal.no-ship")
	errRazed       = msg.Error("skyrose.refusal.razed")
	errNoPiece     = msg.Error("skyrose.refusal.no-piece")
	errNotBeside   = msg.Error("skyrose.refusal.not-beside")
	errFull        = msg.Error("skyrose.refusal.ship-full")
	errStayHome    = msg.Error("skyrose.refusal.stay-home")
	errJustLanded  = msg.Error("skyrose.refusal.just-landed")
	errAboard      = msg.Error("skyrose.refusal.already-aboard")
	errNotAboard   = msg.Error("skyrose.refusal.not-aboard")
	errNoShore     = msg.Error("skyrose.refusal.no-shore")
	errTaken       = msg.Error("skyrose.refusal.space-taken")
	errNotCaptured = msg.Error("skyrose.refusal.not-captured")
)

// Reach is where a ship or a piece can get to, and how.
type Reach struct {
	// Spaces begins with the starting space, and goes outwards.
	Spaces []Hex
	// steps counts from 1 at the start. It is 0 where the search has not been.
	steps [hexCount]uint8
	from  [hexCount]Hex
}

const blocked = 255

// longestVoyage is more steps than any two spaces of water are apart.
const longestVoyage = 60

// Has reports whether the space can be reached.
func (r *Reach) Has(h Hex) bool { return h.OnMap() && r.steps[h] != 0 && r.steps[h] != blocked }

// Steps is the length of the way to a space that can be reached.
func (r *Reach) Steps(h Hex) int { return int(r.steps[h]) - 1 }

// Path is a shortest way to a space that can be reached, both ends included.
func (r *Reach) Path(to Hex) []Hex {
	path := make([]Hex, r.steps[to])
	for i := len(path) - 1; i >= 0; i-- {
		path[i], to = to, r.from[to]
	}
	return path
}

// towards is the last space on the way to another at which a roll can end.
func (r *Reach) towards(to Hex, roll int) Hex {
	path := r.Path(to)
	steps := min(roll, len(path)-1)
	for !r.Has(path[steps]) { // An ally's ship lies there.
		steps--
	}
	return path[steps]
}

func (r *Reach) block(h Hex) {
	if h.OnMap() {
		r.steps[h] = blocked
	}
}

// pass takes a space that may be crossed out of those on which a way may end.
func (r *Reach) pass(h Hex) {
	if r.Has(h) {
		r.block(h)
		r.Spaces = slices.DeleteFunc(r.Spaces, func(at Hex) bool { return at == h })
	}
}

func (r *Reach) spread(start Hex, limit int, beside *neighbourhood, canStep func(from, to Hex) bool) {
	r.Spaces, r.steps[start] = append(make([]Hex, 0, min(3*limit*(limit+1)+1, hexCount)), start), 1
	for i := 0; i < len(r.Spaces) && r.Steps(r.Spaces[i]) < limit; i++ {
		at := r.Spaces[i]
		for _, next := range beside[at] {
			if r.steps[next] == 0 && (canStep == nil || canStep(at, next)) {
				r.steps[next], r.from[next] = r.steps[at]+1, at
				r.Spaces = append(r.Spaces, next)
			}
		}
	}
}

// SeaReach is the water within so many steps of a space, round monsters and
// the ships of the seat's rivals, and through those of allies that let it pass.
func (t *Table) SeaReach(seat game.Seat, from Hex, limit int) *Reach {
	r := &Reach{}
	for other := range t.Seats() {
		if other != seat && !t.passes(seat, other) {
			r.block(t.Players[other].Ship)
		}
	}
	for _, lair := range t.Monsters {
		r.block(lair)
	}
	r.spread(from, limit, seaNeighbours, nil)
	for ally := range t.Players[seat].Allies.All() {
		r.pass(t.Players[ally].Ship)
	}
	return r
}

// MaySail says why the seat's ship cannot sail at all.
func (t *Table) MaySail(seat game.Seat) error {
	switch {
	case t.Players[seat].Ship == Nowhere:
		return errNoShip
	case t.Turn.Moved:
		return errMoved
	}
	return nil
}

// strays reports whether a voyage would carry a raided player's pieces anywhere
// but homewards. An empty ship may go and fetch them.
func (r *Realm) strays(to Hex) bool {
	return !r.Castle && r.Pieces.At(Aboard) != 0 && to.Distance(r.Home()) >= r.Ship.Distance(r.Home())
}

// Voyages lists every space to which the seat may sail now.
func (t *Table) Voyages(seat game.Seat) []Hex {
	if t.MaySail(seat) != nil {
		return nil
	}
	p := &t.Players[seat]
	return slices.DeleteFunc(t.SeaReach(seat, p.Ship, t.Turn.SeaRoll).Spaces[1:], p.strays)
}

func (t *Table) checkSail(seat game.Seat, to Hex) error {
	p := &t.Players[seat]
	switch err := t.MaySail(seat); {
	case err != nil:
		return err
	case to.Terrain() != Sea:
		return msg.Error("skyrose.refusal.not-sea", "Space", to)
	case t.ShipAt(to) != Nobody || slices.Contains(t.Monsters, to):
		return msg.Error("skyrose.refusal.water-taken", "Space", to)
	case p.strays(to):
		return errRazed
	case !t.SeaReach(seat, p.Ship, t.Turn.SeaRoll).Has(to):
		return msg.Error("skyrose.refusal.beyond-sea-roll", "Space", to, "Roll", t.Turn.SeaRoll)
	}
	return nil
}

func (s *State) sail(seat game.Seat, to Hex, env *game.Env) {
	s.Turn.Moved = true
	s.steer(seat, to, s.Turn.SeaRoll, env)
}

// steer takes a ship to a space within so many steps.
func (s *State) steer(seat game.Seat, to Hex, limit int, env *game.Env) {
	p := &s.Players[seat]
	path := s.SeaReach(seat, p.Ship, limit).Path(to)
	p.Ship = to
	s.Last.Steps = []Step{{seat, Ship, path}}
	s.Journey = s.Last.Steps
	if to.Coastal() {
		env.Tell("skyrose.log.sails-to-coast", "Seat", seat, "Space", to)
	} else {
		env.Tell("skyrose.log.sails", "Seat", seat, "Space", to)
	}
}

func (t *Table) checkBoard(seat game.Seat, piece Piece) error {
	p := &t.Players[seat]
	switch at := p.Pieces[piece]; {
	case at == Nowhere:
		return errNoPiece
	case at == Aboard:
		return errAboard
	case p.Ship == Nowhere:
		return errNoShip
	case !p.Ship.Serves(at):
		return errNotBeside
	case p.Pieces.At(Aboard).Len() >= Berths:
		return errFull
	case t.Turn.Landed.Has(piece):
		return errJustLanded
	case at == p.Home() && p.Pieces.At(at).Without(piece)&natives == 0:
		return errStayHome
	case at == p.Home() && !p.Castle:
		return errRazed
	}
	return nil
}

func (s *State) board(seat game.Seat, piece Piece, env *game.Env) {
	p := &s.Players[seat]
	s.Last.Steps = []Step{{seat, piece, []Hex{p.Pieces[piece], p.Ship}}}
	p.Pieces[piece] = Aboard
	env.Tell("skyrose.log.boards", "Seat", seat, "Piece", s.PieceName(seat, piece))
}

// Shores lists the beach spaces or the home island next to a ship.
func Shores(ship Hex) (shores []Hex) {
	for _, next := range ship.Neighbours() {
		if island := next.Island(); island != NoKingdom {
			return []Hex{island.Home()}
		}
		if next.Terrain() == Beach {
			shores = append(shores, next)
		}
	}
	return shores
}

func (t *Table) checkLand(seat game.Seat, piece Piece, at Hex) error {
	p := &t.Players[seat]
	standing, _ := t.PieceAt(at)
	switch {
	case p.Pieces[piece] != Aboard:
		return errNotAboard
	case !slices.Contains(Shores(p.Ship), at):
		return errNoShore
	case at == p.Home():
		return nil
	case !p.Castle:
		return errRazed
	case at.Ashore() && standing != Nobody:
		return errTaken
	case at.Ashore():
		return nil
	}
	ruler := t.Ruler(at)
	if ruler == Nobody || t.Players[ruler].Castle || (standing != Nobody && t.Occupier(at) != seat) {
		return errNotCaptured
	}
	return nil
}

func (s *State) land(seat game.Seat, piece Piece, at Hex, env *game.Env) {
	p := &s.Players[seat]
	s.Last.Steps = []Step{{seat, piece, []Hex{p.Ship, at}}}
	p.Pieces[piece], s.Turn.Landed = at, s.Turn.Landed.With(piece)
	switch {
	case at.Ashore():
		env.Tell("skyrose.log.lands", "Seat", seat, "Piece", s.PieceName(seat, piece), "Space", at)
		s.search(seat, at, env)
	case at == p.Home():
		env.Tell("skyrose.log.comes-home", "Seat", seat, "Piece", s.PieceName(seat, piece))
	default:
		env.Tell("skyrose.log.garrisons", "Seat", seat, "Piece", s.PieceName(seat, piece), "Rival", s.Ruler(at))
	}
}
