package rattlebattle

import (
	"slices"

	"quarterdeck/rules/game"
)

func newState(setup game.Setup) *State {
	return &State{
		Public: Public{
			Revision: setup.Revision, Scenario: setup.Options["scenario"], Length: setup.Options["length"],
			Number: 1, Round: 1, Players: make([]Player, setup.Seats), Sea: Sea{RumOwner: Nobody},
		},
		Hands: make([]List[Card], setup.Seats), Sealed: make([]string, setup.Seats),
	}
}

func start(setup game.Setup, env *game.Env) *State {
	s := newState(setup)
	if s.Scenario == OldDogs {
		s.Phase = ChoosingParts
		env.Tell("rattle-battle.log.fitting-out")
		for seat := range s.Players {
			s.Players[seat].Coins = s.Numbers().OldDogsPurse * ((seat + setup.Seats - 1) % setup.Seats)
		}
		s.openChain(env)
		return s
	}
	for i := range s.Players {
		for _, card := range s.Numbers().Start.List() {
			s.Players[i].Cards = append(s.Players[i].Cards, Gear{Card: card})
		}
	}
	s.reveal(env)
	s.runOn(env)
	return s
}

// Prompts asks one seat in turn, or everyone who has yet to seal an answer.
func (s *State) Prompts(into []game.Prompt) []game.Prompt {
	switch {
	case s.Phase == Over:
		return into
	case !s.Sealing():
		return append(into, game.Prompt{Seat: s.Turn, Kind: string(s.Phase), Routine: s.Phase == Sending && s.Fleet(s.Turn) == 1 && s.Spill(s.Turn, 1) == 0})
	}
	for seat := range game.Seat(len(s.Players)) {
		if question := s.question(seat); question != "" {
			into = append(into, game.Prompt{Seat: seat, Kind: string(question)})
		}
	}
	return into
}

// Apply makes a move and runs on to the next decision.
func (s *State) Apply(seat game.Seat, move Move, env *game.Env) {
	s.beginMove()
	if !s.Sealing() {
		s.play(seat, move, env)
	} else if s.seal(seat, move); s.NextHands != nil {
		env.Reveal() // The seat now sees its next hand.
	}
	s.runOn(env)
}

// play makes a move in turn.
func (s *State) play(seat game.Seat, move Move, env *game.Env) {
	switch s.Phase {
	case Sending:
		s.send(seat, move, env)
	case PlacingRuler:
		s.placeRuler(seat, move, env)
	case Throwing:
		s.throw(s.InHand(), s.aim(move), NoCard, env)
	case AimingRum:
		if move.Verb == Throw {
			s.throw(s.Ship(UncleRum), s.aim(move), NoCard, env)
		} else {
			env.Tell("rattle-battle.log.leaves-rum", "Seat", seat)
		}
		s.resolveIcons(env)
	case Acting:
		if s.act(seat, move, env); !s.Numbers().WholeTurns {
			s.endTurn(env)
		}
	case Looting:
		s.take(seat, move.Loot, env)
	}
}

// Resign takes the seat's ships out of the box. Its loot and cards stay out of play.
func (s *State) Resign(seat game.Seat, env *game.Env) {
	s.beginMove()
	s.Players[seat].Out, s.Sealed[seat], s.Hands[seat] = true, "", nil
	if s.NextHands != nil {
		s.NextHands[seat] = nil
	}
	for i := range s.Ships {
		if ship := &s.Ships[i]; s.Owner(ship.Die) == seat && ship.Status != Sunk {
			ship.Status = Gone
		}
	}
	s.runOn(env)
}

// runOn plays everything that needs no decision.
func (s *State) runOn(env *game.Env) {
	for s.Phase != Over && !s.ask(env) {
		continue
	}
}

// ask reports whether the phase has a question to ask, and otherwise moves on.
func (s *State) ask(env *game.Env) (asks bool) {
	if s.Sealing() {
		for seat := range s.fromBaron() {
			if s.question(seat) != "" {
				return true
			}
		}
		s.unseal(env)
		return false
	}
	switch s.Phase {
	case Sending:
		return s.askToSend(env)
	case PlacingRuler:
		s.Turn = s.neighbour(s.Baron, 1)
		return true
	case Throwing:
		if ship := s.InHand(); ship != nil {
			s.Turn = s.Owner(ship.Die)
			return true
		}
		s.Phase = Landed
	case Landed:
		s.land(env)
	case AimingRum:
		if s.Turn = s.RumOwner; s.Ship(UncleRum).Afloat() {
			return true
		}
		s.resolveIcons(env)
	case Acting:
		if s.Numbers().WholeTurns {
			return s.askForWholeTurn(env)
		}
		return s.askToAct(env)
	case Looting:
		return s.askToLoot(env)
	}
	return false
}

// advance follows the answers to a sealed question.
func (s *State) advance(env *game.Env) {
	switch leg := s.Leg(); {
	case s.Phase.Drafting():
		s.passHands(env)
	case s.Phase == Sending:
		s.launch(env)
	case s.Phase == Repairing:
		s.Phase = Stowing
	case s.Phase != InPort && leg.Port:
		s.enterPort(env)
	case leg.Deck == Final:
		s.Phase = Over
	default:
		s.closeAdventure()
		s.reveal(env)
	}
}

// closeAdventure puts the card away, if one has been played. In a Chained edition
// the Baron's title has passed already.
func (t *Public) closeAdventure() {
	if t.Adventure == "" {
		return
	}
	t.Played = append(slices.Clip(t.Played), t.Adventure)
	if t.Number++; !t.Numbers().Chained {
		t.Baron = t.neighbour(t.Baron, 1)
	}
}

func (s *State) reveal(env *game.Env) {
	card := s.NextCard()
	if card == nil {
		card = s.drawAdventure(s.Number, s.Played, env)
	}
	s.turnUp(card)
	s.record(env, Step{Kind: Revealed, Seat: s.Baron})
}

// drawAdventure draws a card from those not yet played.
func (t *Public) drawAdventure(number int, played []string, env *game.Env) *Adventure {
	deck, used := make([]*Adventure, 0, 8), []*Adventure(nil)
	wanted := t.legOf(number).Deck
	for i := range t.Numbers().Adventures {
		switch card := &t.Numbers().Adventures[i]; {
		case card.Scenario != t.Scenario || card.Deck != wanted:
		case slices.Contains(played, card.ID):
			used = append(used, card)
		default:
			deck = append(deck, card)
		}
	}
	// Only a set position can have used up a deck early.
	if len(deck) == 0 {
		deck = used
	}
	return deck[env.Rand().IntN(len(deck))]
}

// turnUp empties the box for an adventure.
func (t *Public) turnUp(card *Adventure) {
	t.Sea, t.Phase, t.Next = Sea{Adventure: card.ID, RumOwner: Nobody, Kraken: t.KrakenLife(card)}, Sending, ""
	for i := range t.Players {
		player := &t.Players[i]
		player.Sent, player.Kills, player.Bounty, player.Earned, player.Offer = 0, 0, 0, 0, nil
		player.Passed, player.Acted = false, 0
	}
}

// KrakenLife is the hit points with which a card's Kraken starts.
func (t *Public) KrakenLife(card *Adventure) int {
	if card.Kraken == 0 {
		return 0
	}
	return card.Kraken + len(t.Players)
}

func (s *State) askToSend(env *game.Env) bool {
	for seat, player := range s.fromBaron() {
		if player.Sent == 0 {
			s.Turn = seat
			return true
		}
	}
	s.launch(env)
	return false
}

func (s *State) launch(env *game.Env) {
	if s.Card().Has(Straits) {
		s.Phase = PlacingRuler
	} else {
		s.firstDrop(env)
	}
}

// Spill is how much loot the seat has no room for while so many ships are away.
func (t *Public) Spill(seat game.Seat, away int) int {
	return max(t.Players[seat].Loot.Count()-t.Room(seat, away), 0)
}

func (s *State) send(seat game.Seat, move Move, env *game.Env) {
	player, spilt := &s.Players[seat], move.Loot
	if spilt.Count() == 0 {
		spilt = player.Loot.Cheapest(s.Spill(seat, move.Count))
	}
	player.Sent, player.Loot = move.Count, player.Loot.Minus(spilt)
	switch {
	case !logs(env):
	case spilt.Count() == 0:
		env.Tell("rattle-battle.log.sends", "Seat", seat, "Count", move.Count)
	default:
		env.Tell("rattle-battle.log.sends-and-spills", "Seat", seat, "Count", move.Count, "Loot", spilt)
	}
}

func (s *State) placeRuler(seat game.Seat, move Move, env *game.Env) {
	if move.East {
		s.East = move.Count
		env.Tell("rattle-battle.log.walls-off-east", "Seat", seat, "Width", move.Count)
	} else {
		s.West = move.Count
		env.Tell("rattle-battle.log.walls-off-west", "Seat", seat, "Width", move.Count)
	}
	s.firstDrop(env)
}
