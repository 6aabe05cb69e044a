package rattlebattle

import (
	"slices"

	"quarterdeck/rules/game"
)

// The strength of the two pirates' own icons.
const (
	FlagStrength  = 3
	WheelStrength = 2
)

// Strength is what a ship brings to the Battle by itself.
func (t *Public) Strength(ship *Ship) int {
	strength, owner := ship.Face.Number(), t.Owner(ship.Die)
	switch ship.Face {
	case Skull, Anchor:
		strength = t.Card().Icon(ship.Face).Strength
	case Flag:
		strength = FlagStrength
	case Wheel:
		strength = WheelStrength
	case CannonFace:
		if owner != Nobody && t.Players[owner].Working(Cutlasses) > 0 {
			strength = t.Numbers().cutlassStrength
		}
	}
	if owner == Nobody {
		strength += t.Crowns
	}
	return max(strength+ship.Boost, 0)
}

// Squadron is the ships that fight as one with this ship, and their strength.
func (t *Public) Squadron(ship *Ship) (ships []*Ship, strength int) {
	ships = []*Ship{ship}
	joins := t.IsEnemy(ship) && t.Card().Has(Square)
	for i := 0; i < len(ships); i++ {
		strength += t.Strength(ships[i])
		for other := range t.Afloat() {
			if joins && t.IsEnemy(other) && inRange(ships[i].Point, other.Point, Touching) && !slices.Contains(ships, other) {
				ships = append(ships, other)
			}
		}
	}
	return ships, strength
}

func (t *Public) closestPair(reach int) (pirate, enemy *Ship) {
	least := (reach+DieSize)*(reach+DieSize) + 1
	for foe := range t.Afloat() {
		if !t.IsEnemy(foe) {
			continue
		}
		if ship := t.Closest(foe.Point, t.isPirate); ship != nil && ship.apart(foe.Point) < least {
			pirate, enemy, least = ship, foe, ship.apart(foe.Point)
		}
	}
	return pirate, enemy
}

// likelyFights guesses high. Each fight sinks a ship, and some ships survive.
func (s *Sea) likelyFights() (fights int) {
	for range s.Afloat() {
		fights++
	}
	return fights * 3 / 4
}

func (s *State) battle(env *game.Env) {
	if s.Card().Has(Thunder) {
		s.dropBox(env)
	}
	s.reward(s.fightItOut(env), env)
}

// fightItOut uses no chance, and reports whether the players win.
func (s *State) fightItOut(env *game.Env) (won bool) {
	s.expectSteps(s.likelyFights() + 2)
	s.beforeBattle(env)
	reach := s.Card().Reach()
	for pirate, enemy := s.closestPair(reach); pirate != nil; pirate, enemy = s.closestPair(reach) {
		s.fight(pirate, enemy, env)
	}
	won = s.Closest(Centre, s.isPirate) != nil || (s.Closest(Centre, s.IsEnemy) == nil && s.Kraken == 0)
	if reach == anyRange {
		return won
	}
	step := Step{Kind: Escaped, Seat: Nobody}
	for ship := range s.Afloat() {
		if s.IsEnemy(ship) {
			ship.Status, step.Left = Gone, append(step.Left, ship.Die)
		}
	}
	s.recordLosses(env, step)
	return won
}

func (s *State) fight(pirate, enemy *Ship, env *game.Env) {
	seat := s.Owner(pirate.Die)
	player, ours := &s.Players[seat], s.Strength(pirate)
	squadron, theirs := s.Squadron(enemy)
	step := Step{Kind: Fought, Seat: seat, By: pirate.Die, Target: enemy.Die, From: pirate.Point, To: enemy.Point, Count: ours, Against: theirs}
	if pirate.Face == CannonFace && player.Working(Cutlasses) > 0 {
		step.Helped = append(step.Helped, Cutlasses)
	}
	if ours >= theirs {
		for _, ship := range squadron {
			s.credit(&step, ship)
		}
	}
	switch {
	case ours == theirs && player.Working(IronProw) > 0:
		step.Helped = append(step.Helped, IronProw)
	case ours <= theirs:
		step.sink(pirate)
	}
	s.record(env, step)
}

// Forecast is the table as it would stand if the Battle began now, before any
// reward, and whether the players would win. It leaves out a drop of the box.
func (t *Public) Forecast() (after *Public, won bool) {
	trial := State{Public: t.clone()}
	trial.Last = nil
	won = trial.fightItOut(nil)
	return &trial.Public, won
}
