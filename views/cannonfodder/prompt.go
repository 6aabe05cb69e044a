package cannonfodder

import (
	"quarterdeck/internal/msg"
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/grid"
)

func (p *plan) prompt() msg.Msg {
	switch {
	case p.Over:
		return msg.Msg{}
	case p.subject != grid.Nowhere:
		return p.describe(p.subject)
	case p.ready() && len(p.tries) == 1:
		return forecast(&p.tries[0].Deed)
	case p.ready() && p.card == fodder.Tack:
		return msg.New("cannon-fodder.prompt.choose-tack", "Left", p.tries[0].After[p.Viewer].Facing, "Right", p.tries[1].After[p.Viewer].Facing)
	case p.ready():
		return msg.New("cannon-fodder.prompt.choose-slip")
	case p.card != fodder.NoCard && !p.whyNot(p.card).IsZero():
		return p.whyNot(p.card)
	case p.card != fodder.NoCard:
		return explain(p.card)
	case p.Asked() && p.View.Plays == 0:
		return msg.New("cannon-fodder.prompt.first-play")
	case p.Asked():
		return msg.New("cannon-fodder.prompt.second-play")
	case p.View.Phase == fodder.Placing:
		return msg.New("cannon-fodder.prompt.is-placing", "Ship", p.View.Asked())
	case p.View.Phase == fodder.Slipping:
		return msg.New("cannon-fodder.prompt.is-slipping", "Ship", p.View.Asked())
	}
	return msg.New("cannon-fodder.prompt.is-playing", "Ship", p.View.Asked())
}

// describe answers a tap on a ship, a bomb or a rock.
func (p *plan) describe(square grid.Square) msg.Msg {
	if seat, found := p.shipOn(square); found {
		hull := p.plot.Hulls[seat]
		if hull.Load != fodder.NoCard {
			return msg.New("cannon-fodder.about.loaded-ship", "Ship", seat, "Facing", hull.Facing, "HitPoints", hitPoints(hull), "Load", hull.Load)
		}
		return msg.New("cannon-fodder.about.ship", "Ship", seat, "Facing", hull.Facing, "HitPoints", hitPoints(hull))
	}
	if bomb, found := p.bombOn(square); found {
		return msg.New("cannon-fodder.about.bomb", "Owner", bomb.Owner)
	}
	return msg.New("cannon-fodder.about.rock")
}

func hitPoints(hull fodder.Hull) msg.Msg {
	return msg.New("cannon-fodder.status.hit-points", "Count", hull.HP, "Full", fodder.FullHP)
}

// note is the rule behind the pick, where the prompt has no room for it.
func (p *plan) note() msg.Msg {
	if seat, found := p.shipOn(p.subject); found && p.plot.Hulls[seat].Load != fodder.NoCard {
		return explain(p.plot.Hulls[seat].Load)
	}
	if p.card == fodder.NoCard || p.promptExplainsCard() {
		return msg.Msg{}
	}
	return explain(p.card)
}

// promptExplainsCard holds where the prompt has neither a refusal nor an outcome to give.
func (p *plan) promptExplainsCard() bool {
	if p.ready() {
		return p.card.IsLoad() || p.card == fodder.BarrelBomb
	}
	return p.whyNot(p.card).IsZero()
}

func supplies(v *fodder.View) msg.Msg {
	decks := msg.New("cannon-fodder.supplies.decks", "Order", len(v.OrderDeck), "Fire", len(v.FireDeck))
	if left := fodder.StallTurns - v.Quiet; left <= fodder.StallWarning {
		return msg.Sentences(decks, msg.New("cannon-fodder.supplies.turns", "Count", left))
	}
	return decks
}
