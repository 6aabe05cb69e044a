package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

func (s *State) draft(seat game.Seat, move Move, env *game.Env) {
	kept := move.Cards.List()
	if s.Phase != ChoosingParts {
		kept = []Card{move.Card}
		i := slices.Index(s.Hands[seat], move.Card)
		s.Hands[seat] = slices.Concat(s.Hands[seat][:i], s.Hands[seat][i+1:])
	}
	for _, card := range kept {
		s.Players[seat].Cards = append(s.Players[seat].Cards, Gear{Card: card})
	}
	if s.Phase != ChoosingParts {
		env.Tell("rattle-battle.log.keeps", "Seat", seat, "Card", move.Card)
	} else if env.Logging() {
		env.Tell("rattle-battle.log.fits", "Seat", seat,
			"Sails", msg.New("rattle-battle.count.sails", "Count", move.Cards[Sail]),
			"Cannons", msg.New("rattle-battle.count.cannons", "Count", move.Cards[Cannon]),
			"Holds", msg.New("rattle-battle.count.holds", "Count", move.Cards[Hold]))
	}
}

// nextDraft passes the hands on: Upgrades to the right and Sailors to the left.
// The last card of a hand is kept without asking.
func (s *State) nextDraft(env *game.Env) {
	way, passed := 1, make([]List[Card], len(s.Hands))
	if s.Phase == DraftingUpgrades {
		way = -1
	}
	for seat := range s.fromBaron() {
		passed[s.neighbour(seat, way)] = s.Hands[seat]
	}
	s.Hands = passed
	for seat := range s.fromBaron() {
		if len(s.Hands[seat]) > 1 {
			return
		}
		if len(s.Hands[seat]) == 1 {
			s.draft(seat, Move{Card: s.Hands[seat][0]}, env)
		}
	}
	switch s.Phase {
	case ChoosingParts:
		s.dealDraft(DraftingUpgrades, env)
	case DraftingUpgrades:
		s.dealDraft(DraftingSailors, env)
	default:
		s.reveal(env)
	}
}

func (s *State) dealDraft(phase Phase, env *game.Env) {
	s.Phase = phase
	deck := s.deck(env.Rand(), phase.drafts)
	for seat := range s.fromBaron() {
		s.Hands[seat], deck = List[Card](deck[:draftSize:draftSize]), deck[draftSize:]
	}
}

func (p Phase) drafts(card Card) bool {
	return p == DraftingUpgrades && card.IsUpgrade() || p == DraftingSailors && card.IsSailor()
}
