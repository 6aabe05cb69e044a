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
	switch {
	case !logs(env):
	case s.Phase != ChoosingParts:
		env.Tell("rattle-battle.log.keeps", "Seat", seat, "Card", move.Card)
	default:
		env.Tell("rattle-battle.log.fits", "Seat", seat,
			"Sails", msg.New("rattle-battle.count.sails", "Count", move.Cards[Sail]),
			"Cannons", msg.New("rattle-battle.count.cannons", "Count", move.Cards[Cannon]),
			"Holds", msg.New("rattle-battle.count.holds", "Count", move.Cards[Hold]))
	}
}

// passHands passes the hands on: Upgrades to the right and Sailors to the left.
// The last card of a hand is kept without asking.
func (s *State) passHands(env *game.Env) {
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
	if s.Phase == DraftingSailors {
		s.reveal(env)
		return
	}
	if s.Phase = s.Phase.nextDraft(); s.NextHands == nil {
		s.NextHands = s.dealHands(s.Phase, env)
	}
	s.Hands, s.NextHands = s.NextHands, nil
}

func (s *State) dealHands(draft Phase, env *game.Env) []List[Card] {
	hands, deck := make([]List[Card], len(s.Players)), s.deck(env.Rand(), draft.drafts)
	for seat := range s.fromBaron() {
		hands[seat], deck = List[Card](deck[:draftSize:draftSize]), deck[draftSize:]
	}
	return hands
}

// nextDraft follows the choice of Parts, or the draft of Upgrades.
func (p Phase) nextDraft() Phase {
	if p == ChoosingParts {
		return DraftingUpgrades
	}
	return DraftingSailors
}

func (p Phase) drafts(card Card) bool {
	return p == DraftingUpgrades && card.IsUpgrade() || p == DraftingSailors && card.IsSailor()
}
