package rattlebattle

import (
	"math"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// MinRuler is the least that the ruler walls off. The most is half the box.
const MinRuler = 20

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
func (s *State) Check(seat game.Seat, move Move) error {
	if !s.isBehind(seat) {
		return s.check(seat, move)
	}
	l := lookouts.Get().(*lookout)
	defer lookouts.Put(l)
	return l.ahead(s, seat).check(seat, move)
}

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
func (s *State) Legal(seat game.Seat, into []Move) []Move {
	if !s.isBehind(seat) {
		return s.legal(seat, into)
	}
	l := lookouts.Get().(*lookout)
	defer lookouts.Put(l)
	return l.ahead(s, seat).legal(seat, into)
}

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
	before, unpaid := t.Bill(seat, move)
	give := move.Give
	move.Cards[card]++
	move.Mend = t.Scenario == OldDogs
	price := t.Numbers().Prices[card]
	missing, spare := price.Minus(before.Left), before.Left.Minus(price).Minus(move.Loot)
	if !move.Mend && move.Give == NoLoot && missing.Count() == 1 && spare.Count() > 0 {
		move.Give, move.Get = spare.List()[0], missing.List()[0]
	}
	if unpaid == nil && missing.Count() > 0 && move.Give == give {
		return move, false // Bill would say why, which costs more.
	}
	_, err := t.Bill(seat, move)
	return move, err == nil
}
