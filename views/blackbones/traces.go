package blackbones

import (
	"slices"

	"github.com/a-h/templ"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// How long things take, in milliseconds.
const (
	sailTime   = 450
	flipTime   = 160
	showTime   = 650
	flightTime = 500
	blastTime  = 600
)

// traces are the deeds that stay marked: the latest turn's, unless it ended in a reset.
func traces(v *bones.View) []bones.Deed {
	if latest(v).Reset {
		return nil
	}
	return v.Last
}

// latest is the deed to animate, or the zero Deed before any.
func latest(v *bones.View) bones.Deed {
	if len(v.Last) == 0 {
		return bones.Deed{}
	}
	return v.Last[len(v.Last)-1]
}

func isSail(deed bones.Deed) bool { return deed.Move.Verb == bones.Sail }

// shotLine is the flight of a deed's shot or Rebound, if it has one.
func shotLine(deed bones.Deed) line {
	if isSail(deed) {
		return line{}
	}
	return flightLine(deed.Move, deed.Route, missed(deed) || deed.Move.Shot.Laser && !returned(deed))
}

func missed(deed bones.Deed) bool {
	return deed.Move.Verb == bones.Fire && len(deed.Struck) == 0 && deed.Rock == grid.Nowhere && !returned(deed)
}

func returned(deed bones.Deed) bool {
	return len(deed.Route) > 1 && deed.Route[0] == deed.Route[len(deed.Route)-1]
}

// impactTime is when a deed's blow lands.
func impactTime(deed bones.Deed) int {
	if len(deed.Route) == 0 {
		return 0
	}
	return flightTime
}

// wrecks lists where a deed sank ships: it did damage there, and none lies there now.
func wrecks(v *bones.View, deed bones.Deed) []grid.Square {
	if len(v.Sunk) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(deed.Damaged), func(square grid.Square) bool {
		_, occupied := shipOn(v, square)
		return occupied || sailedFrom(v, square)
	})
}

func sailedFrom(v *bones.View, square grid.Square) bool {
	return slices.ContainsFunc(v.Last, func(deed bones.Deed) bool { return isSail(deed) && deed.Route[0] == square })
}

func shipOn(v *bones.View, square grid.Square) (game.Seat, bool) {
	seat := slices.IndexFunc(v.Ships, func(ship bones.ShipView) bool { return ship.At == square })
	return game.Seat(seat), seat >= 0
}

// threatened lists the ships that have yet to answer the attack.
func threatened(v *bones.View) (squares []grid.Square) {
	for _, victim := range v.Attack.Victims {
		if at := v.Ships[victim].At; at != grid.Nowhere {
			squares = append(squares, at)
		}
	}
	return squares
}

func shipMotion(v *bones.View, seat game.Seat) templ.Attributes {
	switch deed := latest(v); {
	case deed.Reset:
		return ui.Animate(ui.Appear(0, sailTime))
	case isSail(deed) && deed.Seat == seat:
		return ui.Animate(ui.Glide(0, sailTime, centres(deed.Route)...))
	case slices.Contains(deed.Damaged, v.Ships[seat].At):
		shudder := []ui.Keyframe{{"rotate": "0deg"}, {"rotate": "-12deg"}, {"rotate": "9deg"}, {"rotate": "-5deg"}, {"rotate": "0deg"}}
		return ui.Animate(ui.Motion{Delay: impactTime(deed), Duration: blastTime, Frames: shudder})
	}
	return nil
}

// foundMotion holds back what the seat's ship has just found until its tile is shown.
func foundMotion(v *bones.View, seat game.Seat, tile bones.Tile) templ.Attributes {
	if deed := latest(v); deed.Seat == seat && deed.Tile == tile {
		return ui.Animate(ui.Appear(sailTime+showTime, 2*flipTime))
	}
	return nil
}

func tilesMotion(v *bones.View) templ.Attributes {
	if latest(v).Reset {
		return ui.Animate(ui.Appear(0, sailTime))
	}
	return nil
}

// A turned tile's back folds away as the ship arrives, and its face unfolds.
var (
	foldAway = ui.Animate(ui.Motion{Delay: sailTime - flipTime, Duration: flipTime, Frames: []ui.Keyframe{
		{"opacity": 1, "scale": "1 1"}, {"opacity": 1, "scale": "0 1.2"},
	}})
	unfold = ui.Animate(ui.Motion{Delay: sailTime, Duration: flipTime + showTime, Frames: []ui.Keyframe{
		{"opacity": 1, "scale": "0 1"}, {"opacity": 1, "scale": "1 1", "offset": 0.17},
		{"opacity": 1, "scale": "1 1", "offset": 0.8}, {"opacity": 0, "scale": "0.5 0.5"},
	}})
)
