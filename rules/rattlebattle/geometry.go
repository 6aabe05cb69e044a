package rattlebattle

import (
	"math/bits"
	"math/rand/v2"

	"quarterdeck/internal/msg"
)

// The Sea Box, in its own units. Ranges are measured from edge to edge.
const (
	BoxSize    = 280
	DieSize    = 13
	ShortRange = 40
	LongRange  = 80
	// Touching is the widest gap between two things that touch.
	Touching = 1
	// RammingRange is the widest gap from which a ship rams the Kraken.
	RammingRange = Touching + 1
	// Margin is the nearest that a die's centre comes to a wall.
	Margin = 7
	// AimScatter is the standard deviation of an aimed throw.
	AimScatter = 25

	dropScatter = 65
	boxScatter  = 30
	anyRange    = 2 * BoxSize
	// facingStep is the angle between two facings, in degrees.
	facingStep = 15
)

// Point is a place in the box: X runs east and Y south from the north-west corner.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Centre is the cross in the middle of the box.
var Centre = Point{BoxSize / 2, BoxSize / 2}

// Plus adds two points.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus is the way from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

func (p Point) dot(q Point) int   { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) int { return p.X*q.Y - p.Y*q.X }

// apart is the squared distance, which is exact.
func (p Point) apart(q Point) int { return p.Minus(q).dot(p.Minus(q)) }

func (p Point) within(q Point, distance int) bool { return p.apart(q) <= distance*distance }

// Distance is rounded up, so that it is at most a range exactly when in range.
func (p Point) Distance(q Point) int {
	if p == q {
		return 0
	}
	return isqrt(p.apart(q)-1) + 1
}

// Scaled has p's direction and at most the given length.
func (p Point) Scaled(length int) Point {
	if p == (Point{}) {
		return p
	}
	precision := 1 << 10
	// A de Gauss tangent is so long that it needs no more digits, and would overflow.
	if max(p.X, -p.X, p.Y, -p.Y) > 1<<20 {
		precision = 1
	}
	own := isqrt(p.dot(p)*precision*precision-1) + 1
	return Point{p.X * length * precision / own, p.Y * length * precision / own}
}

func (p Point) inBox() bool { return min(p.X, p.Y) >= 0 && max(p.X, p.Y) <= BoxSize }

// passes reports whether the segment from a to b comes closer to p than distance.
func (p Point) passes(a, b Point, distance int) bool {
	way, offset := b.Minus(a), p.Minus(a)
	switch along := offset.dot(way); {
	case along <= 0:
		return p.apart(a) < distance*distance
	case along >= way.dot(way):
		return p.apart(b) < distance*distance
	}
	return way.cross(offset)*way.cross(offset) < distance*distance*way.dot(way)
}

func isqrt(n int) int {
	if n <= 0 {
		return 0
	}
	root := 1 << ((bits.Len(uint(n)) + 1) / 2)
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// sines holds a thousand times the sine of each facing up to a right angle.
var sines = [...]int{0, 259, 500, 707, 866, 966, 1000}

// Heading is a long vector along a facing, in degrees clockwise from north.
func Heading(facing int) Point {
	step := facing % 90 / facingStep
	way := Point{sines[step], -sines[len(sines)-1-step]}
	for range facing / 90 {
		way = Point{-way.Y, way.X}
	}
	return way
}

var compass = [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

// Direction names the nearest of the eight compass points from p to q.
func (p Point) Direction(q Point) msg.Msg {
	if p == q {
		return msg.New("rattle-battle.direction.nowhere")
	}
	best := 0
	for point := range compass {
		if Heading(45*point).dot(q.Minus(p)) > Heading(45*best).dot(q.Minus(p)) {
			best = point
		}
	}
	return msg.New("rattle-battle.direction." + compass[best])
}

func anyFacing(rng *rand.Rand) int { return rng.IntN(360/facingStep) * facingStep }

// scattered draws a point round a centre. The sum of eight random bytes is close
// to a normal distribution and, unlike a float, the same on every processor.
func scattered(rng *rand.Rand, centre Point, deviation int) Point {
	const meanOfSum, deviationOfSum = 1020, 209
	offset := func() int {
		sum := 0
		for draw := rng.Uint64(); draw > 0; draw >>= 8 {
			sum += int(draw & 0xff)
		}
		return (sum - meanOfSum) * deviation / deviationOfSum
	}
	return centre.Plus(Point{offset(), offset()})
}
