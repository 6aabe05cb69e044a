package cannonfodder

import (
	"fmt"

	"github.com/a-h/templ"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// Times in milliseconds. Every blow lands at struck, whatever deals it.
const (
	struck  = 520
	settled = 900
)

// shipMotion sails a ship to where it was stopped, lets it strike, and then has
// it pushed or turned to where it is drawn.
func (pic *picture) shipMotion(seat game.Seat) templ.Attributes {
	d := pic.latest()
	before, after := d.Before[seat], d.After[seat]
	_, strikes := pic.impact(d, seat)
	switch {
	case before.At == grid.Nowhere && after.At != grid.Nowhere:
		return ui.Animate(ui.Appear(0, struck))
	case !moved(d, seat) && !strikes && d.Damage(seat) > 0:
		return ui.Animate(ui.Motion{Delay: struck, Duration: 400, Frames: []ui.Keyframe{{"rotate": "0deg"}, {"rotate": "10deg"}, {"rotate": "-7deg"}, {"rotate": "0deg"}}})
	case !moved(d, seat) && !strikes:
		return nil
	}
	end, landfall := pic.centre(after.At), pic.centre(d.Landfall(seat))
	turn := (before.Facing.Degrees()-after.Facing.Degrees()+540)%360 - 180
	frame := func(at ui.Point, degrees int) ui.Keyframe {
		return ui.Keyframe{"translate": fmt.Sprintf("%dpx %dpx", at.X-end.X, at.Y-end.Y), "rotate": fmt.Sprint(degrees, "deg"), "easing": "ease-in-out"}
	}
	frames := []ui.Keyframe{frame(pic.centre(before.At), turn), frame(end, 0)}
	if _, rammed := d.Rammer(); rammed || d.Voyages[seat].Stop != "" {
		if strikes {
			landfall = towards(landfall, before.Facing, 26)
		}
		blow := frame(landfall, turn)
		blow["offset"] = float64(struck*100/settled) / 100
		frames = []ui.Keyframe{frames[0], blow, frames[1]}
	}
	return ui.Animate(ui.Motion{Duration: settled, Frames: frames})
}

// when gives the motion only if the condition holds.
func when(condition bool, motion ui.Motion) templ.Attributes {
	if !condition {
		return nil
	}
	return ui.Animate(motion)
}

// fadeIn holds back a mark until the move that leaves it has been seen.
func fadeIn(delay int) ui.Motion {
	return ui.Motion{Delay: delay, Duration: 300, Frames: []ui.Keyframe{{"opacity": 0}, {"opacity": 1}}}
}

// arcsMotion hides the arcs while the ship that they belong to may be moving.
func (pic *picture) arcsMotion() templ.Attributes {
	return when(moved(pic.latest(), 0) || moved(pic.latest(), 1), fadeIn(settled-200))
}

func (pic *picture) justDropped(bomb fodder.Bomb) bool {
	d := pic.latest()
	return d.Move.Card == fodder.BarrelBomb && bomb.At == pic.plot.Astern(d.Seat)
}

func ballSymbol(d *fodder.Deed) string {
	if d.Before[d.Seat].Load == fodder.Chainshot {
		return art.Symbol("chain")
	}
	return art.Symbol("ball")
}
