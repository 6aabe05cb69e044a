package cannonfodder

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// holding counts a hand's cards by kind.
type holding [cardKinds]int

func (s *State) holding(seat game.Seat) (held holding) {
	for _, hand := range s.Hands[seat] {
		for _, card := range hand {
			held[card]++
		}
	}
	return held
}

// Legal lists every move of the seat that is being asked.
func (s *State) Legal(seat game.Seat, into []Move) []Move {
	switch s.Phase {
	case Placing:
		for square := range s.Sea.Squares() {
			if s.mayBerth(seat, square) {
				for _, facing := range grid.Cardinals {
					into = append(into, Move{Verb: Place, At: square, Facing: facing})
				}
			}
		}
		return into
	case Slipping:
		for square := range s.Latest().Slips.All() {
			into = append(into, Move{Verb: Slip, At: square})
		}
		return into
	}
	held := s.holding(seat)
	into = s.plays(seat, &held, s.Fired, into)
	if s.Plays == 0 {
		return append(into, Move{Verb: Redraw})
	}
	return append(into, Move{Verb: End})
}

// plays lists the cards and detonations that are open to a seat.
func (p *Plot) plays(seat game.Seat, held *holding, fired bool, into []Move) []Move {
	for card := Drift; card < cardKinds; card++ {
		switch {
		case held[card] == 0, fired && card.usesGunCrew(), card == BarrelBomb && p.bombRefusal(seat) != nil:
		case card == Tack:
			into = append(into, Move{Verb: Play, Card: Tack, Side: Port}, Move{Verb: Play, Card: Tack, Side: Starboard})
		default:
			into = append(into, Move{Verb: Play, Card: card})
		}
	}
	for _, bomb := range p.Floating() {
		if bomb.Owner == seat {
			into = append(into, Move{Verb: Detonate, At: bomb.At})
		}
	}
	return into
}

func (p *Plot) mayBerth(seat game.Seat, square grid.Square) bool {
	shore, rival := p.Shore(square), p.Hulls[Rival(seat)].At
	return shore != 0 && (rival == grid.Nowhere || shore == p.Shore(rival).Opposite())
}

// Check says why the seat that is being asked may not make a move.
func (s *State) Check(seat game.Seat, move Move) error {
	switch {
	case move.At != grid.Nowhere && !s.Sea.Contains(move.At):
		return msg.Error("cannon-fodder.refusal.off-board", "Square", move.At, "Size", s.Sea)
	case s.Phase == Placing:
		return s.checkPlace(seat, move)
	case s.Phase == Slipping:
		if slips := s.Latest().Slips; move.Verb != Slip || !slips.Has(move.At) {
			return msg.Error("cannon-fodder.refusal.must-slip", "Squares", msg.Or(slips.List()))
		}
	case move.Verb == Place:
		return msg.Error("cannon-fodder.refusal.already-placed")
	case move.Verb == Slip:
		return msg.Error("cannon-fodder.refusal.not-rammed")
	case move.Verb == Redraw && s.Plays > 0:
		return msg.Error("cannon-fodder.refusal.late-redraw")
	case move.Verb == End && s.Plays == 0:
		return msg.Error("cannon-fodder.refusal.must-play")
	case move.Verb == Detonate:
		return s.checkDetonate(seat, move.At)
	case move.Verb == Play:
		return s.checkCard(seat, move.Card)
	}
	return nil
}

func (s *State) checkPlace(seat game.Seat, move Move) error {
	switch {
	case move.Verb != Place:
		return msg.Error("cannon-fodder.refusal.place-first")
	case s.Shore(move.At) == 0:
		return msg.Error("cannon-fodder.refusal.not-an-edge")
	case !s.mayBerth(seat, move.At):
		return msg.Error("cannon-fodder.refusal.wrong-edge", "Edge", s.Shore(s.Hulls[Rival(seat)].At).Opposite())
	}
	return nil
}

func (s *State) checkDetonate(seat game.Seat, at grid.Square) error {
	switch i := s.bombAt(at); {
	case i < 0:
		return msg.Error("cannon-fodder.refusal.no-bomb", "Square", at)
	case s.Bombs[i].Owner != seat:
		return msg.Error("cannon-fodder.refusal.rivals-bomb", "Square", at)
	}
	return nil
}

func (s *State) checkCard(seat game.Seat, card Card) error {
	switch {
	case !s.Hands[seat][card.Suit()].Has(card):
		return msg.Error("cannon-fodder.refusal.not-held", "Card", card)
	case s.Fired && card.usesGunCrew():
		return msg.Error("cannon-fodder.refusal.second-fire-card")
	case card == BarrelBomb:
		return s.bombRefusal(seat)
	}
	return nil
}
