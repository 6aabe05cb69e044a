package blackbones

import (
	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// The chart's units, which its symbol in art.svg shares.
const (
	cell   = 100
	margin = 30
	side   = int(bones.Sea)*cell + 2*margin
)

func centre(square grid.Square) ui.Point {
	return ui.Point{X: margin + square.File()*cell + cell/2, Y: side - margin - square.Rank()*cell - cell/2}
}

func centres(squares []grid.Square) []ui.Point {
	points := make([]ui.Point, len(squares))
	for i, square := range squares {
		points[i] = centre(square)
	}
	return points
}

func boxOn(square grid.Square, size int) ui.Box { return ui.Around(centre(square), size) }

// readingOrder lists the squares as they lie on the page, from a6 to f1.
var readingOrder = func() (squares []grid.Square) {
	for rank := int(bones.Sea) - 1; rank >= 0; rank-- {
		for file := range int(bones.Sea) {
			squares = append(squares, grid.At(file, rank))
		}
	}
	return squares
}()

// facing mirrors a piece in the east, so that ships look to the open sea.
func facing(square grid.Square) string {
	if square.File() < int(bones.Sea)/2 {
		return ui.At(centre(square))
	}
	return ui.At(centre(square)) + " scale(-1 1)"
}

// line is the path of a sail or a shot.
type line struct {
	points []ui.Point
	laser  bool
}

func (l line) drawn() bool { return len(l.points) > 1 }

func (l line) end() ui.Point { return l.points[len(l.points)-1] }

func (l line) String() string { return ui.Points(l.points) }

// flightLine follows a shot's route. A lost shot flies on to its last square's rim.
func flightLine(move bones.Move, route []grid.Square, lost bool) line {
	l := line{points: centres(route), laser: move.Shot.Laser}
	if lost {
		heading := move.Shot.Aim
		for _, bend := range move.Shot.Bends() {
			heading = bend.Heading
		}
		files, ranks := heading.Delta()
		l.points = append(l.points, ui.Point{X: l.end().X + files*cell/2, Y: l.end().Y - ranks*cell/2})
	}
	return l
}

func attackLine(attack bones.Attack) line {
	return line{points: centres(attack.Route), laser: attack.Weapon == bones.ByLaser}
}
