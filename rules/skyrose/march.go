package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

var (
	errNotAshore = msg.Error("skyrose.refusal.not-ashore")
	errPlaced    = msg.Error("skyrose.refusal.placed")
	errNoRing    = msg.Error("skyrose.refusal.no-ring")
	errOpen      = msg.Error("skyrose.refusal.already-open")
	errTooFar    = msg.Error("skyrose.refusal.tile-too-far")
)

// Group is the piece and all of its side that adjoin it, however indirectly.
func (f *Forces) Group(piece Piece) Set[Piece] {
	group, ashore := setOf(piece), f.Ashore()
	for waiting := group; waiting != 0; {
		member := waiting.First()
		waiting = waiting.Without(member)
		for other := range (ashore &^ group).All() {
			if f[member].Touches(f[other]) {
				group, waiting = group.With(other), waiting.With(other)
			}
		}
	}
	return group
}

// LandReach is the land within so many steps of a space. A piece walks along its
// ring or outwards, goes inwards only on to a placed tile, and passes through
// its own side and allies that let it, but not through rivals or their crabs. Without a castle it never goes inwards.
func (t *Table) LandReach(seat game.Seat, from Hex, limit int) *Reach {
	r := &Reach{}
	for other := range t.Seats() {
		if other != seat && !t.passes(seat, other) {
			r.block(t.Players[other].Crab)
			for _, at := range t.Players[other].Pieces {
				r.block(at)
			}
		}
	}
	r.spread(from, limit, &neighbours, func(from, to Hex) bool {
		return to.Ashore() && (to.Terrain() >= from.Terrain() || (t.Players[seat].Castle && slices.Contains(t.Gates, to)))
	})
	for ally := range t.Players[seat].Allies.All() {
		for _, at := range t.Players[ally].Pieces {
			r.pass(at)
		}
	}
	return r
}

// party is who marches: the whole group, unless the move names a part of it.
func (r *Realm) party(m Move) Set[Piece] {
	if m.Party != 0 {
		return m.Party
	}
	return r.Pieces.Group(m.Piece)
}

// Marches lists every space to which the move's piece may lead its party now.
func (t *Table) Marches(seat game.Seat, m Move) []Hex {
	p := &t.Players[seat]
	from := p.Pieces[m.Piece]
	if t.Turn.Moved || !from.Ashore() {
		return nil
	}
	party, cramped := p.party(m), false
	// A follower with a space in reach for every piece always finds one free.
	for piece := range party.Without(m.Piece).All() {
		cramped = cramped || len(t.LandReach(seat, p.Pieces[piece], t.Turn.LandRoll).Spaces) < p.Pieces.Ashore().Len()
	}
	return slices.DeleteFunc(t.LandReach(seat, from, t.Turn.LandRoll).Spaces[1:], func(to Hex) bool {
		m.At = to
		return p.Pieces.At(to)&^party != 0 || cramped && t.PlanMarch(seat, m) == nil
	})
}

func (t *Table) checkMarch(seat game.Seat, m Move) error {
	p := &t.Players[seat]
	from, to := p.Pieces[m.Piece], m.At
	switch standing, _ := t.PieceAt(to); {
	case from == Nowhere:
		return errNoPiece
	case !from.Ashore():
		return errNotAshore
	case t.Turn.Moved:
		return errMoved
	case m.Party&^p.Pieces.Group(m.Piece) != 0:
		return msg.Error("skyrose.refusal.not-adjoining")
	case slices.Contains(t.Marches(seat, m), to):
		return nil
	case !to.Ashore():
		return msg.Error("skyrose.refusal.off-island")
	case to == Castle:
		return msg.Error("skyrose.refusal.castle-held")
	case to == from, standing != Nobody && p.Pieces.At(to)&p.party(m) == 0:
		return errTaken
	case t.crabBars(seat, to):
		return msg.Error("skyrose.refusal.crab", "Space", to)
	case t.LandReach(seat, from, t.Turn.LandRoll).Has(to):
		return msg.Error("skyrose.refusal.follower-stranded")
	case to.Terrain() < from.Terrain() && !p.Castle:
		return errRazed
	case to.Terrain() < from.Terrain() && from.Distance(to) <= t.Turn.LandRoll:
		return msg.Error("skyrose.refusal.ring-closed", "Ring", to.Terrain(), "Tile", to.Terrain().Tile(), "Roll", t.Turn.LandRoll)
	}
	return msg.Error("skyrose.refusal.beyond-land-roll", "Space", to, "Roll", t.Turn.LandRoll)
}

// crabBars reports whether a rival's crab keeps the seat off a space.
func (t *Table) crabBars(seat game.Seat, at Hex) bool {
	owner := t.CrabAt(at)
	return owner != Nobody && owner != seat && !t.passes(seat, owner)
}

// PlanMarch gives the way of each piece in a legal march, the named one first.
// The others keep their places beside it where they can, and else close up. It is nil
// if one of them is hemmed in.
func (t *Table) PlanMarch(seat game.Seat, m Move) []Step {
	p := &t.Players[seat]
	party, from := p.party(m), p.Pieces[m.Piece]
	steps := []Step{{seat, m.Piece, t.LandReach(seat, from, t.Turn.LandRoll).Path(m.At)}}
	taken := []Hex{m.At}
	for piece := range (p.Pieces.Ashore() &^ party).All() {
		taken = append(taken, p.Pieces[piece])
	}
	follow := func(piece Piece, path []Hex) {
		steps, taken = append(steps, Step{seat, piece, path}), append(taken, path[len(path)-1])
	}
	var stragglers Set[Piece]
	for piece := range party.Without(m.Piece).All() {
		at := p.Pieces[piece]
		place := HexAt(at.X()+m.At.X()-from.X(), at.Y()+m.At.Y()-from.Y())
		if reach := t.LandReach(seat, at, t.Turn.LandRoll); reach.Has(place) && !slices.Contains(taken, place) {
			follow(piece, reach.Path(place))
		} else {
			stragglers = stragglers.With(piece)
		}
	}
	for piece := range stragglers.All() {
		path := t.closeUp(seat, piece, taken)
		if path == nil {
			return nil
		}
		follow(piece, path)
	}
	return steps
}

// closeUp finds a straggler's way to the free space nearest to taken[0], or nil.
func (t *Table) closeUp(seat game.Seat, piece Piece, taken []Hex) []Hex {
	reach := t.LandReach(seat, t.Players[seat].Pieces[piece], t.Turn.LandRoll)
	free := func(h Hex) bool { return !slices.Contains(taken, h) }
	nearest := least(reach.Spaces, func(h Hex) (int, bool) { return h.Distance(taken[0])*8 + int(h.Terrain()), free(h) })
	if nearest == Nowhere {
		return nil
	}
	return reach.Path(nearest)
}

// least is the first of the fitting spaces that costs least, or Nowhere.
func least(spaces []Hex, cost func(Hex) (int, bool)) (best Hex) {
	lowest := 0
	for _, h := range spaces {
		if c, fits := cost(h); fits && (best == Nowhere || c < lowest) {
			best, lowest = h, c
		}
	}
	return best
}

func (s *State) march(seat game.Seat, m Move, env *game.Env) {
	steps := s.PlanMarch(seat, m)
	s.Turn.Moved, s.Last.Steps, s.Journey = true, steps, steps
	if env.Logging() {
		s.tellMarch(steps, env)
	}
	for _, step := range steps {
		for _, at := range step.Path[1:] {
			s.Players[seat].Pieces[step.Piece] = at
			s.search(seat, at, env)
		}
	}
}

func (s *State) tellMarch(steps []Step, env *game.Env) {
	seat, to, arriving := steps[0].Seat, steps[0].End(), len(steps)
	var behind []Step
	if s.Numbers().LogsLaggards {
		behind = Laggards(steps)
	}
	if arriving -= len(behind); arriving == 1 {
		env.Tell("skyrose.log.marches", "Seat", seat, "Piece", s.PieceName(seat, steps[0].Piece), "Space", to, "Ring", to.Terrain())
	} else {
		env.Tell("skyrose.log.group-marches", "Seat", seat, "Count", arriving, "Space", to, "Ring", to.Terrain())
	}
	for _, step := range behind {
		env.Tell("skyrose.log.lags", "Seat", seat, "Piece", s.PieceName(seat, step.Piece), "Space", step.End())
	}
}

// Laggards are the followers in a planned march that get nowhere, or end apart from the piece that leads.
func Laggards(march []Step) (behind []Step) {
	var after Forces
	for _, step := range march {
		after[step.Piece] = step.End()
	}
	group := after.Group(march[0].Piece)
	for _, step := range march[1:] {
		if len(step.Path) == 1 || !group.Has(step.Piece) {
			behind = append(behind, step)
		}
	}
	return behind
}

// FindAt reports whether a tile lies face down on a space.
func (t *Table) FindAt(at Hex) bool {
	return slices.ContainsFunc(t.Finds, func(f Find) bool { return f.At == at })
}

// search picks up the face-down tile on a space that a piece enters. A raided player
// explores no more.
func (s *State) search(seat game.Seat, at Hex, env *game.Env) {
	i := slices.IndexFunc(s.Finds, func(f Find) bool { return f.At == at })
	if i < 0 || !s.Players[seat].Castle {
		return
	}
	find := s.Finds[i]
	s.Finds, s.Last.Found = slices.Delete(s.Finds, i, i+1), append(s.Last.Found, find)
	s.Players[seat].Tiles[find.Tile]++
	env.Reveal()
	env.Tell("skyrose.log.finds", "Seat", seat, "Tile", find.Tile)
}

func (t *Table) checkPlace(seat game.Seat, at Hex) error {
	p, tile := &t.Players[seat], at.Terrain().Tile()
	switch {
	case tile == NoTile:
		return errNoRing
	case !p.Castle:
		return errRazed
	case t.Turn.Placed:
		return errPlaced
	case slices.Contains(t.Gates, at):
		return errOpen
	case p.Tiles[tile] == 0:
		return msg.Error("skyrose.refusal.needs-tile", "Tile", tile, "Ring", at.Terrain())
	case p.Pieces.where(func(h Hex) bool { return h.Terrain() == at.Terrain()+1 && h.Touches(at) }) == 0:
		return errTooFar
	}
	return nil
}

// Placings lists every space on which the seat may place a tile now.
func (t *Table) Placings(seat game.Seat) (spaces []Hex) {
	p := &t.Players[seat]
	for piece := range p.Pieces.Ashore().All() {
		for _, at := range p.Pieces[piece].Neighbours() {
			if p.Tiles[at.Terrain().Tile()] > 0 && !slices.Contains(spaces, at) && t.checkPlace(seat, at) == nil {
				spaces = append(spaces, at)
			}
		}
	}
	return spaces
}

func (s *State) place(seat game.Seat, at Hex, env *game.Env) {
	p, tile := &s.Players[seat], at.Terrain().Tile()
	p.Tiles[tile]--
	s.Gates, s.Turn.Placed = append(s.Gates, at), true
	if p.Opened.Has(tile) {
		env.Tell("skyrose.log.opens-again", "Seat", seat, "Ring", at.Terrain(), "Space", at)
		return
	}
	p.Opened, p.Points = p.Opened.With(tile), p.Points+RingPoints
	env.Tell("skyrose.log.opens", "Seat", seat, "Ring", at.Terrain(), "Space", at, "Tile", tile, "Count", RingPoints)
}
