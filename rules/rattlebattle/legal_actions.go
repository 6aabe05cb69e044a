package rattlebattle

import "quarterdeck/rules/game"

// listedTargets is how many of the nearest targets a ship's listed courses head for.
const listedTargets = 3

// spot is a target and where it lies, looked up once for a whole list of moves.
type spot struct {
	die Die
	at  Point
}

func (t *Public) spots(into []spot) []spot {
	next := 0
	for _, target := range t.Targets(make([]Die, 0, 24)) {
		if target >= Kraken {
			at, _ := t.Locate(target)
			into = append(into, spot{target, at})
			continue
		}
		// Targets keeps the order of Ships.
		for t.Ships[next].Die != target {
			next++
		}
		into = append(into, spot{target, t.Ships[next].Point})
	}
	return into
}

// actions lists the seat's plays, card by card, until there are enough.
func (t *Public) actions(seat game.Seat, into []Move, enough int) []Move {
	targets := t.spots(make([]spot, 0, 24))
	var seen [EndOfCards]bool
	for _, gear := range t.Players[seat].Cards {
		card := gear.Card
		if !gear.Ready() || card.Use() == Passive || seen[card] || len(into) >= enough {
			continue
		}
		seen[card] = true
		if card.Use() == OnTarget {
			into = t.attacks(seat, Move{Verb: Play, Card: card}, nil, targets, into)
			continue
		}
		for ship := range t.Afloat() {
			if t.Owner(ship.Die) != seat || t.CheckShip(card, ship) != nil || len(into) >= enough {
				continue
			}
			switch move := (Move{Verb: Play, Card: card, Ship: ship.Die}); card.Use() {
			case OnShip:
				into = append(into, move)
			case ShipAndTarget:
				into = t.attacks(seat, move, ship, targets, into)
			default:
				into = t.courses(seat, move, ship, targets, into)
			}
		}
	}
	return into
}

func (t *Public) canAct(seat game.Seat) bool {
	if t.Players[seat].Ready(Sail) > 0 {
		for ship := range t.Afloat() {
			if t.Owner(ship.Die) == seat && !ship.Ashore && !t.hemmedIn(ship) {
				return true
			}
		}
	}
	return len(t.actions(seat, make([]Move, 0, 16), 1)) > 0
}

func (t *Public) attacks(seat game.Seat, move Move, from *Ship, targets []spot, into []Move) []Move {
	reach := t.Reach(seat, move.Card)
	for _, target := range targets {
		if move.Target = target.die; (from == nil || inShot(from.Point, target.at, target.die, reach)) && t.checkTarget(seat, move.Card, from, target.die) == nil {
			into = append(into, move)
		}
	}
	return into
}

// courses heads for the Kraken and the nearest targets, and away from the nearest.
func (t *Public) courses(seat game.Seat, move Move, ship *Ship, targets []spot, into []Move) []Move {
	nearest := nearestSpots(ship.Point, targets, make([]spot, 0, listedTargets+1))
	away, threat, hemmedIn := move, Centre, t.Numbers().WholeTurns && t.hemmedIn(ship)
	if len(nearest) > 0 {
		threat = nearest[0].at
	}
	for _, target := range nearest {
		if move.Target = target.die; !t.goesNowhere(seat, move, ship, hemmedIn) {
			into = append(into, move)
		}
	}
	away.At = t.Clamp(ship.Plus(ship.Minus(threat).Scaled(min(t.Reach(seat, move.Card), LongRange))))
	if t.goesNowhere(seat, away, ship, hemmedIn) {
		// A ship with its back to a wall can still head for open water.
		if away.At = t.Clamp(ship.Plus(Centre.Minus(ship.Point).Scaled(ShortRange))); t.goesNowhere(seat, away, ship, hemmedIn) {
			return into
		}
	}
	return append(into, away)
}

// nearestSpots appends the Kraken and then the nearest others, listedTargets in all.
func nearestSpots(to Point, targets, into []spot) []spot {
	var apart [listedTargets + 1]int
	for _, target := range targets {
		i, distance := len(into), 0
		if target.die != Kraken {
			distance = to.apart(target.at)
		}
		for into = append(into, target); i > 0 && apart[i-1] > distance; i-- {
			into[i], apart[i] = into[i-1], apart[i-1]
		}
		into[i], apart[i] = target, distance
		into = into[:min(len(into), listedTargets)]
	}
	return into
}
