package cannonfodder

import (
	"fmt"
	"slices"
	"strings"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

type spot struct {
	box    ui.Box
	action ui.Action
	label  string
}

// spots names every square, then lays thumb-sized spots over the preview.
func (p *plan) spots() (spots []spot) {
	for _, square := range p.readingOrder() {
		spots = append(spots, p.squareSpot(square))
	}
	if p.ready() && !p.placing() {
		for _, t := range p.tries {
			if box, shown := p.target(t); shown {
				spots = append(spots, spot{box, ui.Move(t.Move.String()), t.Move.Command()})
			}
		}
	}
	return spots
}

func (p *plan) squareSpot(square grid.Square) spot {
	contents := p.contents(square)
	s := spot{box: p.box(square, cell), label: square.String() + ", " + strings.Join(contents, ", ")}
	if len(contents) == 0 {
		s.label += "open water"
	}
	detonation := fodder.Move{Verb: fodder.Detonate, At: square}.String()
	switch {
	case p.Over:
	case p.placing() && square == p.tries[0].Move.At:
		s.action, s.label = ui.Move(p.tries[0].Move.String()), "Set sail from "+square.String()
	case p.placing() && p.isBerth(square):
		s.action, s.label = p.PickAction(p.berthAt(square).String()), "Start on "+square.String()
	case p.ready() && !p.placing(), len(contents) == 0:
	case square == p.subject:
		s.action = p.BackAction("")
	case slices.Contains(p.Moves, detonation):
		s.action = p.PickAction(detonation)
	default:
		s.action = p.PickAction(lookAt + " " + square.String())
	}
	return s
}

func (p *plan) contents(square grid.Square) (things []string) {
	if seat, found := p.shipOn(square); found {
		things = append(things, p.whose(seat)+" ship", condition(p.plot.Hulls[seat]))
	}
	if bomb, found := p.bombOn(square); found {
		things = append(things, p.whose(bomb.Owner)+" bomb")
	}
	if p.plot.Rocks.Has(square) {
		things = append(things, "rock")
	}
	return things
}

func (p *plan) whose(seat game.Seat) string {
	if seat == p.Viewer {
		return "your"
	}
	return p.Names[seat] + "'s"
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
		buttons = append(buttons, button{action: p.BackAction(""), text: "Back", icon: ui.IconSymbol("back")})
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
		buttons = append(buttons, button{action: p.PickAction(bombs[0]), text: "Detonate…", icon: art.Symbol("bomb")})
	}
	if p.View.Plays == 0 {
		return append(buttons, button{action: p.PickAction("redraw"), text: "New hand…", icon: ui.IconSymbol("again")})
	}
	return append(buttons, button{action: ui.Move("end"), text: "End turn"})
}

func (p *plan) confirmation(move fodder.Move) []button {
	confirm := primary(move, move.Command())
	switch bombs := p.detonations(); {
	case move.Verb == fodder.Redraw:
		confirm.text = "Swap my hand"
	case move.Verb == fodder.End:
		confirm.text = "End turn"
	case move.Verb == fodder.Slip:
		way, _ := grid.Line(p.plot.Hulls[p.Viewer].At, move.At)
		confirm.icon = art.Symbol("arrow-" + way.String())
	case move.Card == fodder.Tack:
		confirm.class = "fodder-" + move.Side.String()
	case move.Verb == fodder.Detonate && len(bombs) > 1:
		next := bombs[(slices.Index(bombs, move.String())+1)%len(bombs)]
		return []button{{action: p.PickAction(next).Repeatable(), text: "Next bomb"}, confirm}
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
		shift := button{label: "One square " + way.Word(), icon: art.Symbol("arrow-" + way.String())}
		if next := p.sea.Step(move.At, way); p.isBerth(next) {
			shift.action = p.PickAction(fodder.Move{Verb: fodder.Place, At: next, Facing: move.Facing}.String()).Repeatable()
		}
		buttons = append(buttons, shift)
	}
	turned := fodder.Move{Verb: fodder.Place, At: move.At, Facing: move.Facing.Right()}
	buttons = append(buttons, button{action: p.PickAction(turned.String()).Repeatable(), text: "Turn", label: "Turn to face " + turned.Facing.Word()})
	if other := p.berthOn(shore.Right()); p.isBerth(other.At) {
		buttons = append(buttons, button{action: p.PickAction(other.String()).Repeatable(), text: "Edge", label: fmt.Sprintf("Edge: go to the %s", shore.Right().Word())})
	}
	return append(buttons, primary(move, "Set sail"))
}
