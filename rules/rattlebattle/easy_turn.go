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

// actionGain looks only at the ship, its target and who is nearest to them.
func (t *Public) actionGain(seat game.Seat, move Move) int {
	ship, target := t.Ship(move.Ship), t.Ship(move.Target)
	switch {
	case move.Card.Fires() && target != nil:
		return 20 + 3*t.Numbers().Bounty(target.Die) + t.Strength(target)
	case move.Card.Fires() || move.Target == Kraken && move.Card != Pilot:
		return t.actionAppeal(seat, move)
	case move.Card == Monkey:
		return t.monkeyGain(seat, ship)
	case t.opensFire(seat, move):
		return 8 + 2*t.Numbers().Bounty(move.Target)
	case t.Kraken > 0 && t.Card().Has(Hunt):
		return -1 // There is no Battle yet, and every die will be dropped again.
	case move.Card == Bosun:
		if foe := t.threat(ship); foe != nil && t.Strength(ship)+bosunStrength > t.Strength(foe) {
			return 6 + t.Numbers().Bounty(foe.Die)
		}
		return -1
	case move.Card == Pilot:
		if target != nil && t.Strength(ship) < 2 && t.Strength(target) < 3 {
			return 4 + t.Numbers().Bounty(target.Die) - t.Strength(target)
		}
		return -1
	case move.Target == NoDie:
		if foe := t.threat(ship); foe != nil && move.At.apart(foe.Point) > 2*ship.apart(foe.Point) {
			return 4
		}
		return -1
	}
	return t.chaseGain(seat, move, ship, target)
}

// threat is the nearest enemy if the ship is first in its way and would not beat it.
func (t *Public) threat(ship *Ship) *Ship {
	foe := t.Closest(ship.Point, t.IsEnemy)
	if foe == nil || t.Closest(foe.Point, t.isPirate) != ship {
		return nil
	}
	if _, theirs := t.Squadron(foe); t.Strength(ship) > theirs {
		return nil
	}
	return foe
}

// chaseGain brings a ship together with a weaker enemy that another would reach first.
func (t *Public) chaseGain(seat game.Seat, move Move, ship, target *Ship) int {
	reach := t.Reach(seat, move.Card)
	sapped := 0
	if move.Card == Siren {
		reach, sapped = LongRange, t.Numbers().sirenSaps
	}
	if target == nil || !inRange(ship.Point, target.Point, reach+10) {
		return -1
	}
	_, theirs := t.Squadron(target)
	switch first := t.Closest(target.Point, t.isPirate); {
	case t.Strength(ship) <= max(theirs-sapped, 0) || t.Owner(first.Die) == seat && t.Strength(first) > theirs:
		return -1
	case move.Card == Sail:
		return t.Strength(ship) + t.Numbers().Bounty(target.Die)
	}
	// A Sailor goes first, because a Sail can do more.
	return t.Strength(ship) + t.Numbers().Bounty(target.Die) + 1
}

// monkeyGain counts on a shot with the next action.
func (t *Public) monkeyGain(seat game.Seat, ship *Ship) int {
	foe := t.Closest(ship.Point, t.IsEnemy)
	if foe == nil || t.Players[seat].Working(Cannon) == 0 || t.Allowance() < 2 || !inRange(ship.Point, foe.Point, t.Reach(seat, Cannon)) {
		return -1
	}
	return 6 + 2*t.Numbers().Bounty(foe.Die) - 3*t.Strength(ship)
}

// opensFire reports whether sailing toward a target looks like bringing it under
// a ready Cannon.
func (t *Public) opensFire(seat game.Seat, move Move) bool {
	ship := t.Ship(move.Ship)
	if move.Card != Sail && move.Card != Navigator || move.Target == NoDie || move.Target >= Kraken ||
		ship.Face != CannonFace || t.Players[seat].Ready(Cannon) == 0 || t.Allowance() < 2 {
		return false
	}
	at, shot := t.aim(move), t.Reach(seat, Cannon)
	return !inRange(ship.Point, at, shot) && inRange(ship.Point, at, shot+t.Reach(seat, move.Card)-2)
}
