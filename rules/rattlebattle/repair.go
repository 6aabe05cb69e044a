package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// checkPick refuses with the key short when the picked loot is not all there.
func checkPick(from, picked Cargo, count int, short string) error {
	switch {
	case from.Count() == 0 && picked.Count() > 0:
		return msg.Error("rattle-battle.refusal.no-loot")
	case !from.Holds(picked):
		return msg.Error(short, "Loot", from)
	case picked.Count() != count:
		return msg.Error("rattle-battle.refusal.loot-count", "Count", count, "Chosen", picked.Count())
	}
	return nil
}

// RepairCards lists the cards that a repair exhausts, the first one first.
func (m Move) RepairCards() []Card {
	if m.Card == NoCard {
		return nil
	}
	return append([]Card{m.Card}, m.Cards.List()...)
}

func (t *Public) checkRepair(seat game.Seat, move Move) error {
	player, used := &t.Players[seat], move.RepairCards()
	switch {
	case t.Scenario == AngryOcean && len(used) > 0:
		return msg.Error("rattle-battle.refusal.repair-with-loot")
	case t.Scenario == AngryOcean:
		return checkPick(player.Loot, move.Loot, player.Wrecks, "rattle-battle.refusal.short-of-loot")
	case move.Loot.Count() > 0:
		return msg.Error("rattle-battle.refusal.repair-with-cards")
	case len(used) > player.Wrecks:
		return msg.Error("rattle-battle.refusal.too-many-repairs", "Count", player.Wrecks)
	case len(used) == 0 && t.Fleet(seat) == 0:
		return msg.Error("rattle-battle.refusal.must-repair")
	}
	working := player.Tally(false)
	for _, card := range used {
		if working[card] == 0 {
			return msg.Error("rattle-battle.refusal.nothing-to-exhaust", "Card", card)
		}
		working[card]--
	}
	return nil
}

func (s *State) repair(seat game.Seat, move Move, env *game.Env) {
	player := &s.Players[seat]
	if s.Scenario == OldDogs {
		s.exhaust(seat, move.RepairCards(), env)
		return
	}
	if move.Verb == "" {
		move.Loot = player.Loot.Cheapest(player.Wrecks)
	}
	if player.Wrecks > 0 && logs(env) {
		env.Tell("rattle-battle.log.repairs-for-loot", "Seat", seat, "Count", player.Wrecks, "Loot", move.Loot)
	}
	player.Wrecks, player.Loot = 0, player.Loot.Minus(move.Loot)
}

func (s *State) exhaust(seat game.Seat, used []Card, env *game.Env) {
	player := &s.Players[seat]
	if len(used) > 0 && logs(env) {
		env.Tell("rattle-battle.log.repairs-with-cards", "Seat", seat, "Count", len(used), "Cards", msg.And(used))
	}
	for i, card := range used {
		// A spent card is no more use this quest, so it goes before a ready one.
		if exhausted := (Gear{Card: card, Exhausted: true}); !player.change(Gear{Card: card, Spent: true}, exhausted) {
			player.change(Gear{Card: card}, exhausted)
		}
		if player.Wrecks--; i == 0 && s.Sacrifice {
			player.discard(Gear{Card: card, Exhausted: true})
			if logs(env) {
				env.Tell("rattle-battle.log.sacrificed", "Seat", seat, "Card", card)
			}
		}
	}
	if s.Fleet(seat) == 0 {
		player.Wrecks--
		if logs(env) {
			env.Tell("rattle-battle.log.is-lent-a-ship", "Seat", seat)
		}
	}
}

func (p *Player) discard(gear Gear) {
	if i := slices.Index(p.Cards, gear); i >= 0 {
		p.Cards = slices.Delete(p.Cards, i, i+1)
	}
}

func (s *State) stow(seat game.Seat, spilt Cargo, env *game.Env) {
	player := &s.Players[seat]
	if spilt.Count() == 0 {
		spilt = player.Loot.Cheapest(s.Spill(seat, 0))
	}
	if spilt.Count() > 0 {
		player.Loot = player.Loot.Minus(spilt)
		if logs(env) {
			env.Tell("rattle-battle.log.leaves-behind", "Seat", seat, "Loot", spilt)
		}
	}
}
