package picture

import (
	"math"
	"slices"
)

// path is geometry in user units.
type path []segment

// segment is a move, a line, a cubic curve by way of c1 and c2, or a closing line.
type segment struct {
	verb       byte
	c1, c2, to point
}

const (
	moveTo  = 'M'
	lineTo  = 'L'
	curveTo = 'C'
	closeUp = 'Z'
)

func (p *path) add(verb byte, to point) { *p = append(*p, segment{verb: verb, to: to}) }
func (p *path) cubic(c1, c2, to point)  { *p = append(*p, segment{curveTo, c1, c2, to}) }

// pen is where the last segment ended.
func (p *path) pen() point {
	if len(*p) == 0 {
		return point{}
	}
	return (*p)[len(*p)-1].to
}

func (p *path) quadratic(control, to point) {
	pull := control.times(2.0 / 3)
	p.cubic(p.pen().times(1.0/3).plus(pull), to.times(1.0/3).plus(pull), to)
}

// arc follows appendix B.2 of SVG 2, and draws a cubic for each quarter turn.
func (p *path) arc(radii point, degrees float64, large, sweep bool, to point) {
	from := p.pen()
	if from == to {
		return
	}
	if radii.x == 0 || radii.y == 0 {
		p.add(lineTo, to)
		return
	}
	// In the space where the ellipse is a unit circle, the centre lies on the chord's bisector.
	ellipse := matrix{A: 1, D: 1}.Rotate(degrees*math.Pi/180).Scale(math.Abs(radii.x), math.Abs(radii.y))
	half := to.minus(from).times(0.5).through(ellipse.Invert())
	reach := math.Hypot(half.x, half.y)
	if reach > 1 {
		ellipse, half, reach = ellipse.Scale(reach, reach), half.times(1/reach), 1
	}
	centre := point{-half.y, half.x}.times(math.Sqrt(1-reach*reach) / reach)
	if large == sweep {
		centre = centre.times(-1)
	}
	turn := 2 * math.Asin(reach)
	if large {
		turn = 2*math.Pi - turn
	}
	pieces := max(1, math.Ceil(turn/(math.Pi/2)-1e-6))
	step := turn / pieces
	if !sweep {
		step = -step
	}
	middle, handle := from.plus(to).times(0.5), 4.0/3*math.Tan(step/4)
	start := math.Atan2(-half.y-centre.y, -half.x-centre.x)
	at := func(piece, along float64) point {
		sin, cos := math.Sincos(start + piece*step)
		return centre.plus(point{cos - along*sin, sin + along*cos}).through(ellipse).plus(middle)
	}
	for i := 1.0; i <= pieces; i++ {
		p.cubic(at(i-1, handle), at(i, -handle), at(i, 0))
	}
	(*p)[len(*p)-1].to = to
}

// parsePath reads path data up to its first fault, as browsers do.
func parsePath(data string) path {
	var p path
	var command, previous byte
	var start, control point
	for s := (scanner{rest: data}); s.more(); {
		if letter := s.rest[0]; letter >= 'A' {
			command, s.rest = letter, s.rest[1:]
		} else if previous == 'Z' {
			break
		}
		pen, origin, verb, before := p.pen(), point{}, command&^0x20, len(p)
		if command != verb {
			origin = pen
		}
		if len(p) == 0 && verb != 'M' {
			break
		}
		if previous == 'Z' && verb != 'M' {
			p.add(moveTo, start)
		}
		next := func() point { return s.point().plus(origin) }
		mirrored := func(after ...byte) point {
			if slices.Contains(after, previous) {
				return pen.times(2).minus(control)
			}
			return pen
		}
		switch verb {
		case 'M':
			start = next()
			p.add(moveTo, start)
			command-- // Further pairs are lines: M becomes L, and m becomes l.
		case 'L':
			p.add(lineTo, next())
		case 'H':
			p.add(lineTo, point{origin.x + s.number(), pen.y})
		case 'V':
			p.add(lineTo, point{pen.x, origin.y + s.number()})
		case 'C':
			p.cubic(next(), next(), next())
			control = p[len(p)-1].c2
		case 'S':
			p.cubic(mirrored('C', 'S'), next(), next())
			control = p[len(p)-1].c2
		case 'Q':
			control = next()
			p.quadratic(control, next())
		case 'T':
			control = mirrored('Q', 'T')
			p.quadratic(control, next())
		case 'A':
			p.arc(s.point(), s.number(), s.flag(), s.flag(), next())
		case 'Z':
			p.add(closeUp, start)
		default:
			s.failed = true
		}
		if previous = verb; s.failed {
			return p[:before]
		}
	}
	return p
}

// shapeOf returns the geometry of a basic shape or path, and nil for anything else.
func shapeOf(e *element, viewport box) path {
	across := func(name string) float64 { return e.length(name, viewport.w, 0) }
	down := func(name string) float64 { return e.length(name, viewport.h, 0) }
	radii := func() point {
		return point{e.length("rx", viewport.w, down("ry")), e.length("ry", viewport.h, across("rx"))}
	}
	ellipse := func(r point) path {
		return rectangle(box{across("cx") - r.x, down("cy") - r.y, 2 * r.x, 2 * r.y}, r)
	}
	switch e.name {
	case "path":
		return parsePath(e.get("d"))
	case "rect":
		return rectangle(box{across("x"), down("y"), across("width"), down("height")}, radii())
	case "circle":
		r := e.length("r", viewport.diagonal(), 0)
		return fromThreeOClock(ellipse(point{r, r}))
	case "ellipse":
		return fromThreeOClock(ellipse(radii()))
	case "line":
		return path{{verb: moveTo, to: point{across("x1"), down("y1")}}, {verb: lineTo, to: point{across("x2"), down("y2")}}}
	case "polyline":
		return parsePath("M" + e.get("points"))
	case "polygon":
		return parsePath("M" + e.get("points") + "Z")
	}
	return nil
}

func rectangle(b box, r point) (p path) {
	if b.w <= 0 || b.h <= 0 {
		return nil
	}
	if r = (point{min(r.x, b.w/2), min(r.y, b.h/2)}); r.x <= 0 || r.y <= 0 {
		r = point{}
	}
	right, bottom := b.x+b.w, b.y+b.h
	p.add(moveTo, point{b.x + r.x, b.y})
	for _, corner := range [][2]point{
		{{right - r.x, b.y}, {right, b.y + r.y}},
		{{right, bottom - r.y}, {right - r.x, bottom}},
		{{b.x + r.x, bottom}, {b.x, bottom - r.y}},
		{{b.x, b.y + r.y}, {b.x + r.x, b.y}},
	} {
		if side := corner[0].minus(p.pen()); math.Abs(side.x+side.y) > 1e-9 {
			p.add(lineTo, corner[0])
		}
		if r != (point{}) {
			p.arc(r, 0, false, true, corner[1])
		}
	}
	p.add(closeUp, p[0].to)
	return p
}

// fromThreeOClock starts a wholly rounded rectangle where an ellipse's dashes start.
func fromThreeOClock(p path) path {
	if len(p) != 6 {
		return p
	}
	start := p[1].to
	return path{{verb: moveTo, to: start}, p[2], p[3], p[4], p[1], {verb: closeUp, to: start}}
}
