package cannonfodder

import (
	"fmt"
	"slices"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// The plot's inks.
const (
	navy  = "#0b2239"
	foam  = "#f4fbff"
	brass = "#f0c96f"
	flame = "#c2410c"
)

var (
	sails    = [...]string{"#ffc531", "#b679f2"}
	sideInks = map[fodder.Card]string{fodder.Port: "#e5372a", fodder.Starboard: "#14a356", fodder.Bow: "#17466b"}
)

// picture is all that is drawn on a plot. The rules page draws its figures from it too.
type picture struct {
	paper
	plot *fodder.Plot
	// last is the latest turn, and tries what is being previewed.
	last  []fodder.Deed
	tries []trial
	arcs  []arc
	// berths are the squares on which a ship may start.
	berths []grid.Square
	// onTurn is the square of the ship whose decision it is.
	onTurn grid.Square
	// danger is the blast of a bomb that the viewer asked about.
	danger grid.Set
}

func (p *plan) picture() *picture {
	pic := &picture{paper: p.paper, plot: p.plot, last: p.View.Last, tries: p.tries}
	if !p.Over {
		pic.onTurn = p.plot.Hulls[p.View.Asked()].At
	}
	if p.placing() {
		for square := range p.sea.Squares() {
			if p.isBerth(square) {
				pic.berths = append(pic.berths, square)
			}
		}
	}
	seat, onShip := p.shipOn(p.subject)
	if bomb, found := p.bombOn(p.subject); found {
		pic.danger = try(*p.plot, bomb.Owner, fodder.Move{Verb: fodder.Detonate, At: bomb.At}).Swept
	}
	switch {
	case onShip:
		pic.arcs = p.arcsOf(p.plot, seat)
	case len(p.tries) > 1, len(p.tries) == 0 && !p.Asked():
	case len(p.tries) == 0:
		pic.arcs = p.arcsOf(p.plot, p.Viewer)
	case p.tries[0].Swept.Len() == 0:
		pic.arcs = p.arcsOf(p.tries[0].plot, p.Viewer)
	}
	return pic
}

// arc is the reach of one side's cannons.
type arc struct {
	side      fodder.Card
	pose      string
	path      string
	captionAt ui.Point
}

func (p paper) arcsOf(plot *fodder.Plot, seat game.Seat) (arcs []arc) {
	hull := plot.Hulls[seat]
	if hull.At == grid.Nowhere {
		return nil
	}
	for _, side := range []fodder.Card{fodder.Bow, fodder.Port, fodder.Starboard} {
		swept, aim := try(*plot, seat, fodder.Move{Verb: fodder.Play, Card: side}).Swept.List(), side.Bearing(hull.Facing)
		if len(swept) == 0 {
			continue
		}
		box := p.span(cell, swept...)
		depth := box.W
		if northSouth(aim) {
			depth = box.H
		}
		a := arc{side: side, pose: p.pose(hull.At, aim), captionAt: towards(middle(box), aim, depth/8)}
		if a.path = fmt.Sprintf("M-12-30L-44-%dq44-34 88 0L12-30z", depth+26); hull.Load == fodder.Grapeshot {
			a.pose, a.path = "translate(0 0)", fmt.Sprintf("M%d %dh%dv%dh-%dz", box.X+6, box.Y+6, box.W-12, box.H-12, box.W-12)
		}
		// A caption steps astern of whatever it would run into.
		if slices.ContainsFunc(swept, func(square grid.Square) bool { return plot.Rocks.Has(square) || square == plot.Hulls[1-seat].At }) {
			a.captionAt = p.inside(towards(a.captionAt, hull.Facing, -92), 110)
		}
		arcs = append(arcs, a)
	}
	return arcs
}

// latest is the move to animate, if there is one.
func (pic *picture) latest() *fodder.Deed {
	if len(pic.last) == 0 {
		return &fodder.Deed{}
	}
	return &pic.last[len(pic.last)-1]
}

// presence is a ship's opacity. It fades while a preview shows it somewhere else.
func (pic *picture) presence(seat game.Seat) string {
	choosingTack := len(pic.tries) > 1 && pic.tries[0].Move.Card == fodder.Tack
	if len(pic.tries) > 0 && moved(&pic.tries[0].Deed, seat) && !choosingTack {
		return ".4"
	}
	return "1"
}

// turnDamage is what the latest turn cost a ship.
func (pic *picture) turnDamage(seat game.Seat) int {
	if len(pic.last) == 0 {
		return 0
	}
	return pic.last[0].Before[seat].HP - pic.plot.Hulls[seat].HP
}

// track is the path along which a move takes a ship, or "".
func (p paper) track(d *fodder.Deed, seat game.Seat) string {
	from, to := d.Before[seat].At, d.After[seat].At
	if from == grid.Nowhere || from == to {
		return ""
	}
	return p.line(p.centre(from), p.centre(d.Landfall(seat))) + fmt.Sprintf("L%d %d", p.centre(to).X, p.centre(to).Y)
}

// aim is the way that a move's cannons point.
func aim(d *fodder.Deed) grid.Direction { return d.Move.Card.Bearing(d.Before[d.Seat].Facing) }

// falls lists where a move's shot comes down.
func (p paper) falls(d *fodder.Deed) (points []ui.Point) {
	switch hull := d.Before[d.Seat]; {
	case !d.Move.Card.IsCannon():
	case hull.Load == fodder.Grapeshot && d.Swept.Len() > 0:
		for square := range d.Swept.All() {
			points = append(points, p.centre(square))
		}
	default:
		points = append(points, towards(p.centre(hull.At), aim(d), max(d.Swept.Len()*cell, 3*cell/4)))
	}
	return points
}

// impact is where a ship's bow meets a rock or the other ship.
func (p paper) impact(d *fodder.Deed, seat game.Seat) (ui.Point, bool) {
	voyage := d.Voyages[seat]
	if voyage.Stop == "" || voyage.Stop == fodder.AtEdge {
		return ui.Point{}, false
	}
	return towards(p.centre(voyage.To), d.Before[seat].Facing, 62), true
}

// gaugeAt is the middle of a ship's row of hit points: behind it, or else below.
func (p paper) gaugeAt(hull fodder.Hull) ui.Point {
	if northSouth(hull.Facing) {
		return towards(p.centre(hull.At), hull.Facing, -88)
	}
	return towards(p.centre(hull.At), grid.South, 66)
}

func (p paper) tollAt(square grid.Square) ui.Point {
	return p.inside(towards(p.centre(square), grid.NorthEast, 54), 84)
}

// tackArrow curls from the bow to one side, for a ship drawn about the origin.
func tackArrow(side fodder.Card) string {
	if side == fodder.Port {
		return "scale(-1 1)"
	}
	return "scale(1 1)"
}

func moved(d *fodder.Deed, seat game.Seat) bool {
	return d.After[seat].At != d.Before[seat].At || d.After[seat].Facing != d.Before[seat].Facing
}

func bothSeats() []game.Seat { return []game.Seat{0, 1} }
