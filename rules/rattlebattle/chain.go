package rattlebattle

import (
	"slices"
	"strings"

	"quarterdeck/rules/game"
)

// A chain is a run of sealed questions that a seat answers without waiting for
// anyone, because each depends only on its own earlier answers. In an edition
// that is not Chained, every chain has one question.

// nextAnswer parts the answers in a seat's entry of Sealed.
const nextAnswer = "; "

// longestChain is settle, port and send.
const longestChain = 3

// Sealing reports whether everyone answers at once now, unseen by the others.
func (t *Public) Sealing() bool {
	return t.Phase.Sealed() || t.Phase == Sending && t.Numbers().Chained
}

// openChain deals all that the later questions of a chain need, so that no
// answer but the last uses chance.
func (s *State) openChain(env *game.Env) {
	if !s.Numbers().Chained {
		return
	}
	lastPick := slices.ContainsFunc(s.Hands, func(hand List[Card]) bool { return len(hand) == draftSize-1 })
	switch leg := s.Leg(); {
	case s.Next != "" || s.NextHands != nil:
	case s.Phase == ChoosingParts || s.Phase == DraftingUpgrades && lastPick:
		s.NextHands = s.dealHands(s.Phase.nextDraft(), env)
	case s.Phase == DraftingSailors && lastPick:
		s.drawNext(env)
	case (s.Phase == Settling || s.Phase == InPort) && leg.Deck != Final:
		if s.Phase == Settling && leg.Port {
			s.dealOffers(env)
		}
		s.drawNext(env)
	}
}

func (s *State) drawNext(env *game.Env) {
	number, played := s.upcoming(), s.Played
	if number > s.Number {
		played = append(slices.Clip(played), s.Adventure)
	}
	card := s.drawAdventure(number, played, env)
	s.Next = card.ID
	env.Tell("rattle-battle.log.sights", "Adventure", card)
}

// upcoming numbers the adventure that is being played or prepared for.
func (t *Public) upcoming() int {
	if t.Numbers().Chained && (t.Phase == Settling || t.Phase == InPort) {
		return t.Number + 1
	}
	return t.Number
}

// NextCard is the Adventure card at the end of the present chain, or nil.
func (t *Public) NextCard() *Adventure { return t.Numbers().Adventure(t.Next) }

// chain appends the table's questions.
func (s *State) chain(into []Phase) []Phase {
	into = append(into, s.Phase)
	if s.NextHands != nil {
		into = append(into, s.Phase.nextDraft())
	}
	if s.Phase == Settling && s.Leg().Port {
		into = append(into, InPort)
	}
	if s.Next != "" {
		into = append(into, Sending)
	}
	return into
}

// agenda appends the questions of the chain that are put to the seat.
func (s *State) agenda(seat game.Seat, into []Phase) []Phase {
	for _, phase := range s.chain(make([]Phase, 0, longestChain)) {
		if !s.Players[seat].Out && s.hasChoice(seat, phase) {
			into = append(into, phase)
		}
	}
	return into
}

// hasChoice reports whether a question of the chain could have two answers. It
// reads public facts only, so it allows for any answer to the earlier ones.
func (t *Public) hasChoice(seat game.Seat, phase Phase) bool {
	player := &t.Players[seat]
	switch {
	case phase.Drafting():
		return true
	case phase == Sending:
		return (t.Phase != Sending || player.Sent == 0) && t.largestFleet(seat) > 1
	case t.Leg().Deck == Final:
		return phase == Repairing && t.Scenario == OldDogs && player.Wrecks > 0 && player.Tally(false) != Tally{}
	case phase == Settling:
		return t.settlingHasChoice(seat)
	case phase == Stowing:
		return player.Loot.OffersChoice(t.Spill(seat, 0))
	case phase == InPort:
		return t.portHasChoice(seat)
	case t.Scenario == OldDogs:
		return player.Wrecks > 0 && player.Tally(false) != Tally{}
	}
	return player.Loot.OffersChoice(player.Wrecks)
}

func (s *State) answered(seat game.Seat) int {
	if s.Sealed[seat] == "" {
		return 0
	}
	return strings.Count(s.Sealed[seat], nextAnswer) + 1
}

// question is what the seat has to answer next in the chain, or "".
func (s *State) question(seat game.Seat) Phase {
	chain, answered := s.chain(make([]Phase, 0, longestChain)), s.answered(seat)
	if s.Players[seat].Out || answered == len(chain) {
		return ""
	}
	for _, phase := range chain {
		if s.hasChoice(seat, phase) {
			if answered--; answered < 0 {
				return phase
			}
		}
	}
	return ""
}

func (s *State) seal(seat game.Seat, move Move) {
	if s.Sealed[seat] != "" {
		s.Sealed[seat] += nextAnswer
	}
	s.Sealed[seat] += move.String()
}

// popAnswer takes the seat's first sealed answer if it is to this question. A
// seat that was not asked has the zero Move.
func (s *State) popAnswer(seat game.Seat, phase Phase) Move {
	text, rest, _ := strings.Cut(s.Sealed[seat], nextAnswer)
	words := slices.AppendSeq(make([]string, 0, 24), strings.FieldsSeq(text))
	if len(words) == 0 || Verb(words[0]) != answers[phase][0] {
		return Move{}
	}
	s.Sealed[seat] = rest
	move, _ := Parse(words) // It was checked when it was sealed.
	return move
}

// carryOut gives effect to the seat's answer. Looking ahead has no env.
func (s *State) carryOut(seat game.Seat, env *game.Env) {
	switch move := s.popAnswer(seat, s.Phase); s.Phase {
	case Sending:
		if s.Players[seat].Sent == 0 {
			move.Count = max(move.Count, 1)
			s.send(seat, move, env)
		}
	case Settling:
		s.settleUp(seat, move, env)
	case Repairing:
		s.repair(seat, move, env)
	case Stowing:
		s.stow(seat, move.Loot, env)
	case InPort:
		if move.Verb != Visit && s.Leg().Deck != Final {
			move.Card = s.retiree(seat, move)
		}
		s.trade(seat, move, env)
	default:
		s.draft(seat, move, env)
	}
}

// unseal carries out the chain question by question, each in seat order, so that
// the order in which the answers arrived cannot matter.
func (s *State) unseal(env *game.Env) {
	env.Reveal()
	if s.Next != "" {
		s.expectSteps(6)
	}
	if s.Numbers().Chained && slices.Max(s.Sealed) != "" {
		s.Opened = slices.Clone(s.Sealed)
	}
	for range s.chain(make([]Phase, 0, longestChain)) {
		for seat := range game.Seat(len(s.Players)) {
			if !s.Players[seat].Out {
				s.carryOut(seat, env)
			}
		}
		s.advance(env)
	}
	s.openChain(env)
}

// Agenda lists the sealed questions that a seat is asked before anything is
// carried out, and counts those that it has answered.
func (v *View) Agenda(seat game.Seat) (questions []Phase, answered int) {
	if !v.Sealing() {
		return nil, 0
	}
	s := (*State)(v)
	return s.agenda(seat, nil), s.answered(seat)
}
