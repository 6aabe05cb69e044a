package picture

import (
	"errors"
	"math"
)

// These limits stop a symbol that uses itself, and a chart that would fill the memory.
const (
	maxDepth = 64
	maxWork  = 2_000_000
	// elementWork is what an element costs, where an edge costs 1.
	elementWork = 20
)

var errTooComplex = errors.New("the chart is too complex or too deeply nested to draw")

// layout turns one chart's elements into figures.
type layout struct {
	viewport    box
	depth, work int
	// err is the first failure to set a text.
	err error
}

// failure is why the layout has stopped, if it has.
func (l *layout) failure() error {
	if l.work > maxWork {
		return errTooComplex
	}
	return l.err
}

func (l *layout) children(parent *element, s style, m matrix) (all figures) {
	for _, child := range parent.children {
		all = append(all, l.element(child, s, m)...)
	}
	return all
}

func (l *layout) element(e *element, s style, m matrix) figures {
	l.depth++
	defer func() { l.depth-- }()
	if l.work += elementWork; l.depth > maxDepth {
		l.work += maxWork
	}
	opacity := fraction(e.get("opacity"), 1)
	if l.failure() != nil || opacity == 0 || e.get("display") == "none" {
		return nil
	}
	s, m = s.with(e), transformed(m, e.get("transform"))
	var drawn figures
	switch e.name {
	case "g", "a":
		drawn = l.children(e, s, m)
	case "svg":
		drawn = l.framed(e, l.frameOf(e), s, m)
	case "use":
		drawn = l.use(e, s, m)
	case "text":
		drawn = l.text(e, s, m)
	default:
		drawn = l.shape(shapeOf(e, l.viewport), &s, m)
	}
	return drawn.faded(opacity)
}

func (l *layout) frameOf(e *element) box {
	w, h := l.viewport.w, l.viewport.h
	return box{e.length("x", w, 0), e.length("y", h, 0), e.length("width", w, w), e.length("height", h, h)}
}

func (l *layout) use(e *element, s style, m matrix) figures {
	target := e.document.resolve(e.get("href"))
	if target == nil {
		return nil
	}
	frame, own := l.frameOf(e), l.frameOf(target)
	m = m.Translate(frame.x, frame.y)
	port := box{w: e.length("width", l.viewport.w, own.w), h: e.length("height", l.viewport.h, own.h)}
	content := func(m matrix) figures {
		if target.name == "symbol" || target.name == "svg" {
			return l.framed(target, port, s.with(target), m).faded(fraction(target.get("opacity"), 1))
		}
		return l.element(target, s, m)
	}
	// Art within art is part of its parent's sprite, and a chart's gradient lasts for one picture.
	if e.document.shared || !target.document.shared || s.fill.gradient != nil || s.stroke.gradient != nil {
		return content(m)
	}
	return l.sprite(spriteKey{symbol: target, port: port, style: s, matrix: m}, content)
}

// framed lays out a symbol or a nested svg in its viewport.
func (l *layout) framed(e *element, port box, s style, m matrix) figures {
	if port.w <= 0 || port.h <= 0 {
		return nil
	}
	view, ok := e.viewBox()
	if !ok {
		view = box{w: port.w, h: port.h}
	}
	outer := l.viewport
	l.viewport = view
	content := l.children(e, s, fitted(m, view, port, e.get("preserveAspectRatio")))
	l.viewport = outer
	if overflow := e.get("overflow"); overflow == "visible" || overflow == "auto" {
		return content
	}
	frame := rectangle(port, point{}).filled(m)
	clipped := &group{content: content, opacity: 1, area: content.bounds().Intersect(frame.bounds())}
	if upright := math.Abs(m.A*m.B)+math.Abs(m.C*m.D) < 1e-9; !upright {
		clipped.clip = frame
	}
	return figures{clipped}
}

// shape fills and strokes a path.
func (l *layout) shape(p path, s *style, m matrix) (drawn figures) {
	if len(p) == 0 || s.hidden || l.failure() != nil {
		return nil
	}
	if ink := l.ink(s.fill, s.colour, p, m); ink.visible() {
		drawn = append(drawn, l.region(p.filled(m), ink, s.fillOpacity, s.evenOdd))
	}
	if ink := l.ink(s.stroke, s.colour, p, m); ink.visible() && s.strokeWidth > 0 {
		drawn = append(drawn, l.region(p.stroked(s, m), ink, s.strokeOpacity, false))
	}
	if s.strokeFirst && len(drawn) == 2 {
		drawn[0], drawn[1] = drawn[1], drawn[0]
	}
	return drawn
}

func (l *layout) region(o *outline, ink ink, opacity float64, evenOdd bool) figure {
	l.work += len(o.edges)
	return &region{outline: o, ink: ink, opacity: opacity, evenOdd: evenOdd}
}
