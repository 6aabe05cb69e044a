package picture

import (
	"image"
	"image/draw"
	"slices"
	"sync"

	"golang.org/x/image/vector"
)

// opaque is the least pixel that hides what is below it.
const opaque pixel = 0xff << 24

// layer is a rectangle of pixels.
type layer struct {
	Rect   image.Rectangle
	pixels []pixel
	stride int
}

var layers = sync.Pool{New: func() any { return new(layer) }}

// newLayer returns a transparent layer, to be released after use.
func newLayer(area image.Rectangle) *layer {
	l := layers.Get().(*layer)
	*l = layer{area, resized(l.pixels, area.Dx()*area.Dy()), area.Dx()}
	clear(l.pixels)
	return l
}

func (l *layer) release() { layers.Put(l) }

func (l *layer) offset(x, y int) int { return (y-l.Rect.Min.Y)*l.stride + x - l.Rect.Min.X }

// row is the part of a row that lies in area.
func (l *layer) row(area image.Rectangle, y int) []pixel {
	return l.pixels[l.offset(area.Min.X, y):][:area.Dx()]
}

// within is a part of the layer, sharing its pixels.
func (l *layer) within(area image.Rectangle) *layer {
	return &layer{area, l.pixels[l.offset(area.Min.X, area.Min.Y):], l.stride}
}

// blend lays another layer, moved by shift, over this one.
func (l *layer) blend(top *layer, shift image.Point, alpha uint32) {
	area := top.Rect.Add(shift).Intersect(l.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := l.row(area, y)
		for x, colour := range top.row(area.Sub(shift), y-shift.Y) {
			switch {
			case colour == 0:
			case alpha != 0xff:
				row[x] = colour.scaled(alpha).over(row[x])
			case colour >= opaque:
				row[x] = colour
			default:
				row[x] = colour.over(row[x])
			}
		}
	}
}

// mask says how much of each pixel in an area an outline covers.
type mask struct {
	image.Alpha
	rasteriser vector.Rasterizer
}

var masks = sync.Pool{New: func() any { return new(mask) }}

func (m *mask) release() { masks.Put(m) }

func (m *mask) row(y int) []uint8 { return m.Pix[(y-m.Rect.Min.Y)*m.Stride:][:m.Stride] }

// cover rasterises the outline. The rasteriser knows only the non-zero rule, so
// even-odd is applied between subpaths, and not where one crosses itself.
func (o *outline) cover(area image.Rectangle, evenOdd bool) *mask {
	if !evenOdd {
		return rasterise(o.edges, area)
	}
	rest := o.edges
	whole := rasterise(nil, area)
	for _, start := range slices.Backward(o.loops) {
		loop := rasterise(rest[start:], area)
		for i, cover := range loop.Pix {
			a, b := int(whole.Pix[i]), int(cover)
			whole.Pix[i] = uint8(a + b - 2*a*b/0xff)
		}
		loop.release()
		rest = rest[:start]
	}
	return whole
}

func rasterise(edges []edge, area image.Rectangle) *mask {
	m := masks.Get().(*mask)
	m.Alpha = image.Alpha{Pix: resized(m.Pix, area.Dx()*area.Dy()), Stride: area.Dx(), Rect: area}
	z := &m.rasteriser
	z.Reset(area.Dx(), area.Dy())
	z.DrawOp = draw.Src
	left, top := float32(area.Min.X), float32(area.Min.Y)
	for _, e := range edges {
		x, y, dx, dy := e.ax-left, e.ay-top, e.bx-e.ax, e.by-e.ay
		z.MoveTo(x, y)
		// The rasteriser's rounding adds up along an edge, so a long one goes in pieces.
		for i, pieces := float32(1), max(dy, -dy)/16; i < pieces; i++ {
			z.LineTo(x+dx*i/pieces, y+dy*i/pieces)
		}
		z.LineTo(e.bx-left, e.by-top)
	}
	// The rasteriser's fast path wants an image that starts at the origin.
	z.Draw(&image.Alpha{Pix: m.Pix, Stride: m.Stride, Rect: z.Bounds()}, z.Bounds(), image.Opaque, image.Point{})
	return m
}
