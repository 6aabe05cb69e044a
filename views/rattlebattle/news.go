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

// toldMoment is a moment with its account.
type toldMoment struct {
	*rb.Moment
	account
}

// story lists the moments of some seas, in order.
func story(f *ui.Frame, seas ...*rb.Public) (told []toldMoment) {
	for _, t := range seas {
		told = slices.Grow(told, len(t.Story.Moments))
		for _, moments := range [][]rb.Moment{unstoried(t), t.Story.Moments} {
			for i := range moments {
				told = append(told, toldMoment{&moments[i], accountOf(f, t, &moments[i])})
			}
		}
	}
	return told
}

// byLine finds a moment by its line in the log. A line names no die for certain, so of two that are told alike it gets the later.
func byLine(told []toldMoment, line msg.Msg) (found toldMoment, known bool) {
	if len(told) == 0 {
		return found, false
	}
	english := line.String()
	for _, m := range slices.Backward(told) {
		if m.line == english {
			return m, true
		}
	}
	return found, false
}

// retell calls each die by the number on its face, and names the cards that made a
// difference, which revision 1's log does not. The viewer's own are "your".
func retell(s scene) ui.Retelling {
	seas := []*rb.Public{&s.View.Public}
	if t := seas[0]; t.Recap != nil && !fought(t) {
		seas = []*rb.Public{recalled(t), t}
	}
	told := story(s.Frame, seas...)
	return func(line msg.Msg) (msg.Msg, bool) {
		m, found := byLine(told, line)
		return m.says, found
	}
}

// trace pins a card's line on its target, or else on the ship that it was played on.
func trace(s scene) ui.Trace {
	p, plays := planOf(s), []toldMoment(nil)
	if p.atSea() || p.topic == aboutRecap {
		plays = slices.DeleteFunc(story(s.Frame, p.film().table), func(m toldMoment) bool { return !m.IsPlay() })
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
