package cannonfodder

import (
	"path"
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

const pinRadius = 30

var quiet = []string{"cannon-fodder.log.ends-turn"}

// The ends of the keys of lines that move a ship: to the square that they name, or short of it.
var (
	arrivals   = []string{".sets-sail", ".slips", ".shoved", ".driven-onto-rock", ".sails", ".turns-about"}
	collisions = []string{".hits-rock", ".rams", ".winds-collide"}
)

var notable = []string{
	"cannon-fodder.log.damaged", "cannon-fodder.log.barely-afloat", "cannon-fodder.log.stall-warning",
}

// trace pins a detonation on its bomb, and any other move where it left its ship.
func trace(s scene) ui.Trace {
	sheet := paper{s.View.Sea}
	place := func(square grid.Square) ui.Point {
		if square == grid.Nowhere {
			return ui.Point{}
		}
		return sheet.centre(square)
	}
	named := func(line msg.Msg) ui.Point {
		square, _ := sheet.sea.Parse(line.Argument("Square").String()) // A line may name none.
		return place(square)
	}
	arrival := func(line msg.Msg) (ui.Point, bool) {
		if slices.Contains(arrivals, path.Ext(line.Key())) {
			return named(line), true
		}
		return ui.Point{}, slices.Contains(collisions, path.Ext(line.Key()))
	}
	ships := s.Follow("Ship", arrival, func(seat game.Seat) ui.Point { return place(s.View.Ships[seat].At) })
	return func(line msg.Msg) (ui.Point, bool) {
		if strings.HasPrefix(line.Key(), "cannon-fodder.log.detonates") {
			return named(line), true
		}
		return ships(line)
	}
}
