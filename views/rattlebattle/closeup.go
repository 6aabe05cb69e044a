package rattlebattle

import (
	"slices"
	"strconv"

	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// closeUp frames a moment in which a ship was struck: its dice as they lay, lit on a darkened sea.
type closeUp struct {
	rb.Moment
	// source is where the blow came from, if anywhere.
	source rb.Point
	// start and length place it in a film. A still has no length.
	start, length int
}

func (f *footage) closeUp(m rb.Moment) closeUp {
	c := closeUp{Moment: m, source: f.placeAt(m.By, m.From)}
	c.Dice = slices.Clone(m.Dice)
	for i, shown := range c.Dice {
		c.Dice[i].Point = f.placeAt(shown.Die, shown.Point)
	}
	if m.Target == rb.Kraken {
		c.source = rb.Centre
	}
	return c
}

func (c *closeUp) impact() int { return c.start + c.length*2/5 }

// struck lists the dice that the blow reached.
func (c *closeUp) struck() []rb.Showing {
	return slices.DeleteFunc(slices.Clone(c.Dice), func(shown rb.Showing) bool { return shown.Point == c.source })
}

// cardsOf lists the cards that decided a moment. A plain Cannon or Sail needs no naming.
func cardsOf(m *rb.Moment) []rb.Card {
	cards := slices.Clone(m.Cards)
	if m.Card != rb.NoCard && !m.Card.IsPart() {
		cards = append(cards, m.Card)
	}
	if len(m.Saved) > 0 {
		cards = append(cards, rb.Armor)
	}
	return cards
}

// view is a square of the sea, enlarged to fill the box.
type view struct {
	corner rb.Point
	side   int
}

var wholeSea = view{side: rb.BoxSize}

// view is the smallest that holds the whole moment, with some sea around it.
func (c *closeUp) view() view {
	const border, closest = 36, 130
	points := make([]rb.Point, 0, 8)
	if c.source != (rb.Point{}) {
		points = append(points, c.source)
	}
	for _, shown := range c.Dice {
		points = append(points, shown.Point)
	}
	low, high := rb.Point{X: rb.BoxSize, Y: rb.BoxSize}, rb.Point{}
	for _, p := range points {
		low, high = rb.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, rb.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	side := min(max(high.X-low.X+2*border, high.Y-low.Y+2*border, closest), rb.BoxSize)
	corner := func(low, high int) int { return min(max((low+high-side)/2, 0), rb.BoxSize-side) }
	return view{rb.Point{X: corner(low.X, high.X), Y: corner(low.Y, high.Y)}, side}
}

// transform suits an attribute, and with the unit "px" a keyframe.
func (v view) transform(unit string) string {
	scale := float64(rb.BoxSize*100/v.side+min(rb.BoxSize-v.side, 1)) / 100
	return "scale(" + strconv.FormatFloat(scale, 'f', 2, 64) + ") translate(" + strconv.Itoa(-v.corner.X) + unit + "," + strconv.Itoa(-v.corner.Y) + unit + ")"
}

var drawnBack = wholeSea.transform("px")

// pans move in on each close-up in turn, and draw back wherever the whole sea is needed.
func (f *footage) pans() []ui.Motion {
	const pan = 350
	if len(f.closeUps) == 0 {
		return nil
	}
	total := f.length + pan
	frames := append(make([]ui.Keyframe, 0, 4*len(f.closeUps)+3), ui.Keyframe{"transform": drawnBack})
	at := func(moment int, transform string) {
		frames = append(frames, ui.Keyframe{"transform": transform, "offset": float64(moment*1000/total) / 1000})
	}
	free := 0
	for i := range f.closeUps {
		c := &f.closeUps[i]
		if c.start > free {
			if free > 0 {
				at(min(free+pan, c.start), drawnBack)
			}
			at(c.start, drawnBack)
		}
		free = c.start + c.length
		near := c.view().transform("px")
		at(c.start+min(pan, c.length), near)
		at(free, near)
	}
	at(free+pan, drawnBack)
	at(total, drawnBack)
	return []ui.Motion{{Duration: total, Frames: frames}}
}
