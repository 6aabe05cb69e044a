package rattlebattle

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/game"
)

// View is the table, with the viewer's own hand and sealed answer.
type View struct {
	Public
	Hands []List[Card] `json:"hands"`
	// Sealed holds "" for a seat that has not answered, and "?" for a hidden answer.
	Sealed []string `json:"sealed"`
}

// View shows what the viewer may know.
func (s *State) View(viewer game.Seat) *View {
	v := &View{Public: s.clone(), Hands: make([]List[Card], len(s.Hands)), Sealed: make([]string, len(s.Sealed))}
	for seat := range game.Seat(len(s.Players)) {
		if viewer.Sees(seat) {
			v.Hands[seat], v.Sealed[seat] = slices.Clone(s.Hands[seat]), s.Sealed[seat]
			continue
		}
		v.Hands[seat] = slices.Repeat(List[Card]{HiddenCard}, len(s.Hands[seat]))
		if s.Sealed[seat] != "" {
			v.Sealed[seat] = game.Hidden
		}
	}
	return v
}

func sample(v *View, _ game.Seat, rng *rand.Rand) *State {
	s := &State{v.clone(), slices.Clone(v.Hands), slices.Clone(v.Sealed)}
	if !s.Phase.Sealed() {
		return s
	}
	unseen := s.deck(rng, s.Phase.drafts)
	for seat := range game.Seat(len(s.Players)) {
		if hand := s.Hands[seat]; slices.Contains(hand, HiddenCard) {
			s.Hands[seat], unseen = List[Card](unseen[:len(hand):len(hand)]), unseen[len(hand):]
		}
		if s.Sealed[seat] == game.Hidden {
			legal := s.Legal(seat, nil)
			s.Sealed[seat] = legal[rng.IntN(len(legal))].String()
		}
	}
	return s
}
