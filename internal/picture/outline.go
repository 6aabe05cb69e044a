package picture

import (
	"image"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

const (
	// farthest bounds coordinates in pixels, and so the work that one shape can ask for.
	farthest = 1 << 15
	// maxDashes bounds the dashes of one stroke. Any finer pattern is drawn solid.
	maxDashes = 10_000
)

// outline is the straight edges round an area, in pixels.
type outline struct {
	edges []edge
	// loops holds the index of each subpath's first edge.
	loops     []int
	low, high point
}

type edge struct{ ax, ay, bx, by float32 }

func (o *outline) add(a, b point) {
	if len(o.edges) == 0 {
		o.low, o.high = a, a
	}
	o.low = point{min(o.low.x, b.x), min(o.low.y, b.y)}
	o.high = point{max(o.high.x, b.x), max(o.high.y, b.y)}
	if a.y != b.y || len(o.edges) == 0 { // A level edge covers nothing.
		o.edges = append(o.edges, edge{float32(a.x), float32(a.y), float32(b.x), float32(b.y)})
	}
}

// bounds is empty for an outline that is out of all proportion, or not a number.
func (o *outline) bounds() image.Rectangle {
	if max(-o.low.x, -o.low.y, o.high.x, o.high.y) < farthest {
		const hair = 1e-3
		return image.Rect(
			int(math.Floor(o.low.x+hair)), int(math.Floor(o.low.y+hair)),
			int(math.Ceil(o.high.x-hair)), int(math.Ceil(o.high.y-hair)))
	}
	return image.Rectangle{}
}

func (o *outline) box() box { return box{o.low.x, o.low.y, o.high.x - o.low.x, o.high.y - o.low.y} }

// filled is the outline of a path's inside.
func (p path) filled(m matrix) *outline {
	o := &outline{edges: make([]edge, 0, 4*len(p))}
	var start, pen point
	line := func(to point) { o.add(pen, to); pen = to }
	for i, s := range p {
		to := s.to.through(m)
		switch s.verb {
		case moveTo:
			if i > 0 {
				line(start)
			}
			start, pen, o.loops = to, to, append(o.loops, len(o.edges))
			o.add(to, to)
		case curveTo:
			flatten(pen, s.c1.through(m), s.c2.through(m), to, line)
		default:
			line(to)
		}
	}
	line(start)
	return o
}

// flatten follows a cubic curve to within about a twentieth of a pixel.
func flatten(a, b, c, d point, line func(point)) {
	first, second := a.plus(c).minus(b.times(2)), b.plus(d).minus(c.times(2))
	bend := math.Sqrt(max(first.x*first.x+first.y*first.y, second.x*second.x+second.y*second.y))
	steps := min(64, math.Ceil(math.Sqrt(15*bend)))
	for i := 1.0; i < steps; i++ {
		t, u := i/steps, 1-i/steps
		line(a.times(u * u * u).plus(b.times(3 * u * u * t)).plus(c.times(3 * u * t * t)).plus(d.times(t * t * t)))
	}
	line(d)
}

// extent measures a path's control polygon: no point is farther out, and the path is no longer.
func (p path) extent() (reach, span float64) {
	var pen point
	for _, s := range p {
		points := []point{s.c1, s.c2, s.to}
		if s.verb != curveTo {
			points = points[2:]
		}
		for _, to := range points {
			if s.verb != moveTo {
				span += math.Abs(to.x-pen.x) + math.Abs(to.y-pen.y)
			}
			reach, pen = max(reach, math.Abs(to.x), math.Abs(to.y)), to
		}
	}
	return reach, span
}

var (
	lineCaps  = map[string]rasterx.CapFunc{"round": roundCap, "square": rasterx.SquareCap}
	lineJoins = map[string]rasterx.JoinMode{"round": rasterx.Round, "bevel": rasterx.Bevel}
)

// roundCap takes far fewer edges than rasterx.RoundCap, which tells on a dotted line.
func roundCap(to rasterx.Adder, centre, normal fixed.Point26_6) {
	x, y := float64(normal.X), float64(normal.Y)
	steps := 2 * math.Ceil(math.Sqrt(math.Hypot(x, y))/3)
	to.Start(centre.Add(normal))
	for i := 1.0; i < steps; i++ {
		sin, cos := math.Sincos(math.Pi * i / steps)
		to.Line(centre.Add(fixed.Point26_6{X: fixed.Int26_6(x*cos - y*sin), Y: fixed.Int26_6(x*sin + y*cos)}))
	}
	to.Line(centre.Sub(normal))
}

// stroked is the outline of a path's stroke.
func (p path) stroked(s *style, m matrix) *outline {
	// The stroker counts in 64ths, so it works in user space enlarged to about pixel size.
	zoom := max(math.Hypot(m.A, m.B), math.Hypot(m.C, m.D))
	tracer := &tracer{toPixels: m.Scale(1/(64*zoom), 1/(64*zoom))}
	reach, span := p.extent()
	if drawable := zoom > 0 && (reach+s.strokeWidth)*zoom < farthest; !drawable {
		return &tracer.outline
	}
	scaled := func(v float64) fixed.Int26_6 { return fixed.Int26_6(math.Round(v * zoom * 64)) }
	at := func(q point) fixed.Point26_6 { return fixed.Point26_6{X: scaled(q.x), Y: scaled(q.y)} }
	join, found := lineJoins[s.lineJoin]
	if !found {
		join = rasterx.Miter
	}
	dashes, offset := s.dashPattern(zoom, span)
	stroker := rasterx.NewDasher(0, 0, tracer)
	stroker.SetStroke(scaled(s.strokeWidth), fixed.Int26_6(64*min(s.miterLimit, 100)), lineCaps[s.lineCap], nil, nil, join, dashes, offset)
	for _, segment := range p {
		switch segment.verb {
		case moveTo:
			stroker.Stop(false)
			stroker.Start(at(segment.to))
		case lineTo:
			stroker.Line(at(segment.to))
		case curveTo:
			stroker.CubeBezier(at(segment.c1), at(segment.c2), at(segment.to))
		case closeUp:
			stroker.Stop(true)
		}
	}
	stroker.Stop(false)
	return &tracer.outline
}

// dashPattern is the enlarged dashes and offset for a path of at most the given length.
func (s *style) dashPattern(zoom, span float64) (dashes []float64, offset float64) {
	dashes = numbers(s.dashes)
	period := 0.0
	for i, dash := range dashes {
		if dash < 0 {
			return nil, 0
		}
		dashes[i] = min(dash*zoom, 16*farthest)
		period += dashes[i]
	}
	if period == 0 || span*zoom*float64(len(dashes)) > maxDashes*period {
		return nil, 0
	}
	period *= 2 // An odd list swaps dashes and gaps the second time round.
	return dashes, math.Mod(math.Mod(s.dashOffset*zoom, period)+period, period)
}

// tracer is the rasterx.Scanner that gathers the stroker's edges, and paints nothing.
type tracer struct {
	rasterx.Scanner
	outline
	toPixels matrix
	pen      point
}

func (t *tracer) Start(a fixed.Point26_6) {
	t.pen = point{float64(a.X), float64(a.Y)}.through(t.toPixels)
}

func (t *tracer) Line(b fixed.Point26_6) {
	from := t.pen
	t.Start(b)
	t.add(from, t.pen)
}

func (*tracer) SetBounds(int, int) {}
func (*tracer) SetWinding(bool)    {}
func (*tracer) Clear()             {}
