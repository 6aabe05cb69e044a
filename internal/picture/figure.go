package picture

import (
	"image"
	"slices"
)

// figure is something ready to paint, in pixel space.
type figure interface {
	bounds() image.Rectangle
	paint(onto *layer)
}

// figures are painted from first to last.
type figures []figure

func (all figures) bounds() (area image.Rectangle) {
	for _, f := range all {
		area = area.Union(f.bounds())
	}
	return area
}

func (all figures) paint(onto *layer) {
	for _, f := range all {
		f.paint(onto)
	}
}

// faded applies an element's opacity. Only figures that may overlap need a layer of their own.
func (all figures) faded(opacity float64) figures {
	if opacity == 1 || len(all) == 0 {
		return all
	}
	if only, ok := all[0].(*region); ok && len(all) == 1 {
		only.opacity *= opacity
		return all
	}
	return figures{&group{content: all, opacity: opacity, area: all.bounds()}}
}

func alphaOf(opacity float64) uint32 { return uint32(255*opacity + 0.5) }

// region is an outline filled with ink.
type region struct {
	*outline
	ink     ink
	opacity float64
	evenOdd bool
}

func (r *region) paint(onto *layer) {
	area := r.bounds().Intersect(onto.Rect)
	if area.Empty() {
		return
	}
	mask := r.cover(area, r.evenOdd)
	defer mask.release()
	alpha := alphaOf(r.opacity)
	flat := r.ink.flat.scaled(alpha)
	gradient := r.ink.gradient
	byPixel := gradient != nil && (gradient.radial || gradient.toUnit.A != 0)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if gradient != nil { // One that runs straight down has one colour for each row.
			flat = gradient.at(0, y).scaled(alpha)
		}
		row := onto.row(area, y)
		for x, cover := range mask.row(y) {
			if cover == 0 {
				continue
			}
			colour := flat
			if byPixel {
				colour = gradient.at(area.Min.X+x, y).scaled(alpha)
			}
			if cover != 0xff {
				colour = colour.scaled(uint32(cover))
			}
			if colour < opaque {
				colour = colour.over(row[x])
			}
			row[x] = colour
		}
	}
}

// group is figures that are faded or clipped as one.
type group struct {
	content figures
	opacity float64
	area    image.Rectangle
	// clip is needed only where area is not the whole story.
	clip *outline
}

func (g *group) bounds() image.Rectangle { return g.area }

func (g *group) paint(onto *layer) {
	area := g.area.Intersect(onto.Rect)
	if area.Empty() {
		return
	}
	if g.opacity == 1 && g.clip == nil {
		g.content.paint(onto.within(area))
		return
	}
	own := newLayer(area)
	defer own.release()
	g.content.paint(own)
	if g.clip != nil {
		mask := g.clip.cover(area, false)
		defer mask.release()
		for i, cover := range mask.Pix {
			own.pixels[i] = own.pixels[i].scaled(uint32(cover))
		}
	}
	onto.blend(own, image.Point{}, alphaOf(g.opacity))
}

// resized returns a slice of the given length and any content, reusing the old one's memory.
func resized[T any](old []T, length int) []T { return slices.Grow(old[:0], length)[:length] }
