package rattlebattle

import (
	"fmt"
	"slices"

	"quarterdeck/rules/game"
)

// worth is the seat's lead over its best rival in expected coins, round 500.
func worth(s *State, seat game.Seat) int {
	table, won := &s.Public, true
	if s.Phase == Acting && !s.Card().Has(Hunt) {
		table, won = s.Forecast()
	}
	rival := 0
	for other := range table.fromBaron() {
		if other != seat {
			rival = max(rival, table.prospects(other, won))
		}
	}
	return min(max(500+(table.prospects(seat, won)-rival)*3/2, 0), 1000)
}

// prospects is what a seat has and can expect, in tenths of a coin.
func (t *Public) prospects(seat game.Seat, won bool) int {
	player, leg := &t.Players[seat], t.Leg()
	total := 10*player.Coins + 9*t.Numbers().Worth(player.Loot) + 12*player.Share
	wrecks, questsLeft := player.Wrecks, leg.Quests-leg.Quest
	switch t.Phase {
	case Sending, PlacingRuler:
		sent := player.Sent
		if sent == 0 {
			sent = t.Fleet(seat) - t.Spill(seat, t.Fleet(seat))/2
		}
		total += 9 * sent
	case Throwing, AimingRum, Acting:
		total += 10*t.Prize(seat) + 2*player.Kills
		if wrecks += t.Losses(seat); won {
			total += 8 * t.Card().Loot
		}
	}
	if t.Scenario == OldDogs {
		// A wreck costs a card to repair, or a ship in every adventure left.
		total -= wrecks * min(4*(leg.Adventures-t.Number), 20)
	} else {
		total -= 8 * wrecks
	}
	for _, gear := range player.Cards {
		halfQuests := 2 * questsLeft
		if gear.Exhausted {
			halfQuests /= 2
		} else if !gear.Spent && t.Phase != InPort && (!leg.Port || t.Phase == Sending) {
			halfQuests++
		}
		total += cardWorth[gear.Card] * halfQuests / 2
	}
	return total
}

func advise(v *View, seat game.Seat, move Move) string {
	switch move.Verb {
	case Fit:
		return "Fit these Parts: Sails and Cannons sink ships, and Holds keep the loot."
	case Keep:
		return fmt.Sprintf("Keep the %s. %s", move.Card.Name(), move.Card.Text())
	case Send:
		if v.Spill(seat, move.Count) == 0 {
			return fmt.Sprintf("Send %s: each can earn coins, and you give up no loot.", Plural(move.Count, "ship"))
		}
		return fmt.Sprintf("Send %s: they should earn more than the loot they leave.", Plural(move.Count, "ship"))
	case Ruler:
		return "Place the ruler here: the narrower the straits, the closer the fight."
	case Throw:
		if move.Target != NoDie {
			return fmt.Sprintf("Aim at %s: the closest ship gets to fight it first.", move.Target.Name())
		}
		return "Aim here, and let the others meet the enemy first."
	case Play:
		return adviseAction(v, seat, move)
	case Take:
		return fmt.Sprintf("Take %v: the Pit pays %s for it.", move.Loot, Plural(v.Numbers().Worth(move.Loot), "coin"))
	case Repair:
		return adviseRepair(move)
	case Discard:
		return fmt.Sprintf("Leave %v behind: you will miss it least.", move.Loot)
	case Visit:
		if bought := move.Cards.List(); len(bought) > 0 {
			return fmt.Sprintf("Pay for %s, to use in every quest to come.", cardTitles(bought))
		}
		return "Sell your loot at the Pit: coins win the match."
	}
	return "Pass, and leave things as they lie: a card that you play stays spent until the Port."
}

func adviseRepair(move Move) string {
	switch {
	case move.Card != NoCard:
		return fmt.Sprintf("Exhaust %s: ships earn more than spare cards.", cardTitles(move.RepairCards()))
	case move.Loot.Count() > 0:
		return fmt.Sprintf("Pay with %v, and keep the better loot.", move.Loot)
	}
	return "Repair nothing for now, and keep your cards."
}

func adviseAction(v *View, seat game.Seat, move Move) string {
	switch {
	case move.Card == Cannon || move.Card == Gunner || move.Card == Mortar:
		return fmt.Sprintf("Fire at %s: a shot hits whatever the strength.", move.Target.Name())
	case move.Card != Sail && move.Card != Navigator:
		return fmt.Sprintf("Play the %s. %s", move.Card.Name(), move.Card.Text())
	case move.Target == NoDie:
		return fmt.Sprintf("Sail %s here, to change whom it meets in the Battle.", move.Ship.Name())
	}
	if _, rams := v.Destination(seat, move); rams {
		return "Ram the Kraken: you lose the ship, and gain a coin for the hit."
	}
	return fmt.Sprintf("Sail %s toward %s, to get there before your rivals.", move.Ship.Name(), move.Target.Name())
}

// The chores that everyone does at once can be left to the easy bot's judgement.
var orders = []game.Order[Move, *View]{
	chore("repair", Repairing, "When my ships need repairs", "pay with what I will miss least"),
	chore("stow", Stowing, "When my loot does not fit", "leave the cheapest behind"),
}

func chore(key string, phase Phase, when, label string) game.Order[Move, *View] {
	return game.Order[Move, *View]{
		OrderInfo: game.OrderInfo{Key: key, Kind: string(phase), When: when, Label: label},
		Answer: func(v *View, seat game.Seat, legal []Move) Move {
			return slices.MaxFunc(legal, func(a, b Move) int { return v.appeal(seat, a) - v.appeal(seat, b) })
		},
	}
}
