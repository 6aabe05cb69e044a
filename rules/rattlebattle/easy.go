package rattlebattle

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/game"
)

// questWorth is roughly what a card earns in a quest of revision 1, in tenths of a coin.
var questWorth = [EndOfCards]int{
	Sail: 9, Cannon: 10, Hold: 8,
	Gunner: 14, Navigator: 10, Bosun: 14, Monkey: 9, Pilot: 7, Carpenter: 20, Purser: 18, Siren: 8, Cutthroat: 13,
	LongGuns: 11, IronProw: 16, Armor: 7, Cutlasses: 22, Topsails: 5, Figurehead: 12, Net: 17, Mortar: 13,
}

// leastUseful orders the cards that can be exhausted, from the one least missed.
func (t *Public) leastUseful(seat game.Seat) []Card {
	if t.Numbers().Chained {
		return t.cheapestToExhaust(seat)
	}
	gear := slices.DeleteFunc(slices.Clone(t.Players[seat].Cards), func(g Gear) bool { return g.Exhausted })
	missed := func(g Gear) int {
		if g.Spent {
			return questWorth[g.Card] / 2
		}
		return questWorth[g.Card]
	}
	slices.SortStableFunc(gear, func(a, b Gear) int { return missed(a) - missed(b) })
	list := make([]Card, len(gear))
	for i := range gear {
		list[i] = gear[i].Card
	}
	return list
}

// retiree is the least useful card that could retire, if any must.
func (t *Public) retiree(seat game.Seat, move Move) (least Card) {
	if t.Numbers().Chained {
		return t.leastMissed(t.Retirable(seat, move))
	}
	for _, card := range t.Retirable(seat, move).List() {
		if least == NoCard || questWorth[card] < questWorth[least] {
			least = card
		}
	}
	return least
}

// basket buys the most useful cards that will repay their price.
func (t *Public) basket(seat game.Seat) Move {
	if t.Numbers().Chained {
		return t.shopping(seat)
	}
	stock, leg, move := t.Stock(seat), t.Leg(), Move{Verb: Visit}
	slices.SortStableFunc(stock, func(a, b Card) int { return questWorth[b] - questWorth[a] })
	for _, card := range stock {
		repays := questWorth[card]*(leg.Quests-leg.Quest) >= 8*t.Numbers().Prices[card].Count()
		if fuller, affordable := t.WithPurchase(seat, move, card); affordable && repays && fuller.Give != Gems {
			move = fuller
		}
	}
	move.Card = t.retiree(seat, move)
	return move
}

// easy judges each move by what is next to the ship, and never works out the Battle.
func easy(v *View, seat game.Seat, legal []Move, rng *rand.Rand) Move {
	appeal := (*Public).appeal
	if v.Numbers().Chained {
		v, appeal = v.Ahead(seat), (*Public).gain
	}
	switch v.Phase {
	case InPort:
		return v.basket(seat)
	case Settling:
		return legal[0]
	}
	best, bestScore := legal[0], 0
	for i, move := range legal {
		if score := 4*appeal(&v.Public, seat, move) + rng.IntN(4); i == 0 || score > bestScore {
			best, bestScore = move, score
		}
	}
	return best
}

func (t *Public) appeal(seat game.Seat, move Move) int {
	player := &t.Players[seat]
	switch move.Verb {
	case Fit:
		return int(min(move.Cards[Sail], 3) + min(move.Cards[Cannon], 3) + min(move.Cards[Hold], 2))
	case Keep:
		if player.Working(move.Card) > 0 {
			return questWorth[move.Card] / 2
		}
		return questWorth[move.Card]
	case Send:
		return 5*move.Count - 4*t.Numbers().Worth(player.Loot.Cheapest(t.Spill(seat, move.Count)))
	case Throw:
		if move.Target == NoDie || move.Target >= Kraken {
			return 0
		}
		return 5 - t.Strength(t.Ship(move.Target))
	case Take:
		return t.Numbers().Worth(move.Loot)
	case Repair, Discard:
		return t.repairAppeal(seat, move) - t.Numbers().Worth(move.Loot)
	case Play:
		return t.actionAppeal(seat, move)
	}
	return 0
}

// repairAppeal keeps a fleet of three, and a larger one while cards are plentiful.
func (t *Public) repairAppeal(seat game.Seat, move Move) (appeal int) {
	for i, card := range move.RepairCards() {
		if appeal += 11 - questWorth[card]; t.Fleet(seat)+i < 3 {
			appeal += 10
		}
	}
	return appeal
}

// actionAppeal is above zero for an action that is better than passing.
func (t *Public) actionAppeal(seat game.Seat, move Move) int {
	ship, target, player := t.Ship(move.Ship), t.Ship(move.Target), &t.Players[seat]
	switch move.Card {
	case Cannon, Gunner, Mortar:
		if target != nil {
			return 20 + t.Strength(target)
		}
		if move.Target == Kraken {
			return 30
		}
		return 2 + 15*t.Towers[move.Target-FirstTower]
	case Bosun:
		return t.Strength(ship) - 1
	case Monkey:
		enemy := t.Closest(ship.Point, t.IsEnemy)
		if enemy != nil && player.Working(Cannon) > 0 && inRange(ship.Point, enemy.Point, t.Reach(seat, Cannon)) {
			return 4 - t.Strength(ship)
		}
		return -1
	case Pilot:
		if target != nil && t.Strength(ship) == 0 {
			return 4 - t.Strength(target)
		}
		return -1
	}
	return t.courseAppeal(seat, move, ship, target)
}

func (t *Public) courseAppeal(seat game.Seat, move Move, ship, target *Ship) int {
	reach := min(t.Reach(seat, move.Card), 2*LongRange)
	if move.Target == Kraken && nearDisc(ship.Point, Centre, KrakenRadius, reach) {
		if _, rams := t.Destination(seat, move); rams {
			return 12 - t.Strength(ship)
		}
	}
	if target == nil || t.Card().Has(Hunt) || inRange(ship.Point, target.Point, 8) {
		return -1
	}
	if ship.Face == CannonFace && t.Players[seat].Ready(Cannon) > 0 && inRange(ship.Point, target.Point, reach+ShortRange/2) {
		return 3
	}
	rival := t.Closest(target.Point, t.isPirate)
	if _, theirs := t.Squadron(target); t.Strength(ship) <= theirs || rival == ship || !inRange(ship.Point, target.Point, reach+10) {
		return -1
	}
	return t.Strength(ship)
}
