package rattlebattle

import "quarterdeck/rules/game"

// resolveIcons lets each non-player ship that shows an icon act once, and then
// opens the players' actions.
func (s *State) resolveIcons(env *game.Env) {
	card := s.Card()
	for ship := range s.Afloat() {
		if icon := card.Icon(ship.Face); icon.Action != "" && s.IsEnemy(ship) {
			step := Step{Kind: Acted, Seat: Nobody, By: ship.Die, Action: icon.Action, From: ship.Point}
			s.resolveIcon(ship, icon, &step)
			s.record(env, step)
		}
	}
	s.Phase, s.Turn, s.Round = Acting, s.firstToAct(), 1
	for i := range s.Players {
		s.Players[i].Passed, s.Players[i].Acted = false, 0
	}
	if card.Has(Hunt) && s.Kraken > 0 {
		s.Actions = s.Numbers().Faces[Orange.Colour()][env.Roll(6)-1].Number()
		s.record(env, Step{Kind: Counted, Seat: Nobody, Count: s.Actions})
	}
}

func (s *State) isFreePirate(ship *Ship) bool { return s.isPirate(ship) && !ship.Ashore }

func (s *State) resolveIcon(ship *Ship, icon Icon, step *Step) {
	switch icon.Action {
	case Volley:
		s.volley(step, anyRange, s.isPirate)
	case NearVolley:
		s.volley(step, icon.Range, s.isPirate)
	case Barrage:
		for seat := range s.fromBaron() {
			s.volley(step, anyRange, s.ownedBy(seat))
		}
	case DeGauss:
		s.deGauss(ship, step)
	case KrakenVolley:
		if s.Kraken > 0 {
			s.Kraken--
			step.Target, step.To, step.Count = Kraken, Centre, s.Kraken
		}
	case Lure:
		if victim := s.Closest(ship.Point, s.isFreePirate); victim != nil {
			step.Target = victim.Die
			step.shift(victim, s.Course(victim, icon.Toward.Point, LongRange))
		}
	case Current:
		s.push(step, LongRange, func(*Ship) (Point, bool) { return icon.Toward.Point, true })
	case Capture:
		if victim := s.Closest(ship.Point, s.isFreePirate); victim != nil {
			step.Target, victim.Ashore = victim.Die, true
			step.shift(victim, s.freeSpot(*s.Card().Castle, victim))
		}
	case Crown:
		s.Crowns++
	case Sacrifice:
		ship.Status, s.Sacrifice = Gone, true
		step.Left = []Die{ship.Die}
	case Charge:
		step.shift(ship, s.Course(ship, ship.Plus(Heading(ship.Facing)), LongRange))
	}
}

func (s *Sea) ownedBy(seat game.Seat) func(*Ship) bool {
	return func(ship *Ship) bool { return s.Owner(ship.Die) == seat }
}

// volley hits the closest fitting ship that can be seen from the step's origin.
func (s *State) volley(step *Step, reach int, fits func(*Ship) bool) {
	card := s.Card()
	victim := s.Closest(step.From, func(ship *Ship) bool {
		return fits(ship) && inRange(step.From, ship.Point, card.sight(reach)) && !card.blocksFire(step.From, ship.Point)
	})
	if victim != nil {
		s.hit(step, victim)
	}
}

func (s *State) hit(step *Step, victim *Ship) {
	if owner := s.Owner(victim.Die); owner != Nobody && s.Players[owner].spend(Armor) {
		step.Saved = append(step.Saved, victim.Die)
	} else {
		step.sink(victim)
	}
}

// rayLength is long enough that rounding a ray's direction never matters in the box.
const rayLength = 1 << 15

// deGauss fires along the ray through the most player ships. The best ray can
// always be turned until it grazes a ship, so centres and tangents are all tried.
func (s *State) deGauss(shooter *Ship, step *Step) {
	var best Point
	most, nearest := 0, 0
	for target := range s.Afloat() {
		if s.IsEnemy(target) {
			continue
		}
		for _, ray := range raysAt(target.Minus(shooter.Point)) {
			count, closest := 0, anyRange*anyRange
			for ship := range s.Afloat() {
				if s.isPirate(ship) && s.onRay(shooter.Point, ray, ship.Point) {
					count, closest = count+1, min(closest, ship.apart(shooter.Point))
				}
			}
			if count > most || count == most && closest < nearest {
				best, most, nearest = ray, count, closest
			}
		}
	}
	if most == 0 {
		return
	}
	step.To = shooter.Plus(best.Scaled(anyRange))
	for ship := range s.Afloat() {
		if s.onRay(shooter.Point, best, ship.Point) {
			s.hit(step, ship)
		}
	}
}

// raysAt gives the rays through a die's centre and along both its edges.
func raysAt(offset Point) [3]Point {
	const scale = 16
	along := isqrt((4*offset.dot(offset) - DieSize*DieSize) * scale * scale)
	ahead, aside := Point{offset.X * along, offset.Y * along}, Point{-offset.Y * DieSize * scale, offset.X * DieSize * scale}
	return [3]Point{offset.Scaled(rayLength), ahead.Plus(aside).Scaled(rayLength), ahead.Minus(aside).Scaled(rayLength)}
}

// onRay allows a twentieth of a unit for rounding, so that a tangent counts.
func (s *State) onRay(from, ray, die Point) bool {
	offset := die.Minus(from)
	if off := ray.cross(offset); ray.dot(offset) <= 0 || 20*max(off, -off) > (10*DieSize+1)*rayLength {
		return false
	}
	card := s.Card()
	return inRange(from, die, card.sight(anyRange)) && !card.blocksFire(from, die)
}
