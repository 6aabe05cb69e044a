package skyrose

import (
	"fmt"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

func (p *plan) offersToMe() []sky.Offer { return p.View.OffersTo(p.Viewer) }

func offerSentence(v *sky.View, offer sky.Offer) msg.Msg {
	switch {
	case offer.Alliance && v.Players[offer.From].Enemies.Has(offer.To):
		return msg.New("skyrose.trade.peace-proposed", "Rival", offer.From)
	case offer.Alliance:
		return msg.New("skyrose.trade.alliance-proposed", "Rival", offer.From)
	}
	return msg.New("skyrose.trade.offered", "Rival", offer.From, "Give", offer.Terms.Give, "Take", offer.Terms.Take)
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
	p.sheet, p.prompt = tradeSheet, p.T("skyrose.trade.out-of-turn")
	if p.myTurn() {
		p.prompt = p.T("skyrose.trade.offers-left", "Count", sky.OffersPerTurn-p.View.Turn.Offers)
	} else if p.View.Numbers().WarAnytime {
		p.prompt = p.T("skyrose.trade.war-anytime")
	}
	switch m, offers := p.move, p.offersToMe(); {
	case !p.whole && len(offers) > 0 && p.View.AdviseOn(offers[0]).Verb == sky.Accept:
		p.prompt = p.T("skyrose.trade.worth-taking", "Control", msg.New("skyrose.trade.accept"), "Rival", offers[0].From)
	case !p.whole && len(offers) > 0:
		p.prompt = p.T("skyrose.trade.not-worth-taking", "Control", msg.New("skyrose.trade.decline"), "Rival", offers[0].From)
	case !p.whole:
	case p.haggling() && m.Terms == sky.Terms{}:
		p.prompt = p.T("skyrose.trade.choose-goods")
	case !p.can(m):
		p.prompt = p.why(m)
	case m.Verb == sky.Trade:
		p.prompt = p.T("skyrose.trade.ask-offer", "Rival", m.Rival, "Give", m.Terms.Give, "Take", m.Terms.Take)
		p.confirm(p.T("skyrose.trade.confirm.offer"), m)
	case m.Verb == sky.Ally:
		p.prompt = p.T("skyrose.trade.ask-alliance", "Rival", m.Rival)
		p.confirm(p.T("skyrose.trade.confirm.ally"), m)
	case m.Verb == sky.War:
		p.prompt, p.warnings = p.T("skyrose.trade.ask-war", "Rival", m.Rival), []msg.Msg{p.warCost(m.Rival)}
		p.offerBack(tradeSheet)
		p.confirm(p.T("skyrose.trade.confirm.war"), m)
	default:
		p.confirm(p.T("skyrose.trade.confirm."+m.Verb.String()), m)
	}
}

const neutral = "neutral"

// relation is the end of a key.
func relation(v *sky.View, seat, rival game.Seat) string {
	switch player := &v.Players[seat]; {
	case player.Allies.Has(rival):
		return "allied"
	case player.Enemies.Has(rival):
		return "at-war"
	}
	return neutral
}

// approaches are the things that the viewer can say to a rival now.
func (p *plan) approaches(rival game.Seat) (buttons []button) {
	add := func(key string, m sky.Move) {
		if p.can(m) || (m.Verb == sky.Trade && p.myTurn()) {
			buttons = append(buttons, button{label: p.T(key), class: "btn sky-small", action: p.PickAction(m.String())})
		}
	}
	add("skyrose.approach.trade", parley(sky.Trade, rival))
	if p.me.Enemies.Has(rival) {
		add("skyrose.approach.peace", parley(sky.Ally, rival))
	} else {
		add("skyrose.approach.alliance", parley(sky.Ally, rival))
	}
	if p.mayLend(rival) {
		buttons = append(buttons, button{label: p.T("skyrose.approach.lend"), class: "btn sky-small", action: p.PickAction(lendPick(rival))})
	}
	add("skyrose.approach.war", parley(sky.War, rival))
	add("skyrose.approach.withdraw", parley(sky.Withdraw, rival))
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
		p.tray(p.T("skyrose.trade.give"), p.Viewer, func(t *sky.Terms) *sky.Goods { return &t.Give }),
		p.tray(p.T("skyrose.trade.get"), p.move.Rival, func(t *sky.Terms) *sky.Goods { return &t.Take }),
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
			label := p.T("skyrose.trade.tiles", "Tile", tile, "Offered", put, "Held", have)
			add(tileFigure(tile), label, put > 0, func(g *sky.Goods) { g.Tiles[tile] = (put + 1) % (have + 1) })
		}
	}
	for army := sky.Undead1; army < sky.Ship; army++ {
		if held.Pieces[army] != sky.Nowhere {
			label := p.Text(pieceName(p.View, owner, army))
			add(figureOf(p.View, owner, army, sky.Nowhere), label, offered.Armies.Has(army), func(g *sky.Goods) { g.Armies ^= sky.Set[sky.Piece](0).With(army) })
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
