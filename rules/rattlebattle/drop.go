package rattlebattle

import (
	"slices"

	"quarterdeck/rules/game"
)

// maxRedrops bounds how often a die is dropped again before it is set down by hand.
const maxRedrops = 30

// firstDrop gathers the adventure's dice and drops all that the Baron takes.
func (s *State) firstDrop(env *game.Env) {
	card, traitor := s.Card(), Nobody
	enemies := card.Enemies(len(s.Players))
	s.Ships = slices.Grow(s.Ships, len(s.Players)*s.FleetSize()+len(enemies))
	muster := func(seat game.Seat) {
		for number, sent := 1, s.Players[seat].Sent; number <= sent; number++ {
			ship := Ship{Die: playerDie(seat, number), Status: Gone}
			if seat == traitor || s.Scenario == OldDogs && number == sent {
				ship.Status = Held
			}
			s.Ships = append(s.Ships, ship)
		}
	}
	if card.Has(Traitor) {
		traitor = s.poorest()
		env.Tell("rattle-battle.log.aims-every-die", "Seat", traitor)
		muster(traitor)
	}
	for seat := range s.fromBaron() {
		if seat != traitor {
			muster(seat)
		}
	}
	for _, die := range enemies {
		s.Ships = append(s.Ships, Ship{Die: die, Status: Gone})
	}
	if card.Has(Hunt) {
		s.readyParts(env)
	}
	s.arrangeBeforeDrop(env)
	s.drop(env, func(ship *Ship) bool {
		return ship.Status == Gone && (!card.Has(LateGarrison) || !ship.Die.isRed())
	})
	if card.Has(LateGarrison) {
		s.garrison(env)
	}
	s.Phase = Throwing
}

func (d Die) isRed() bool { return d >= firstRed && d < Orange }

func (s *State) readyParts(env *game.Env) {
	for _, player := range s.fromBaron() {
		for i, gear := range player.Cards {
			player.Cards[i].Spent = gear.Spent && !gear.Card.IsPart()
		}
	}
	env.Tell("rattle-battle.log.parts-readied")
}

func (s *State) roll(ship *Ship, env *game.Env) {
	ship.Face = s.Numbers().Faces[ship.Die.Colour()][env.Roll(6)-1]
	ship.Facing, ship.Status = anyFacing(env.Rand()), Afloat
}

// scatter finds a free place for a die that falls round a point.
func (s *State) scatter(ship *Ship, round Point, deviation int, env *game.Env) Point {
	for range maxRedrops {
		if p := scattered(env.Rand(), round, deviation); s.isFree(p, ship) {
			return p
		}
	}
	return s.freeSpot(round, ship)
}

// drop is a Ship Drop of the chosen dice, which are not in the box.
func (s *State) drop(env *game.Env, chosen func(*Ship) bool) {
	step := Step{Kind: Dropped, Seat: s.Baron, Shifts: make([]Shift, 0, len(s.Ships))}
	for i := range s.Ships {
		if ship := &s.Ships[i]; chosen(ship) {
			s.roll(ship, env)
			step.shift(ship, s.scatter(ship, Centre, dropScatter, env))
		}
	}
	s.record(env, step)
	s.wreck(step.Shifts, env)
}

// wreck destroys, in Angry Ocean, the dice that have just landed on an obstacle.
func (s *State) wreck(landed []Shift, env *game.Env) {
	if s.Scenario != AngryOcean {
		return
	}
	step, card := Step{Kind: Wrecked, Seat: Nobody}, s.Card()
	for _, shift := range landed {
		if ship := s.Ship(shift.Die); s.nearObstacle(card, ship.Point, Touching) {
			step.sink(ship)
		}
	}
	s.recordLosses(env, step)
}

// aim is the point that a move names, by itself or by what lies there.
func (t *Public) aim(move Move) Point {
	if move.Target == NoDie {
		return move.At
	}
	at, _ := t.Locate(move.Target)
	return at
}

// throw lands a die near the aim with a fresh face, and shoves aside what it hits.
func (s *State) throw(ship *Ship, aim Point, card Card, env *game.Env) {
	step := Step{Kind: Thrown, Seat: s.Owner(ship.Die), By: ship.Die, Card: card, To: aim}
	s.roll(ship, env)
	ship.Ashore = false
	step.shift(ship, s.Clamp(scattered(env.Rand(), aim, AimScatter)))
	if s.Closest(ship.Point, func(other *Ship) bool { return other.Ashore && overlap(other.Point, ship.Point) }) != nil {
		ship.Point = s.freeSpot(ship.Point, ship)
		step.Shifts[0].To = ship.Point
	}
	for other := range s.Afloat() {
		if other != ship && overlap(other.Point, ship.Point) {
			step.shift(other, s.freeSpot(ship.Plus(other.Minus(ship.Point).Scaled(DieSize+3)), other))
		}
	}
	step.Face = ship.Face
	s.record(env, step)
	// The Pilot is an action, after which an obstacle sinks nobody.
	if card != Pilot {
		s.wreck(step.Shifts[:1], env)
	}
}

// dropBox scatters every die from where it lies, and turns over about half.
func (s *State) dropBox(env *game.Env) {
	step := Step{Kind: Shaken, Seat: s.Baron}
	for ship := range s.Afloat() {
		if ship.Ashore {
			continue
		}
		step.shift(ship, s.scatter(ship, ship.Point, boxScatter, env))
		if env.Rand().IntN(2) == 0 {
			s.roll(ship, env)
		}
	}
	s.record(env, step)
}

// land follows the throws: Reinforcements, then Traitor, then the other icons.
func (s *State) land(env *game.Env) {
	s.expectSteps(3)
	if s.Card().Has(Ball) {
		s.sinkOnWalls(env)
	}
	if jo := s.Ship(JoBlade); jo != nil && jo.Afloat() && jo.Face == Flag {
		s.reinforce(env)
	}
	if rum := s.Ship(UncleRum); rum != nil && rum.Afloat() && rum.Face == Wheel && s.RumOwner == Nobody {
		s.RumOwner, s.Phase = s.poorest(), AimingRum
		s.record(env, Step{Kind: Turned, Seat: s.RumOwner, By: UncleRum, From: rum.Point})
		return
	}
	s.resolveIcons(env)
}

func (s *State) reinforce(env *game.Env) {
	for _, colour := range [][2]Die{{firstRed, Orange}, {firstYellow, firstRed}, {firstGreen, firstYellow}} {
		for die := colour[0]; die < colour[1]; die++ {
			if s.Ship(die) != nil {
				continue
			}
			step := Step{Kind: Reinforced, Seat: Nobody, By: JoBlade, Target: die, From: s.Ship(JoBlade).Point}
			s.Ships = append(slices.Clip(s.Ships), Ship{Die: die})
			ship := s.Ship(die)
			s.roll(ship, env)
			step.shift(ship, s.scatter(ship, Centre, dropScatter, env))
			s.record(env, step)
			s.wreck(step.Shifts, env)
			return
		}
	}
}
