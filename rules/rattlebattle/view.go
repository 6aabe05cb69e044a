package rattlebattle

import (
	"math/rand/v2"
	"slices"
	"strings"

	"quarterdeck/rules/game"
)

// View is the table, with the viewer's own hand and sealed answers.
type View struct {
	Public
	Hands []List[Card] `json:"hands"`
	// NextHands hides even the viewer's own until they reach that draft.
	NextHands []List[Card] `json:"next_hands,omitempty"`
	// Sealed holds "" for a seat that has not answered, and "?" for each hidden answer.
	Sealed []string `json:"sealed"`
}

// View shows what the viewer may know.
func (s *State) View(viewer game.Seat) *View {
	v := &View{Public: s.clone(), Hands: make([]List[Card], len(s.Hands)), Sealed: make([]string, len(s.Sealed))}
	for seat := range game.Seat(len(s.Players)) {
		v.Hands[seat], v.Sealed[seat] = shown(s.Hands[seat], viewer.Sees(seat)), s.Sealed[seat]
		if !viewer.Sees(seat) {
			v.Sealed[seat] = strings.TrimSuffix(strings.Repeat(game.Hidden+nextAnswer, s.answered(seat)), nextAnswer)
		}
		if s.NextHands != nil {
			v.NextHands = append(v.NextHands, shown(s.NextHands[seat], viewer == game.AllSeeing || viewer == seat && s.answered(seat) > 0))
		}
	}
	return v
}

func shown(hand List[Card], seen bool) List[Card] {
	if seen {
		return slices.Clone(hand)
	}
	return slices.Repeat(List[Card]{HiddenCard}, len(hand))
}

func sample(v *View, _ game.Seat, rng *rand.Rand) *State {
	s := (*State)(v).Clone()
	if !s.Sealing() {
		return s
	}
	s.inventHands(s.Hands, s.Phase, rng)
	if s.NextHands != nil {
		s.inventHands(s.NextHands, s.Phase.nextDraft(), rng)
	}
	for seat := range game.Seat(len(s.Players)) {
		if strings.HasPrefix(s.Sealed[seat], game.Hidden) {
			s.inventAnswers(seat, rng)
		}
	}
	return s
}

func (s *State) inventHands(hands []List[Card], draft Phase, rng *rand.Rand) {
	unseen := s.deck(rng, draft.drafts)
	for seat, hand := range hands {
		if slices.Contains(hand, HiddenCard) {
			hands[seat], unseen = List[Card](unseen[:len(hand):len(hand)]), unseen[len(hand):]
		}
	}
}

// inventAnswers guesses as many answers as the seat has sealed. A chain decides
// too much to guess at random: a rival would hardly send one ship.
func (s *State) inventAnswers(seat game.Seat, rng *rand.Rand) {
	count := s.answered(seat)
	s.Sealed[seat] = ""
	for range count {
		if legal := s.Legal(seat, nil); s.Numbers().Chained {
			s.seal(seat, easy((*View)(s), seat, legal, rng))
		} else {
			s.seal(seat, legal[rng.IntN(len(legal))])
		}
	}
}
