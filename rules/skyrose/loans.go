package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Loan is a card that lies face up before an ally, for their next battle.
type Loan struct {
	To   game.Seat `json:"to"`
	Card Card      `json:"card"`
}

var errNoLending = msg.Error("skyrose.refusal.no-lending")

// LendsTo reports whether the player has a card out on loan to a seat.
func (r *Realm) LendsTo(seat game.Seat) bool { return r.Loan.Card != 0 && r.Loan.To == seat }

// LentTo lists the cards that will join the first duel of a seat's next battle.
func (t *Table) LentTo(seat game.Seat) (lent []Card) {
	for lender := range t.Players {
		if p := &t.Players[lender]; p.LendsTo(seat) {
			lent = append(lent, p.Loan.Card)
		}
	}
	return lent
}

// MayLend says why the seat cannot lend any card to another now.
func (t *Table) MayLend(seat, ally game.Seat) error {
	switch p := &t.Players[seat]; {
	case !t.Numbers().Alliances:
		return errNoLending
	case !t.isRival(seat, ally):
		return errNoRival
	case !p.Allies.Has(ally):
		return msg.Error("skyrose.refusal.not-allied", "Rival", ally)
	case p.Loan.Card != 0:
		return msg.Error("skyrose.refusal.loan-out", "Card", p.Loan.Card, "Rival", p.Loan.To)
	case t.Question(seat) != AskTurn:
		return msg.Error("skyrose.refusal.lend-in-turn")
	}
	return nil
}

func (t *Table) checkLend(seat game.Seat, m Move) error {
	if err := t.MayLend(seat, m.Rival); err != nil {
		return err
	}
	if !slices.Contains(t.Players[seat].Hand, m.Card) {
		return msg.Error("skyrose.refusal.card-not-held", "Card", m.Card)
	}
	return nil
}

// loans lists the best and the worst card for each ally.
func (t *Table) loans(seat game.Seat, into []Move) []Move {
	p := &t.Players[seat]
	if !t.Numbers().Alliances || p.Allies == 0 || p.Loan.Card != 0 || len(p.Hand) == 0 {
		return into
	}
	hand := t.BestFirst(seat)
	for ally := range p.Allies.All() {
		if t.isRival(seat, ally) {
			for _, card := range slices.Compact([]Card{hand[0], hand[len(hand)-1]}) {
				into = append(into, Move{Verb: Lend, Rival: ally, Card: card})
			}
		}
	}
	return into
}

func (s *State) lend(seat game.Seat, m Move, env *game.Env) {
	p := &s.Players[seat]
	p.give(m.Card)
	p.Loan = Loan{m.Rival, m.Card}
	env.Reveal()
	env.Tell("skyrose.log.lends", "Seat", seat, "Rival", m.Rival, "Card", m.Card, "Points", s.Numbers().Points(m.Card))
}

// callIn returns whatever two players have lent each other.
func (s *State) callIn(a, b game.Seat, env *game.Env) {
	for _, pair := range [...][2]game.Seat{{a, b}, {b, a}} {
		if p := &s.Players[pair[0]]; p.LendsTo(pair[1]) {
			env.Tell("skyrose.log.loan-returns", "Seat", pair[0], "Card", p.Loan.Card)
			p.take(p.Loan.Card)
			p.Loan = Loan{}
		}
	}
}

// repay rewards those who lent a card to a fighter's duel, and spends their cards.
func (s *State) repay(fighter game.Seat, won bool, env *game.Env) {
	for lender := range s.Seats() {
		p := &s.Players[lender]
		if !p.LendsTo(fighter) {
			continue
		}
		card := p.Loan.Card
		if p.Loan = (Loan{}); won {
			s.score(lender, s.Numbers().Points(card), env, "skyrose.log.scores-loan", "Card", card)
		}
		s.putUnder(card)
		env.Tell("skyrose.log.loan-repaid", "Seat", lender, "Card", card, "Deck", card.Deck())
		s.draw(lender, card.Deck(), env)
	}
}

// passes reports whether a seat's pieces and ship may pass through another's.
func (t *Table) passes(seat, other game.Seat) bool {
	return t.Players[seat].Allies.Has(other) && t.Numbers().Alliances
}
