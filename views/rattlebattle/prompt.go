package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
)

func (p *plan) prompt() msg.Msg {
	if explained := p.explanation(); !explained.IsZero() {
		return explained
	}
	if !p.Asked() {
		return p.waiting()
	}
	switch p.View.Phase {
	case rb.ChoosingParts:
		return msg.New("rattle-battle.prompt.parts", "Count", len(p.move.Cards.List()))
	case rb.DraftingUpgrades, rb.DraftingSailors:
		if p.whole {
			return p.cardRule(p.move.Card)
		}
		return msg.New("rattle-battle.prompt.draft")
	case rb.Sending:
		return p.sendPrompt()
	case rb.PlacingRuler:
		return msg.New("rattle-battle.prompt.ruler")
	case rb.Throwing:
		return msg.New("rattle-battle.prompt.throw")
	case rb.AimingRum:
		return msg.New("rattle-battle.prompt.throw-rum")
	case rb.Looting, rb.Repairing, rb.Stowing:
		return p.lootQuestion()
	case rb.Settling:
		return p.settlePrompt()
	case rb.InPort:
		return p.portPrompt()
	}
	return p.actionPrompt()
}

func (p *plan) explanation() msg.Msg {
	switch {
	case p.card != rb.NoCard && (p.asks(rb.Repairing) || p.asks(rb.Settling) && p.byCards(p.openPart())) && p.shortfall().IsZero():
		return msg.Sentences(p.repairPrompt(), p.cardRule(p.card))
	case p.card != rb.NoCard:
		var remark msg.Msg
		switch {
		case p.asks(rb.InPort):
			remark = p.whyNotBuy(p.card)
		case p.asks(rb.Settling):
			remark = p.shortfall()
		case p.asks(rb.ChoosingParts):
			remark = msg.New("rattle-battle.prompt.parts-so-far", "Chosen", len(p.move.Cards.List()), "Count", rb.StartingParts)
		case p.Seated() && p.firstPick(p.card, p.plays()) == "":
			remark = p.whyNot(p.card)
		}
		if count := readied(p.View.Numbers(), p.card); count > 0 && remark.IsZero() && !p.asks(rb.Settling) {
			remark = msg.New("rattle-battle.about.readied", "Count", count)
		}
		return msg.Sentences(p.cardRule(p.card), remark)
	case p.loot != rb.NoLoot:
		return msg.Sentences(p.lootQuestion(), lootUse(p.View.Numbers(), p.loot), p.picksLeft())
	case p.die != rb.NoDie:
		return p.inspection(p.die)
	case p.wreck != rb.NoDie:
		return p.whySunk()
	case p.topic == aboutRecap:
		return outcome(p.View.Recap)
	case p.topic == aboutSealed:
		return p.sealedAnswers()
	}
	for _, b := range p.buildings() {
		if b.topic == p.topic {
			return b.about()
		}
	}
	return msg.Msg{}
}

// lootQuestion is what the row of loot is picked for, where no sheet says so.
func (p *plan) lootQuestion() msg.Msg {
	switch {
	case p.asks(rb.Looting):
		return msg.New("rattle-battle.prompt.loot", "Count", p.me().Share)
	case p.asks(rb.Repairing):
		return p.repairPrompt()
	case p.asks(rb.Stowing):
		return msg.New("rattle-battle.prompt.stow", "Count", p.View.Spill(p.Viewer, 0))
	}
	return msg.Msg{}
}

func (p *plan) picksLeft() msg.Msg {
	if p.asks(rb.Settling) {
		return p.shortfall()
	}
	if p.draft == "" || p.whole {
		return msg.Msg{}
	}
	return msg.New("rattle-battle.prompt.pick-more")
}

func outcome(recap *rb.Recap) msg.Msg {
	earned := make([]msg.Msg, len(recap.Earned))
	for seat, coins := range recap.Earned {
		earned[seat] = msg.New("rattle-battle.recap.earned", "Seat", game.Seat(seat), "Count", coins)
	}
	if recap.Won {
		return msg.New("rattle-battle.recap.won", "Earned", msg.Series(earned))
	}
	return msg.New("rattle-battle.recap.lost", "Earned", msg.Series(earned))
}

func (p *plan) waiting() msg.Msg {
	var seats []game.Seat
	for _, prompt := range p.Prompts {
		seats = append(seats, prompt.Seat)
	}
	switch {
	case len(seats) == 0:
		return msg.Msg{}
	case hasSealed(p.scene, p.Viewer):
		return msg.New("rattle-battle.prompt.sealed", "Seats", msg.And(seats))
	case inChain(p.scene, &p.table.Public):
		return msg.New("rattle-battle.prompt.sealing", "Seats", msg.And(seats))
	case p.View.Phase == rb.Acting && p.wholeTurns():
		return msg.New("rattle-battle.prompt.their-turn", "Seat", seats[0])
	}
	return msg.New("rattle-battle.waiting."+string(p.View.Phase), "Seats", msg.And(seats), "Count", len(seats))
}

func (p *plan) repairPrompt() msg.Msg {
	switch {
	case !p.oldDogs():
		return msg.New("rattle-battle.prompt.repair", "Count", p.me().Wrecks)
	case p.View.Sacrifice:
		return msg.New("rattle-battle.prompt.sacrifice", "Count", p.me().Wrecks)
	}
	return msg.New("rattle-battle.prompt.exhaust", "Count", p.me().Wrecks)
}

func (p *plan) portPrompt() msg.Msg {
	switch {
	case p.retiring() && p.whole && p.move.Card != rb.NoCard:
		return msg.New("rattle-battle.prompt.retire-this", "Card", p.move.Card, "Rule", p.View.Numbers().Rule(p.move.Card))
	case p.retiring():
		return msg.New("rattle-battle.prompt.retire")
	case p.oldDogs() && p.View.Rebate() > 0:
		return msg.New("rattle-battle.prompt.mend-with-rebate", "Count", p.View.Rebate())
	case p.oldDogs():
		return msg.New("rattle-battle.prompt.mend")
	case p.View.Rebate() > 0:
		return msg.New("rattle-battle.prompt.buy-with-rebate", "Count", p.View.Rebate())
	}
	return msg.New("rattle-battle.prompt.buy")
}

func (p *plan) actionPrompt() msg.Msg {
	card := p.move.Card
	switch {
	case p.move.Verb != rb.Play:
		return msg.Sentences(p.turnPrompt(), p.outlook())
	case p.whole:
		return p.preview()
	case p.move.Ship == rb.NoDie && card.Use() != rb.OnTarget:
		return msg.Sentences(p.cardRule(card), msg.New("rattle-battle.prompt.which-ship"))
	case !p.refusal.IsZero():
		return msg.Sentences(p.refusal, msg.New("rattle-battle.prompt.elsewhere"))
	case card.Use() == rb.ShipAndPlace:
		return msg.New("rattle-battle.prompt.where-to")
	}
	return msg.Sentences(p.cardRule(card), msg.New("rattle-battle.prompt.which-target"))
}

// turnPrompt is for a player who has yet to pick a card.
func (p *plan) turnPrompt() msg.Msg {
	switch hunt := p.View.Card().Has(rb.Hunt); {
	case hunt && p.wholeTurns():
		return msg.New("rattle-battle.prompt.hunt-turn", "Count", p.View.Allowance(), "Shared", p.View.Actions)
	case hunt:
		return msg.New("rattle-battle.prompt.hunt", "Count", p.View.Actions)
	case !p.wholeTurns():
		return msg.New("rattle-battle.prompt.act")
	case p.me().Acted > 0:
		return msg.New("rattle-battle.prompt.act-again", "Count", p.View.Allowance())
	}
	return msg.New("rattle-battle.prompt.whole-turn", "Count", p.View.Allowance())
}

func (p *plan) preview() msg.Msg {
	if p.move.Card == rb.Pilot {
		return msg.New("rattle-battle.prompt.pilot")
	}
	after := p.View.After(p.Viewer, p.move)
	step := after.Last[0]
	if hasBounties(p.View.Numbers()) && slices.Contains(step.Sunk, p.move.Target) {
		// The die shows its bounty, and beside Undo the prompt has no room to repeat it.
		return msg.Sentences(msg.New("rattle-battle.prompt.sinks", "Target", p.View.Called(p.move.Target, p.Viewer)), p.outlook())
	}
	return msg.Sentences(after.Explain(after.Moment(step), p.Viewer), p.outlook())
}
