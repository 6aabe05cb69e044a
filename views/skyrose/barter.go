package skyrose

import (
	"fmt"
	"slices"

	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

func (p *plan) offersToMe() []sky.Offer {
	return slices.DeleteFunc(slices.Clone(p.View.Offers), func(o sky.Offer) bool { return o.To != p.Viewer })
}

func offerSentence(v *sky.View, offer sky.Offer) string {
	switch {
	case offer.Alliance && v.Players[offer.From].Enemies.Has(offer.To):
		return fmt.Sprintf("%v proposes peace and an alliance.", offer.From)
	case offer.Alliance:
		return fmt.Sprintf("%v proposes an alliance.", offer.From)
	}
	return fmt.Sprintf("%v offers you %s for %s.", offer.From, offer.Terms.Give.Phrase(), offer.Terms.Take.Phrase())
}

func parley(verb sky.Verb, rival game.Seat) sky.Move { return sky.Move{Verb: verb, Rival: rival} }

func (p *plan) rivals() (rivals []game.Seat) {
	for seat := range p.View.Seats() {
		if seat != p.Viewer && !p.View.Players[seat].Out {
			rivals = append(rivals, seat)
		}
	}
	return rivals
}

// haggling reports whether the pick is the terms of a trade with a rival.
func (p *plan) haggling() bool {
	return p.whole && p.move.Verb == sky.Trade && slices.Contains(p.rivals(), p.move.Rival)
}

func (p *plan) readTrade() {
	p.sheet, p.prompt = tradeSheet, "Offers are made on your turn. Only the two of you see the terms."
	if p.myTurn() {
		p.prompt = fmt.Sprintf("You can make %s this turn. Only the two of you see the terms.", count(sky.OffersPerTurn-p.View.Turn.Offers, "more offer"))
	}
	switch m := p.move; {
	case !p.whole:
	case p.haggling() && m.Terms == sky.Terms{}:
		p.prompt = "Tap what you would give and what you want."
	case !p.can(m):
		p.prompt = p.why(m)
	case m.Verb == sky.Trade:
		p.prompt = fmt.Sprintf("Offer %v %s for %s?", m.Rival, m.Terms.Give.Phrase(), m.Terms.Take.Phrase())
		p.confirm("Send the offer", m)
	case m.Verb == sky.Ally:
		p.prompt = fmt.Sprintf("Propose an alliance to %v? It is a public promise, but only one can win.", m.Rival)
		p.confirm("Propose it", m)
	case m.Verb == sky.War:
		p.prompt = fmt.Sprintf("Declare war on %v, for all to see?", m.Rival)
		p.confirm("Declare war", m)
	default:
		p.confirm(ui.Capitalised(m.Verb.String())+" the offer", m)
	}
}

func relation(v *sky.View, seat, rival game.Seat) string {
	switch player := &v.Players[seat]; {
	case player.Allies.Has(rival):
		return "allied"
	case player.Enemies.Has(rival):
		return "at war"
	}
	return "neutral"
}

// approaches are the things that the viewer can say to a rival now.
func (p *plan) approaches(rival game.Seat) (buttons []button) {
	add := func(label string, m sky.Move) {
		if p.can(m) || (m.Verb == sky.Trade && p.myTurn()) {
			buttons = append(buttons, button{label: label, class: "btn sky-small", action: p.PickAction(m.String())})
		}
	}
	add("Trade", parley(sky.Trade, rival))
	if p.me.Enemies.Has(rival) {
		add("Peace", parley(sky.Ally, rival))
	} else {
		add("Alliance", parley(sky.Ally, rival))
	}
	add("War", parley(sky.War, rival))
	add("Withdraw offer", parley(sky.Withdraw, rival))
	return buttons
}

// tray is one side of the trade table.
type tray struct {
	title string
	goods []button
	money int32
	// steps add and take away money.
	steps []button
}

func (p *plan) trays() []tray {
	return []tray{
		p.tray("You give", p.Viewer, func(t *sky.Terms) *sky.Goods { return &t.Give }),
		p.tray("You get", p.move.Rival, func(t *sky.Terms) *sky.Goods { return &t.Take }),
	}
}

func (p *plan) tray(title string, owner game.Seat, side func(*sky.Terms) *sky.Goods) tray {
	held, offered := &p.View.Players[owner], *side(&p.move.Terms)
	changed := func(change func(*sky.Goods)) ui.Action {
		m := p.move
		change(side(&m.Terms))
		return p.PickAction(m.String()).Repeatable()
	}
	t := tray{title: title, money: offered.Money}
	add := func(f figure, label string, picked bool, change func(*sky.Goods)) {
		b := button{f, label, "sky-ware", changed(change)}
		if picked {
			b.class += " sky-picked"
		}
		t.goods = append(t.goods, b)
	}
	for _, tile := range sky.Tiles {
		if have, put := held.Tiles[tile], offered.Tiles[tile]; have > 0 {
			add(tileFigure(tile), fmt.Sprintf("%s %d/%d", ui.Capitalised(tile.String()), put, have), put > 0, func(g *sky.Goods) { g.Tiles[tile] = (put + 1) % (have + 1) })
		}
	}
	for army := sky.Undead1; army < sky.Ship; army++ {
		if held.Pieces[army] != sky.Nowhere {
			add(figureOf(p.View, owner, army, sky.Nowhere), pieceName(p.View, owner, army), offered.Armies.Has(army), func(g *sky.Goods) { g.Armies ^= sky.Set[sky.Piece](0).With(army) })
		}
	}
	for _, step := range []int32{-100, -sky.Coin, sky.Coin, 100} {
		b := button{label: fmt.Sprintf("%+d", step), class: "btn sky-small"}
		if sum := offered.Money + step; sum >= 0 && int(sum) <= held.Money {
			b.action = changed(func(g *sky.Goods) { g.Money = sum })
		}
		t.steps = append(t.steps, b)
	}
	return t
}
