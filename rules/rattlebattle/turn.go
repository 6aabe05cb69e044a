package rattlebattle

import "quarterdeck/rules/game"

// firstToAct is the seat that acts first after a Ship Drop. With whole turns the
// first has the pick of the enemy, so the Baron, who is the richest, waits until last.
func (t *Public) firstToAct() game.Seat {
	if t.Numbers().WholeTurns {
		return t.neighbour(t.Baron, 1)
	}
	return t.Baron
}

// askForWholeTurn keeps asking one seat until it passes or has nothing left to
// play, and closes the actions when every seat has had its turn.
func (s *State) askForWholeTurn(env *game.Env) bool {
	card, player := s.Card(), &s.Players[s.Turn]
	switch hunt := card.Has(Hunt); {
	case hunt && s.Kraken == 0:
		s.battle(env)
	case hunt && (s.Actions == 0 || s.allPassed()):
		s.huntOn(env)
	case card.Has(Stormy) && s.Round == 1 && s.allHaveBegun():
		s.dropBox(env)
		s.Round++
	case s.allPassed():
		s.battle(env)
	case player.Out || player.Passed:
		s.nextTurn(env)
	case s.Allowance() > 0 && s.canAct(s.Turn):
		return true
	default:
		if player.Passed = true; player.Acted == 0 {
			env.Tell("rattle-battle.log.must-pass", "Seat", s.Turn)
		}
	}
	return false
}

func (t *Public) allHaveBegun() bool {
	for _, player := range t.fromBaron() {
		if !player.Passed && player.Acted == 0 {
			return false
		}
	}
	return true
}

// nextTurn finds a seat that has not had its turn. To the enemy's line, each
// turn is a new round.
func (s *State) nextTurn(env *game.Env) {
	for s.Players[s.Turn].Out || s.Players[s.Turn].Passed {
		s.Turn = s.neighbour(s.Turn, 1)
	}
	if s.Card().Has(Line) {
		s.advanceLine(env)
		s.Round++
	}
}

// Allowance is how many more actions the seat may take in its whole turn. Against
// the Kraken that is at most an even share of those that were left, rounded up.
// It is 1 where turns are not whole.
func (t *Public) Allowance() int {
	if !t.Numbers().WholeTurns {
		return 1
	}
	most, acted := t.Numbers().TurnActions, t.Players[t.Turn].Acted
	if card := t.Card(); card != nil && card.Has(Hunt) {
		waiting := 0
		for _, player := range t.fromBaron() {
			if !player.Passed {
				waiting++
			}
		}
		most = min(most, (t.Actions+acted+waiting-1)/max(waiting, 1))
	}
	return max(most-acted, 0)
}

// sailsFree reports whether Topsails would keep the card ready if it were played now.
func (t *Public) sailsFree(seat game.Seat, card Card) bool {
	player := &t.Players[seat]
	return card == Sail && t.Numbers().topsailsSpare && player.Acted == 0 && player.Working(Topsails) > 0
}

// goesNowhere reports whether a Sail or the Navigator would leave its ship where
// it lies, in an edition that forbids it. Ramming from there is a move.
func (t *Public) goesNowhere(seat game.Seat, move Move, ship *Ship, hemmedIn bool) bool {
	if !t.Numbers().WholeTurns || move.Card == Pilot || t.ramsFrom(ship.Point) {
		return false
	}
	if !hemmedIn {
		return move.Target == NoDie && move.At == ship.Point
	}
	return t.course(ship, t.aim(move), t.Reach(seat, move.Card), 1) == ship.Point
}

// hemmedIn reports whether anything is near enough to stop a ship's first step.
// It spares working out most of the listed courses.
func (t *Public) hemmedIn(ship *Ship) bool {
	const step = 2
	for i := range t.Ships {
		if other := &t.Ships[i]; other != ship && inRange(ship.Point, other.Point, step) && other.Afloat() {
			return true
		}
	}
	northWest, southEast := ship.Minus(Point{1, 1}), ship.Plus(Point{1, 1})
	return t.Clamp(northWest) != northWest || t.Clamp(southEast) != southEast || t.nearObstacle(t.Card(), ship.Point, step)
}

func (t *Public) ramsFrom(at Point) bool {
	return t.Kraken > 0 && nearDisc(at, Centre, KrakenRadius, RammingRange)
}
