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

// byLine finds a sea's moments by their lines in the log. A line names no die for
// certain, so of two that are told alike it gets the later.
func byLine(t *rb.Public) map[string]rb.Moment {
	moments := map[string]rb.Moment{}
	for _, m := range slices.Concat(unstoried(t), t.Story.Moments) {
		moments[t.Narrate(m.Step, rb.Nobody).String()] = m
	}
	return moments
}

// retell calls each die by the number on its face, and names the cards that made a
// difference, which revision 1's log does not. The viewer's own are "your".
func retell(s scene) ui.Retelling {
	seas, told := []*rb.Public{&s.View.Public}, map[string]msg.Msg{}
	if t := seas[0]; t.Recap != nil && !fought(t) {
		seas = []*rb.Public{recalled(t), t}
	}
	for _, t := range seas {
		for line, m := range byLine(t) {
			told[line] = t.Explain(m, s.Viewer)
		}
	}
	return func(line msg.Msg) (msg.Msg, bool) {
		says, found := told[line.String()]
		return says, found
	}
}

// trace pins a card's line on its target, or else on the ship that it was played on.
func trace(s scene) ui.Trace {
	p, moments := planOf(s), map[string]rb.Moment{}
	if p.atSea() || p.topic == aboutRecap {
		moments = byLine(p.film().table)
	}
	return func(line msg.Msg) (ui.Point, bool) {
		m, found := moments[line.String()]
		switch {
		case !found || !m.IsPlay():
			return ui.Point{}, false
		case m.Target != rb.NoDie:
			return point(p.film().place(m.Target)), true
		}
		return point(p.film().place(m.By)), true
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
