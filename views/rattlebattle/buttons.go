package rattlebattle

import (
	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

type button struct {
	label   msg.Msg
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
	case rb.Settling:
		return p.settled.Move
	case rb.Sending:
		return p.View.SuggestedFleet(p.Viewer)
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
	if hasSealed(p.scene, p.Viewer) && p.topic == "" {
		return []button{{label: msg.New("rattle-battle.button.my-answers"), action: p.about(aboutSealed)}}
	}
	if !p.Asked() || p.topic == aboutRecap {
		return nil
	}
	var buttons []button
	move := p.suggestion()
	if move.Verb == rb.Send && p.topic != aboutSpill && p.hasSpillChoice(move) {
		buttons = append(buttons, button{label: msg.New("rattle-battle.button.choose-spill"), action: p.propose(move, aboutSpill)})
	}
	if move.Verb == rb.Visit && !p.retiring() && p.View.Retirable(p.Viewer, move) != (rb.Tally{}) {
		return append(buttons, button{msg.New("rattle-battle.button.next-retire"), p.propose(p.visit(), aboutRetiring), true})
	}
	unfinished := move.Verb == rb.Play && !p.whole
	if move.Verb != "" && !unfinished && p.Can(move.String()) {
		idle := p.draft == "" && (move.Verb == rb.Pass || move == rb.Move{Verb: rb.Repair})
		buttons = append(buttons, button{p.confirmation(move), ui.Move(move.String()), !idle})
	}
	return buttons
}

func (p *plan) hasSpillChoice(move rb.Move) bool {
	return p.me().Loot.OffersChoice(p.View.Spill(p.Viewer, move.Count))
}

func (p *plan) confirmation(move rb.Move) msg.Msg {
	suggested := func(key, otherwise string) msg.Msg {
		if p.draft == "" {
			return msg.New(key)
		}
		return msg.New(otherwise)
	}
	switch move.Verb {
	case rb.Fit:
		return suggested("rattle-battle.button.fit-balanced", "rattle-battle.button.fit")
	case rb.Keep:
		return msg.New("rattle-battle.button.keep", "Card", move.Card)
	case rb.Send:
		return msg.New("rattle-battle.button.send", "Count", move.Count)
	case rb.Ruler:
		return msg.New("rattle-battle.button.place-ruler")
	case rb.Throw:
		return msg.New("rattle-battle.button.throw")
	case rb.Take:
		return suggested("rattle-battle.button.grab-richest", "rattle-battle.button.grab")
	case rb.Repair:
		if p.oldDogs() && move.Card == rb.NoCard {
			return msg.New("rattle-battle.button.repair-none")
		}
		return suggested("rattle-battle.button.pay-cheapest", "rattle-battle.button.repair")
	case rb.Discard:
		return suggested("rattle-battle.button.drop-cheapest", "rattle-battle.button.drop")
	case rb.Settle:
		return msg.New("rattle-battle.button.settle")
	case rb.Visit:
		return msg.New("rattle-battle.button.leave-port", "Count", p.bill().Coins+p.bill().Rebate)
	case rb.Play:
		return playLabel(move.Card)
	}
	if p.asks(rb.AimingRum) {
		return msg.New("rattle-battle.button.leave-rum")
	}
	if p.wholeTurns() {
		return msg.New("rattle-battle.button.end-turn")
	}
	return msg.New("rattle-battle.button.pass")
}

func playLabel(card rb.Card) msg.Msg {
	switch card {
	case rb.Sail, rb.Navigator:
		return msg.New("rattle-battle.button.sail")
	case rb.Cannon, rb.Gunner, rb.Mortar:
		return msg.New("rattle-battle.button.fire")
	case rb.Pilot:
		return msg.New("rattle-battle.button.throw")
	}
	return msg.New("rattle-battle.button.play")
}
