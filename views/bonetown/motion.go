package bonetown

import (
	"fmt"

	"github.com/a-h/templ"

	town "quarterdeck/rules/bonetown"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// Times in milliseconds. A bot's next move follows soon, so they are short.
const (
	rollTime   = 520
	stepTime   = 120
	flightTime = 420
)

func (p *plan) justRolled() bool { return p.View.Last.Verb == town.Roll }

func (p *plan) justWalked() bool {
	return p.View.Last.Verb == town.Forward || p.View.Last.Verb == town.Back
}

func (p *plan) walkTime() int { return stepTime * (p.View.Last.Roll + 1) }

func (p *plan) dieMotion() templ.Attributes {
	if !p.justRolled() {
		return nil
	}
	return rolling
}

var rolling = ui.Animate(ui.Motion{Duration: rollTime, Easing: "ease-out", Frames: []ui.Keyframe{
	{"translate": "-150px -190px", "rotate": "-540deg", "scale": 1.7},
	{"translate": "-60px 0", "rotate": "-250deg", "scale": 1.2},
	{"translate": "-25px -45px", "rotate": "-100deg", "scale": 1.15},
	{"translate": "0 0", "rotate": "0deg", "scale": 1},
}})

// tumblingFaces are shown over the die's true face while it rolls.
var tumblingFaces = []int{2, 5, 3}

// faceMotion keeps the i-th tumbling face in sight, the topmost for the least time.
func faceMotion(i int) templ.Attributes {
	return ui.Animate(ui.Vanish(rollTime*(len(tumblingFaces)-i)/(len(tumblingFaces)+1), 1))
}

// afterRoll holds back what would give the roll away.
var afterRoll = ui.Animate(ui.Motion{Delay: rollTime - 80, Duration: 160, Frames: []ui.Keyframe{{"opacity": 0}, {"opacity": 1}}})

func (p *plan) tokenMotion(seat game.Seat) templ.Attributes {
	switch last := p.View.Last; {
	case last.Seat != seat:
	case p.justWalked():
		return ui.Animate(p.walk(last)...)
	case p.justRolled() && last.Outcome == town.Freed:
		return ui.Animate(ui.Glide(rollTime, flightTime, hop(graveside(seat), p.feetOf(seat), 60)...))
	case p.justRolled() && last.Outcome == town.Stuck:
		return ui.Animate(ui.Motion{Delay: rollTime - 100, Duration: 300, Frames: []ui.Keyframe{
			{"rotate": "0deg"}, {"rotate": "-12deg"}, {"rotate": "12deg"}, {"rotate": "-8deg"}, {"rotate": "0deg"},
		}})
	}
	return nil
}

// walk hops from space to space, and from a cemetery space tumbles on out of the house.
func (p *plan) walk(deed town.Deed) []ui.Motion {
	end, path := p.feetOf(deed.Seat), []ui.Point{feetOn(deed.From)}
	for _, space := range spacesFrom(deed.From, deed.To)[1:] {
		path = append(path, hop(path[len(path)-1], feetOn(space), 24)[1:]...)
	}
	if deed.Outcome != town.Buried {
		path[len(path)-1] = end
		return []ui.Motion{ui.Glide(0, p.walkTime(), path...)}
	}
	steps := ui.Glide(0, p.walkTime(), append(path, end)...)
	steps.Frames = steps.Frames[:len(path)]
	fall := ui.Glide(p.walkTime(), flightTime, hop(feetOn(deed.To), end, 70)...)
	for i, frame := range fall.Frames {
		frame["rotate"] = fmt.Sprint(180*i, "deg")
	}
	return []ui.Motion{steps, fall}
}

func hop(from, to ui.Point, rise int) []ui.Point {
	return []ui.Point{from, {X: (from.X + to.X) / 2, Y: (from.Y+to.Y)/2 - rise}, to}
}

func (p *plan) itemMotion(space town.Space) templ.Attributes {
	switch last := p.View.Last; {
	case last.PutOn != space:
	case last.Verb == town.Shift:
		return ui.Animate(ui.Glide(0, flightTime+150, hop(shelfOf(last.To), p.medalOn(space).at, 60)...))
	case last.Verb == town.Place:
		return ui.Animate(ui.Appear(0, flightTime))
	}
	return nil
}

// bonesMotion shows a token's bones afresh once it has picked one up.
func (p *plan) bonesMotion(seat game.Seat) templ.Attributes {
	if last := p.View.Last; !p.justWalked() || last.Seat != seat || last.Outcome != town.Collected {
		return nil
	}
	return ui.Animate(ui.Appear(p.walkTime(), flightTime))
}

// collectMotion keeps a bone in place until the token arrives, then lifts it away.
func (p *plan) collectMotion() templ.Attributes {
	return ui.Animate(ui.Motion{Delay: p.walkTime(), Duration: flightTime + 200, Frames: []ui.Keyframe{
		{"opacity": 1, "translate": "0 0", "scale": 1},
		{"opacity": 1, "translate": "0 -60px", "scale": 1.6},
		{"opacity": 0, "translate": "0 -110px", "scale": 0.8},
	}})
}
