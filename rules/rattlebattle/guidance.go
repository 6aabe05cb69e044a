package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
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

func hint(v *View, seat game.Seat, move Move) msg.Msg {
	switch move.Verb {
	case Fit:
		return msg.New("rattle-battle.hint.fit")
	case Keep:
		return msg.New("rattle-battle.hint.keep", "Card", move.Card, "Rule", move.Card.Rule())
	case Send:
		if v.Spill(seat, move.Count) == 0 {
			return msg.New("rattle-battle.hint.send", "Count", move.Count)
		}
		return msg.New("rattle-battle.hint.send-and-spill", "Count", move.Count)
	case Ruler:
		return msg.New("rattle-battle.hint.ruler")
	case Throw:
		if move.Target != NoDie {
			return msg.New("rattle-battle.hint.aim-at", "Target", move.Target)
		}
		return msg.New("rattle-battle.hint.aim-here")
	case Play:
		return actionHint(v, seat, move)
	case Take:
		return msg.New("rattle-battle.hint.take", "Loot", move.Loot, "Count", v.Numbers().Worth(move.Loot))
	case Repair:
		return repairHint(move)
	case Discard:
		return msg.New("rattle-battle.hint.discard", "Loot", move.Loot)
	case Visit:
		if bought := move.Cards.List(); len(bought) > 0 {
			return msg.New("rattle-battle.hint.buy", "Cards", msg.And(bought), "Count", len(bought))
		}
		return msg.New("rattle-battle.hint.sell")
	}
	return msg.New("rattle-battle.hint.pass")
}

func repairHint(move Move) msg.Msg {
	switch {
	case move.Card != NoCard:
		return msg.New("rattle-battle.hint.exhaust", "Cards", msg.And(move.RepairCards()))
	case move.Loot.Count() > 0:
		return msg.New("rattle-battle.hint.pay", "Loot", move.Loot)
	}
	return msg.New("rattle-battle.hint.repair-nothing")
}

func actionHint(v *View, seat game.Seat, move Move) msg.Msg {
	switch {
	case move.Card == Cannon || move.Card == Gunner || move.Card == Mortar:
		return msg.New("rattle-battle.hint.fire", "Target", move.Target)
	case move.Card != Sail && move.Card != Navigator:
		return msg.New("rattle-battle.hint.play", "Card", move.Card, "Rule", move.Card.Rule())
	case move.Target == NoDie:
		return msg.New("rattle-battle.hint.sail-here", "Ship", move.Ship)
	}
	if _, rams := v.Destination(seat, move); rams {
		return msg.New("rattle-battle.hint.ram")
	}
	return msg.New("rattle-battle.hint.sail-toward", "Ship", move.Ship, "Target", move.Target)
}

// The chores that everyone does at once can be left to the easy bot's judgement.
var orders = []game.Order[Move, *View]{chore("repair", Repairing), chore("stow", Stowing)}

func chore(key string, phase Phase) game.Order[Move, *View] {
	return game.Order[Move, *View]{
		OrderInfo: game.OrderInfo{Key: key, Kind: string(phase)},
		Answer: func(v *View, seat game.Seat, legal []Move) Move {
			return slices.MaxFunc(legal, func(a, b Move) int { return v.appeal(seat, a) - v.appeal(seat, b) })
		},
	}
}
