package cannonfodder

import (
	"slices"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

type spot struct {
	box    ui.Box
	action ui.Action
	label  string
}

// water is a run of squares along a rank on which there is nothing, and nothing to tap.
type water struct {
	paper
	from   grid.Square
	length int
}

func waterFrom(p paper, from grid.Square, filled grid.Set) water {
	run := water{paper: p, from: from}
	for file := from.File(); file < int(p.sea) && !filled.Has(grid.At(file, from.Rank())); file++ {
		run.length++
	}
	return run
}

// filled holds every square that may be more than water.
func (p *plan) filled() grid.Set {
	filled := p.plot.Rocks
	for _, hull := range p.plot.Hulls {
		if hull.At != grid.Nowhere {
			filled.Add(hull.At)
		}
	}
	for _, bomb := range p.plot.Floating() {
		filled.Add(bomb.At)
	}
	if p.placing() {
		for square := range p.sea.Squares() {
			if p.plot.Shore(square) != 0 {
				filled.Add(square)
			}
		}
	}
	return filled
}

// previewSpots are thumb-sized, and lie over the squares.
func (p *plan) previewSpots() (spots []spot) {
	if p.ready() && !p.placing() {
		for _, t := range p.tries {
			if box, shown := p.target(t); shown {
				spots = append(spots, spot{box, ui.Move(t.Move.String()), p.Text(t.Move.CommandMessage())})
			}
		}
	}
	return spots
}

func (p *plan) squareSpot(square grid.Square) spot {
	contents := p.contents(square)
	s := spot{box: p.box(square, cell), label: p.squareLabel(square, contents)}
	detonation := fodder.Move{Verb: fodder.Detonate, At: square}
	switch {
	case p.Over:
	case p.placing() && square == p.tries[0].Move.At:
		s.action, s.label = ui.Move(p.tries[0].Move.String()), p.T("cannon-fodder.square.set-sail", "Square", square)
	case p.placing() && p.isBerth(square):
		s.action, s.label = p.PickAction(p.berthAt(square).String()), p.T("cannon-fodder.square.start", "Square", square)
	case p.ready() && !p.placing(), len(contents) == 0:
	case square == p.subject:
		s.action = p.BackAction("")
	case slices.Contains(p.Moves, detonation.String()):
		s.action = p.PickAction(detonation.String())
	default:
		s.action = p.PickAction(lookAt + " " + square.String())
	}
	return s
}

// target is the part of a preview that plays it when tapped.
func (p *plan) target(t trial) (ui.Box, bool) {
	hull := t.After[t.Seat]
	switch {
	case t.Move.Verb == fodder.Redraw, t.Move.Verb == fodder.End:
		return ui.Box{}, false
	case t.Move.Card == fodder.Tack:
		return ui.Around(towards(p.centre(hull.At), hull.Facing, cell), thumb), p.sea.Step(hull.At, hull.Facing) != grid.Nowhere
	case t.Move.Card == fodder.BarrelBomb:
		return p.box(t.plot.Astern(t.Seat), thumb), true
	case t.Swept.Len() > 0:
		return p.span(thumb, t.Swept.List()...), true
	}
	return p.box(hull.At, thumb), true
}

func (p *plan) berthAt(square grid.Square) fodder.Move {
	return fodder.Move{Verb: fodder.Place, At: square, Facing: p.plot.Shore(square).Opposite()}
}

func (p *plan) isBerth(square grid.Square) bool {
	return square != grid.Nowhere && p.plot.Shore(square) != 0 && p.Can(p.berthAt(square).String())
}

// button is one of the large controls under the hand.
type button struct {
	action ui.Action
	// text is shown, and label replaces it for screen readers if set.
	text, label string
	icon, class string
}

func primary(move fodder.Move, text string) button {
	return button{action: ui.Move(move.String()), text: text, class: "btn-primary"}
}

func (p *plan) buttons() (buttons []button) {
	switch {
	case p.placing():
		return p.berthButtons()
	case p.picked:
		buttons = append(buttons, button{action: p.BackAction(""), text: p.T("cannon-fodder.button.back"), icon: ui.IconSymbol("back")})
	case p.Question() == string(fodder.Playing):
		return p.turnButtons()
	}
	if !p.ready() {
		return buttons
	}
	for _, t := range p.tries {
		buttons = append(buttons, p.confirmation(t.Move)...)
	}
	return buttons
}

func (p *plan) turnButtons() (buttons []button) {
	if bombs := p.detonations(); len(bombs) > 0 {
		buttons = append(buttons, button{action: p.PickAction(bombs[0]), text: p.T("cannon-fodder.button.detonate"), icon: art.Symbol("bomb")})
	}
	if p.View.Plays == 0 {
		return append(buttons, button{action: p.PickAction("redraw"), text: p.T("cannon-fodder.button.redraw"), icon: ui.IconSymbol("again")})
	}
	return append(buttons, button{action: ui.Move("end"), text: p.T("cannon-fodder.button.end-turn")})
}

func (p *plan) confirmation(move fodder.Move) []button {
	confirm := primary(move, p.Text(move.CommandMessage()))
	switch bombs := p.detonations(); {
	case move.Verb == fodder.Redraw:
		confirm.text = p.T("cannon-fodder.button.confirm-redraw")
	case move.Verb == fodder.End:
		confirm.text = p.T("cannon-fodder.button.end-turn")
	case move.Verb == fodder.Slip:
		way, _ := grid.Line(p.plot.Hulls[p.Viewer].At, move.At)
		confirm.icon = art.Symbol("arrow-" + way.String())
	case move.Card == fodder.Tack:
		confirm.class = "fodder-" + move.Side.String()
	case move.Verb == fodder.Detonate && len(bombs) > 1:
		next := bombs[(slices.Index(bombs, move.String())+1)%len(bombs)]
		return []button{{action: p.PickAction(next).Repeatable(), text: p.T("cannon-fodder.button.next-bomb")}, confirm}
	}
	return []button{confirm}
}

// berthButtons reach every start that the chart's small edge squares do.
func (p *plan) berthButtons() (buttons []button) {
	move := p.tries[0].Move
	shore, ways := p.plot.Shore(move.At), []grid.Direction{grid.North, grid.South}
	if northSouth(shore) {
		ways = []grid.Direction{grid.West, grid.East}
	}
	for _, way := range ways {
		shift := button{label: p.T("cannon-fodder.button.shift-label", "Direction", way), icon: art.Symbol("arrow-" + way.String())}
		if next := p.sea.Step(move.At, way); p.isBerth(next) {
			shift.action = p.PickAction(fodder.Move{Verb: fodder.Place, At: next, Facing: move.Facing}.String()).Repeatable()
		}
		buttons = append(buttons, shift)
	}
	turned := fodder.Move{Verb: fodder.Place, At: move.At, Facing: move.Facing.Right()}
	buttons = append(buttons, button{action: p.PickAction(turned.String()).Repeatable(), text: p.T("cannon-fodder.button.turn"), label: p.T("cannon-fodder.button.turn-label", "Facing", turned.Facing)})
	if other := p.berthOn(shore.Right()); p.isBerth(other.At) {
		buttons = append(buttons, button{action: p.PickAction(other.String()).Repeatable(), text: p.T("cannon-fodder.button.edge"), label: p.T("cannon-fodder.button.edge-label", "Edge", shore.Right())})
	}
	return append(buttons, primary(move, p.T("cannon-fodder.button.set-sail")))
}
