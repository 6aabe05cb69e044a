package cannonfodder

import (
	"fmt"
	"strconv"

	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// The chart's units.
const (
	cell   = 100
	margin = 46
	// thumb is 44 px when the larger sea is shown on a small phone.
	thumb = 172
)

// paper turns squares into places on the chart.
type paper struct{ sea grid.Board }

func (p paper) water() int { return int(p.sea) * cell }

func (p paper) side() int { return p.water() + 2*margin }

func (p paper) viewBox() string { return fmt.Sprintf("0 0 %d %d", p.side(), p.side()) }

func (p paper) centre(square grid.Square) ui.Point {
	return ui.Point{X: margin + square.File()*cell + cell/2, Y: p.side() - margin - square.Rank()*cell - cell/2}
}

func (p paper) box(square grid.Square, size int) ui.Box { return ui.Around(p.centre(square), size) }

// pose is the transform for a piece that is drawn about the origin, facing north.
func (p paper) pose(square grid.Square, facing grid.Direction) string {
	return ui.At(p.centre(square)) + " rotate(" + strconv.Itoa(facing.Degrees()) + ")"
}

// span is the box round some squares, each taken as size wide.
func (p paper) span(size int, squares ...grid.Square) ui.Box {
	low := p.centre(squares[0])
	high := low
	for _, square := range squares {
		at := p.centre(square)
		low, high = ui.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, ui.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	return ui.Box{X: low.X - size/2, Y: low.Y - size/2, W: high.X - low.X + size, H: high.Y - low.Y + size}
}

// inside moves a point so that a thing of this size round it stays on the chart.
func (p paper) inside(at ui.Point, size int) ui.Point {
	return ui.Point{X: min(max(at.X, size/2), p.side()-size/2), Y: min(max(at.Y, size/2), p.side()-size/2)}
}

func (p paper) gridLines() (path string) {
	for at := margin + cell; at < margin+p.water(); at += cell {
		path += fmt.Sprintf("M%d %dv%dM%d %dh%d", at, margin, p.water(), margin, at, p.water())
	}
	return path
}

func (p paper) line(from, to ui.Point) string {
	return fmt.Sprintf("M%d %dL%d %d", from.X, from.Y, to.X, to.Y)
}

func towards(from ui.Point, way grid.Direction, units int) ui.Point {
	files, ranks := way.Delta()
	return ui.Point{X: from.X + files*units, Y: from.Y - ranks*units}
}

func middle(box ui.Box) ui.Point { return ui.Point{X: box.X + box.W/2, Y: box.Y + box.H/2} }

func northSouth(way grid.Direction) bool { return way == grid.North || way == grid.South }
