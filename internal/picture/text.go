package picture

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// emUnits is the size at which glyphs are loaded.
const emUnits fixed.Int26_6 = 2048

// softHyphen has a glyph, which a browser draws only at the end of a line.
const softHyphen = "\u00ad"

// displayScale makes Go Bold take about the room of Grenze, whose WOFF2 file sfnt cannot read.
const displayScale = 0.8

var (
	regularFace = builtIn(goregular.TTF)
	boldFace    = builtIn(gobold.TTF)
)

func builtIn(file []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		face, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // The file is a constant, which the tests read too.
		}
		return face
	})
}

// baselineDrop is how far below the given y each baseline puts the letters, in ems.
var baselineDrop = map[string]float64{
	"middle": 0.26, "central": 0.35, "mathematical": 0.45, "hanging": 0.74,
	"text-before-edge": 0.93, "text-after-edge": -0.23, "ideographic": -0.23,
}

// anchorShare is how much of a line lies before its x.
var anchorShare = map[string]float64{"middle": 0.5, "end": 1}

// run is letters in one style.
type run struct {
	letters path
	style   style
	opacity float64
}

// typesetter sets one <text> element.
type typesetter struct {
	viewport box
	buffer   sfnt.Buffer
	runs     []run
	pen      point
	// The current line begins at runs[lineRun] and lineX.
	lineRun int
	lineX   float64
	// A space is set only once a letter follows it.
	begun, spaceOwed bool
	err              error
}

func (l *layout) text(e *element, s style, m matrix) (drawn figures) {
	t := typesetter{viewport: l.viewport}
	t.span(e, s, 1, l.depth)
	t.endLine()
	l.err = cmp.Or(l.err, t.err)
	for _, run := range t.runs {
		drawn = append(drawn, l.shape(run.letters, &run.style, m).faded(run.opacity)...)
	}
	return drawn
}

func (t *typesetter) span(e *element, s style, opacity float64, depth int) {
	read := func(name string, whole, fallback float64) float64 {
		return typeLength(e.get(name), s.size, whole, fallback)
	}
	if e.get("x") != "" || e.get("y") != "" {
		t.endLine()
		t.pen = point{read("x", t.viewport.w, t.pen.x), read("y", t.viewport.h, t.pen.y)}
		t.lineX, t.spaceOwed = t.pen.x, false
	}
	t.pen = t.pen.plus(point{read("dx", t.viewport.w, 0), read("dy", t.viewport.h, 0)})
	for _, child := range e.children {
		switch {
		case child.name == "":
			t.runs = append(t.runs, run{t.set(child.text, s.font), s, opacity})
		case child.name == "tspan" && child.get("display") != "none" && depth < maxDepth:
			t.span(child, s.with(child), opacity*fraction(child.get("opacity"), 1), depth+1)
		}
	}
}

// endLine moves the line's runs to their anchor.
func (t *typesetter) endLine() {
	line := t.runs[t.lineRun:]
	for _, run := range line {
		shift := (t.pen.x - t.lineX) * anchorShare[line[0].style.anchor]
		for i := range run.letters {
			s := &run.letters[i]
			s.c1.x, s.c2.x, s.to.x = s.c1.x-shift, s.c2.x-shift, s.to.x-shift
		}
	}
	t.lineRun = len(t.runs)
}

func (t *typesetter) set(text string, f font) (letters path) {
	for i, word := range strings.Split(strings.ReplaceAll(text, softHyphen, ""), " ") {
		t.spaceOwed = t.spaceOwed || i > 0 && t.begun
		for _, letter := range word {
			if t.spaceOwed {
				t.err = cmp.Or(t.err, t.glyph(&letters, ' ', f))
			}
			t.err = cmp.Or(t.err, t.glyph(&letters, letter, f))
			t.begun, t.spaceOwed = true, false
		}
	}
	return letters
}

// glyph adds a letter at the pen and moves on. It skips one that the font lacks.
func (t *typesetter) glyph(to *path, letter rune, f font) error {
	if f.display {
		f.bold, f.size = true, f.size*displayScale
	}
	load := regularFace
	if f.bold {
		load = boldFace
	}
	face := load()
	index, err := face.GlyphIndex(&t.buffer, letter)
	if err != nil || index == 0 {
		return err
	}
	advance, err := face.GlyphAdvance(&t.buffer, index, emUnits, 0)
	if err != nil {
		return fmt.Errorf("measuring %q: %w", letter, err)
	}
	segments, err := face.LoadGlyph(&t.buffer, index, emUnits, nil)
	if err != nil {
		return fmt.Errorf("drawing %q: %w", letter, err)
	}
	scale, origin := f.size/float64(emUnits), t.pen.plus(point{y: f.size * baselineDrop[f.baseline]})
	at := func(p fixed.Point26_6) point { return point{float64(p.X), float64(p.Y)}.times(scale).plus(origin) }
	for i, s := range segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			to.add(moveTo, at(s.Args[0]))
		case sfnt.SegmentOpLineTo:
			to.add(lineTo, at(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			to.quadratic(at(s.Args[0]), at(s.Args[1]))
		case sfnt.SegmentOpCubeTo:
			to.cubic(at(s.Args[0]), at(s.Args[1]), at(s.Args[2]))
		}
		if i+1 == len(segments) || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			to.add(closeUp, to.pen())
		}
	}
	t.pen.x += float64(advance)*scale + f.spacing
	return nil
}
