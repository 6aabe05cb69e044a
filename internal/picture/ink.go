package picture

import (
	"image/color"
	"math"
	"slices"

	"github.com/srwiley/rasterx"
)

// pixel is a premultiplied colour, with red in the lowest byte and alpha in the highest.
type pixel uint32

func premultiplied(c color.NRGBA) pixel {
	return (pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | 0xff<<24).scaled(uint32(c.A))
}

// scaled multiplies each channel by alpha ÷ 255, two channels at a time.
func (p pixel) scaled(alpha uint32) pixel {
	const lanes = 0x00ff00ff
	even, odd := uint32(p)&lanes*alpha+0x00800080, uint32(p)>>8&lanes*alpha+0x00800080
	return pixel((even+even>>8&lanes)>>8&lanes | (odd+odd>>8&lanes)&^lanes)
}

func (p pixel) over(below pixel) pixel { return p + below.scaled(uint32(^p>>24)) }

// ink is a flat colour or a gradient.
type ink struct {
	flat     pixel
	gradient *gradient
}

func (i ink) visible() bool { return i.flat != 0 || i.gradient != nil }

type gradient struct {
	ramp *ramp
	// toUnit maps pixels to where the gradient runs from x = 0 to 1, or fills the unit circle.
	toUnit matrix
	radial bool
	focus  point
	spread string
}

type ramp [256]pixel

func (l *layout) ink(p paint, current color.NRGBA, shape path, m matrix) ink {
	switch {
	case p.current:
		return ink{flat: premultiplied(current)}
	case p.gradient == nil:
		return ink{flat: premultiplied(p.colour)}
	}
	e := withTemplates(p.gradient)
	l.work += len(ramp{})
	g := &gradient{ramp: rampOf(e, current), radial: e.name == "radialGradient", spread: e.get("spreadMethod")}
	space := l.viewport
	if e.get("gradientUnits") != "userSpaceOnUse" {
		b := shape.filled(rasterx.Identity).box()
		if b.w == 0 || b.h == 0 {
			return ink{}
		}
		m, space = m.Translate(b.x, b.y).Scale(b.w, b.h), box{w: 1, h: 1}
	}
	m = transformed(m, e.get("gradientTransform"))
	at := func(x, y string, fallback point) point {
		return point{e.length(x, space.w, fallback.x), e.length(y, space.h, fallback.y)}
	}
	var origin, axis point
	if g.radial {
		origin, axis = at("cx", "cy", point{space.w / 2, space.h / 2}), point{x: e.length("r", space.diagonal(), space.diagonal()/2)}
		g.focus = at("fx", "fy", origin).minus(origin).times(1 / axis.x)
	} else {
		origin = at("x1", "y1", point{})
		axis = at("x2", "y2", point{x: space.w}).minus(origin)
	}
	if axis == (point{}) {
		return ink{flat: g.ramp[255]}
	}
	g.toUnit = m.Mult(matrix{A: axis.x, B: axis.y, C: -axis.y, D: axis.x, E: origin.x, F: origin.y}).Invert()
	return ink{gradient: g}
}

// withTemplates adds the attributes and stops that a gradient takes from others by href.
func withTemplates(e *element) *element {
	merged := *e
	for range 4 {
		if e = e.document.resolve(e.get("href")); e == nil {
			break
		}
		merged.attributes = slices.Concat(merged.attributes, e.attributes)
		if len(merged.children) == 0 {
			merged.children = e.children
		}
	}
	return &merged
}

func rampOf(e *element, current color.NRGBA) *ramp {
	var colours ramp
	var last color.NRGBA
	next := 0
	for _, stop := range e.children {
		if stop.name != "stop" {
			continue
		}
		paint := parsePaint(stop.get("stop-color"), e.document, paint{colour: black})
		colour := paint.colour
		if paint.current {
			colour = current
		}
		colour.A = uint8(float64(colour.A)*fraction(stop.get("stop-opacity"), 1) + 0.5)
		if next == 0 {
			last = colour
		}
		from, to := next-1, int(255*fraction(stop.get("offset"), 0)+0.5)
		for ; next <= to; next++ {
			mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*(next-from)/(to-from)) }
			colours[next] = premultiplied(color.NRGBA{mix(last.R, colour.R), mix(last.G, colour.G), mix(last.B, colour.B), mix(last.A, colour.A)})
		}
		last = colour
	}
	for ; next < len(colours); next++ {
		colours[next] = premultiplied(last)
	}
	return &colours
}

func (g *gradient) at(x, y int) pixel {
	t, v := g.toUnit.Transform(float64(x)+0.5, float64(y)+0.5)
	if f := g.focus; g.radial {
		// How far the pixel is along the ray from the focus to the circle.
		dx, dy := t-f.x, v-f.y
		along, room := dx*f.x+dy*f.y, max(1e-3, 1-f.x*f.x-f.y*f.y)
		t = (along + math.Sqrt(along*along+room*(dx*dx+dy*dy))) / room
	}
	switch g.spread {
	case "repeat":
		t -= math.Floor(t)
	case "reflect":
		t = math.Abs(t - 2*math.Round(t/2))
	}
	return g.ramp[min(255, max(0, int(t*255+0.5)))]
}
