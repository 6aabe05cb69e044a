package skyrose

import (
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
)

// news is what to announce over the map, if anything. Only a war has no card.
func (p *plan) news() (sky.Card, msg.Msg) {
	if p.Over {
		return 0, msg.Msg{}
	}
	if war := p.warNews(); !war.IsZero() {
		return 0, war
	}
	if cast := p.heralded(); cast != nil && p.View.Last.Verb != "lend" {
		return cast.Card, castSentence(cast)
	}
	return p.loanNews()
}

// warNews tells of an enemy's declaration, even while the viewer is building a move.
func (p *plan) warNews() msg.Msg {
	last := p.View.Last
	switch {
	case p.me == nil || last.Verb != "war" || !p.me.Enemies.Has(last.Seat):
		return msg.Msg{}
	case p.View.Players[last.Seat].Enemies.Len() == 1:
		return msg.New("skyrose.war.declared", "Rival", last.Seat)
	}
	// The view does not say which of several wars is the new one.
	return msg.New("skyrose.war.several", "Rival", last.Seat, "Rivals", seatList(p.View.Players[last.Seat].Enemies.Without(p.Viewer)))
}

// loanNews tells of a card lent to the viewer: as it is lent, and as each of their turns begins.
func (p *plan) loanNews() (sky.Card, msg.Msg) {
	v := p.View
	beginning := v.Turn.Seat == p.Viewer && (v.Last.Verb == "end" || v.Last.Verb == "draw")
	for lender := range v.Seats() {
		loan, fresh := v.Players[lender].Loan, v.Last.Verb == "lend" && v.Last.Seat == lender
		if v.Players[lender].LendsTo(p.Viewer) && p.pick == "" && (fresh || beginning) {
			return loan.Card, msg.New("skyrose.lend.to-you", "Seat", lender, "Count", v.Numbers().Points(loan.Card))
		}
	}
	return 0, msg.Msg{}
}
