package rattlebattle

import (
	"math"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// MinRuler is the least that the ruler walls off. The most is half the box.
const MinRuler = 20

// listedTargets is how many of the nearest targets a ship's listed courses head for.
const listedTargets = 3

// answers lists the verbs that answer each phase's question.
var answers = map[Phase][]Verb{
	ChoosingParts:    {Fit},
	DraftingUpgrades: {Keep},
	DraftingSailors:  {Keep},
	Sending:          {Send},
	PlacingRuler:     {Ruler},
	Throwing:         {Throw},
	AimingRum:        {Throw, Pass},
	Acting:           {Play, Pass},
	Looting:          {Take},
	Repairing:        {Repair},
	Stowing:          {Discard},
	Settling:         {Settle},
	InPort:           {Visit},
}

// Check says why a move is refused.
func (s *State) Check(seat game.Seat, move Move) error { return s.ahead(seat).check(seat, move) }

func (s *State) check(seat game.Seat, move Move) error {
	if !slices.Contains(answers[s.Phase], move.Verb) {
		return msg.Error("rattle-battle.refusal.now." + string(s.Phase))
	}
	player := &s.Players[seat]
	switch move.Verb {
	case Fit:
		if count := len(move.Cards.List()); count != StartingParts {
			return msg.Error("rattle-battle.refusal.part-count", "Count", StartingParts, "Chosen", count)
		}
	case Keep:
		if !slices.Contains(s.Hands[seat], move.Card) {
			return msg.Error("rattle-battle.refusal.not-in-hand", "Card", move.Card)
		}
	case Send:
		if move.Count < 1 || move.Count > s.Fleet(seat) {
			return msg.Error("rattle-battle.refusal.fleet-size", "Count", s.Fleet(seat))
		}
		if move.Loot.Count() > 0 {
			return checkPick(player.Loot, move.Loot, s.Spill(seat, move.Count), "rattle-battle.refusal.short-of-loot")
		}
	case Ruler:
		if move.Count < MinRuler || move.Count > BoxSize/2 {
			return msg.Error("rattle-battle.refusal.ruler-width", "Least", MinRuler, "Most", BoxSize/2)
		}
	case Throw:
		return s.checkAim(move)
	case Play:
		return s.checkAction(seat, move)
	case Take:
		return checkPick(s.Pool, move.Loot, player.Share, "rattle-battle.refusal.pool-is-short")
	case Repair:
		return s.checkRepair(seat, move)
	case Discard:
		return checkPick(player.Loot, move.Loot, s.Spill(seat, 0), "rattle-battle.refusal.short-of-loot")
	case Settle:
		_, err := s.Settlement(seat, move)
		return err
	case Visit:
		return s.checkVisit(seat, move)
	}
	return nil
}

// Legal lists every choice but aims, repairs with cards, settlements and Port
// visits, of which it gives a sample.
func (s *State) Legal(seat game.Seat, into []Move) []Move { return s.ahead(seat).legal(seat, into) }

func (s *State) legal(seat game.Seat, into []Move) []Move {
	player := &s.Players[seat]
	picks := func(verb Verb, from Cargo, count int) {
		from.selections(count, func(loot Cargo) { into = append(into, Move{Verb: verb, Loot: loot}) })
	}
	switch s.Phase {
	case ChoosingParts:
		for sails := range uint8(StartingParts + 1) {
			for cannons := range StartingParts + 1 - sails {
				into = append(into, Move{Verb: Fit, Cards: Tally{Sail: sails, Cannon: cannons, Hold: StartingParts - sails - cannons}})
			}
		}
	case DraftingUpgrades, DraftingSailors:
		for i, card := range s.Hands[seat] {
			if slices.Index(s.Hands[seat], card) == i {
				into = append(into, Move{Verb: Keep, Card: card})
			}
		}
	case Sending:
		for count := range s.Fleet(seat) {
			into = append(into, Move{Verb: Send, Count: count + 1})
		}
	case PlacingRuler:
		for _, width := range []int{MinRuler, 60, 100, BoxSize / 2} {
			into = append(into, Move{Verb: Ruler, Count: width}, Move{Verb: Ruler, Count: width, East: true})
		}
	case Throwing:
		return s.throws(into)
	case AimingRum:
		return append(s.throws(into), Move{Verb: Pass})
	case Acting:
		return append(s.actions(seat, into, math.MaxInt), Move{Verb: Pass})
	case Looting:
		picks(Take, s.Pool, player.Share)
	case Repairing:
		if s.Scenario == OldDogs {
			return s.exhaustions(seat, math.MaxInt, into)
		}
		picks(Repair, player.Loot, player.Wrecks)
	case Stowing:
		picks(Discard, player.Loot, s.Spill(seat, 0))
	case Settling:
		return s.settlements(seat, into)
	case InPort:
		return s.visits(seat, into)
	}
	return into
}

func (t *Public) throws(into []Move) []Move {
	for _, target := range t.Targets(make([]Die, 0, 24)) {
		into = append(into, Move{Verb: Throw, Target: target})
	}
	west, east := t.West+30, BoxSize-t.East-30
	for _, at := range []Point{{(west + east) / 2, Centre.Y}, {west, 30}, {east, 30}, {west, 250}, {east, 250}} {
		into = append(into, Move{Verb: Throw, At: at})
	}
	return into
}

// actions lists the seat's plays, card by card, until there are enough.
func (t *Public) actions(seat game.Seat, into []Move, enough int) []Move {
	targets := t.Targets(make([]Die, 0, 24))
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

func (t *Public) attacks(seat game.Seat, move Move, from *Ship, targets []Die, into []Move) []Move {
	for _, move.Target = range targets {
		if t.checkTarget(seat, move.Card, from, move.Target) == nil {
			into = append(into, move)
		}
	}
	return into
}

// courses heads for the Kraken and the nearest targets, and away from the nearest.
func (t *Public) courses(seat game.Seat, move Move, ship *Ship, targets []Die, into []Move) []Move {
	var apart [endOfDice]int
	for _, target := range targets {
		if at, _ := t.Locate(target); target != Kraken {
			apart[target] = ship.apart(at)
		}
	}
	nearest := append(make([]Die, 0, 24), targets...)
	slices.SortStableFunc(nearest, func(a, b Die) int { return apart[a] - apart[b] })
	away, threat := move, Centre
	if len(nearest) > 0 {
		threat, _ = t.Locate(nearest[0])
	}
	for _, move.Target = range nearest[:min(len(nearest), listedTargets)] {
		if !t.goesNowhere(seat, move, ship) {
			into = append(into, move)
		}
	}
	away.At = t.Clamp(ship.Plus(ship.Minus(threat).Scaled(min(t.Reach(seat, move.Card), LongRange))))
	if t.goesNowhere(seat, away, ship) {
		// A ship with its back to a wall can still head for open water.
		if away.At = t.Clamp(ship.Plus(Centre.Minus(ship.Point).Scaled(ShortRange))); t.goesNowhere(seat, away, ship) {
			return into
		}
	}
	return append(into, away)
}

// exhaustions lists, for each number of ships, each of so many kinds of first
// card with the least useful others.
func (t *Public) exhaustions(seat game.Seat, kinds int, into []Move) []Move {
	if t.Fleet(seat) > 0 {
		into = append(into, Move{Verb: Repair})
	}
	spare := t.leastUseful(seat)
	for i, first := range spare {
		if slices.Index(spare, first) < i {
			continue
		}
		if kinds--; kinds < 0 {
			break
		}
		move := Move{Verb: Repair, Card: first}
		into = append(into, move)
		for _, card := range slices.Concat(spare[:i], spare[i+1:])[:min(len(spare), t.Players[seat].Wrecks)-1] {
			move.Cards[card]++
			into = append(into, move)
		}
	}
	return into
}

// visits lists selling everything, each single purchase and a full basket, and
// in Old Dogs each retirement.
func (t *Public) visits(seat game.Seat, into []Move) []Move {
	first := len(into)
	add := func(move Move) {
		if move.Card == NoCard {
			move.Card = t.retiree(seat, move)
		}
		if !slices.Contains(into[first:], move) {
			into = append(into, move)
		}
	}
	add(Move{Verb: Visit})
	add(t.basket(seat))
	for _, card := range t.Stock(seat) {
		if move, affordable := t.WithPurchase(seat, Move{Verb: Visit}, card); affordable {
			add(move)
		}
	}
	for _, card := range t.Retirable(seat, Move{}).List() {
		add(Move{Verb: Visit, Card: card})
	}
	return into
}

// Stock is what the seat could buy or mend in Port.
func (t *Public) Stock(seat game.Seat) []Card {
	if t.Scenario == OldDogs {
		return t.Players[seat].Tally(true).List()
	}
	return append([]Card{Sail, Cannon, Hold}, t.Players[seat].Offer...)
}

// WithPurchase adds a card to a visit, with a swap at the Market if that makes
// it affordable.
func (t *Public) WithPurchase(seat game.Seat, move Move, card Card) (Move, bool) {
	before, _ := t.Bill(seat, move)
	move.Cards[card]++
	move.Mend = t.Scenario == OldDogs
	price := t.Numbers().Prices[card]
	missing, spare := price.Minus(before.Left), before.Left.Minus(price).Minus(move.Loot)
	if !move.Mend && move.Give == NoLoot && missing.Count() == 1 && spare.Count() > 0 {
		move.Give, move.Get = spare.List()[0], missing.List()[0]
	}
	_, err := t.Bill(seat, move)
	return move, err == nil
}
