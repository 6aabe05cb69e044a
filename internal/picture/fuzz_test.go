package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
)

// FuzzChart checks that a chart is refused, or drawn as a PNG of the asked width
// that is the same from the cache.
func FuzzChart(f *testing.F) {
	for _, content := range []string{
		`<g opacity=".5" transform="rotate(9 5 5)"><circle r="40%" stroke="red" stroke-dasharray="1 2"/><polygon points="0,0 9,9 0,9"/></g>`,
		`<use href="ART#flag" width="50" height="50" color="#0f08"/><svg x="9" viewBox="0 0 1 2" overflow="visible"><line x2="9"/></svg>`,
		`<text x="50" y="50" text-anchor="middle" font-size="2em">Zoë <tspan dy="1" font-weight="bold">&amp; Sam</tspan></text>`,
		`<radialGradient id="a" fx=".2" spreadMethod="reflect"><stop offset="50%" stop-color="rgb(1 2 3)"/></radialGradient><path fill="url(#a)" d="M0 0H90a9 9 0 01-9 90z"/>`,
	} {
		f.Add(chart(content))
	}
	f.Fuzz(func(t *testing.T, svg []byte) {
		const width = 16
		encoded, err := PNG(svg, width)
		if err != nil {
			if strings.Contains(err.Error(), "runtime error") {
				t.Fatal(err)
			}
			return
		}
		if drawn, err := png.Decode(bytes.NewReader(encoded)); err != nil || drawn.Bounds().Dx() != width {
			t.Fatalf("the picture is not a PNG %d wide (%v)", width, err)
		}
		if again, err := PNG(svg, width); err != nil || !bytes.Equal(again, encoded) {
			t.Errorf("the second picture differs (%v)", err)
		}
	})
}

// FuzzText checks that escaped text, such as a player's name, stays one run of text.
func FuzzText(f *testing.F) {
	for _, text := range []string{"Zoë", "</text><rect/>", "&amp;]]>", "\x00\ufffe\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var escaped strings.Builder
		if err := xml.EscapeText(&escaped, []byte("a"+text)); err != nil {
			t.Fatal(err)
		}
		root, err := parse([]byte("<svg><text>" + escaped.String() + "</text></svg>"))
		if err != nil || len(root.children) != 1 || len(root.children[0].children) != 1 || root.children[0].children[0].name != "" {
			t.Errorf("%q is not read as one run (%v)", text, err)
		}
	})
}

// FuzzPath checks that a path starts with a move, and reads back from its plain form.
func FuzzPath(f *testing.F) {
	for _, data := range []string{"M1-2.5.5 3h4v5z", "m1 1c1 2 3 4 5 6s1 2 3 4q1 2 3 4t5 6Zl1 1", "M0 0a5 9 30 01-9 9A1 1 0 1 0 3e1 4", "L1 1", "M1 1L2"} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		p := parsePath(data)
		if len(p) > 0 && p[0].verb != moveTo {
			t.Fatalf("%q starts with %c", data, p[0].verb)
		}
		if reach, _ := p.extent(); math.IsNaN(reach) || math.IsInf(reach, 0) {
			return // No number stands for it, and such an outline is not painted.
		}
		var plain strings.Builder
		for _, s := range p {
			plain.WriteByte(s.verb)
			for _, at := range map[byte][]point{moveTo: {s.to}, lineTo: {s.to}, curveTo: {s.c1, s.c2, s.to}}[s.verb] {
				fmt.Fprintf(&plain, " %g,%g", at.x, at.y)
			}
		}
		if again := parsePath(plain.String()); !slices.Equal(again, p) {
			t.Errorf("%q is %v, but %q is %v", data, p, plain.String(), again)
		}
	})
}

// FuzzValues checks that numbers are finite and read back, and that a transform
// of them means the same as its matrix.
func FuzzValues(f *testing.F) {
	for _, text := range []string{"1-2.5.5", "1e3,+.5E-2 7em", "50%", "1e999", "rotate(90 1 2) scale(2),skewX(9)translate(3)"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		values := numbers(text)
		if again := numbers(strings.Trim(fmt.Sprint(values), "[]")); !slices.Equal(again, values) {
			t.Errorf("%q is %v, which reads back as %v", text, values, again)
		}
		if share := fraction(text, 1); !(share >= 0 && share <= 1) {
			t.Errorf("%q is the fraction %v", text, share)
		}
		identity := matrix{A: 1, D: 1}
		m := transformed(identity, text)
		if sum := m.A + m.B + m.C + m.D + m.E + m.F; math.IsNaN(sum) || math.IsInf(sum, 0) {
			return
		}
		if again := transformed(identity, fmt.Sprintf("matrix(%g %g %g %g %g %g)", m.A, m.B, m.C, m.D, m.E, m.F)); again != m {
			t.Errorf("%q is %v, which reads back as %v", text, m, again)
		}
	})
}

// FuzzStyle checks that a style equals itself, as a key of the cache must, and
// that a colour reads back from its digits.
func FuzzStyle(f *testing.F) {
	for _, seed := range [][2]string{
		{"fill", "url('#none') #AbC"}, {"stroke", "rgba(1,50%,3/.5)"}, {"color", "Navy"}, {"fill-opacity", "120%"},
		{"font-size", "1e308em"}, {"letter-spacing", "0em"}, {"stroke-width", "2px"}, {"font-weight", "700"},
	} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, name, value string) {
		e := &element{attributes: []xml.Attr{{Name: xml.Name{Local: name}, Value: value}}, document: &document{}}
		s := initialStyle.with(e)
		if s != initialStyle.with(e) || min(s.fillOpacity, s.strokeOpacity) < 0 || max(s.fillOpacity, s.strokeOpacity) > 1 {
			t.Errorf("%s=%q gives %+v", name, value, s)
		}
		if c, ok := readColour(value); ok {
			if again, ok := readColour(fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)); !ok || again != c {
				t.Errorf("%q is %v, which reads back as %v", value, c, again)
			}
		}
	})
}
