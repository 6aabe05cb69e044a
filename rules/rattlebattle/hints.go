package rattlebattle

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

func hint(v *View, seat game.Seat, move Move) msg.Msg {
	v = v.Ahead(seat)
	switch move.Verb {
	case Fit:
		return msg.New("rattle-battle.hint.fit")
	case Keep:
		return msg.New("rattle-battle.hint.keep", "Card", move.Card, "Rule", v.Numbers().Rule(move.Card))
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
	case Settle:
		return settlementHint(v, seat, move)
	case Visit:
		if bought := move.Cards.List(); len(bought) > 0 {
			return msg.New("rattle-battle.hint.buy", "Cards", msg.And(bought), "Count", len(bought))
		}
		return msg.New("rattle-battle.hint.sell")
	}
	switch {
	case !v.Numbers().WholeTurns:
		return msg.New("rattle-battle.hint.pass")
	case v.Phase == AimingRum:
		return msg.New("rattle-battle.hint.leave-rum")
	}
	return msg.New("rattle-battle.hint.end-turn")
}

// settlementHint speaks of the repairs where they cost cards, and of what is kept.
func settlementHint(v *View, seat game.Seat, move Move) msg.Msg {
	deal, _ := v.Settlement(seat, move) // A hint is for a legal move.
	var repairs, loot msg.Msg
	if deal.Move.Card != NoCard || deal.Move.NoRepair {
		repairs = repairHint(deal.Move)
	}
	switch worth := v.Numbers().Worth(deal.Kept); {
	case worth > 0 && deal.Due > 0:
		loot = msg.New("rattle-battle.hint.pay-and-stow", "Paid", deal.Move.Loot, "Loot", deal.Kept, "Count", worth)
	case worth > 0:
		loot = msg.New("rattle-battle.hint.stow", "Loot", deal.Kept, "Count", worth)
	default:
		loot = msg.New("rattle-battle.hint.stow-nothing")
	}
	return msg.Sentences(repairs, loot)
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
	switch bounty := v.Numbers().Bounty(move.Target); {
	case move.Card.Fires() && bounty > 1:
		return msg.New("rattle-battle.hint.fire-for-bounty", "Target", move.Target, "Count", bounty)
	case move.Card.Fires():
		return msg.New("rattle-battle.hint.fire", "Target", move.Target)
	case move.Card != Sail && move.Card != Navigator:
		return msg.New("rattle-battle.hint.play", "Card", move.Card, "Rule", v.Numbers().Rule(move.Card))
	case move.Target == NoDie:
		return msg.New("rattle-battle.hint.sail-here", "Ship", move.Ship)
	}
	if _, rams := v.Destination(seat, move); rams {
		return msg.New("rattle-battle.hint.ram")
	}
	if v.Numbers().WholeTurns && v.opensFire(seat, move) {
		return msg.New("rattle-battle.hint.sail-to-fire", "Ship", move.Ship, "Target", move.Target)
	}
	return msg.New("rattle-battle.hint.sail-toward", "Ship", move.Ship, "Target", move.Target)
}
