package cannonfodder

import (
	"slices"

	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// Plot is all that lies on the table face up. It is copied by assignment, so
// previews and bots try a move by resolving it on a copy.
type Plot struct {
	Sea   grid.Board `json:"size"`
	Rocks grid.Set   `json:"rocks"`
	// Bombs holds the floating bombs first, the oldest leading.
	Bombs [BombTokens]Bomb `json:"bombs"`
	Hulls [seats]Hull      `json:"hulls"`
}

// Bomb is a barrel in the water, or with At Nowhere a token in the supply.
type Bomb struct {
	At    grid.Square `json:"at"`
	Owner game.Seat   `json:"owner"`
}

// Hull is a ship without its cards.
type Hull struct {
	// At is Nowhere until the ship is placed. A wreck keeps its square.
	At     grid.Square    `json:"at"`
	Facing grid.Direction `json:"facing"`
	HP     int            `json:"hp"`
	Load   Card           `json:"load"`
}

// Deed is the public record of one move.
type Deed struct {
	Seat   game.Seat   `json:"seat"`
	Move   Move        `json:"move"`
	Before [seats]Hull `json:"before"`
	After  [seats]Hull `json:"after"`
	// Voyages says how each ship sailed, before any ram pushed it.
	Voyages [seats]Voyage `json:"voyages,omitzero"`
	// Swept holds the squares that a shot or blast covered, and Shattered the
	// rocks that the move destroyed.
	Swept     grid.Set `json:"swept,omitzero"`
	Shattered grid.Set `json:"shattered,omitzero"`
	// Slips holds the two squares between which a rammed ship must choose.
	Slips grid.Set `json:"slips,omitzero"`
}

// Voyage is how far a ship sailed, and what stopped it short.
type Voyage struct {
	To   grid.Square `json:"to"`
	Stop Stop        `json:"stop,omitempty"`
}

// Stop is what ended a voyage early.
type Stop string

// The ways to be stopped.
const (
	AtEdge    Stop = "edge"
	OnRock    Stop = "rock"
	Ramming   Stop = "ram"
	Collision Stop = "collision"
)

// Rival is the other seat.
func Rival(seat game.Seat) game.Seat { return 1 - seat }

// Damage is the hit points that the move cost a ship.
func (d *Deed) Damage(seat game.Seat) int { return d.Before[seat].HP - d.After[seat].HP }

// Rammer names the ship that rammed, if one did.
func (d *Deed) Rammer() (game.Seat, bool) {
	if d.Voyages[0].Stop == Ramming {
		return 0, true
	}
	return 1, d.Voyages[1].Stop == Ramming
}

// Chained reports whether the move hit the rival with Chainshot.
func (d *Deed) Chained() bool {
	return d.Move.Card.IsCannon() && d.Before[d.Seat].Load == Chainshot && d.Damage(Rival(d.Seat)) > 0
}

// Floating lists the bombs in the water.
func (p *Plot) Floating() []Bomb {
	if free := p.bombAt(grid.Nowhere); free >= 0 {
		return p.Bombs[:free]
	}
	return p.Bombs[:]
}

func (p *Plot) bombAt(square grid.Square) int {
	return slices.IndexFunc(p.Bombs[:], func(bomb Bomb) bool { return bomb.At == square })
}

// Astern is the square behind a ship, or Nowhere beyond the edge.
func (p *Plot) Astern(seat game.Seat) grid.Square {
	return p.Sea.Step(p.Hulls[seat].At, p.Hulls[seat].Facing.Opposite())
}

// Shore is the one edge on which a square lies: 0 for a corner or the open sea.
func (p *Plot) Shore(square grid.Square) (shore grid.Direction) {
	for _, side := range grid.Cardinals {
		if p.Sea.Step(square, side) == grid.Nowhere {
			if shore != 0 {
				return 0
			}
			shore = side
		}
	}
	return shore
}

func (p *Plot) anySunk() bool { return p.Hulls[0].HP == 0 || p.Hulls[1].HP == 0 }

func (p *Plot) hurt(seat game.Seat, damage int) { p.Hulls[seat].HP = max(p.Hulls[seat].HP-damage, 0) }

// Resolve carries out the seat's move on the plot. It looks at no cards, so it
// also shows what a card would do when it cannot be played.
func (p *Plot) Resolve(seat game.Seat, move Move) Deed {
	deed, hull := Deed{Seat: seat, Move: move, Before: p.Hulls}, &p.Hulls[seat]
	switch card := move.Card; {
	case move.Verb == Place:
		hull.At, hull.Facing = move.At, move.Facing
	case move.Verb == Slip:
		hull.At = move.At
	case move.Verb == Detonate:
		p.detonate(move.At, &deed)
	case card == Tack:
		hull.Facing = move.Side.Bearing(hull.Facing)
	case card == HighWinds:
		p.blow(&deed)
	case card.Distance() > 0:
		p.sail(seat, card, &deed)
	case card.IsCannon():
		p.shoot(seat, card.Bearing(hull.Facing), &deed)
	case card.IsLoad():
		hull.Load = card
	case card == BarrelBomb && p.bombRefusal(seat) == nil:
		p.Bombs[len(p.Floating())] = Bomb{At: p.Astern(seat), Owner: seat}
	}
	deed.After = p.Hulls
	return deed
}
