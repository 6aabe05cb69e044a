package rattlebattle

import (
	"slices"

	"quarterdeck/rules/game"
)

func (s *State) arrangeBeforeDrop(env *game.Env) {
	for _, twist := range s.Card().Twists {
		switch twist {
		case Garrison:
			s.garrison(env)
		case Square:
			s.arrange(env, twist, s.IsEnemy, squareSlot)
		case Line:
			s.arrange(env, twist, s.IsEnemy, lineSlot)
		case Ball:
			s.arrange(env, twist, s.isPirate, ballroomSlot)
		}
	}
}

// arrange rolls the chosen dice and sets them down by hand, the i-th of count at slot.
func (s *State) arrange(env *game.Env, twist Twist, chosen func(*Ship) bool, slot func(i, count int) Point) {
	var ships []*Ship
	for i := range s.Ships {
		if ship := &s.Ships[i]; ship.Status == Gone && chosen(ship) {
			ships = append(ships, ship)
		}
	}
	step := Step{Kind: Arranged, Seat: Nobody, Twist: twist}
	for i, ship := range ships {
		s.roll(ship, env)
		step.shift(ship, s.freeSpot(slot(i, len(ships)), ship))
		if ship.Ashore = twist == Garrison; twist == Line {
			ship.Facing = 180
		}
	}
	if len(ships) > 0 {
		s.record(env, step)
	}
}

func (s *State) garrison(env *game.Env) {
	const wall = CastleSize/2 - Margin
	castle := *s.Card().Castle
	s.arrange(env, Garrison, func(ship *Ship) bool { return ship.Die.isRed() }, func(i, _ int) Point {
		return castle.Plus([...]Point{{0, wall}, {-wall, 0}, {wall, 0}}[i])
	})
}

// squareSlot lines the four sides of a square. Ships on one side touch, and the
// corners stay open: one closed ring would be too strong for any die.
func squareSlot(i, count int) Point {
	const spacing = DieSize + Touching
	side, onSide := i%4, (count-i%4+3)/4
	p := Point{i/4*spacing - (onSide-1)*spacing/2, -32}
	for range side {
		p = Point{-p.Y, p.X}
	}
	return Centre.Plus(p)
}

func lineSlot(i, count int) Point { return Point{Centre.X + (2*i-count+1)*12, 24} }

func ballroomSlot(i, count int) Point {
	const columns, spacing = 4, 18
	// A stride that shares no factor with the count mixes the players' ships.
	i = i * 17 % count
	rows := (count + columns - 1) / columns
	return Centre.Plus(Point{(2*(i%columns) - min(count, columns) + 1) * spacing / 2, (2*(i/columns) - rows + 1) * spacing / 2})
}

// endRound comes after everyone's turn, whether or not they have passed.
func (s *State) endRound(env *game.Env) {
	card := s.Card()
	if card.Has(Stormy) && s.Round == 1 {
		s.dropBox(env)
	}
	if card.Has(Line) && !s.allPassed() {
		s.advanceLine(env)
	}
	s.Round++
}

func (s *State) advanceLine(env *game.Env) {
	s.drift(env, Line, ShortRange, func(ship *Ship) (Point, bool) { return Point{ship.X, BoxSize}, s.IsEnemy(ship) })
}

func (s *State) drift(env *game.Env, twist Twist, reach int, goal func(*Ship) (Point, bool)) {
	step := Step{Kind: Drifted, Seat: Nobody, Twist: twist}
	s.push(&step, reach, goal)
	s.record(env, step)
}

// beforeBattle plays the twists that involve no chance, so bots can foresee them.
func (s *State) beforeBattle(env *game.Env) {
	for _, twist := range s.Card().Twists {
		switch twist {
		case Gale:
			s.drift(env, twist, LongRange, func(ship *Ship) (Point, bool) { return Point{BoxSize, ship.Y}, true })
		case Whirlpool:
			s.drift(env, twist, LongRange, outOfWhirlpool)
		case Bermuda:
			s.swallow(env)
		case Towers:
			s.fireTowers(env)
		case Ball:
			s.sinkOnWalls(env)
		case Lurker:
			s.lurk(env)
		}
	}
}

func outOfWhirlpool(ship *Ship) (Point, bool) {
	way := ship.Minus(Centre)
	if way == (Point{}) {
		way = Heading(ship.Facing)
	}
	return Centre.Plus(way.Scaled(BoxSize)), nearDisc(ship.Point, Centre, 0, LongRange)
}

func (s *State) swallow(env *game.Env) {
	step := Step{Kind: Vanished, Seat: Nobody}
	for ship := range s.Afloat() {
		if off := ship.Minus(Centre); max(off.X, -off.X, off.Y, -off.Y) <= BermudaSize/2 {
			step.sink(ship)
		}
	}
	s.recordLosses(env, step)
}

func (s *State) fireTowers(env *game.Env) {
	for tower := FirstTower; tower < endOfDice; tower++ {
		if at, stands := s.Locate(tower); stands {
			step := Step{Kind: Acted, Seat: Nobody, By: tower, Action: NearVolley, From: at}
			s.volley(&step, ShortRange, s.isPirate)
			s.recordLosses(env, step)
		}
	}
}

func (s *State) sinkOnWalls(env *game.Env) {
	step, card := Step{Kind: Wrecked, Seat: Nobody, Twist: Ball}, s.Card()
	for ship := range s.Afloat() {
		if s.isPirate(ship) && card.nearCastle(ship.Point, Touching) {
			step.sink(ship)
		}
	}
	s.recordLosses(env, step)
}

func (s *State) lurk(env *game.Env) {
	if s.Kraken == 0 {
		return
	}
	for seat := range s.fromBaron() {
		s.devour(env, s.ownedBy(seat))
	}
}

func (s *State) devour(env *game.Env, fits func(*Ship) bool) {
	if victim := s.Closest(Centre, fits); victim != nil {
		step := Step{Kind: Devoured, Seat: Nobody, By: Kraken, From: Centre}
		step.sink(victim)
		s.record(env, step)
	}
}

// huntOn ends a round against a living Kraken: it feeds, and the next player
// drops all that is left.
func (s *State) huntOn(env *game.Env) {
	s.devour(env, anyShip)
	if s.Closest(Centre, s.isPirate) == nil {
		s.reward(false, env)
		return
	}
	// When nobody can act, one move runs through many drops. The log tells them
	// all, and the story every sinking; the steps keep only the last few.
	if s.dropsShown() >= 2 {
		s.Last = nil
	}
	var dice []Die
	for ship := range s.Afloat() {
		dice, ship.Status = append(dice, ship.Die), Held
	}
	s.Baron, s.Crowns, s.Phase = s.neighbour(s.Baron, 1), 0, Landed
	s.drop(env, func(ship *Ship) bool { return slices.Contains(dice, ship.Die) })
}

func (s *State) dropsShown() (drops int) {
	for i := range s.Last {
		if s.Last[i].Kind == Dropped {
			drops++
		}
	}
	return drops
}
