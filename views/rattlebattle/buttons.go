package rattlebattle

import (
	"fmt"

	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

type button struct {
	label   string
	action  ui.Action
	primary bool
}

// suggestion is the draft, or where there is none a sensible move that one tap makes.
func (p *plan) suggestion() rb.Move {
	if p.draft != "" {
		return p.move
	}
	me := p.me()
	switch p.View.Phase {
	case rb.ChoosingParts:
		return rb.Move{Verb: rb.Fit, Cards: rb.Tally{rb.Sail: 3, rb.Cannon: 2, rb.Hold: 2}}
	case rb.Sending:
		move := rb.Move{Verb: rb.Send, Count: p.View.Fleet(p.Viewer)}
		for move.Count > 3 && p.View.Spill(p.Viewer, move.Count) > 0 {
			move.Count--
		}
		return move
	case rb.Looting:
		return rb.Move{Verb: rb.Take, Loot: p.View.Pool.Minus(p.View.Pool.Cheapest(p.View.Pool.Count() - me.Share))}
	case rb.Repairing:
		if p.oldDogs() {
			return rb.Move{Verb: rb.Repair}
		}
		return rb.Move{Verb: rb.Repair, Loot: me.Loot.Cheapest(me.Wrecks)}
	case rb.Stowing:
		return rb.Move{Verb: rb.Discard, Loot: me.Loot.Cheapest(p.View.Spill(p.Viewer, 0))}
	case rb.InPort:
		return p.visit()
	case rb.Acting, rb.AimingRum:
		return rb.Move{Verb: rb.Pass}
	}
	return rb.Move{}
}

// buttons are the one or two that finish or further the move.
func (p *plan) buttons() []button {
	if !p.Asked() || p.topic == aboutRecap {
		return nil
	}
	var buttons []button
	move := p.suggestion()
	if move.Verb == rb.Send && p.topic != aboutSpill && p.hasSpillChoice(move) {
		buttons = append(buttons, button{label: "Loot", action: p.propose(move, aboutSpill)})
	}
	if move.Verb == rb.Visit && !p.retiring() && p.View.Retirable(p.Viewer, move) != (rb.Tally{}) {
		return append(buttons, button{"Next: retire one", p.propose(p.visit(), aboutRetiring), true})
	}
	unfinished := move.Verb == rb.Play && !p.whole
	if move.Verb != "" && !unfinished && p.Can(move.String()) {
		idle := p.draft == "" && (move.Verb == rb.Pass || move == rb.Move{Verb: rb.Repair})
		buttons = append(buttons, button{p.confirmation(move), ui.Move(move.String()), !idle})
	}
	return buttons
}

func (p *plan) hasSpillChoice(move rb.Move) bool {
	loot, spill := p.me().Loot, p.View.Spill(p.Viewer, move.Count)
	return loot.Cheapest(spill) != loot.Minus(loot.Cheapest(loot.Count()-spill))
}

func (p *plan) confirmation(move rb.Move) string {
	suggested := func(word, otherwise string) string {
		if p.draft == "" {
			return word
		}
		return otherwise
	}
	switch move.Verb {
	case rb.Fit:
		return suggested("Take a balanced ship", "Fit these Parts")
	case rb.Keep:
		return "Keep " + move.Card.Name()
	case rb.Send:
		return fmt.Sprint("Send ", move.Count)
	case rb.Ruler:
		return "Place it"
	case rb.Throw:
		return "Throw"
	case rb.Take:
		return suggested("Grab the richest", "Grab it")
	case rb.Repair:
		if p.oldDogs() && move.Card == rb.NoCard {
			return "Repair none"
		}
		return suggested("Pay cheapest", "Repair")
	case rb.Discard:
		return suggested("Drop cheapest", "Drop it")
	case rb.Visit:
		return "Set sail, +" + rb.Plural(p.bill().Coins, "coin")
	case rb.Play:
		return playLabel(move.Card)
	}
	if p.asks(rb.AimingRum) {
		return "Leave him"
	}
	return "Pass"
}

func playLabel(card rb.Card) string {
	switch card {
	case rb.Sail, rb.Navigator:
		return "Sail"
	case rb.Cannon, rb.Gunner, rb.Mortar:
		return "Fire!"
	case rb.Pilot:
		return "Throw"
	}
	return "Play"
}
