package rattlebattle

import "quarterdeck/rules/game"

// gain is the easy bot's appeal in a Chained edition with whole turns. For an
// action it is above zero if that is better than ending the turn.
func (t *Public) gain(seat game.Seat, move Move) int {
	switch move.Verb {
	case Fit:
		gain := 0
		for part := Sail; part <= Hold; part++ {
			for nth := range int(move.Cards[part]) {
				gain += copyWorth(part, nth+1)
			}
		}
		return gain
	case Keep:
		return copyWorth(move.Card, t.Players[seat].Working(move.Card)+1)
	case Send:
		return t.sendingGain(seat, move.Count)
	case Play:
		return t.actionGain(seat, move)
	}
	return t.appeal(seat, move)
}

func (t *Public) actionGain(seat game.Seat, move Move) int {
	ship, target := t.Ship(move.Ship), t.Ship(move.Target)
	switch {
	case move.Card.fires() && target != nil:
		return 20 + 3*t.Numbers().Bounty(target.Die) + t.Strength(target)
	case move.Card == Siren:
		if _, theirs := t.Squadron(target); theirs < t.Strength(ship) && t.Closest(target.Point, t.isPirate) != ship && inRange(ship.Point, target.Point, LongRange) {
			return 2 * t.Numbers().Bounty(target.Die)
		}
		return -1
	case (move.Card == Sail || move.Card == Navigator) && t.opensFire(seat, move):
		return 6 + 2*t.Numbers().Bounty(move.Target)
	}
	gain := t.actionAppeal(seat, move)
	if gain > 0 && target != nil && move.Card != Pilot {
		if ship.Face == CannonFace && t.Strength(ship) <= t.Strength(target) {
			return -1
		}
		gain += t.Numbers().Bounty(target.Die)
	}
	return gain
}

// opensFire reports whether sailing toward a target looks like bringing it under
// a ready Cannon.
func (t *Public) opensFire(seat game.Seat, move Move) bool {
	ship := t.Ship(move.Ship)
	if move.Target == NoDie || move.Target >= Kraken || ship.Face != CannonFace || t.Players[seat].Ready(Cannon) == 0 {
		return false
	}
	at, shot := t.aim(move), t.Reach(seat, Cannon)
	return !inRange(ship.Point, at, shot) && inRange(ship.Point, at, shot+t.Reach(seat, move.Card)-2)
}
