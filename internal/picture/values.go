package picture

import (
	"math"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"
)

type (
	matrix = rasterx.Matrix2D
	point  struct{ x, y float64 }
	box    struct{ x, y, w, h float64 }
)

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }

func (p point) through(m matrix) point {
	x, y := m.Transform(p.x, p.y)
	return point{x, y}
}

// diagonal is what a percentage that is neither across nor down refers to.
func (b box) diagonal() float64 { return math.Sqrt((b.w*b.w + b.h*b.h) / 2) }

// scanner reads SVG's compact lists of numbers, such as "1-2.5.5".
type scanner struct {
	rest   string
	failed bool
}

// more skips separators and reports whether anything is left to read.
func (s *scanner) more() bool {
	for s.rest != "" && (s.rest[0] <= ' ' || s.rest[0] == ',') {
		s.rest = s.rest[1:]
	}
	return s.rest != "" && !s.failed
}

func (s *scanner) number() float64 {
	s.more()
	end := 0
	skip := func(set string, most int) bool {
		start := end
		for end < len(s.rest) && end-start < most && strings.IndexByte(set, s.rest[end]) >= 0 {
			end++
		}
		return end > start
	}
	const digits = "0123456789"
	skip("+-", 1)
	skip(digits, math.MaxInt)
	skip(".", 1)
	skip(digits, math.MaxInt)
	if mantissa := end; skip("eE", 1) {
		if skip("+-", 1); !skip(digits, math.MaxInt) {
			end = mantissa // The e of "em".
		}
	}
	if end == 0 {
		s.failed = true
		return 0
	}
	value, err := strconv.ParseFloat(s.rest[:end], 64)
	s.rest, s.failed = s.rest[end:], s.failed || err != nil
	return value
}

func (s *scanner) point() point { return point{s.number(), s.number()} }

// flag reads an arc's 0 or 1, which needs no separator after it.
func (s *scanner) flag() bool {
	if !s.more() {
		s.failed = true
		return false
	}
	set := s.rest[0] == '1'
	s.rest = s.rest[1:]
	return set
}

// numbers reads a list up to its first fault.
func numbers(list string) (values []float64) {
	for s := (scanner{rest: list}); s.more(); {
		if value := s.number(); !s.failed {
			values = append(values, value)
		}
	}
	return values
}

// length reads a number, or a percentage of whole.
func length(text string, whole, fallback float64) float64 {
	s := scanner{rest: text}
	value := s.number()
	switch {
	case s.failed:
		return fallback
	case s.rest == "%":
		return value * whole / 100
	}
	return value
}

// typeLength is a length that may be in ems of the given font size.
func typeLength(text string, em, whole, fallback float64) float64 {
	if strings.HasSuffix(text, "em") {
		return em * length(text, 1, 1)
	}
	return length(text, whole, fallback)
}

func fraction(text string, fallback float64) float64 {
	return min(1, max(0, length(text, 1, fallback)))
}

// transformed applies a transform attribute within m.
func transformed(m matrix, list string) matrix {
	const degree = math.Pi / 180
	for step := range strings.SplitSeq(list, ")") {
		name, arguments, _ := strings.Cut(step, "(")
		var n [6]float64
		count := copy(n[:], numbers(arguments))
		switch strings.Trim(name, " ,") {
		case "translate":
			m = m.Translate(n[0], n[1])
		case "scale":
			if count == 1 {
				n[1] = n[0]
			}
			m = m.Scale(n[0], n[1])
		case "rotate":
			m = m.Translate(n[1], n[2]).Rotate(n[0]*degree).Translate(-n[1], -n[2])
		case "skewX":
			m = m.SkewX(n[0] * degree)
		case "skewY":
			m = m.SkewY(n[0] * degree)
		case "matrix":
			m = m.Mult(matrix{A: n[0], B: n[1], C: n[2], D: n[3], E: n[4], F: n[5]})
		}
	}
	return m
}

// fitted maps a viewBox into a viewport of m, as preserveAspectRatio asks.
func fitted(m matrix, view, port box, aspect string) matrix {
	sx, sy := port.w/view.w, port.h/view.h
	switch {
	case aspect == "none":
	case strings.HasSuffix(aspect, "slice"):
		sx, sy = max(sx, sy), max(sx, sy)
	default:
		sx, sy = min(sx, sy), min(sx, sy)
	}
	align := func(axis string, slack float64) float64 {
		switch {
		case strings.Contains(aspect, axis+"Min"):
			return 0
		case strings.Contains(aspect, axis+"Max"):
			return slack
		}
		return slack / 2
	}
	return m.Translate(port.x+align("x", port.w-view.w*sx), port.y+align("Y", port.h-view.h*sy)).
		Scale(sx, sy).Translate(-view.x, -view.y)
}
