package rattlebattle

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
)

// kinds lists the different cards that a player owns, in the game's order.
func kinds(player *rb.Player) []rb.Card {
	owned := make([]rb.Card, len(player.Cards))
	for i, gear := range player.Cards {
		owned[i] = gear.Card
	}
	slices.Sort(owned)
	return slices.Compact(owned)
}

// hand is the viewer's cards, those that can be played first.
func (p *plan) hand() []choice {
	var playable, rest []choice
	plays := p.plays()
	for _, card := range kinds(p.me()) {
		c := p.cardChoice(card)
		if c.Picked, c.Action = p.card == card, p.about(card.String()); card.IsPart() {
			c.Corner = strconv.Itoa(p.me().Ready(card))
		}
		if pick := p.firstPick(card, plays); pick != "" {
			c.Action = p.PickAction(pick)
			playable = append(playable, c)
			continue
		}
		c.Why = p.Text(p.whyNot(card))
		rest = append(rest, c)
	}
	return append(playable, rest...)
}

// firstPick begins a card's action, with its ship if that is settled.
func (p *plan) firstPick(card rb.Card, plays []rb.Move) string {
	var openings []string
	own := p.ownShip()
	for _, move := range plays {
		if move.Card == card && (own == nil || move.Ship == own.Die || move.Ship == rb.NoDie) {
			openings = append(openings, opening(move))
		}
	}
	switch openings = slices.Compact(openings); len(openings) {
	case 0:
		return ""
	case 1:
		return openings[0]
	}
	return card.Opening()
}

// whyNot says why one of the viewer's cards is of no use now.
func (p *plan) whyNot(card rb.Card) msg.Msg {
	switch me := p.me(); {
	case !slices.Contains(kinds(me), card) || p.inHarbour():
		return msg.Msg{}
	case me.Working(card) == 0:
		return msg.New("rattle-battle.unplayable.exhausted")
	case me.Ready(card) == 0 && readied(p.View.Numbers(), card) > 0:
		return msg.New("rattle-battle.unplayable.resting", "Count", readied(p.View.Numbers(), card))
	case me.Ready(card) == 0:
		return msg.New("rattle-battle.unplayable.spent")
	case card.Use() == rb.Passive && p.asks(rb.Acting) && p.wholeTurns():
		return msg.New("rattle-battle.unplayable.passive")
	case card.Use() == rb.Passive || !p.asks(rb.Acting):
		return msg.Msg{}
	case card.Fires():
		return msg.New("rattle-battle.unplayable.no-shot")
	}
	return msg.New("rattle-battle.unplayable.no-ship")
}

// offers is what a tap on each die would add to the move in hand.
func (p *plan) offers() map[rb.Die]string {
	offers := map[rb.Die]string{}
	if aim, aiming := p.aiming(); aiming {
		for _, aim.Target = range p.View.Targets(nil) {
			if p.worthMaking(aim) {
				offers[aim.Target] = aim.String()
			}
		}
		return offers
	}
	own := p.ownShip()
	for _, move := range p.plays() {
		switch {
		case own != nil:
			if move.Ship == own.Die && (move.Card == rb.Cannon || move.Card == rb.Sail && offers[move.Target] == "" && !p.idles(move)) {
				offers[move.Target] = move.String()
			}
		case move.Card != p.move.Card:
		case move.Card.Use() == rb.OnShip || move.Ship != rb.NoDie && p.move.Ship == rb.NoDie:
			offers[move.Ship] = opening(move)
		case move.Ship == p.move.Ship:
			offers[move.Target] = move.String()
		}
	}
	delete(offers, rb.NoDie)
	return offers
}

// dieChoices are the offers as large controls, the nearest or the weakest first.
func (p *plan) dieChoices() []choice {
	var row []choice
	from := p.View.Ship(p.move.Ship)
	for die, pick := range p.offers() {
		c := choice{die: die}
		c.Name, c.Tone, c.Picked, c.Action = p.Text(shortName(die)), "slate", pick == p.draft, p.PickAction(pick)
		row = append(row, c)
	}
	rank := func(die rb.Die) int {
		at, _ := p.View.Locate(die)
		switch ship := p.View.Ship(die); {
		case p.View.Owner(die) == p.Viewer || die == rb.Kraken:
			return 0
		case from != nil:
			return from.Distance(at)
		case ship != nil:
			return p.View.Strength(ship)
		}
		return 99
	}
	slices.SortFunc(row, func(a, b choice) int { return 100*(rank(a.die)-rank(b.die)) + int(a.die) - int(b.die) })
	return row
}
