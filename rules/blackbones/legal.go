package blackbones

import (
	"slices"

	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// Legal lists every move but the curved shots, of which it lists a sample.
func (s *State) Legal(seat game.Seat, into []Move) []Move {
	switch s.Phase {
	case Defending:
		return s.answers(seat, into)
	case Mined:
		if s.Ships[seat].Hand.Has(Armor) {
			return append(into, Move{Verb: Discard, Card: Armor})
		}
		return s.forEachCardHeld(seat, Discard, into)
	case Unloading:
		return s.attacks(seat, into)
	default:
		into = s.retries(seat, s.attacks(seat, s.sails(seat, into)))
		return s.forEachCardHeld(seat, End, append(into, Move{Verb: End}))
	}
}

func (s *State) answers(seat game.Seat, into []Move) []Move {
	for _, card := range [...]Card{Armor, Jolly, Rebound} {
		if s.Ships[seat].Hand.Has(card) && (card != Rebound || s.Attack.Weapon.Rebounds()) {
			into = append(into, Move{Verb: Defend, Card: card})
		}
	}
	return append(into, Move{Verb: Take})
}

func (s *State) forEachCardHeld(seat game.Seat, verb Verb, into []Move) []Move {
	hand := s.Ships[seat].Hand
	for i, card := range hand {
		if !slices.Contains(hand[:i], card) {
			into = append(into, Move{Verb: verb, Card: card})
		}
	}
	return into
}

func (s *State) sails(seat game.Seat, into []Move) []Move {
	if !s.Sailed {
		return s.sailsPaidWith(seat, NoCard, into)
	}
	for _, card := range [...]Card{ExtraMove, Jolly} {
		if s.Ships[seat].Hand.Has(card) {
			into = s.sailsPaidWith(seat, card, into)
		}
	}
	return into
}

func (s *State) sailsPaidWith(seat game.Seat, card Card, into []Move) []Move {
	for _, heading := range grid.Compass {
		for to := s.sailStep(s.Ships[seat].At, heading); to != grid.Nowhere; to = s.sailStep(to, heading) {
			into = append(into, Move{Verb: Sail, To: to, Card: card})
		}
	}
	return into
}

func (s *State) retries(seat game.Seat, into []Move) []Move {
	for _, victim := range s.Attack.Defended {
		for _, card := range [...]Card{TryAgain, Jolly} {
			if s.Ships[seat].Hand.Has(card) {
				into = append(into, Move{Verb: Retry, Victim: victim, Card: card})
			}
		}
	}
	return into
}

func (s *State) attacks(seat game.Seat, into []Move) []Move {
	ship := &s.Ships[seat]
	if !ship.Ball || s.Round == TruceRound {
		return into
	}
	curves := min(ship.Hand.Count(Curve), HandSize)
	for _, form := range [...]Shot{{}, {Laser: true}, {Antifog: true}, {Laser: true, Antifog: true}} {
		if (form.Laser && !ship.Hand.Has(Laser)) || (form.Antifog && !ship.Hand.Has(Antifog)) {
			continue
		}
		for _, form.Aim = range grid.Compass {
			into = s.curvesOf(seat, form, curves, append(into, Move{Verb: Fire, Shot: form}))
		}
	}
	for victim := range s.seats() {
		if victim != seat && s.Ships[victim].On == Target {
			into = append(into, Move{Verb: FireAt, Victim: victim})
		}
	}
	if ship.Hand.Has(Kraken) {
		into = append(into, Move{Verb: FireKraken})
	}
	return into
}

// curvesOf lists the ways to bend a shot further: all in which one Curve is the
// only card, and of the thousands of others those that hit one more ship.
func (s *State) curvesOf(seat game.Seat, shot Shot, curvesLeft int, into []Move) []Move {
	if curvesLeft == 0 {
		return into
	}
	flight := s.trace(seat, shot)
	for at := range flight.Open.All() {
		for _, heading := range [...]grid.Direction{flight.Heading.Left(), flight.Heading.Right()} {
			curved := shot.Curved(at, heading)
			if (shot == Shot{Aim: shot.Aim}) || s.hitsAnother(seat, curved, flight) {
				into = append(into, Move{Verb: Fire, Shot: curved})
			}
			into = s.curvesOf(seat, curved, curvesLeft-1, into)
		}
	}
	return into
}

func (s *State) hitsAnother(seat game.Seat, shot Shot, than Flight) bool {
	for square := range s.trace(seat, shot).Struck.All() {
		if !than.Struck.Has(square) {
			return true
		}
	}
	return false
}
