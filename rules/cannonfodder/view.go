package cannonfodder

import (
	"math/rand/v2"

	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// View is the match as one viewer may know it.
type View struct {
	Progress
	Sea           grid.Board      `json:"size"`
	Rocks         []grid.Square   `json:"rocks"`
	Bombs         []Bomb          `json:"bombs"`
	OrderDeck     []Card          `json:"order_deck"`
	OrderDiscard  []Card          `json:"order_discard"`
	OrderFaceDown []Card          `json:"order_face_down"`
	FireDeck      []Card          `json:"fire_deck"`
	FireDiscard   []Card          `json:"fire_discard"`
	FireFaceDown  []Card          `json:"fire_face_down"`
	Ships         [seats]ShipView `json:"ships"`
}

// ShipView is a ship and its hand, as a viewer may know them.
type ShipView struct {
	Hull
	Order []Card `json:"order"`
	Fire  []Card `json:"fire"`
}

// View hides the decks, the redrawn cards and the other hand.
func (s *State) View(viewer game.Seat) *View {
	seesAll, order, fire := viewer == game.AllSeeing, &s.Stocks[Order], &s.Stocks[Fire]
	v := &View{
		Progress: s.Progress, Sea: s.Sea, Rocks: s.Rocks.List(), Bombs: append([]Bomb{}, s.Floating()...),
		OrderDeck: order.Deck.Show(seesAll), OrderDiscard: order.Discard.Show(true), OrderFaceDown: order.FaceDown.Show(seesAll),
		FireDeck: fire.Deck.Show(seesAll), FireDiscard: fire.Discard.Show(true), FireFaceDown: fire.FaceDown.Show(seesAll),
	}
	for seat, hand := range s.Hands {
		faceUp := viewer.Sees(game.Seat(seat))
		v.Ships[seat] = ShipView{Hull: s.Hulls[seat], Order: hand[Order].Show(faceUp), Fire: hand[Fire].Show(faceUp)}
	}
	return v
}

// Plot is a copy of the table, on which to try moves.
func (v *View) Plot() *Plot {
	p := &Plot{Sea: v.Sea, Rocks: grid.SetOf(v.Rocks...), Hulls: [seats]Hull{v.Ships[0].Hull, v.Ships[1].Hull}}
	copy(p.Bombs[:], v.Bombs)
	return p
}

// known is a state in which all that the view hides stays hidden. It borrows
// the view's piles.
func (v *View) known() *State {
	s := &State{Progress: v.Progress, Plot: *v.Plot(), Stocks: [suits]Stock{
		Order: {v.OrderDeck, v.OrderDiscard, v.OrderFaceDown},
		Fire:  {v.FireDeck, v.FireDiscard, v.FireFaceDown},
	}}
	for seat, ship := range v.Ships {
		s.Hands[seat] = [suits]cards.Pile[Card]{Order: ship.Order, Fire: ship.Fire}
	}
	return s
}

func sample(v *View, _ game.Seat, rng *rand.Rand) *State {
	s := v.known()
	s.ownPiles()
	for suit := range suits {
		piles := make([]cards.Pile[Card], 0, 6)
		for _, pile := range s.piles(suit) {
			piles = append(piles, *pile)
		}
		loads := cards.Pile[Card]{s.Hulls[0].Load, s.Hulls[1].Load}
		Numbers(v.Revision).Decks[suit].DealUnseen(rng, append(piles, loads)...)
	}
	return s
}
