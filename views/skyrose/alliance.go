package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
)

func lend(ally game.Seat, card sky.Card) sky.Move {
	return sky.Move{Verb: sky.Lend, Rival: ally, Card: card}
}

func lendPick(ally game.Seat) string { return "lend " + number(int(ally)) }

func (p *plan) mayLend(ally game.Seat) bool {
	return p.myTurn() && len(p.me.Hand) > 0 && p.View.MayLend(p.Viewer, ally) == nil
}

// readLend offers the hand to an ally, and then asks about one card.
func (p *plan) readLend() {
	rivals := p.rivals()
	i := slices.IndexFunc(rivals, func(rival game.Seat) bool { return p.word(1) == number(int(rival)) })
	if i < 0 || !p.mayLend(rivals[i]) {
		p.readTrade()
		return
	}
	p.ally = rivals[i]
	if !p.whole || !p.can(p.move) {
		p.sheet, p.prompt = lendSheet, p.T("skyrose.lend.choose", "Rival", p.ally)
		p.offerBack(tradeSheet)
		return
	}
	p.sheet, p.card = cardSheet, p.move.Card
	p.prompt = p.T("skyrose.lend.ask", "Card", p.card, "Rival", p.ally)
	p.offerBack(lendPick(p.ally))
	p.confirm(p.T("skyrose.lend.confirm"), p.move)
}

// lendable is the hand, where a tap chooses the card to lend.
func (p *plan) lendable() []fan {
	numbers, effects := fan{class: smallCards}, fan{class: slipCards}
	for _, card := range p.View.BestFirst(p.Viewer) {
		if f := p.face(card, p.PickAction(lend(p.ally, card).String())); f.effect == "" {
			numbers.cards = append(numbers.cards, f)
		} else {
			effects.cards = append(effects.cards, f)
		}
	}
	return filled(numbers, effects)
}

// borrowers offers the open card to each ally who can take it.
func (p *plan) borrowers() (buttons []button) {
	for _, ally := range p.rivals() {
		if p.word(0) != "lend" && p.mayLend(ally) {
			label := p.Say(p.T("skyrose.lend.to", "Rival", ally))
			buttons = append(buttons, button{label: label, class: "btn sky-small", action: p.PickAction(lend(ally, p.card).String())})
		}
	}
	return buttons
}

func loanSentence(v *sky.View, lender game.Seat) msg.Msg {
	loan := v.Players[lender].Loan
	return msg.New("skyrose.lend.lent", "Seat", lender, "Count", v.Numbers().Points(loan.Card))
}

// loansBetween lists what either of two players has lent the other.
func loansBetween(v *sky.View, a, b game.Seat) (loans []charm) {
	for _, pair := range [][2]game.Seat{{a, b}, {b, a}} {
		if loan := v.Players[pair[0]].Loan; v.Players[pair[0]].LendsTo(pair[1]) {
			loans = append(loans, charm{loan.To, loan.Card, loanSentence(v, pair[0])})
		}
	}
	return loans
}

// withoutLoans is the view as an attack on an ally would find it, since that calls in their loans.
func withoutLoans(v *sky.View, a, b game.Seat) *sky.View {
	after := *v
	after.Players = slices.Clone(v.Players)
	for _, pair := range [][2]game.Seat{{a, b}, {b, a}} {
		if lender := &after.Players[pair[0]]; lender.Loan.To == pair[1] {
			lender.Loan = sky.Loan{}
		}
	}
	return &after
}

// warCost says what the viewer gives up by going to war with a rival.
func (p *plan) warCost(rival game.Seat) msg.Msg {
	v := p.View
	switch {
	case !p.me.Allies.Has(rival):
		return msg.New("skyrose.war.with-stranger", "Rival", rival)
	case !v.Numbers().Alliances:
		return msg.New("skyrose.war.ends-promise", "Rival", rival)
	}
	cost := msg.New("skyrose.war.ends-alliance", "Rival", rival)
	if lender := &v.Players[rival]; lender.LendsTo(p.Viewer) {
		cost = msg.Sentences(cost, msg.New("skyrose.war.loses-loan", "Card", lender.Loan.Card, "Rival", rival))
	}
	if p.me.LendsTo(rival) {
		cost = msg.Sentences(cost, msg.New("skyrose.war.recalls-loan", "Card", p.me.Loan.Card))
	}
	return cost
}
