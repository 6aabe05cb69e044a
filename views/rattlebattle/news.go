package rattlebattle

import (
	"slices"

	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

var quiet = []string{
	"rattle-battle.log.ends-turn", "rattle-battle.log.must-pass", "rattle-battle.log.readies",
	"rattle-battle.log.sights", "rattle-battle.log.docks",
}

// toldMoment is a moment, the sea that it belongs to, and its English in the log.
type toldMoment struct {
	*rb.Moment
	sea  *rb.Public
	line string
}

// story lists the moments of a table, in order. Between two adventures, the last one's come first.
func story(t *rb.Public) (told []toldMoment) {
	seas := []*rb.Public{t}
	if t.Recap != nil && !fought(t) {
		seas = []*rb.Public{recalled(t), t}
	}
	for _, sea := range seas {
		told = slices.Grow(told, len(sea.Story.Moments))
		for m := range moments(sea) {
			told = append(told, toldMoment{m, sea, lineOf(sea, m)})
		}
	}
	return told
}

// byLine finds a moment by its line in the log. A line names no die for certain, so of two that are told alike it gets the later.
func byLine(told []toldMoment, line msg.Msg) (found toldMoment, known bool) {
	if len(told) == 0 {
		return found, false
	}
	english := msg.English.Line(line)
	for _, m := range slices.Backward(told) {
		if m.line == english {
			return m, true
		}
	}
	return found, false
}

type storyKey struct{}

// retell calls each die by the number on its face, and names the cards that made a
// difference, which revision 1's log does not. The viewer's own are "your".
func retell(s scene) ui.Retelling {
	told := ui.Common(s.Frame, storyKey{}, func() []toldMoment { return story(&s.View.Public) })
	return func(line msg.Msg) (string, bool) {
		if m, found := byLine(told, line); found {
			return accountOf(s.Frame, m.sea, m.Moment), true
		}
		return "", false
	}
}

// trace pins a card's line on its target, or else on the ship that it was played on.
func trace(s scene) ui.Trace {
	p, plays := planOf(s), []toldMoment(nil)
	if p.atSea() || p.topic == aboutRecap {
		sea := p.film().table
		for m := range moments(sea) {
			if m.IsPlay() {
				plays = append(plays, toldMoment{m, sea, lineOf(sea, m)})
			}
		}
	}
	return func(line msg.Msg) (ui.Point, bool) {
		switch m, found := byLine(plays, line); {
		case !found:
			return ui.Point{}, false
		case m.Target != rb.NoDie:
			return point(p.film().place(m.Target)), true
		default:
			return point(p.film().place(m.By)), true
		}
	}
}

// pins also show on the last Battle's sea, which is the only whole view of a turn that ended in one.
func pins(p *plan) templ.Component {
	const radius = 7
	frame := *p.Frame
	if p.topic == aboutRecap {
		frame.Pick = ""
	}
	return ui.Pins(&frame, radius)
}
