package grid

import (
	"cmp"
	"slices"

	"quarterdeck/internal/msg"
)

// Direction is a point of the compass. Its zero value is none, and is written "".
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota + 1
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

var (
	// Compass holds all eight directions, clockwise from north.
	Compass = [...]Direction{North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest}
	// Cardinals holds the four directions that are not diagonal.
	Cardinals = [...]Direction{North, East, South, West}

	directionNames = []string{"", "n", "ne", "e", "se", "s", "sw", "w", "nw"}
	directionSteps = [...][2]int{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}
)

// ParseDirection reads a direction's notation.
func ParseDirection(name string) (Direction, error) {
	if i := slices.Index(directionNames, name); i > 0 {
		return Direction(i), nil
	}
	return 0, msg.Error("grid.not-a-direction", "Word", msg.Quote(name, 20), "Directions", msg.Or(directionNames[North:]))
}

// Line gives the direction from one square to another, if they differ and share
// a file, a rank or a diagonal.
func Line(from, to Square) (Direction, bool) {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	if from == to || (files != 0 && ranks != 0 && files != ranks && files != -ranks) {
		return 0, false
	}
	return Direction(slices.Index(directionSteps[:], [2]int{cmp.Compare(files, 0), cmp.Compare(ranks, 0)})), true
}

// String is the notation: "ne".
func (d Direction) String() string { return directionNames[d] }

// Message is the direction in a sentence: "north-east".
func (d Direction) Message() msg.Msg {
	if d == 0 {
		return msg.Msg{}
	}
	return msg.New("grid.direction." + d.String())
}

// Delta is one step, in files to the east and ranks to the north.
func (d Direction) Delta() (files, ranks int) { return directionSteps[d][0], directionSteps[d][1] }

// Degrees is the bearing, clockwise from north.
func (d Direction) Degrees() int { return 45 * int(d-North) }

// Diagonal reports whether a step changes both file and rank.
func (d Direction) Diagonal() bool { return d%2 == 0 }

// Turn rotates clockwise by eighths of a circle.
func (d Direction) Turn(eighths int) Direction { return North + Direction((int(d-North)+eighths)&7) }

// Left is a right angle anticlockwise.
func (d Direction) Left() Direction { return d.Turn(-2) }

// Right is a right angle clockwise.
func (d Direction) Right() Direction { return d.Turn(2) }

// Opposite is the way back.
func (d Direction) Opposite() Direction { return d.Turn(4) }

// MarshalText writes the notation.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (d *Direction) UnmarshalText(text []byte) (err error) {
	*d = 0
	if len(text) > 0 {
		*d, err = ParseDirection(string(text))
	}
	return err
}
