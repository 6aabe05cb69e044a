package bonetown

import (
	"fmt"
	"strings"

	town "quarterdeck/rules/bonetown"
	"quarterdeck/views/ui"
)

// The chart's measures, which follow the house in art.svg. The path winds up
// five floors, each of which ends in a staircase.
const (
	width, height  = 720, 820
	groundLine     = 700
	floorHeight    = 120
	spaceWidth     = 96
	stairWidth     = 64
	wall           = 40
	spacesPerFloor = 2 * town.SpacesPerRoom
)

var (
	enterBox    = ui.Box{X: 10, Y: groundLine + 2, W: 214, H: height - groundLine - 4}
	dieBox      = ui.Box{X: 244, Y: groundLine + 8, W: 104, H: 104}
	cemeteryBox = ui.Box{X: 356, Y: groundLine + 2, W: 356, H: height - groundLine - 4}
)

func floorOf(space town.Space) int { return int(space-1) / spacesPerFloor }

// inward is an x measured from the wall at which a floor's path begins.
func inward(floor, x int) int {
	if floor%2 == 1 {
		return width - wall - x
	}
	return wall + x
}

func boxOf(space town.Space) ui.Box {
	if space == town.Enter {
		return enterBox
	}
	floor := floorOf(space)
	middle := inward(floor, int(space-1)%spacesPerFloor*spaceWidth+spaceWidth/2)
	return ui.Box{X: middle - spaceWidth/2, Y: groundLine - (floor+1)*floorHeight, W: spaceWidth, H: floorHeight}
}

func middleOf(box ui.Box) ui.Point { return ui.Point{X: box.X + box.W/2, Y: box.Y + box.H/2} }

func moved(p ui.Point, x, y int) ui.Point { return ui.Point{X: p.X + x, Y: p.Y + y} }

// tileOf is the middle of the numbered tile on the floor.
func tileOf(space town.Space) ui.Point { return moved(middleOf(boxOf(space)), 0, 41) }

// feetOn is where a token stands alone, and shelfOf where an item floats alone.
func feetOn(space town.Space) ui.Point  { return moved(tileOf(space), 0, -19) }
func shelfOf(space town.Space) ui.Point { return moved(tileOf(space), 0, -55) }

// spacesFrom lists the spaces of a walk, both ends included.
func spacesFrom(from, to town.Space) []town.Space {
	spaces := []town.Space{from}
	for from != to {
		from += max(-1, min(to-from, 1))
		spaces = append(spaces, from)
	}
	return spaces
}

var wholePath = spacesFrom(town.Enter, town.LastSpace)

// trail gives the points of a line along the floors and up the stairs.
func trail(from, to town.Space) string {
	var points []string
	add := func(x, y int) { points = append(points, fmt.Sprint(x, ",", y)) }
	first, last := min(from, to), max(from, to)
	for _, space := range spacesFrom(first, last) {
		tile, next := tileOf(space), tileOf(min(space+1, last))
		if space == first || space == last || space%spacesPerFloor <= 1 {
			add(tile.X, tile.Y)
		}
		if next.Y != tile.Y {
			stairs := next.X
			if space != town.Enter {
				stairs = inward(floorOf(space), spacesPerFloor*spaceWidth+stairWidth/2)
			}
			add(stairs, tile.Y)
			add(stairs, next.Y)
		}
	}
	return strings.Join(points, " ")
}
