package skyrose

import (
	"errors"
	"slices"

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

// Check says why a seat that is being asked may not make a move.
func (t *Table) Check(seat game.Seat, m Move) error {
	switch t.Question(seat) {
	case AskDraw:
		return t.checkDraw(m)
	case AskAttack, AskDefend:
		return t.checkCommit(seat, m)
	case AskCasualty:
		if m.Verb != Lose || !t.Turn.Doomed.Has(m.Piece) {
			return errors.New("first choose which of the passengers in danger the monster takes")
		}
		return nil
	case AskOffer:
		if m.Verb != Accept && m.Verb != Decline {
			return errors.New("out of turn you can only accept or decline an offer")
		}
	}
	return t.checkAction(seat, m)
}

func (t *Table) checkAction(seat game.Seat, m Move) error {
	switch m.Verb {
	case End:
		return nil
	case Draw:
		return errors.New("you have had this turn's card; the store sells more")
	case Commit, Lose:
		return errors.New("no battle is being fought")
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
	default:
		return t.checkParley(seat, m)
	}
}

func (t *Table) checkDraw(m Move) error {
	if m.Verb != Draw {
		return errors.New("first choose a deck to draw from")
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
		env.Say("%v chooses a %s card.", seat, m.Deck.Title())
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
			env.Say("%v's offer to %v lapses.", o.From, o.To)
		}
		return o.To == s.Turn.Seat
	})
	seat := s.Turn.Seat
	for range s.Seats() {
		if seat = (seat + 1) % s.Seats(); seat == 0 {
			if s.Over = s.TimeUp || s.Round >= s.Rounds; s.Over {
				env.Say("The last round ends, and Zor still holds Skyrose Castle.")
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
		env.Say("Round %d: %v collects $%d and a %s card.", s.Round, seat, Income, deck.Title())
		s.draw(seat, deck, env)
	case deck >= DeckCount && slices.ContainsFunc(s.Decks[:], func(d []Card) bool { return len(d) > 0 }):
		env.Say("Round %d: %v collects $%d, and the card die gives a choice of decks.", s.Round, seat, Income)
		s.Turn.Choosing = true
	default:
		env.Say("Round %d: %v collects $%d, but the card die points to an empty deck.", s.Round, seat, Income)
	}
}

func (s *State) draw(seat game.Seat, deck Deck, env *game.Env) {
	card := s.deal(seat, deck)
	env.Reveal()
	if env.Logging() {
		env.Whisper([]game.Seat{seat}, "The card is %s, worth %d.", card.Title(), s.Numbers().Points(card))
	}
}

func (s *State) deal(seat game.Seat, deck Deck) Card {
	card, hand := s.Decks[deck][0], &s.Players[seat].Hand
	at, _ := slices.BinarySearch(*hand, card)
	s.Decks[deck], *hand = s.Decks[deck][1:], slices.Insert(*hand, at, card)
	return card
}

// spend moves cards from a hand to the bottom of their decks.
func (s *State) spend(seat game.Seat, spent ...Card) {
	for _, card := range spent {
		s.Decks[card.Deck()] = append(s.Decks[card.Deck()], card)
	}
	hand := &s.Players[seat].Hand
	*hand = slices.DeleteFunc(*hand, func(card Card) bool { return slices.Contains(spent, card) })
}

// Resign clears a kingdom from the map, and calls off its battle and its offers.
func (s *State) Resign(seat game.Seat, env *game.Env) {
	s.note(seat, game.Resign, Nowhere)
	p := &s.Players[seat]
	s.spend(seat, slices.Clone(p.Hand)...)
	p.Out, p.Ship, p.Pieces = true, Nowhere, Forces{}
	s.dropOffers(func(o Offer) bool { return o.From == seat || o.To == seat })
	if s.inBattle(seat) {
		s.Battle = nil
		env.Say("The battle is called off.")
	}
	if seat == s.Turn.Seat {
		s.Turn.Doomed, s.Turn.Choosing = 0, false
		s.endTurn(env)
	}
}

func (s *State) timeUp(env *game.Env) {
	s.note(Nobody, game.TimeUp, Nowhere)
	s.TimeUp = true
	env.Say("The hour is up: this round is the last.")
}
