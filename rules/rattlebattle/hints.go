package rattlebattle

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// fightingFleet is the most ships for which giving up loot is suggested.
// Those beyond it seldom earn what they cost.
const fightingFleet = 3

// SuggestedFleet is the move that a board has ready before a seat has picked its ships.
func (t *Public) SuggestedFleet(seat game.Seat) Move {
	move := Move{Verb: Send, Count: t.Fleet(seat)}
	if t.Numbers().Chained {
		move = t.SensibleSend(seat)
	}
	for move.Count > fightingFleet && t.Spill(seat, move.Count) > 0 {
		move.Count--
	}
	return move
}

func suggested(v *View, seat game.Seat) (Move, bool) {
	if v = v.Ahead(seat); v.Phase != Sending {
		return Move{}, false
	}
	return v.SuggestedFleet(seat), true
}

func hint(v *View, seat game.Seat, move Move) msg.Msg {
	v = v.Ahead(seat)
	switch move.Verb {
	case Fit:
		return msg.New("rattle-battle.hint.fit-parts",
			"Sails", msg.New("rattle-battle.count.sails", "Count", move.Cards[Sail]),
			"Cannons", msg.New("rattle-battle.count.cannons", "Count", move.Cards[Cannon]),
			"Holds", msg.New("rattle-battle.count.holds", "Count", move.Cards[Hold]))
	case Keep:
		return msg.New("rattle-battle.hint.keep", "Card", move.Card, "Rule", v.Numbers().Rule(move.Card))
	case Send:
		if v.Spill(seat, move.Count) == 0 {
			return msg.New("rattle-battle.hint.send", "Count", move.Count)
		}
		return msg.New("rattle-battle.hint.send-and-spill", "Count", move.Count)
	case Ruler:
		if move.East {
			return msg.New("rattle-battle.hint.wall-off-east", "Width", move.Count)
		}
		return msg.New("rattle-battle.hint.wall-off-west", "Width", move.Count)
	case Throw:
		if move.Target != NoDie {
			return msg.New("rattle-battle.hint.aim-at", "Target", v.singledOut(move.Target))
		}
		return msg.New("rattle-battle.hint.aim-apart", "Place", partOfBox(move.At))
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
		return visitHint(move)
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
	case deal.Due > 0 && deal.Move.Loot.Count() > 0:
		loot = msg.New("rattle-battle.hint.pay-with-all", "Paid", deal.Move.Loot)
	default:
		loot = msg.New("rattle-battle.hint.stow-nothing")
	}
	return msg.Sentences(repairs, loot)
}

// visitHint has a sentence for each thing that is done in Port.
func visitHint(move Move) msg.Msg {
	var swap, kept, retired msg.Msg
	if move.Give != NoLoot {
		swap = msg.New("rattle-battle.hint.swap", "Give", move.Give, "Get", move.Get)
	}
	trade := msg.New("rattle-battle.hint.sell")
	if bought := move.Cards.List(); len(bought) > 0 && move.Mend {
		trade = msg.New("rattle-battle.hint.mend", "Cards", msg.And(bought))
	} else if len(bought) > 0 {
		trade = msg.New("rattle-battle.hint.buy", "Cards", msg.And(bought), "Count", len(bought))
	}
	if move.Loot.Count() > 0 {
		kept = msg.New("rattle-battle.hint.hold-back", "Loot", move.Loot)
	}
	if move.Card != NoCard {
		retired = msg.New("rattle-battle.hint.retire", "Card", move.Card)
	}
	return msg.Sentences(swap, trade, kept, retired)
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
	command := actionCommand(v, move)
	switch bounty := v.Numbers().Bounty(move.Target); {
	case move.Card.Fires() && bounty > 1:
		return msg.New("rattle-battle.hint.action.bounty", "Command", command, "Count", bounty)
	case move.Card.Fires():
		return msg.New("rattle-battle.hint.action.shot", "Command", command)
	case move.Card != Sail && move.Card != Navigator:
		return msg.New("rattle-battle.hint.action.rule", "Command", command, "Rule", v.Numbers().Rule(move.Card))
	case move.Target == NoDie:
		return msg.New("rattle-battle.hint.action.other-foe", "Command", command)
	}
	if _, rams := v.Destination(seat, move); rams {
		return msg.New("rattle-battle.hint.action.ram", "Command", command)
	}
	if v.Numbers().WholeTurns && v.opensFire(seat, move) {
		return msg.New("rattle-battle.hint.action.then-fire", "Command", command)
	}
	return msg.New("rattle-battle.hint.action.first-there", "Command", command)
}

// actionCommand names an action's card, ship and aim, because a review shows no board beside it.
func actionCommand(v *View, move Move) msg.Msg {
	switch use, sails := move.Card.Use(), move.Card == Sail || move.Card == Navigator; {
	case use == OnTarget:
		return msg.New("rattle-battle.command.play-on", "Card", move.Card, "Ship", v.singledOut(move.Target))
	case move.Card.Fires():
		return msg.New("rattle-battle.command.fire", "Card", move.Card, "Ship", v.singledOut(move.Ship), "Target", v.singledOut(move.Target))
	case use == OnShip:
		return msg.New("rattle-battle.command.play-on", "Card", move.Card, "Ship", v.singledOut(move.Ship))
	case use == ShipAndTarget:
		return msg.New("rattle-battle.command.play-on-both", "Card", move.Card, "Ship", v.singledOut(move.Ship), "Target", v.singledOut(move.Target))
	case sails && move.Target != NoDie:
		return msg.New("rattle-battle.command.sail-toward", "Card", move.Card, "Ship", v.singledOut(move.Ship), "Target", v.singledOut(move.Target))
	case sails:
		return msg.New("rattle-battle.command.sail", "Card", move.Card, "Ship", v.singledOut(move.Ship), "Direction", v.Ship(move.Ship).Direction(move.At))
	case move.Target != NoDie:
		return msg.New("rattle-battle.command.throw", "Card", move.Card, "Ship", v.singledOut(move.Ship), "Place", move.Target)
	}
	return msg.New("rattle-battle.command.throw", "Card", move.Card, "Ship", v.singledOut(move.Ship), "Place", partOfBox(move.At))
}

// partOfBox names a point roughly, as a player would.
func partOfBox(at Point) msg.Msg {
	if at.within(Centre, BoxSize/6) {
		return msg.New("rattle-battle.command.middle")
	}
	return msg.New("rattle-battle.command.side", "Direction", Centre.Direction(at))
}
