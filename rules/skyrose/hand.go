package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// take adds a card to the hand, which is kept in order.
func (p *Player) take(card Card) {
	at, _ := slices.BinarySearch(p.Hand, card)
	p.Hand = slices.Insert(p.Hand, at, card)
}

// give takes cards out of the hand.
func (p *Player) give(given ...Card) {
	p.Hand = slices.DeleteFunc(p.Hand, func(card Card) bool { return slices.Contains(given, card) })
}

// takeTop takes the top card off a deck that has one.
func (s *State) takeTop(deck Deck) Card {
	card := s.Decks[deck][0]
	s.Decks[deck], s.Turn.Foreseen[deck] = s.Decks[deck][1:], max(s.Turn.Foreseen[deck]-1, 0)
	return card
}

func (s *State) putUnder(spent ...Card) {
	for _, card := range spent {
		s.Decks[card.Deck()] = append(s.Decks[card.Deck()], card)
	}
}

func (s *State) deal(seat game.Seat, deck Deck) Card {
	card := s.takeTop(deck)
	s.Players[seat].take(card)
	return card
}

func (s *State) draw(seat game.Seat, deck Deck, env *game.Env) {
	card := s.deal(seat, deck)
	env.Reveal()
	if env.Logging() {
		env.TellOnly([]game.Seat{seat}, "skyrose.log.drawn-card", "Card", card, "Points", s.Numbers().Points(card))
	}
}

// spend moves cards from a hand to the bottom of their decks.
func (s *State) spend(seat game.Seat, spent ...Card) {
	s.putUnder(spent...)
	s.Players[seat].give(spent...)
}

// useUp spends a card for its effect. Where cards are cast it leaves the game, or
// whoever had bought up its deck could draw it and cast it again in every turn.
func (s *State) useUp(seat game.Seat, card Card) {
	if s.Numbers().CastsPerTurn == 0 {
		s.spend(seat, card)
		return
	}
	s.Players[seat].give(card)
	s.Gone = append(slices.Clip(s.Gone), card)
}
