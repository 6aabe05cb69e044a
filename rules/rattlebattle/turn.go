package rattlebattle

import (
	"math"

	"quarterdeck/rules/game"
)

// firstToAct is the seat that acts first after a Ship Drop. With whole turns the
// Baron has the last word.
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
	case s.Allowance() > 0 && len(s.actions(s.Turn, nil, 1)) > 0:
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

// Allowance is how many more actions the seat on turn may take. Against the
// Kraken a whole turn gets an even share of those that were left, rounded up.
// Elsewhere only the cards set a limit, and it is math.MaxInt.
func (t *Public) Allowance() int {
	if card := t.Card(); card == nil || !card.Has(Hunt) {
		return math.MaxInt
	}
	waiting, acted := 0, t.Players[t.Turn].Acted
	for _, player := range t.fromBaron() {
		if !player.Passed {
			waiting++
		}
	}
	if waiting == 0 || !t.Numbers().WholeTurns {
		return t.Actions
	}
	return max((t.Actions+acted+waiting-1)/waiting-acted, 0)
}

// goesNowhere reports whether a Sail or the Navigator would leave its ship where
// it lies, in an edition that forbids it. Ramming from there is a move.
func (t *Public) goesNowhere(seat game.Seat, move Move, ship *Ship) bool {
	if !t.Numbers().WholeTurns || move.Card == Pilot || t.ramsFrom(ship.Point) {
		return false
	}
	return t.course(ship, t.aim(move), t.Reach(seat, move.Card), 1) == ship.Point
}

func (t *Public) ramsFrom(at Point) bool {
	return t.Kraken > 0 && nearDisc(at, Centre, KrakenRadius, RammingRange)
}
