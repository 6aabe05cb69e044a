package rattlebattle

import (
	"slices"
	"strings"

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
		return s
	}
	for i := range s.Players {
		s.Players[i].Cards = List[Gear]{{Card: Sail}, {Card: Cannon}, {Card: Hold}}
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
	case !s.Phase.Sealed():
		return append(into, game.Prompt{Seat: s.Turn, Kind: string(s.Phase), Routine: s.Phase == Sending && s.Fleet(s.Turn) == 1 && s.Spill(s.Turn, 1) == 0})
	}
	for seat := range game.Seat(len(s.Players)) {
		if s.awaits(seat) {
			into = append(into, game.Prompt{Seat: seat, Kind: string(s.Phase)})
		}
	}
	return into
}

func (s *State) awaits(seat game.Seat) bool {
	player := &s.Players[seat]
	if player.Out || s.Sealed[seat] != "" {
		return false
	}
	final := s.Leg().Deck == Final
	switch s.Phase {
	case Repairing:
		if s.Scenario == OldDogs {
			return player.Wrecks > 0 && player.Tally(false) != Tally{}
		}
		return !final && player.Loot.offersChoice(player.Wrecks)
	case Stowing:
		return !final && player.Loot.offersChoice(s.Spill(seat, 0))
	case InPort:
		return !final && (player.Loot.Count() > 0 || s.Scenario == OldDogs && player.Tally(false) != Tally{})
	}
	return true
}

// Apply makes a move and runs on to the next decision.
func (s *State) Apply(seat game.Seat, move Move, env *game.Env) {
	s.Last = nil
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
		s.act(seat, move, env)
		s.endTurn(env)
	case Looting:
		s.take(seat, move.Loot, env)
	default:
		s.Sealed[seat] = move.String()
	}
	s.runOn(env)
}

// Resign takes the seat's ships out of the box. Its loot and cards stay out of play.
func (s *State) Resign(seat game.Seat, env *game.Env) {
	s.Last = nil
	s.Players[seat].Out, s.Sealed[seat], s.Hands[seat] = true, "", nil
	for i := range s.Ships {
		if ship := &s.Ships[i]; s.Owner(ship.Die) == seat && ship.Status != Sunk {
			ship.Status = Gone
		}
	}
	s.runOn(env)
}

// runOn plays everything that needs no decision.
func (s *State) runOn(env *game.Env) {
	for s.Phase != Over && !s.settle(env) {
		continue
	}
}

// settle reports whether the phase has a question to ask, and otherwise moves on.
func (s *State) settle(env *game.Env) (asks bool) {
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
		return s.askToAct(env)
	case Looting:
		return s.askToLoot(env)
	default:
		for seat := range s.fromBaron() {
			if s.awaits(seat) {
				return true
			}
		}
		s.unseal(env)
	}
	return false
}

// unseal carries out everyone's answer in seat order, so that the order in which
// they arrived cannot matter. A seat that was not asked has the zero Move.
func (s *State) unseal(env *game.Env) {
	env.Reveal()
	for seat := range game.Seat(len(s.Players)) {
		var move Move
		if s.Sealed[seat] != "" {
			move, _ = Parse(strings.Fields(s.Sealed[seat])) // It was checked when it was sealed.
		}
		switch s.Sealed[seat] = ""; {
		case s.Players[seat].Out:
		case s.Phase.Drafting():
			s.draft(seat, move, env)
		case s.Phase == Repairing:
			s.repair(seat, move, env)
		case s.Phase == Stowing:
			s.stow(seat, move.Loot, env)
		default:
			s.trade(seat, move, env)
		}
	}
	switch leg := s.Leg(); {
	case s.Phase.Drafting():
		s.nextDraft(env)
	case s.Phase == Repairing:
		s.Phase = Stowing
	case s.Phase == Stowing && leg.Port:
		s.enterPort(env)
	case leg.Deck == Final:
		s.Phase = Over
	default:
		s.Played = append(slices.Clip(s.Played), s.Adventure)
		s.Number++
		s.Baron = s.neighbour(s.Baron, 1)
		s.reveal(env)
	}
}

// reveal draws the next Adventure card from those not yet played.
func (s *State) reveal(env *game.Env) {
	var deck, played []*Adventure
	wanted := s.Leg().Deck
	for i := range s.Numbers().Adventures {
		switch card := &s.Numbers().Adventures[i]; {
		case card.Scenario != s.Scenario || card.Deck != wanted:
		case slices.Contains(s.Played, card.ID):
			played = append(played, card)
		default:
			deck = append(deck, card)
		}
	}
	// Only a set position can have used up a deck early.
	if deck == nil {
		deck = played
	}
	card := deck[env.Rand().IntN(len(deck))]
	s.Sea, s.Phase = Sea{Adventure: card.ID, RumOwner: Nobody, Kraken: s.KrakenLife(card)}, Sending
	for i := range s.Players {
		player := &s.Players[i]
		player.Sent, player.Kills, player.Earned, player.Passed, player.Offer = 0, 0, 0, false, nil
	}
	s.record(env, Step{Kind: Revealed, Seat: s.Baron})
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
	if s.Card().Has(Straits) {
		s.Phase = PlacingRuler
	} else {
		s.firstDrop(env)
	}
	return false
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
	if spilt.Count() == 0 {
		env.Tell("rattle-battle.log.sends", "Seat", seat, "Count", move.Count)
	} else {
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
