package skyrose

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// The chart's own units.
const (
	hexWidth  = 60
	rowHeight = 52
	mapWidth  = 1608
	mapHeight = 1474

	ink     = "#2b1d16"
	seaBlue = "#1f618c"
	gold    = "#ffd95e"
	warRed  = "#ff4a3a"
)

func centre(h sky.Hex) ui.Point {
	return ui.Point{X: mapWidth/2 + h.X()*hexWidth/2, Y: mapHeight/2 + h.Y()*rowHeight}
}

func shifted(p ui.Point, x, y int) ui.Point { return ui.Point{X: p.X + x, Y: p.Y + y} }

func hexBox(at ui.Point) ui.Box {
	return ui.Box{X: at.X - hexWidth/2, Y: at.Y - rowHeight/2, W: hexWidth, H: rowHeight}
}

// outlines is the path round each of the spaces.
func outlines(spaces []sky.Hex) string {
	var path strings.Builder
	for _, h := range spaces {
		at := centre(h)
		path.WriteString("M" + strconv.Itoa(at.X) + " " + strconv.Itoa(at.Y-35) + "l30 18v34l-30 18-30-18v-34z")
	}
	return path.String()
}

func polyline(path []sky.Hex) string {
	points := make([]ui.Point, len(path))
	for i, h := range path {
		points[i] = centre(h)
	}
	return ui.Points(points)
}

// signRing is the radius of the ring round a signposted place.
const signRing = 78

// signFor is the board that holds a place's words: above its ring, or below at the top of the map.
func signFor(at ui.Point, words string) ui.Box {
	sign := ui.Box{W: 36*utf8.RuneCountInString(words) + 70, H: 108}
	sign.X, sign.Y = min(max(at.X-sign.W/2, 8), mapWidth-sign.W-8), at.Y-signRing-sign.H
	if at.Y < mapHeight/4 {
		sign.Y = at.Y + signRing
	}
	return sign
}

// arrow is a path from one signposted place to another, or "" if they are too close to need one.
func arrow(from, to ui.Point) string {
	const gap, barb = signRing + 35, 40
	x, y := float64(to.X-from.X), float64(to.Y-from.Y)
	length := math.Hypot(x, y)
	if length < 3*gap {
		return ""
	}
	point := func(along, across float64) string {
		return fmt.Sprintf("%d %d", from.X+int((x*along-y*across)/length), from.Y+int((y*along+x*across)/length))
	}
	tip := length - gap
	return "M" + point(gap, 0) + "L" + point(tip, 0) + "M" + point(tip-barb, barb) + "L" + point(tip, 0) + " " + point(tip-barb, -barb)
}

// standing is where a piece is drawn. Those on a home island stand round its
// castle, and any beyond the sixth squeeze in between.
func standing(v *sky.View, seat game.Seat, piece sky.Piece) ui.Point {
	at := v.Players[seat].Place(piece)
	if at.Terrain() != sky.HomeIsland {
		return centre(at)
	}
	place := 0
	for other := range seat + 1 {
		for neighbour := range v.Players[other].Pieces.At(at).All() {
			if other < seat || neighbour < piece {
				place++
			}
		}
	}
	shore := slices.Clone(at.Neighbours())
	slices.SortStableFunc(shore, func(a, b sky.Hex) int { return a.Distance(sky.Castle) - b.Distance(sky.Castle) })
	return shifted(centre(shore[place%len(shore)]), place/len(shore)*18, place/len(shore)*14)
}

// charmPlace is where a picture of the whole map shows a player's lasting
// effects: in a row from their home along the edge of the map.
func charmPlace(home sky.Hex, i int) ui.Point {
	at, middle := centre(home), centre(sky.Castle)
	x, y := 150+76*i, 55
	// At the top the row clears the harbour, and the round that is written along the edge.
	if at.Y < middle.Y {
		x, y = x+30, 45
	}
	if at.X > middle.X {
		x = -x
	}
	return shifted(at, x, y)
}
