package cannonfodder

import (
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

func (p *Plot) sail(seat game.Seat, card Card, deed *Deed) {
	hull, voyage := &p.Hulls[seat], &deed.Voyages[seat]
	voyage.To = hull.At
	for range card.Distance() {
		next := p.lookAhead(seat, voyage)
		if next == grid.Nowhere {
			return
		}
		if next == p.Hulls[Rival(seat)].At {
			p.ram(seat, ramDamage(card), deed)
			return
		}
		hull.At, voyage.To = next, next
	}
}

func ramDamage(card Card) int {
	if card == FullSpeed {
		return 2
	}
	return 1
}

// lookAhead gives the square that a ship is about to enter. Where the edge or a
// rock stops the ship instead, it deals with that and gives Nowhere.
func (p *Plot) lookAhead(seat game.Seat, voyage *Voyage) grid.Square {
	hull := &p.Hulls[seat]
	switch next := p.Sea.Step(hull.At, hull.Facing); {
	case voyage.Stop != "":
	case next == grid.Nowhere:
		hull.Facing, voyage.Stop = hull.Facing.Opposite(), AtEdge
	case p.Rocks.Has(next):
		p.hurt(seat, 1)
		voyage.Stop = OnRock
	default:
		return next
	}
	return grid.Nowhere
}

// blow sails both ships at once, a step at a time.
func (p *Plot) blow(deed *Deed) {
	voyages := &deed.Voyages
	voyages[0].To, voyages[1].To = p.Hulls[0].At, p.Hulls[1].At
	for step := 0; step < windSteps && !p.anySunk(); step++ {
		next := [seats]grid.Square{p.lookAhead(0, &voyages[0]), p.lookAhead(1, &voyages[1])}
		sameSquare := next[0] == next[1] && next[0] != grid.Nowhere
		if sameSquare || (next[0] == p.Hulls[1].At && next[1] == p.Hulls[0].At) {
			for seat := range game.Seat(seats) {
				p.hurt(seat, 1)
				voyages[seat].Stop = Collision
			}
			return
		}
		for seat := range game.Seat(seats) {
			switch rival := Rival(seat); {
			case next[seat] == grid.Nowhere:
			case next[seat] == p.Hulls[rival].At && next[rival] == grid.Nowhere:
				p.ram(seat, 1, deed)
				return
			default:
				p.Hulls[seat].At, voyages[seat].To = next[seat], next[seat]
			}
		}
	}
}

func (p *Plot) ram(rammer game.Seat, damage int, deed *Deed) {
	deed.Voyages[rammer].Stop = Ramming
	victim, heading := Rival(rammer), p.Hulls[rammer].Facing
	hull := &p.Hulls[victim]
	if p.hurt(victim, damage); hull.HP == 0 {
		return
	}
	if beyond := p.Sea.Step(hull.At, heading); beyond != grid.Nowhere {
		hull.At = beyond
		if p.shatter(beyond, deed) {
			p.hurt(victim, 1)
		}
		return
	}
	switch left, right := p.nextOpen(hull.At, heading.Left()), p.nextOpen(hull.At, heading.Right()); {
	case left != grid.Nowhere && right != grid.Nowhere:
		deed.Slips = grid.SetOf(left, right)
	case left != grid.Nowhere:
		hull.At = left
	case right != grid.Nowhere:
		hull.At = right
	}
}

func (p *Plot) nextOpen(from grid.Square, along grid.Direction) grid.Square {
	next := p.Sea.Step(from, along)
	for p.Rocks.Has(next) {
		next = p.Sea.Step(next, along)
	}
	return next
}
