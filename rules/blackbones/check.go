package blackbones

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// Check says why the seat that is being asked may not make a move.
func (s *State) Check(seat game.Seat, move Move) error {
	if err := s.checkPhase(move.Verb); err != nil {
		return err
	}
	if move.Card != NoCard && !s.Ships[seat].Hand.Has(move.Card) {
		return lacking(move.Card)
	}
	switch move.Verb {
	case Sail:
		return s.checkSail(seat, move)
	case Fire, FireAt, FireKraken:
		return s.checkAttack(seat, move)
	case Retry:
		if !slices.Contains(s.Attack.Defended, move.Victim) {
			return msg.Error("black-bones.refusal.no-second-try")
		}
	case Defend:
		if move.Card == Rebound && !s.Attack.Weapon.Rebounds() {
			return msg.Error("black-bones.refusal.no-rebound", "Weapon", s.Attack.Weapon)
		}
	case Discard:
		if move.Card != Armor && s.Ships[seat].Hand.Has(Armor) {
			return msg.Error("black-bones.refusal.mine-takes-armor")
		}
	case Take, End:
	}
	return nil
}

func lacking(card Card) error { return msg.Error("black-bones.refusal.no-card", "Card", card) }

func (v Verb) attacks() bool { return v == Fire || v == FireAt || v == FireKraken }
func (v Verb) answers() bool { return v == Defend || v == Take }

func (s *State) checkPhase(verb Verb) error {
	switch {
	case s.Phase == Defending && !verb.answers():
		return msg.Error("black-bones.refusal.defend-first")
	case s.Phase == Mined && verb != Discard:
		return msg.Error("black-bones.refusal.discard-first")
	case s.Phase == Unloading && !verb.attacks():
		return msg.Error("black-bones.refusal.fire-first")
	case s.Phase != Defending && verb.answers():
		return msg.Error("black-bones.refusal.not-attacked")
	case s.Phase != Mined && verb == Discard:
		return msg.Error("black-bones.refusal.no-discard")
	}
	return nil
}

func (s *State) checkSail(seat game.Seat, move Move) error {
	from := s.Ships[seat].At
	heading, straight := grid.Line(from, move.To)
	switch {
	case s.Sailed && move.Card == NoCard:
		return msg.Error("black-bones.refusal.sailed")
	case !s.Sailed && move.Card != NoCard:
		return msg.Error("black-bones.refusal.free-sail-first")
	case from == move.To:
		return msg.Error("black-bones.refusal.there-already", "At", from)
	case !straight:
		return msg.Error("black-bones.refusal.not-straight", "To", move.To, "From", from)
	}
	for at := from; at != move.To; at = Sea.Step(at, heading) {
		if s.sailStep(at, heading) == grid.Nowhere {
			return s.obstacle(at, heading)
		}
	}
	return nil
}

// sailStep is the next square of a sail, or Nowhere if the way is shut.
func (s *State) sailStep(from grid.Square, heading grid.Direction) grid.Square {
	next := Sea.Step(from, heading)
	if _, occupied := s.shipAt(next); occupied || s.Rocks.Has(next) || s.squeezed(from, heading) {
		return grid.Nowhere
	}
	return next
}

// obstacle says what shuts the way.
func (s *State) obstacle(from grid.Square, heading grid.Direction) error {
	next := Sea.Step(from, heading)
	if s.Rocks.Has(next) {
		return msg.Error("black-bones.refusal.rock", "At", next)
	}
	if other, occupied := s.shipAt(next); occupied {
		return msg.Error("black-bones.refusal.ship", "Ship", other, "At", next)
	}
	return msg.Error("black-bones.refusal.gap", "Left", Sea.Step(from, heading.Turn(-1)), "Right", Sea.Step(from, heading.Turn(1)))
}

func (s *State) checkAttack(seat game.Seat, move Move) error {
	switch ship := &s.Ships[seat]; {
	case s.Round == TruceRound:
		return msg.Error("black-bones.refusal.truce")
	case !ship.Ball:
		return msg.Error("black-bones.refusal.no-ball")
	case move.Verb == Fire:
		return s.checkShot(seat, move.Shot)
	case move.Verb == FireKraken && !ship.Hand.Has(Kraken):
		return lacking(Kraken)
	case move.Verb == FireKraken:
		return nil
	case move.Victim >= s.seats():
		return msg.Error("black-bones.refusal.no-seat", "Number", int(move.Victim))
	case move.Victim == seat:
		return msg.Error("black-bones.refusal.own-ship")
	case s.Ships[move.Victim].On != Target:
		return msg.Error("black-bones.refusal.not-on-target", "Ship", move.Victim)
	}
	return nil
}

func (s *State) checkShot(seat game.Seat, shot Shot) error {
	for _, card := range shotCards {
		switch held, cost := s.Ships[seat].Hand.Count(card), shot.Cost(card); {
		case held == 0 && cost > 0:
			return lacking(card)
		case held < cost:
			return msg.Error("black-bones.refusal.too-few-cards", "Count", cost, "Card", card, "Held", held)
		}
	}
	heading := shot.Aim
	for _, bend := range shot.Bends() {
		if bend.Heading != heading.Left() && bend.Heading != heading.Right() {
			return msg.Error("black-bones.refusal.right-angle", "Heading", heading, "Left", heading.Left(), "Right", heading.Right())
		}
		heading = bend.Heading
	}
	made := s.trace(seat, shot).bendsMade
	if made == int(shot.curves) {
		return nil
	}
	missed := shot.bends[made].At
	if _, occupied := s.shipAt(missed); occupied || s.Rocks.Has(missed) {
		return msg.Error("black-bones.refusal.curve-blocked", "At", missed)
	}
	return msg.Error("black-bones.refusal.curve-missed", "At", missed)
}
