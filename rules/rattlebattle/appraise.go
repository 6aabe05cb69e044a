package rattlebattle

import (
	"slices"

	"quarterdeck/rules/game"
)

// This file is what the bots think cards, ships and loot are worth in a Chained
// edition. Every figure is in tenths of a coin.

// adventureWorth is roughly what a Sailor or Upgrade adds to its owner's lead in
// one adventure, and partWorth what each further copy of a Part does. They follow
// BenchmarkCardGains.
var (
	adventureWorth = [EndOfCards]int{
		Gunner: 8, Navigator: 5, Bosun: 6, Monkey: 6, Pilot: 5, Carpenter: 5, Purser: 9, Siren: 6, Cutthroat: 8,
		LongGuns: 5, IronProw: 9, Armor: 6, Cutlasses: 7, Topsails: 5, Figurehead: 6, Net: 10, Mortar: 10,
	}
	partWorth = [Hold + 1][5]int{Sail: {16, 5, 2, 1, 1}, Cannon: {22, 7, 5, 2, 1}, Hold: {10, 6, 3, 2, 1}}
)

// copyWorth is what the nth copy of a card adds in one adventure, counting from 1.
func copyWorth(card Card, nth int) int {
	switch {
	case card.IsPart():
		return partWorth[card][min(nth, len(partWorth[card]))-1]
	case nth > 1 && (card == LongGuns || card == IronProw || card == Cutlasses || card == Topsails):
		return 0
	}
	return adventureWorth[card] * 2 / (nth + 1)
}

// shipWorth is what the nth ship of a fleet adds in one adventure.
func shipWorth(nth int) int { return [...]int{60, 45, 35, 28, 22}[min(nth, maxFleet)-1] }

// adventuresLeft counts those for which no ship has been dropped yet, and those of
// them that come before the next Port.
func (t *Public) adventuresLeft() (all, beforePort int) {
	first := t.Number + 1
	if t.Phase.Drafting() || t.Phase == Sending {
		first--
	}
	end := 0
	for _, quest := range t.Numbers().Quests[t.Length] {
		if end < t.Number && t.Number <= end+len(quest) {
			beforePort = end + len(quest) + 1 - first
		}
		end += len(quest)
	}
	return end + 1 - first, beforePort
}

// price is what a card costs in this quest's Port.
func (t *Public) price(card Card) int {
	price := t.Numbers().Prices[card]
	return 10 * (t.Numbers().Worth(price) - t.Rebate()*price.Count())
}

// exhaustCost is what exhausting the nth copy of a card costs: its use until the
// Port, and then its mending or its loss.
func (t *Public) exhaustCost(card Card, nth, left, beforePort int) int {
	worth := copyWorth(card, nth)
	later := worth * (left - beforePort)
	if t.Sacrifice {
		return worth*beforePort + later
	}
	return worth*beforePort + min(later, (2*t.price(card)+later)/3)
}

// exhaustible is one working card, and what exhausting it would cost.
type exhaustible struct {
	card Card
	cost int
}

func (t *Public) exhaustibles(seat game.Seat) []exhaustible {
	left, beforePort := t.adventuresLeft()
	list, copies := make([]exhaustible, 0, len(t.Players[seat].Cards)), Tally{}
	for _, gear := range t.Players[seat].Cards {
		if !gear.Exhausted {
			copies[gear.Card]++
			list = append(list, exhaustible{gear.Card, t.exhaustCost(gear.Card, int(copies[gear.Card]), left, beforePort)})
		}
	}
	slices.SortStableFunc(list, func(a, b exhaustible) int { return a.cost - b.cost })
	return list
}

func (t *Public) cheapestToExhaust(seat game.Seat) []Card {
	cards := make([]Card, 0, len(t.Players[seat].Cards))
	for _, spare := range t.exhaustibles(seat) {
		cards = append(cards, spare.card)
	}
	return cards
}

// sensibleRepairs exhausts cards, the least missed first, while a ship earns more
// before it is likely to sink again.
func (t *Public) sensibleRepairs(seat game.Seat) (first Card, others Tally) {
	wrecks := t.Players[seat].Wrecks
	if wrecks == 0 {
		return NoCard, others
	}
	left, _ := t.adventuresLeft()
	for i, spare := range t.exhaustibles(seat) {
		switch nth := t.Fleet(seat) + i + 1; {
		case i == wrecks || nth > 1 && spare.cost > shipWorth(nth)*min(left, 2):
			return first, others
		case i == 0:
			first = spare.card
		default:
			others[spare.card]++
		}
	}
	return first, others
}

func (t *Public) leastMissed(cards Tally) (least Card) {
	for card := Sail; card < EndOfCards; card++ {
		if cards[card] > 0 && (least == NoCard || copyWorth(card, int(cards[card])) < copyWorth(least, int(cards[least]))) {
			least = card
		}
	}
	return least
}

// shopping adds the card that most outearns its cost, for as long as any does.
func (t *Public) shopping(seat game.Seat) Move {
	move, stock, owned := Move{Verb: Visit}, slices.Compact(t.Stock(seat)), t.Players[seat].Tally(false)
	left, _ := t.adventuresLeft()
	for {
		profit := func(card Card) int {
			return left*copyWorth(card, int(owned[card]+move.Cards[card])+1) - t.price(card)
		}
		stock = slices.DeleteFunc(stock, func(card Card) bool { return profit(card) <= 0 })
		if len(stock) == 0 {
			move.Card = t.retiree(seat, move)
			return move
		}
		best := slices.MaxFunc(stock, func(a, b Card) int { return profit(a) - profit(b) })
		if fuller, affordable := t.WithPurchase(seat, move, best); affordable {
			move = fuller
		} else {
			stock = slices.DeleteFunc(stock, func(card Card) bool { return card == best })
		}
	}
}

// sendingGain weighs what so many ships earn against the loot that they give up.
func (t *Public) sendingGain(seat game.Seat, ships int) int {
	gain := -10 * t.Numbers().Worth(t.Players[seat].Loot.Cheapest(t.Spill(seat, ships)))
	for nth := range ships {
		gain += shipWorth(nth + 1)
	}
	return gain
}

// SensibleSend sends every ship that should earn more than the loot it gives up.
func (t *Public) SensibleSend(seat game.Seat) Move {
	best := 1
	for ships := 2; ships <= t.Fleet(seat); ships++ {
		if t.sendingGain(seat, ships) > t.sendingGain(seat, best) {
			best = ships
		}
	}
	return Move{Verb: Send, Count: best}
}

// outlook is what a seat has and can expect.
func (t *Public) outlook(seat game.Seat, won bool) int {
	player, numbers := &t.Players[seat], t.Numbers()
	left, beforePort := t.adventuresLeft()
	total := 10*player.Coins + 9*numbers.Worth(player.Loot.Plus(player.Haul.dearest(player.Share)))
	wrecks, piece := player.Wrecks, 9*int(numbers.Pit[Rum])
	if t.Phase == PlacingRuler || t.Phase == Throwing || t.Phase == AimingRum || t.Phase == Acting {
		total += 10*t.Prize(seat) + 3*player.Kills
		if wrecks += t.Losses(seat); won {
			total += piece * t.Card().Loot
		}
	}
	switch {
	case left == 0:
	case t.Scenario == OldDogs:
		total -= wrecks * min(8+6*left, 35)
	default:
		total -= wrecks * piece
	}
	var copies, ready Tally
	for _, gear := range player.Cards {
		if gear.Exhausted {
			continue
		}
		copies[gear.Card]++
		total += left * copyWorth(gear.Card, int(copies[gear.Card]))
		if !gear.Spent {
			ready[gear.Card]++
		}
	}
	for _, gear := range player.Cards {
		switch card := gear.Card; {
		case gear.Exhausted:
			copies[card]++
			nth := int(copies[card])
			total += left*copyWorth(card, nth) - t.exhaustCost(card, nth, left, beforePort)
		case gear.Spent && beforePort > 0:
			// It is missed until the Port, unless it is readied first.
			if ready[card]++; t.Phase == Settling || ready[card] > numbers.Readied[card] {
				total -= copyWorth(card, int(ready[card])) * 3 / 2
			}
		}
	}
	return total
}
