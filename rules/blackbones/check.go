package blackbones

import (
	"errors"
	"fmt"
	"slices"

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
			return errors.New("you can try again only on a ship that has just defended itself")
		}
	case Defend:
		if move.Card == Rebound && !s.Attack.Weapon.Rebounds() {
			return fmt.Errorf("a Rebound cannot turn back the %s", s.Attack.Weapon.Title())
		}
	case Discard:
		if move.Card != Armor && s.Ships[seat].Hand.Has(Armor) {
			return errors.New("a mine takes your Armor while you hold one")
		}
	case Take, End:
	}
	return nil
}

func lacking(card Card) error { return fmt.Errorf("you hold no %s card", card.Title()) }

func (v Verb) attacks() bool { return v == Fire || v == FireAt || v == FireKraken }
func (v Verb) answers() bool { return v == Defend || v == Take }

func (s *State) checkPhase(verb Verb) error {
	switch {
	case s.Phase == Defending && !verb.answers():
		return errors.New("you are hit: defend yourself or take the damage first")
	case s.Phase == Mined && verb != Discard:
		return errors.New("you struck a mine: discard a card first")
	case s.Phase == Unloading && !verb.attacks():
		return errors.New("you cannot carry two cannonballs: fire one first")
	case s.Phase != Defending && verb.answers():
		return errors.New("nobody is attacking you")
	case s.Phase != Mined && verb == Discard:
		return errors.New("you may discard only for a mine, or while ending your turn")
	}
	return nil
}

func (s *State) checkSail(seat game.Seat, move Move) error {
	from := s.Ships[seat].At
	heading, straight := grid.Line(from, move.To)
	switch {
	case s.Sailed && move.Card == NoCard:
		return errors.New("you have sailed already, and a further sail costs a Move or a Jolly")
	case !s.Sailed && move.Card != NoCard:
		return errors.New("your free sail comes first")
	case from == move.To:
		return fmt.Errorf("your ship is on %v already", from)
	case !straight:
		return fmt.Errorf("%v is not in a straight line from %v", move.To, from)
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
		return fmt.Errorf("a rock blocks %v", next)
	}
	if other, occupied := s.shipAt(next); occupied {
		return fmt.Errorf("%v's ship blocks %v", other, next)
	}
	return fmt.Errorf("no ship fits between the rocks on %v and %v", Sea.Step(from, heading.Turn(-1)), Sea.Step(from, heading.Turn(1)))
}

func (s *State) checkAttack(seat game.Seat, move Move) error {
	switch ship := &s.Ships[seat]; {
	case s.Round == TruceRound:
		return errors.New("nobody may fire in the first round")
	case !ship.Ball:
		return errors.New("you have no cannonball")
	case move.Verb == Fire:
		return s.checkShot(seat, move.Shot)
	case move.Verb == FireKraken && !ship.Hand.Has(Kraken):
		return lacking(Kraken)
	case move.Verb == FireKraken:
		return nil
	case move.Victim >= s.seats():
		return fmt.Errorf("there is no seat %d at this table", move.Victim)
	case move.Victim == seat:
		return errors.New("you cannot fire at your own ship")
	case s.Ships[move.Victim].On != Target:
		return fmt.Errorf("%v's ship is not on a Target", move.Victim)
	}
	return nil
}

func (s *State) checkShot(seat game.Seat, shot Shot) error {
	for _, card := range shotCards {
		switch held, cost := s.Ships[seat].Hand.Count(card), shot.Cost(card); {
		case held == 0 && cost > 0:
			return lacking(card)
		case held < cost:
			return fmt.Errorf("that shot needs %d %s cards, and you hold %d", cost, card.Title(), held)
		}
	}
	heading := shot.Aim
	for _, bend := range shot.Bends() {
		if bend.Heading != heading.Left() && bend.Heading != heading.Right() {
			return fmt.Errorf("a Curve is a right angle: a shot flying %s turns %s or %s", heading.Word(), heading.Left().Word(), heading.Right().Word())
		}
		heading = bend.Heading
	}
	made := s.trace(seat, shot).bendsMade
	if made == int(shot.curves) {
		return nil
	}
	missed := shot.bends[made].At
	if _, occupied := s.shipAt(missed); occupied || s.Rocks.Has(missed) {
		return fmt.Errorf("a shot curves only on open water, and %v is not open", missed)
	}
	return fmt.Errorf("the shot never reaches %v", missed)
}
