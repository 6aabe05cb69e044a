package rattlebattle

import (
	"iter"
	"math"
	"slices"

	"quarterdeck/rules/game"
)

// Owner is the seat that a die fights for, or Nobody.
func (s *Sea) Owner(die Die) game.Seat {
	switch {
	case die < firstGreen:
		return die.seat()
	case die == UncleRum:
		return s.RumOwner
	}
	return Nobody
}

// Ship finds a die that takes part in the adventure, or returns nil.
func (s *Sea) Ship(die Die) *Ship {
	for i := range s.Ships {
		if s.Ships[i].Die == die {
			return &s.Ships[i]
		}
	}
	return nil
}

// InHand is the next die to be aimed, or nil.
func (s *Sea) InHand() *Ship {
	if i := slices.IndexFunc(s.Ships, func(ship Ship) bool { return ship.Status == Held }); i >= 0 {
		return &s.Ships[i]
	}
	return nil
}

// Afloat visits the ships in the box.
func (s *Sea) Afloat() iter.Seq[*Ship] {
	return func(yield func(*Ship) bool) {
		for i := range s.Ships {
			if s.Ships[i].Afloat() && !yield(&s.Ships[i]) {
				return
			}
		}
	}
}

// IsEnemy reports whether it is a non-player ship.
func (s *Sea) IsEnemy(ship *Ship) bool { return s.Owner(ship.Die) == Nobody }

func (s *Sea) isPirate(ship *Ship) bool { return !s.IsEnemy(ship) }

func anyShip(*Ship) bool { return true }

// Closest is the nearest ship afloat that fits, or nil. A tie goes to the one
// listed first.
func (s *Sea) Closest(to Point, fits func(*Ship) bool) (closest *Ship) {
	for ship := range s.Afloat() {
		if (closest == nil || ship.apart(to) < closest.apart(to)) && fits(ship) {
			closest = ship
		}
	}
	return closest
}

// Gap is the distance between two dice, from edge to edge.
func Gap(a, b Point) int { return max(a.Distance(b)-DieSize, 0) }

func inRange(a, b Point, reach int) bool { return a.within(b, reach+DieSize) }

// Locate finds a ship afloat, a standing tower or a living Kraken.
func (t *Public) Locate(die Die) (Point, bool) {
	switch {
	case die == Kraken:
		return Centre, t.Kraken > 0
	case die.IsTower():
		if card := t.Card(); card.Has(Towers) && t.Towers[die-FirstTower] < TowerHits {
			return card.TowerAt(die), true
		}
	default:
		if ship := t.Ship(die); ship != nil && ship.Afloat() {
			return ship.Point, true
		}
	}
	return Point{}, false
}

// Targets lists what players may attack: enemy ships, the Kraken and towers.
func (t *Public) Targets(into []Die) []Die {
	for ship := range t.Afloat() {
		if t.IsEnemy(ship) {
			into = append(into, ship.Die)
		}
	}
	if t.Kraken > 0 {
		into = append(into, Kraken)
	}
	if t.Card().Has(Towers) {
		for tower, hits := range t.Towers {
			if hits < TowerHits {
				into = append(into, FirstTower+Die(tower))
			}
		}
	}
	return into
}

// nearDisc reports whether a die comes within gap of a disc. Lengths are
// doubled, because a die's radius is not whole.
func nearDisc(die, centre Point, radius, gap int) bool {
	reach := 2*(radius+gap) + DieSize
	return 4*die.apart(centre) <= reach*reach
}

func (a *Adventure) nearCastle(die Point, gap int) bool {
	if a.Castle == nil {
		return false
	}
	offset, half, reach := die.Minus(*a.Castle), CastleSize/2, 2*gap+DieSize
	dx, dy := max(offset.X, -offset.X), max(offset.Y, -offset.Y)
	if a.Has(Ball) {
		if half = BallroomSize / 2; 2*(half-WallWidth-max(dx, dy)) > reach {
			return false
		}
	}
	outside := Point{max(dx-half, 0), max(dy-half, 0)}
	return 4*outside.dot(outside) <= reach*reach
}

// nearObstacle reports whether a die comes within gap of a rock, the castle or the Kraken.
func (s *Sea) nearObstacle(card *Adventure, die Point, gap int) bool {
	for _, rock := range card.Rocks {
		if nearDisc(die, rock, RockRadius, gap) {
			return true
		}
	}
	return card.nearCastle(die, gap) || s.Kraken > 0 && nearDisc(die, Centre, KrakenRadius, gap)
}

// Clamp is the nearest place to p where a die is inside the walls and the ruler.
func (s *Sea) Clamp(p Point) Point {
	return Point{min(max(p.X, s.West+Margin), BoxSize-s.East-Margin), min(max(p.Y, Margin), BoxSize-Margin)}
}

func overlap(a, b Point) bool { return a.apart(b) < DieSize*DieSize }

func (s *Sea) isFree(p Point, mover *Ship) bool {
	for other := range s.Afloat() {
		if other != mover && overlap(p, other.Point) {
			return false
		}
	}
	return s.Clamp(p) == p
}

// freeSpot searches outward from p. The box has room for many times its dice.
func (s *Sea) freeSpot(p Point, mover *Ship) Point {
	p = s.Clamp(p)
	for radius := 0; radius < BoxSize; radius += 2 {
		for facing := 0; facing < 360; facing += facingStep {
			if spot := p.Plus(Heading(facing).Scaled(radius)); s.isFree(spot, mover) {
				return spot
			}
		}
	}
	return p
}

// Course is where a ship stops on its way toward a goal: after reach, or at a
// wall, an obstacle or a ship. A die that lies on an obstacle may slide off it.
func (t *Public) Course(ship *Ship, goal Point, reach int) Point {
	return t.course(ship, goal, reach, math.MaxInt)
}

// course follows a Course for at most so many steps of one unit.
func (t *Public) course(ship *Ship, goal Point, reach, most int) Point {
	if ship.Ashore {
		return ship.Point
	}
	way, card := goal.Minus(ship.Point), t.Card()
	if !ship.within(goal, reach) {
		way = way.Scaled(reach)
	}
	inTheWay := make([]Point, 0, 8)
	for other := range t.Afloat() {
		if other != ship && ship.within(other.Point, 2*min(most, BoxSize)+DieSize) && other.passes(ship.Point, ship.Plus(way), DieSize+2) {
			inTheWay = append(inTheWay, other.Point)
		}
	}
	at, aground := ship.Point, t.nearObstacle(card, ship.Point, 0)
	steps := max(way.X, -way.X, way.Y, -way.Y)
	for step := 1; step <= min(steps, most); step++ {
		next := ship.Plus(Point{way.X * step / steps, way.Y * step / steps})
		blocked := t.nearObstacle(card, next, 0)
		if blocked && !aground || t.Clamp(next) != next || slices.ContainsFunc(inTheWay, func(p Point) bool { return overlap(p, next) }) {
			break
		}
		at, aground = next, blocked
	}
	return at
}

// shift puts a ship somewhere else, and notes it in the step.
func (step *Step) shift(ship *Ship, to Point) {
	step.Shifts = append(step.Shifts, Shift{ship.Die, ship.Point, to})
	ship.Point = to
}

func (step *Step) sink(ship *Ship) {
	ship.Status = Sunk
	step.Sunk = append(step.Sunk, ship.Die)
}

// push moves ships toward their goals, the nearest to its goal first, so that a
// convoy does not block itself. A ship with no goal stays.
func (s *State) push(step *Step, reach int, goal func(*Ship) (Point, bool)) {
	type leg struct {
		ship *Ship
		goal Point
	}
	var legs []leg
	for ship := range s.Afloat() {
		if to, moves := goal(ship); moves {
			legs = append(legs, leg{ship, to})
		}
	}
	slices.SortStableFunc(legs, func(a, b leg) int { return a.ship.apart(a.goal) - b.ship.apart(b.goal) })
	for _, leg := range legs {
		if to := s.Course(leg.ship, leg.goal, reach); to != leg.ship.Point {
			step.shift(leg.ship, to)
		}
	}
}
