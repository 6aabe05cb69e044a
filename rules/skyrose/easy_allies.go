package skyrose

import "quarterdeck/rules/game"

// turnStanding is about what a turn adds to a seat's standing.
const turnStanding = 10

// standing is a rough measure of how near a seat is to winning. It allows for a turn that
// is still to come in this round, or the first seat would always seem to lead, and find no ally.
func (n *novice) standing(seat game.Seat) int {
	p := &n.Players[seat]
	return when(seat > n.Turn.Seat, turnStanding) + 8*int(Sea-min(p.depth(), Sea)) + 2*n.edge(n.seat, seat) + p.Money/CardPrice*3 + p.Points*max(1, 6-n.roundsLeft())/4
}

// leads reports whether no other seat stands better, the bot's own aside.
func (n *novice) leads(seat game.Seat) bool {
	standing := n.standing(seat)
	return !n.anyRival(func(rival game.Seat) bool { return rival != seat && n.standing(rival) > standing })
}

// befriend proposes an alliance against the strongest rival. It asks only in a
// third of its turns, so as not to pester someone who has said no.
func (n *novice) befriend() (Move, bool) {
	if !n.Numbers().Alliances || n.me.Allies != 0 || n.Turn.Offers > 0 || !n.asksNow(3) || n.me.depth() > Beach {
		return Move{}, false
	}
	for i := range n.Seats() {
		if rival := (n.seat + i) % n.Seats(); n.isRival(n.seat, rival) && !n.leads(rival) && !n.menace(rival) {
			return n.first(Move{Verb: Ally, Rival: rival})
		}
	}
	return Move{}, false
}

// help lends a weak card to an ally who is about to fight the elites: it scores
// for the lender, and the card drawn in its place is likely to be better.
func (n *novice) help() (Move, bool) {
	if !n.Numbers().Alliances || n.me.Allies == 0 || n.me.Loan.Card != 0 || n.Elites == 0 {
		return Move{}, false
	}
	m := Move{Verb: Lend}
	for _, card := range n.BestFirst(n.seat) {
		if n.Numbers().cost(card) <= 3 && (m.Card == 0 || n.Numbers().Points(card) > 1) {
			m.Card = card
		}
	}
	for m.Rival = range n.me.Allies.All() {
		if m.Card != 0 && n.Players[m.Rival].depth() <= Fields {
			return n.first(m)
		}
	}
	return Move{}, false
}

// betray breaks with an ally who holds a lent card once only Zor is left.
func (n *novice) betray() (Move, bool) {
	if n.me.Loan.Card == 0 || n.Elites > 0 {
		return Move{}, false
	}
	return n.first(Move{Verb: War, Rival: n.me.Loan.To})
}

// welcomes adds to Welcomes what a beginner sees in an alliance that has effects.
func (n *novice) welcomes(offer Offer) bool {
	if offer.Alliance && n.Numbers().Alliances {
		return n.Elites > 0 && (!n.leads(offer.From) || n.Welcomes(offer))
	}
	return n.Welcomes(offer)
}
