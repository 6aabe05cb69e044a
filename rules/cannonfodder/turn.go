package cannonfodder

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Apply makes a checked move and runs on to the next decision.
func (s *State) Apply(seat game.Seat, move Move, env *game.Env) {
	deed := s.Resolve(seat, move)
	s.record(deed, s.Plays == 0)
	narrate(&deed, env)
	switch move.Verb {
	case Place:
		if s.Turn = Rival(seat); s.Turn == 0 {
			s.Phase = Playing
		}
	case Play, Detonate:
		s.settle(&deed, env)
	case Redraw:
		for suit, hand := range s.Hands[seat] {
			s.Stocks[suit].FaceDown = append(s.Stocks[suit].FaceDown, hand...)
			s.Hands[seat][suit] = hand[:0]
		}
		s.endTurn(env)
	case Slip, End:
		s.endTurn(env)
	}
}

func (s *State) record(deed Deed, opensTurn bool) {
	if opensTurn {
		s.Last = nil
	}
	s.Last = append(slices.Clip(s.Last), deed)
}

// settle pays for a play, and decides who is asked next.
func (s *State) settle(deed *Deed, env *game.Env) {
	s.Plays++
	if card := deed.Move.Card; card != NoCard {
		s.Fired = s.Fired || card.usesGunCrew()
		s.Hands[deed.Seat][card.Suit()].Remove(card)
		if spent := deed.Before[deed.Seat].Load; spent != NoCard && (card.IsLoad() || card.IsCannon()) {
			s.discard(spent)
		}
		if !card.IsLoad() {
			s.discard(card)
		}
	}
	if deed.Chained() {
		s.cutRigging(Rival(deed.Seat), env)
	}
	switch _, rammed := deed.Rammer(); {
	case s.anySunk():
		s.Phase = Over
	case deed.Slips.Len() > 0:
		s.Phase = Slipping
	case rammed || s.Plays == PlaysPerTurn:
		s.endTurn(env)
	}
}

func (s *State) discard(card Card) {
	stock := &s.Stocks[card.Suit()]
	stock.Discard = append(stock.Discard, card)
}

// cutRigging is Chainshot's toll of ORDER cards.
func (s *State) cutRigging(victim game.Seat, env *game.Env) {
	hand := &s.Hands[victim][Order]
	lost := make([]Card, min(chainedAway, len(*hand)))
	for i := range lost {
		lost[i] = (*hand)[env.Rand().IntN(len(*hand))]
		hand.Remove(lost[i])
		s.discard(lost[i])
	}
	if len(lost) > 0 && env.Logging() {
		env.Tell("cannon-fodder.log.rigging-cut", "Ship", victim, "Cards", msg.And(lost))
	}
}

func (s *State) endTurn(env *game.Env) {
	s.refill(s.Turn, env)
	s.Quiet++
	if before := s.Last[0].Before; before[0].HP != s.Hulls[0].HP || before[1].HP != s.Hulls[1].HP {
		s.Quiet = 0
	}
	s.Turn, s.Phase, s.Plays, s.Fired = Rival(s.Turn), Playing, 0, false
	switch s.Quiet {
	case StallTurns:
		s.Phase = Over
		env.Tell("cannon-fodder.log.stalled")
	case StallTurns - StallWarning:
		env.Tell("cannon-fodder.log.stall-warning", "Count", StallWarning)
	}
}

func (s *State) refill(seat game.Seat, env *game.Env) {
	for suit := range suits {
		hand, stock := &s.Hands[seat][suit], &s.Stocks[suit]
		if len(*hand)+len(stock.Deck) < suit.HandSize() {
			// The deck is about to run out, so all the discards will be shuffled.
			stock.Discard, stock.FaceDown = append(stock.Discard, stock.FaceDown...), nil
		}
		hand.Refill(suit.HandSize(), &stock.Deck, &stock.Discard, env)
	}
}
