package rattlebattle

import (
	"fmt"
	"slices"
	"strings"

	"quarterdeck/rules/game"
)

// checkEdition refuses what only another revision has.
func (s *State) checkEdition() error {
	const foreign = "rattle-battle.position.not-in-revision"
	chained, wholeTurns := s.Numbers().Chained, s.Numbers().WholeTurns
	unchainedPhase := s.Phase == Looting || s.Phase == Repairing || s.Phase == Stowing
	errs := []error{
		refuseIf(chained && unchainedPhase || !chained && s.Phase == Settling, "phase", foreign, "Revision", s.Revision),
		refuseIf(chained && s.Pool.Count() > 0, "pool", foreign, "Revision", s.Revision),
		refuseIf(!chained && s.Next != "", "next", foreign, "Revision", s.Revision),
		refuseIf(!chained && s.Opened != nil, "opened", foreign, "Revision", s.Revision),
		refuseIf(!chained && s.NextHands != nil, "next_hands", foreign, "Revision", s.Revision),
	}
	for seat, player := range s.Players {
		field := fmt.Sprintf("players[%d].", seat)
		errs = append(errs,
			refuseIf(!chained && player.Haul.Count() > 0, field+"haul", foreign, "Revision", s.Revision),
			refuseIf(s.Numbers().Bounties == nil && player.Bounty != 0, field+"bounty", foreign, "Revision", s.Revision),
			refuseIf(!wholeTurns && player.Acted != 0, field+"acted", foreign, "Revision", s.Revision))
	}
	return firstError(errs...)
}

// checkChain vets what has been dealt for the later questions of a chain.
func (s *State) checkChain() error {
	if !s.Numbers().Chained {
		return nil
	}
	lastPick, next := len(s.Hands[0]) == draftSize-1, s.NextCard()
	sends := s.Phase == DraftingSailors && lastPick || (s.Phase == Settling || s.Phase == InPort) && s.Leg().Deck != Final
	drafts := s.Phase == ChoosingParts || s.Phase == DraftingUpgrades && lastPick
	misdealt := slices.ContainsFunc(s.NextHands, func(hand List[Card]) bool {
		return !drafts || len(hand) != draftSize || slices.ContainsFunc(hand, func(card Card) bool { return !s.Phase.nextDraft().drafts(card) })
	})
	errs := []error{
		refuseIf(s.Next != "" && !sends, "next", "rattle-battle.position.early-next"),
		refuseIf(s.Next != "" && (next == nil || next.Scenario != s.Scenario), "next", "rattle-battle.position.bad-adventure", "Scenario", s.Scenario),
		refuseIf(misdealt, "next_hands", "rattle-battle.position.bad-next-hands"),
	}
	for seat, player := range s.Players {
		field := fmt.Sprintf("players[%d].", seat)
		errs = append(errs,
			refuseIf(s.Phase != Settling && player.Haul.Count() > 0, field+"haul", "rattle-battle.position.early-haul"),
			between(field+"haul", player.Haul.Count(), 0, 12),
			between(field+"share", player.Share, 0, player.Haul.Count()))
	}
	return firstError(errs...)
}

// checkSealed seals the seat's answers afresh, checking each in its turn.
func (s *State) checkSealed(seat game.Seat) error {
	sealed, field := s.Sealed[seat], fmt.Sprintf("sealed[%d]", seat)
	if sealed == "" {
		return nil
	}
	texts, chained := []string{sealed}, s.Numbers().Chained
	if chained {
		texts = strings.SplitN(sealed, strings.TrimSpace(nextAnswer), longestChain)
	}
	s.Sealed[seat] = ""
	for _, text := range texts {
		words := strings.Fields(text)
		if !s.Sealing() || chained && s.question(seat) == "" || len(words) == 0 || len(text) > game.MaxMoveLength {
			return game.BadField(field, "rattle-battle.position.bad-sealed")
		}
		move, err := Parse(words)
		if err == nil {
			err = s.Check(seat, move)
		}
		if err != nil {
			return game.InField(field, err)
		}
		s.seal(seat, move)
	}
	if !chained {
		s.Sealed[seat] = sealed // Revision 1 shows it as it was written.
	}
	return nil
}
