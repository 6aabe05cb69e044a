package cannonfodder

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

func (p *Plot) shoot(seat game.Seat, aim grid.Direction, deed *Deed) {
	hull, rival := &p.Hulls[seat], Rival(seat)
	if hull.Load == Grapeshot {
		deed.Swept = p.spread(hull.At, aim)
	} else {
		p.fly(seat, aim, deed)
	}
	if deed.Swept.Has(p.Hulls[rival].At) {
		p.hurt(rival, 1)
	}
	hull.Load = NoCard
}

// fly sends a ball as far as the first rock or ship.
func (p *Plot) fly(seat game.Seat, aim grid.Direction, deed *Deed) {
	square, reach := p.Hulls[seat].At, cannonRange
	if p.Hulls[seat].Load == Longshot {
		reach++
	}
	for range reach {
		if square = p.Sea.Step(square, aim); square == grid.Nowhere {
			return
		}
		deed.Swept.Add(square)
		if p.shatter(square, deed) || square == p.Hulls[Rival(seat)].At {
			return
		}
	}
}

// spread is Grapeshot's patch: three squares wide and two deep.
func (p *Plot) spread(from grid.Square, aim grid.Direction) (patch grid.Set) {
	files, ranks := aim.Delta()
	for depth := 1; depth <= 2; depth++ {
		for aside := -1; aside <= 1; aside++ {
			square := p.Sea.At(from.File()+depth*files+aside*ranks, from.Rank()+depth*ranks+aside*files)
			if square != grid.Nowhere {
				patch.Add(square)
			}
		}
	}
	return patch
}

func (p *Plot) detonate(at grid.Square, deed *Deed) {
	if i := p.bombAt(at); i >= 0 {
		copy(p.Bombs[i:], p.Bombs[i+1:])
		p.Bombs[BombTokens-1] = Bomb{}
	}
	for _, direction := range grid.Compass {
		if square := p.Sea.Step(at, direction); square != grid.Nowhere {
			deed.Swept.Add(square)
			p.shatter(square, deed)
		}
	}
	for seat := range game.Seat(seats) {
		if deed.Swept.Has(p.Hulls[seat].At) {
			p.hurt(seat, 1)
		}
	}
}

// shatter destroys the rock on a square, and reports whether there was one.
func (p *Plot) shatter(square grid.Square, deed *Deed) bool {
	if !p.Rocks.Has(square) {
		return false
	}
	p.Rocks.Remove(square)
	deed.Shattered.Add(square)
	return true
}

var (
	errNoTokens   = msg.Error("cannon-fodder.refusal.no-bombs-left")
	errEdgeAstern = msg.Error("cannon-fodder.refusal.edge-astern")
	errRockAstern = msg.Error("cannon-fodder.refusal.rock-astern")
	errBombAstern = msg.Error("cannon-fodder.refusal.bomb-astern")
)

func (p *Plot) bombRefusal(seat game.Seat) error {
	switch astern := p.Astern(seat); {
	case len(p.Floating()) == BombTokens:
		return errNoTokens
	case astern == grid.Nowhere:
		return errEdgeAstern
	case p.Rocks.Has(astern):
		return errRockAstern
	case p.bombAt(astern) >= 0:
		return errBombAstern
	}
	return nil
}
