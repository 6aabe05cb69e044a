package rattlebattle

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// building is one of the Port's houses, and where it stands on the chart.
type building struct {
	topic string
	box   ui.Box
	sells func(rb.Card) bool
}

var buildings = []building{
	{atTavern, ui.Box{X: 2, Y: 52, W: 55, H: 78}, rb.Card.IsSailor},
	{atMarket, ui.Box{X: 57, Y: 52, W: 55, H: 78}, nil},
	{atPit, ui.Box{X: 112, Y: 52, W: 56, H: 78}, nil},
	{atWorkshop, ui.Box{X: 168, Y: 52, W: 55, H: 78}, rb.Card.IsUpgrade},
	{atShipyard, ui.Box{X: 223, Y: 52, W: 55, H: 78}, rb.Card.IsPart},
}

func (b building) name() msg.Msg  { return msg.New("rattle-battle.building." + b.topic) }
func (b building) about() msg.Msg { return msg.New("rattle-battle.about.building." + b.topic) }

// buildings stand evenly along the quay. Old Dogs has no Market.
func (p *plan) buildings() []building {
	if !p.oldDogs() {
		return buildings
	}
	open := slices.DeleteFunc(slices.Clone(buildings), func(b building) bool { return b.topic == atMarket })
	for i := range open {
		open[i].box.X = 12 + 67*i
	}
	return open
}

// visit is the Port move so far, before anyone retires.
func (p *plan) visit() rb.Move {
	move := p.move
	move.Verb, move.Card = rb.Visit, rb.NoCard
	return move
}

func (p *plan) bill() rb.Bill {
	bill, _ := p.View.Bill(p.Viewer, p.visit()) // A draft is kept only if it can be paid for.
	return bill
}

func (p *plan) retiring() bool {
	return p.oldDogs() && p.asks(rb.InPort) && (p.topic == aboutRetiring || p.move.Card != rb.NoCard && p.topic == "" || p.topic == "" && len(p.View.Stock(p.Viewer)) == 0)
}

func (p *plan) portChoices() []choice {
	switch {
	case p.retiring():
		return p.retireChoices()
	case p.topic == atMarket && !p.oldDogs():
		return p.marketChoices()
	case p.topic == atPit:
		keepable := p.bill().Left.Minus(p.bill().Left.Minus(p.me().Loot))
		return p.lootChoices(p.visit(), keepable, keepable.Count(), atPit)
	}
	stock := slices.Compact(p.View.Stock(p.Viewer))
	for _, b := range buildings {
		if b.topic == p.topic && b.sells != nil {
			stock = slices.DeleteFunc(stock, func(card rb.Card) bool { return !b.sells(card) })
		}
	}
	row := make([]choice, len(stock))
	for i, card := range stock {
		row[i] = p.ware(card)
	}
	return row
}

// ware adds a card to the basket, or takes it out when no more can be had.
func (p *plan) ware(card rb.Card) choice {
	c, price, picked := p.cardChoice(card), p.View.Numbers().Prices[card], p.move.Cards[card]
	c.Corner, c.Picked = strconv.Itoa(price.Count()), picked > 0
	c.Unit = ui.Unit{Name: p.Text(price.List()[0]), Symbol: lootSymbol(price.List()[0])}
	c.doomed = slices.Contains(p.unmended(), card)
	if picked > 1 {
		c.Name = p.T("rattle-battle.choice.several", "Card", card, "Count", picked)
	}
	next, affordable := p.View.WithPurchase(p.Viewer, p.visit(), card)
	switch {
	case affordable:
	case picked > 0:
		next = p.without(card)
	default:
		next, c.Why = p.visit(), p.Text(p.whyNotBuy(card))
	}
	c.Action = p.propose(next, card.String()).Repeatable()
	return c
}

// unmended is the exhausted cards that the visit so far would lose.
func (p *plan) unmended() []rb.Card {
	lost := p.me().Tally(true)
	for card, mended := range p.move.Cards {
		lost[card] -= min(mended, lost[card])
	}
	return lost.List()
}

func (p *plan) whyNotBuy(card rb.Card) msg.Msg {
	next, _ := p.View.WithPurchase(p.Viewer, p.visit(), card)
	if _, err := p.View.Bill(p.Viewer, next); err != nil && p.move.Cards[card] == 0 && slices.Contains(p.View.Stock(p.Viewer), card) {
		return msg.Of(err)
	}
	return msg.Msg{}
}

// without takes a card out of the basket, and with it a swap that is no longer needed.
func (p *plan) without(card rb.Card) rb.Move {
	next := p.visit()
	next.Cards[card] = 0
	plain := next
	plain.Give, plain.Get = rb.NoLoot, rb.NoLoot
	if _, err := p.View.Bill(p.Viewer, plain); err == nil {
		return plain
	}
	return next
}

func (p *plan) marketChoices() (row []choice) {
	for _, give := range slices.Compact(p.me().Loot.List()) {
		for get := rb.Rum; get <= rb.Iron; get++ {
			next, c := p.visit(), p.lootChoice(get)
			c.Name, c.Picked = p.T("rattle-battle.choice.swap", "Get", get, "Give", give), p.move.Give == give && p.move.Get == get
			if next.Give, next.Get = give, get; c.Picked {
				next = rb.Move{Verb: rb.Visit}
			}
			if _, err := p.View.Bill(p.Viewer, next); err == nil {
				c.Action = p.propose(next, atMarket)
				row = append(row, c)
			}
		}
	}
	return row
}

func (p *plan) retireChoices() (row []choice) {
	for _, card := range slices.Compact(p.View.Retirable(p.Viewer, p.move).List()) {
		next, c := p.visit(), p.cardChoice(card)
		next.Card = card
		c.Picked, c.Action = p.move.Card == card, p.propose(next, "")
		row = append(row, c)
	}
	return row
}

// ledger is the visit so far, in a few short lines.
func (p *plan) ledger() []string {
	bill := p.bill()
	told := []msg.Msg{msg.New("rattle-battle.ledger.bring", "Loot", p.me().Loot)}
	if p.move.Give != rb.NoLoot {
		told = append(told, msg.New("rattle-battle.ledger.swap", "Give", p.move.Give, "Get", p.move.Get))
	}
	switch {
	case p.me().Loot.Count() == 0:
	case bill.Sold.Count() == 0:
		told = append(told, msg.New("rattle-battle.ledger.sell-none"))
	case bill.Sold == p.me().Loot:
		told = append(told, msg.New("rattle-battle.ledger.sell-all", "Count", bill.Coins))
	default:
		told = append(told, msg.New("rattle-battle.ledger.sell", "Count", bill.Coins, "Loot", bill.Sold))
	}
	if extra := bill.Coins - p.View.Numbers().Worth(bill.Sold); extra > 0 {
		told = append(told, msg.New("rattle-battle.ledger.purser", "Count", extra))
	}
	if bill.Rebate > 0 {
		told = append(told, msg.New("rattle-battle.ledger.rebate", "Count", bill.Rebate))
	}
	if p.move.Loot.Count() > 0 {
		told = append(told, msg.New("rattle-battle.ledger.keep", "Loot", p.move.Loot))
	}
	if lost := p.unmended(); len(lost) > 0 {
		told = append(told, msg.New("rattle-battle.ledger.lose", "Cards", counted(lost)))
	}
	return bannerLines(p.Text(msg.Sentences(told...)))
}
