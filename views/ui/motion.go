package ui

import (
	"slices"
	"strconv"
	"sync"

	"github.com/a-h/templ"

	"quarterdeck/internal/memo"
	out "quarterdeck/rules/jsonout"
)

// Keyframe holds CSS properties, as the Web Animations API takes them.
type Keyframe map[string]any

// Motion is an animation that an element plays once, when a new move arrives.
// The element is drawn as it ends up, so the board is right without scripts and
// with reduced motion. Until Delay has passed it holds its first keyframe.
type Motion struct {
	// Delay and Duration are in milliseconds.
	Delay    int        `json:"delay,omitempty"`
	Duration int        `json:"duration"`
	Easing   string     `json:"easing,omitempty"`
	Frames   []Keyframe `json:"frames"`
}

// Point is a place in a chart's own units.
type Point struct{ X, Y int }

// Animate gives the attributes that make an element play motions. Spread them
// on a <g> with no transform of its own, which turns and scales about its centre.
func Animate(motions ...Motion) templ.Attributes {
	if len(motions) == 0 {
		return nil
	}
	scratch := motionScratch.Get().(*[]byte)
	defer motionScratch.Put(scratch)
	*scratch = out.List((*scratch)[:0], "", motions, appendMotion)
	return templ.Attributes{"data-motion": string(*scratch)}
}

var motionScratch = sync.Pool{New: func() any { return new([]byte) }}

// KeepMotion gives Animate's attributes for a motion that depends only on a value, such as its delay. They must not be changed.
func KeepMotion[K comparable](motion func(K) Motion) func(K) templ.Attributes {
	kept, animate := memo.NewCache[K, templ.Attributes](512), func(of K) templ.Attributes { return Animate(motion(of)) }
	return func(of K) templ.Attributes { return kept.Get(of, animate) }
}

// appendMotion writes what encoding/json would, in a fifth of the time.
func appendMotion(b []byte, before string, m Motion) []byte {
	b = append(append(b, before...), '{')
	if m.Delay != 0 {
		b = append(out.Int(b, `"delay":`, m.Delay), ',')
	}
	if b = out.Int(b, `"duration":`, m.Duration); m.Easing != "" {
		b = out.Text(b, `,"easing":`, m.Easing)
	}
	return append(out.List(b, `,"frames":`, m.Frames, appendKeyframe), '}')
}

func appendKeyframe(b []byte, before string, frame Keyframe) []byte {
	names := make([]string, 0, 8)
	for name := range frame {
		names = append(names, name)
	}
	slices.Sort(names)
	b = append(append(b, before...), '{')
	for i, name := range names {
		if i > 0 {
			b = append(b, ',')
		}
		switch b = out.Text(b, "", name); value := frame[name].(type) {
		case string:
			b = out.Text(b, ":", value)
		case int:
			b = out.Int(b, ":", value)
		case float64:
			b = strconv.AppendFloat(append(b, ':'), value, 'f', -1, 64)
		default:
			b = out.Value(b, ":", value)
		}
	}
	return append(b, '}')
}

// Glide travels through the points to the last, where the element is drawn.
func Glide(delay, duration int, path ...Point) Motion {
	return Motion{Delay: delay, Duration: duration, Easing: "ease-in-out", Frames: along(path)}
}

// Fly is Glide for a missile: an element with opacity="0" is seen only on its way.
func Fly(delay, duration int, path ...Point) Motion {
	frames := along(path)
	for _, frame := range frames {
		frame["opacity"] = 1
	}
	unseen := Keyframe{"translate": frames[0]["translate"], "opacity": 0, "offset": 0}
	frames[0]["offset"] = 0.001
	return Motion{Delay: delay, Duration: duration, Frames: append([]Keyframe{unseen}, frames...)}
}

// Appear pops an element into view.
func Appear(delay, duration int) Motion {
	return Motion{Delay: delay, Duration: duration, Easing: "ease-out", Frames: []Keyframe{{"opacity": 0, "scale": 0.4}, {"scale": 1}}}
}

// Vanish shows an element with opacity="0" until the delay, then fades it.
func Vanish(delay, duration int) Motion {
	return Motion{Delay: delay, Duration: duration, Easing: "ease-in", Frames: []Keyframe{{"opacity": 1, "scale": 1}, {"opacity": 0, "scale": 0.6}}}
}

// Burst flashes an element with opacity="0": a blast, a splash.
func Burst(delay, duration int) Motion {
	return Motion{Delay: delay, Duration: duration, Easing: "ease-out", Frames: []Keyframe{
		{"opacity": 0, "scale": 0.2}, {"opacity": 1, "scale": 1, "offset": 0.3}, {"opacity": 0, "scale": 1.4},
	}}
}

func along(path []Point) []Keyframe {
	end := path[len(path)-1]
	frames := make([]Keyframe, len(path))
	for i, point := range path {
		frames[i] = Keyframe{"translate": pair("", point.X-end.X, "px ", point.Y-end.Y, "px")}
	}
	return frames
}

// At is the transform that puts an element's origin at a point.
func At(p Point) string { return pair("translate(", p.X, " ", p.Y, ")") }

// Points is the text of a polyline's points.
func Points(points []Point) string {
	text := make([]byte, 0, 128)
	for _, point := range points {
		text = append(out.Int(out.Int(text, "", point.X), ",", point.Y), ' ')
	}
	return string(text)
}

func pair(before string, x int, between string, y int, after string) string {
	return string(append(out.Int(out.Int(make([]byte, 0, 64), before, x), between, y), after...))
}
