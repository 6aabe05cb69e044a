package rattlebattle

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// What the cards add.
const (
	bosunStrength  = 2
	purserCoins    = 2
	cutthroatKills = 2
)

func (t *Public) allPassed() bool {
	for _, player := range t.fromBaron() {
		if !player.Passed {
			return false
		}
	}
	return true
}

// askToAct passes for each seat that cannot act, and closes the actions when
// all have passed.
func (s *State) askToAct(env *game.Env) bool {
	card, player := s.Card(), &s.Players[s.Turn]
	switch hunt := card.Has(Hunt); {
	case hunt && s.Kraken == 0:
		s.battle(env)
	case hunt && (s.Actions == 0 || s.allPassed()):
		s.huntOn(env)
	case s.allPassed() && (s.Round > 1 || !card.Has(Stormy)):
		s.battle(env)
	case player.Out || player.Passed:
		s.endTurn(env)
	case s.canAct(s.Turn):
		return true
	default:
		player.Passed = true
		env.Tell("rattle-battle.log.must-pass", "Seat", s.Turn)
		s.endTurn(env)
	}
	return false
}

func (s *State) endTurn(env *game.Env) {
	if s.Turn = (s.Turn + 1) % game.Seat(len(s.Players)); s.Turn == s.Baron {
		s.endRound(env)
	}
}

// Reach is how far the seat's card moves a ship or fires.
func (t *Public) Reach(seat game.Seat, card Card) int {
	player := &t.Players[seat]
	switch {
	case card == Sail && player.Working(Topsails) > 0:
		return LongRange * 3 / 2
	case card == Sail:
		return LongRange
	case card == Navigator:
		return 2 * LongRange
	case card == Cannon && player.Working(LongGuns) > 0:
		return t.Card().sight(LongRange)
	case card == Cannon || card == Gunner:
		return ShortRange
	}
	return anyRange
}

// Why an action is refused. They are values, because listing moves meets them often.
var (
	errAshore     = msg.Error("rattle-battle.refusal.ashore")
	errNoCannon   = msg.Error("rattle-battle.refusal.no-cannon")
	errHasCannon  = msg.Error("rattle-battle.refusal.has-cannon")
	errNoTarget   = msg.Error("rattle-battle.refusal.no-target")
	errFriend     = msg.Error("rattle-battle.refusal.friend")
	errOutOfRange = msg.Error("rattle-battle.refusal.out-of-range")
	errRock       = msg.Error("rattle-battle.refusal.rock")
	errMortar     = msg.Error("rattle-battle.refusal.mortar")
	errSiren      = msg.Error("rattle-battle.refusal.siren")
)

func (t *Public) checkAction(seat game.Seat, move Move) error {
	player, ship := &t.Players[seat], t.Ship(move.Ship)
	switch {
	case player.Ready(move.Card) == 0 && player.Working(move.Card) > 0 && t.Numbers().Readied[move.Card] > 0:
		return msg.Error("rattle-battle.refusal.spent-for-now", "Card", move.Card)
	case player.Ready(move.Card) == 0 && player.Working(move.Card) > 0:
		return msg.Error("rattle-battle.refusal.spent", "Card", move.Card)
	case player.Ready(move.Card) == 0:
		return msg.Error("rattle-battle.refusal.not-ready", "Card", move.Card)
	case move.Card.Use() == OnTarget:
		return t.checkTarget(seat, move.Card, nil, move.Target)
	case ship == nil || t.Owner(move.Ship) != seat || !ship.Afloat():
		return msg.Error("rattle-battle.refusal.not-your-ship", "Word", move.Ship.String())
	}
	if err := t.CheckShip(move.Card, ship); err != nil {
		return err
	}
	switch reach := t.Reach(seat, move.Card); {
	case move.Card.Use() == ShipAndTarget:
		return t.checkTarget(seat, move.Card, ship, move.Target)
	case move.Card.Use() == OnShip:
		return nil
	case move.Target == move.Ship:
		return msg.Error("rattle-battle.refusal.toward-itself")
	case move.Target == NoDie && move.At.inBox() && !ship.within(move.At, reach):
		return msg.Error("rattle-battle.refusal.too-far", "Distance", ship.Distance(move.At), "Card", move.Card, "Range", reach)
	}
	if err := t.checkAim(move); err != nil {
		return err
	}
	if t.goesNowhere(seat, move, ship, t.hemmedIn(ship)) {
		return msg.Error("rattle-battle.refusal.goes-nowhere")
	}
	return nil
}

// CheckShip says why a player's card cannot be played on their ship.
func (t *Public) CheckShip(card Card, ship *Ship) error {
	player := &t.Players[t.Owner(ship.Die)]
	switch {
	case ship.Ashore && card.Use() == ShipAndPlace:
		return errAshore
	case card == Cannon && ship.Face != CannonFace:
		return errNoCannon
	case card == Monkey && ship.Face == CannonFace && player.Ready(Cannon) == player.Working(Cannon):
		return errHasCannon
	}
	return nil
}

func (t *Public) checkAim(move Move) error {
	if move.Target != NoDie {
		if _, found := t.Locate(move.Target); !found {
			return errNoTarget
		}
		return nil
	}
	if !move.At.inBox() {
		return msg.Error("rattle-battle.refusal.outside-box", "X", move.At.X, "Y", move.At.Y, "Size", BoxSize)
	}
	if move.At.X < t.West || move.At.X > BoxSize-t.East {
		return msg.Error("rattle-battle.refusal.behind-ruler")
	}
	return nil
}

func (t *Public) checkTarget(seat game.Seat, card Card, from *Ship, target Die) error {
	at, found := t.Locate(target)
	switch {
	case !found:
		return errNoTarget
	case t.Owner(target) != Nobody:
		return errFriend
	case card == Mortar && target >= firstRed:
		return errMortar
	case card == Siren && (target >= Kraken || t.Ship(target).Ashore):
		return errSiren
	case card == Mortar || card == Siren:
		return nil
	case !inShot(from.Point, at, target, t.Reach(seat, card)):
		return errOutOfRange
	case t.Card().blocksFire(from.Point, at):
		return errRock
	}
	return nil
}

func inShot(from, at Point, target Die, reach int) bool {
	if target == Kraken {
		return nearDisc(from, at, KrakenRadius, reach)
	}
	return inRange(from, at, reach)
}

// Destination is where a Sail or the Navigator would leave the ship, and
// whether it would ram the Kraken there.
func (t *Public) Destination(seat game.Seat, move Move) (at Point, rams bool) {
	at = t.Course(t.Ship(move.Ship), t.aim(move), t.Reach(seat, move.Card))
	return at, t.ramsFrom(at)
}

func (s *State) act(seat game.Seat, move Move, env *game.Env) {
	player, ship := &s.Players[seat], s.Ship(move.Ship)
	if move.Verb == Pass {
		if player.Passed = true; player.Acted == 0 {
			env.Tell("rattle-battle.log.passes", "Seat", seat)
		} else {
			env.Tell("rattle-battle.log.ends-turn", "Seat", seat)
		}
		return
	}
	if !s.sailsFree(seat, move.Card) {
		player.spend(move.Card)
	}
	if s.Numbers().WholeTurns {
		player.Acted++
	}
	s.Actions = max(s.Actions-1, 0)
	step := Step{Kind: Played, Seat: seat, Card: move.Card, By: move.Ship}
	if ship != nil {
		step.From = ship.Point
	}
	switch move.Card {
	case Pilot:
		s.throw(ship, s.aim(move), Pilot, env)
		return
	case Sail, Navigator:
		s.sail(seat, move, &step)
	case Cannon, Gunner, Mortar:
		step.Target, step.To = move.Target, s.aim(move)
		if move.Card == Cannon && !inShot(step.From, step.To, move.Target, ShortRange) {
			step.Helped = []Card{LongGuns}
		}
		s.strike(seat, &step)
	case Bosun:
		ship.Boost += bosunStrength
	case Monkey:
		ship.Face = CannonFace
		player.change(Gear{Card: Cannon, Spent: true}, Gear{Card: Cannon})
	case Siren:
		enemy := s.Ship(move.Target)
		step.Target, step.Count = move.Target, s.Numbers().sirenSaps
		enemy.Boost -= step.Count
		step.shift(enemy, s.Course(enemy, ship.Point, LongRange))
	}
	s.record(env, step)
}

func (s *State) sail(seat game.Seat, move Move, step *Step) {
	ship := s.Ship(move.Ship)
	to, rams := s.Destination(seat, move)
	if move.Card == Sail && !ship.within(to, LongRange) {
		step.Helped = append(step.Helped, Topsails)
	}
	if figureheads := s.Players[seat].Working(Figurehead); move.Card == Sail && figureheads > 0 {
		ship.Boost += figureheads
		step.Helped = append(step.Helped, Figurehead)
	}
	step.shift(ship, to)
	if rams {
		step.Target, step.To = Kraken, Centre
		s.strike(seat, step)
		step.sink(ship)
	}
}

// strike hits the step's target, and notes how many hits it can still take.
func (s *State) strike(seat game.Seat, step *Step) {
	player := &s.Players[seat]
	switch {
	case step.Target == Kraken:
		s.Kraken--
		step.Count = s.Kraken
		player.earn(1)
	case step.Target.IsTower():
		s.Towers[step.Target-FirstTower]++
		if step.Count = TowerHits - s.Towers[step.Target-FirstTower]; step.Count == 0 {
			player.earn(1)
		}
	default:
		s.credit(step, s.Ship(step.Target))
	}
}

// After is the table once a card is legally played, with its one step in Last.
// It is not for the Pilot, whose throw needs chance.
func (t *Public) After(seat game.Seat, move Move) *Public {
	trial := State{Public: t.clone()}
	trial.Last = nil
	trial.act(seat, move, nil)
	return &trial.Public
}
