package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// The kinds of prompt.
const (
	AskDraw     = "draw"
	AskTurn     = "turn"
	AskAttack   = "attack"
	AskDefend   = "defend"
	AskCasualty = "casualty"
	AskOffer    = "offer"
)

// Prompts asks the active player or both sides of a battle, and lets everyone
// else answer the offers made to them.
func (s *State) Prompts(into []game.Prompt) []game.Prompt {
	for seat := range s.Seats() {
		switch kind := s.Question(seat); kind {
		case "":
		case AskOffer:
			into = append(into, game.Prompt{Seat: seat, Kind: kind, Key: s.newestOfferTo(seat), Optional: true})
		default:
			into = append(into, game.Prompt{Seat: seat, Kind: kind})
		}
	}
	return into
}

// Question is the kind of prompt that a seat has, or "".
func (t *Table) Question(seat game.Seat) string {
	b, active := t.Battle, seat == t.Turn.Seat
	switch {
	case t.Over:
		return ""
	case b != nil && active && !b.Attack.Committed:
		return AskAttack
	case b != nil && seat == b.Defence.Seat && !b.Defence.Committed:
		return AskDefend
	case b == nil && active && t.Turn.Choosing:
		return AskDraw
	case b == nil && active && t.Turn.Doomed != 0:
		return AskCasualty
	case b == nil && active:
		return AskTurn
	case t.newestOfferTo(seat) > 0:
		return AskOffer
	}
	return ""
}

// Anytime reports whether a move needs no question.
func (t *Table) Anytime(m Move) bool { return m.Verb == War && t.Numbers().WarAnytime }

// Check says why a seat that is being asked may not make a move, or why any
// seat may not make one that needs no question.
func (t *Table) Check(seat game.Seat, m Move) error {
	if t.Anytime(m) {
		return t.checkParley(seat, m)
	}
	switch t.Question(seat) {
	case AskDraw:
		return t.checkDraw(m)
	case AskAttack, AskDefend:
		return t.checkCommit(seat, m)
	case AskCasualty:
		if m.Verb != Lose || !t.Turn.Doomed.Has(m.Piece) {
			return msg.Error("skyrose.refusal.choose-casualty")
		}
		return nil
	case AskOffer:
		if m.Verb != Accept && m.Verb != Decline {
			return msg.Error("skyrose.refusal.out-of-turn")
		}
	}
	return t.checkAction(seat, m)
}

func (t *Table) checkAction(seat game.Seat, m Move) error {
	switch m.Verb {
	case End:
		return nil
	case Draw:
		return msg.Error("skyrose.refusal.drawn")
	case Commit, Lose:
		return msg.Error("skyrose.refusal.no-battle")
	case Sail:
		return t.checkSail(seat, m.At)
	case March:
		return t.checkMarch(seat, m)
	case Board:
		return t.checkBoard(seat, m.Piece)
	case Land:
		return t.checkLand(seat, m.Piece, m.At)
	case Place:
		return t.checkPlace(seat, m.At)
	case Buy:
		return t.checkBuy(seat, m.Ware)
	case Revive:
		return t.checkRevive(seat, m.Piece)
	case Attack:
		_, err := t.PlanAttack(seat, m)
		return err
	case Cast:
		return t.checkCast(seat, m)
	case Lend:
		return t.checkLend(seat, m)
	default:
		return t.checkParley(seat, m)
	}
}

func (t *Table) checkDraw(m Move) error {
	if m.Verb != Draw {
		return msg.Error("skyrose.refusal.choose-deck")
	}
	if len(t.Decks[m.Deck]) == 0 {
		return errEmptyDeck
	}
	return nil
}

// Apply makes a checked move.
func (s *State) Apply(seat game.Seat, m Move, env *game.Env) {
	s.note(seat, m.Verb.String(), m.At)
	switch m.Verb {
	case End:
		s.endTurn(env)
	case Draw:
		s.Turn.Choosing = false
		env.Tell("skyrose.log.chooses-deck", "Seat", seat, "Deck", m.Deck)
		s.draw(seat, m.Deck, env)
	case Sail:
		s.sail(seat, m.At, env)
	case March:
		s.march(seat, m, env)
	case Board:
		s.board(seat, m.Piece, env)
	case Land:
		s.land(seat, m.Piece, m.At, env)
	case Place:
		s.place(seat, m.At, env)
	case Buy:
		s.buy(seat, m.Ware, env)
	case Revive:
		s.revive(seat, m.Piece, env)
	case Attack:
		s.attack(seat, m, env)
	case Commit:
		s.commit(seat, m, env)
	case Lose:
		s.drown(seat, m.Piece, env)
	case Cast:
		s.cast(seat, m, env)
	case Lend:
		s.lend(seat, m, env)
	default:
		s.parley(seat, m, env)
	}
}

func (s *State) note(seat game.Seat, verb string, at Hex) {
	s.Last = Deed{Seat: seat, Verb: verb, At: at, Steps: []Step{}, Found: []Find{}}
}

func (s *State) endTurn(env *game.Env) {
	s.dropOffers(func(o Offer) bool {
		if o.To == s.Turn.Seat {
			env.Tell("skyrose.log.offer-lapses", "Seat", o.From, "Rival", o.To)
		}
		return o.To == s.Turn.Seat
	})
	seat := s.Turn.Seat
	s.Players[seat].lose(Drowsy)
	for range s.Seats() {
		if seat = (seat + 1) % s.Seats(); seat == 0 {
			if s.Over = s.TimeUp || s.Round >= s.Rounds; s.Over {
				env.Tell("skyrose.log.last-round-ends")
				return
			}
			s.Round++
		}
		if !s.Players[seat].Out {
			s.beginTurn(seat, env)
			return
		}
	}
	s.Over = true
}

// beginTurn pays the income and throws the card die and both movement dice.
func (s *State) beginTurn(seat game.Seat, env *game.Env) {
	s.Turn = Turn{Seat: seat, CardDie: env.Roll(6), SeaRoll: env.Roll(SeaDie), LandRoll: env.Roll(LandDie)}
	s.Players[seat].Money += Income
	deck := Deck(s.Turn.CardDie - 1)
	switch {
	case deck < DeckCount && len(s.Decks[deck]) > 0:
		env.Tell("skyrose.log.collects-card", "Round", s.Round, "Seat", seat, "Income", Income, "Deck", deck)
		s.draw(seat, deck, env)
	case deck >= DeckCount && slices.ContainsFunc(s.Decks[:], func(d []Card) bool { return len(d) > 0 }):
		env.Tell("skyrose.log.collects-choice", "Round", s.Round, "Seat", seat, "Income", Income)
		s.Turn.Choosing = true
	default:
		env.Tell("skyrose.log.collects-no-card", "Round", s.Round, "Seat", seat, "Income", Income)
	}
	s.wake(seat, env)
}

// wake does what is due as a player's turn begins.
func (s *State) wake(seat game.Seat, env *game.Env) {
	p := &s.Players[seat]
	p.Crab = Nowhere
	if p.lose(Jinxed) {
		s.Turn.SeaRoll, s.Turn.LandRoll = 1, 1
		env.Tell("skyrose.power.log.jinxed", "Seat", seat)
	}
	if !p.Castle && s.Numbers().Recall {
		s.recall(seat, env)
	}
}

// Resign clears a kingdom from the map, and calls off its battle and its offers.
func (s *State) Resign(seat game.Seat, env *game.Env) {
	s.note(seat, game.Resign, Nowhere)
	p := &s.Players[seat]
	for other := range s.Seats() {
		s.callIn(seat, other, env)
	}
	s.spend(seat, slices.Clone(p.Hand)...)
	p.Weapon, p.Charms, p.Crab = 0, 0, Nowhere
	p.Out, p.Ship, p.Pieces = true, Nowhere, Forces{}
	s.dropOffers(func(o Offer) bool { return o.From == seat || o.To == seat })
	if s.inBattle(seat) {
		s.Battle = nil
		env.Tell("skyrose.log.battle-called-off")
	}
	if seat == s.Turn.Seat {
		s.Turn.Doomed, s.Turn.Choosing = 0, false
		s.endTurn(env)
	}
}

func (s *State) timeUp(env *game.Env) {
	s.note(Nobody, game.TimeUp, Nowhere)
	s.TimeUp = true
	env.Tell("skyrose.log.hour-up")
}
