package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Offer is a trade or an alliance that waits for an answer. It lapses at the end
// of the next turn of the player to whom it was made.
type Offer struct {
	Number   int       `json:"number"`
	From     game.Seat `json:"from"`
	To       game.Seat `json:"to"`
	Alliance bool      `json:"alliance"`
	Terms    Terms     `json:"terms,omitzero"`
}

// OfferBetween finds the open offer from one seat to another.
func (t *Table) OfferBetween(from, to game.Seat) (Offer, bool) {
	for _, offer := range t.Offers {
		if offer.From == from && offer.To == to {
			return offer, true
		}
	}
	return Offer{}, false
}

func (t *Table) newestOfferTo(seat game.Seat) (number int) {
	for _, offer := range t.Offers {
		if offer.To == seat {
			number = max(number, offer.Number)
		}
	}
	return number
}

func (s *State) dropOffers(drop func(Offer) bool) { s.Offers = slices.DeleteFunc(s.Offers, drop) }

func (s *State) closeOffer(from, to game.Seat) {
	s.dropOffers(func(o Offer) bool { return o.From == from && o.To == to })
}

var errNoRival = msg.Error("skyrose.refusal.no-rival")

func (t *Table) checkParley(seat game.Seat, m Move) error {
	if !t.isRival(seat, m.Rival) {
		return errNoRival
	}
	switch p := &t.Players[seat]; {
	case m.Verb == Accept || m.Verb == Decline:
		return t.checkAnswer(seat, m)
	case m.Verb == Withdraw:
		if _, open := t.OfferBetween(seat, m.Rival); !open {
			return msg.Error("skyrose.refusal.no-offer-to", "Rival", m.Rival)
		}
	case m.Verb == War && p.Enemies.Has(m.Rival):
		return msg.Error("skyrose.refusal.already-at-war", "Rival", m.Rival)
	case m.Verb == War:
	case t.Turn.Offers >= OffersPerTurn:
		return msg.Error("skyrose.refusal.offers-spent", "Count", OffersPerTurn)
	case m.Verb == Ally && p.Allies.Has(m.Rival):
		return msg.Error("skyrose.refusal.already-allied", "Rival", m.Rival)
	case m.Verb == Trade && m.Terms == Terms{}:
		return msg.Error("skyrose.refusal.empty-terms")
	case m.Verb == Trade:
		return t.checkTerms(seat, m.Rival, m.Terms)
	}
	return nil
}

func (t *Table) checkAnswer(seat game.Seat, m Move) error {
	offer, open := t.OfferBetween(m.Rival, seat)
	switch {
	case !open:
		return msg.Error("skyrose.refusal.no-offer-from", "Rival", m.Rival)
	case m.Verb == Decline:
		return nil
	case offer.Terms.Give.Armies|offer.Terms.Take.Armies != 0 && (t.inBattle(seat) || t.inBattle(m.Rival)):
		return msg.Error("skyrose.refusal.army-in-battle")
	}
	return t.checkTerms(offer.From, offer.To, offer.Terms)
}

func (t *Table) checkTerms(from, to game.Seat, terms Terms) error {
	if err := t.checkHolds(from, terms.Give); err != nil {
		return err
	}
	return t.checkHolds(to, terms.Take)
}

func (t *Table) checkHolds(seat game.Seat, goods Goods) error {
	p := &t.Players[seat]
	if p.Money < int(goods.Money) {
		return msg.Error("skyrose.refusal.cannot-pay", "Seat", seat, "Sum", goods.Money, "Money", p.Money)
	}
	for _, tile := range Tiles {
		if p.Tiles[tile] < goods.Tiles[tile] {
			return msg.Error("skyrose.refusal.lacks-tile", "Seat", seat, "Tile", tile)
		}
	}
	if missing := goods.Armies & p.Pieces.At(Nowhere); missing != 0 {
		return msg.Error("skyrose.refusal.lacks-army", "Seat", seat, "Army", t.PieceName(seat, missing.First()))
	}
	return nil
}

func (s *State) parley(seat game.Seat, m Move, env *game.Env) {
	switch m.Verb {
	case War:
		// A move that may come out of turn leaves every question open, so a proposal then stands as one of peace.
		if s.breakWith(seat, m.Rival, env); !s.Anytime(m) {
			s.dropProposals(seat, m.Rival)
		}
	case Withdraw:
		s.closeOffer(seat, m.Rival)
		env.Tell("skyrose.log.withdraws-offer", "Seat", seat, "Rival", m.Rival)
	case Decline:
		s.closeOffer(m.Rival, seat)
		env.Tell("skyrose.log.declines-offer", "Seat", seat, "Rival", m.Rival)
	case Accept:
		offer, _ := s.OfferBetween(m.Rival, seat)
		s.closeOffer(m.Rival, seat)
		s.accept(offer, env)
	default:
		s.propose(Offer{From: seat, To: m.Rival, Alliance: m.Verb == Ally, Terms: m.Terms}, env)
	}
}

func (s *State) propose(offer Offer, env *game.Env) {
	s.closeOffer(offer.From, offer.To)
	s.Turn.Offers++
	s.OffersMade++
	offer.Number = s.OffersMade
	s.Offers = append(s.Offers, offer)
	switch {
	case offer.Alliance && s.Players[offer.From].Enemies.Has(offer.To):
		env.Tell("skyrose.log.proposes-peace", "Seat", offer.From, "Rival", offer.To)
	case offer.Alliance:
		env.Tell("skyrose.log.proposes-alliance", "Seat", offer.From, "Rival", offer.To)
	case env.Logging():
		env.Tell("skyrose.log.offers-trade", "Seat", offer.From, "Rival", offer.To)
		env.TellOnly([]game.Seat{offer.From, offer.To}, "skyrose.log.terms", "Give", offer.Terms.Give, "Take", offer.Terms.Take)
	}
}

func (s *State) accept(offer Offer, env *game.Env) {
	from, to := &s.Players[offer.From], &s.Players[offer.To]
	if offer.Alliance {
		from.Allies, from.Enemies = from.Allies.With(offer.To), from.Enemies.Without(offer.To)
		to.Allies, to.Enemies = to.Allies.With(offer.From), to.Enemies.Without(offer.From)
		s.dropProposals(offer.From, offer.To)
		env.Tell("skyrose.log.allied", "Seat", offer.From, "Rival", offer.To)
		return
	}
	// Both sides pay before either receives, so that a swapped army finds its berth free.
	from.pay(offer.Terms.Give)
	to.pay(offer.Terms.Take)
	from.receive(offer.Terms.Take)
	to.receive(offer.Terms.Give)
	env.Reveal()
	env.Tell("skyrose.log.traded", "Seat", offer.From, "Rival", offer.To)
}

func (r *Realm) pay(goods Goods) {
	r.Money -= int(goods.Money)
	for _, tile := range Tiles {
		r.Tiles[tile] -= goods.Tiles[tile]
	}
	for army := range goods.Armies.All() {
		r.Pieces[army] = Nowhere
	}
}

func (r *Realm) receive(goods Goods) {
	r.Money += int(goods.Money)
	for _, tile := range Tiles {
		r.Tiles[tile] += goods.Tiles[tile]
	}
	for army := range goods.Armies.All() {
		r.enlist(army)
	}
}

func (s *State) dropProposals(a, b game.Seat) {
	s.dropOffers(func(o Offer) bool { return o.Alliance && setOf(o.From, o.To) == setOf(a, b) })
}

// declareWar is what an attack or a hostile card does.
func (s *State) declareWar(seat, rival game.Seat, env *game.Env) {
	s.breakWith(seat, rival, env)
	s.dropProposals(seat, rival)
}

func (s *State) breakWith(seat, rival game.Seat, env *game.Env) {
	p, r := &s.Players[seat], &s.Players[rival]
	switch {
	case p.Allies.Has(rival):
		env.Tell("skyrose.log.breaks-alliance", "Seat", seat, "Rival", rival)
	case !p.Enemies.Has(rival):
		env.Tell("skyrose.log.declares-war", "Seat", seat, "Rival", rival)
	}
	p.Allies, p.Enemies = p.Allies.Without(rival), p.Enemies.With(rival)
	r.Allies, r.Enemies = r.Allies.Without(seat), r.Enemies.With(seat)
	s.callIn(seat, rival, env)
}
