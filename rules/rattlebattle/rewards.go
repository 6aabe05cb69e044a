package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Survivors counts the seat's ships in the box.
func (s *Sea) Survivors(seat game.Seat) (count int) {
	for ship := range s.Afloat() {
		if s.Owner(ship.Die) == seat {
			count++
		}
	}
	return count
}

// Losses counts the seat's own dice that have sunk. Uncle Rum needs no repair.
func (s *Sea) Losses(seat game.Seat) (count int) {
	for _, ship := range s.Ships {
		if ship.Status == Sunk && ship.Die < firstGreen && ship.Die.seat() == seat {
			count++
		}
	}
	return count
}

// Prize is the seat's Coin Reward as the box stands, its Cutthroats aside.
func (t *Public) Prize(seat game.Seat) int {
	prize := t.Players[seat].Kills + t.Players[seat].Bounty
	if t.Scenario == AngryOcean {
		prize += t.Survivors(seat)
	}
	return prize
}

// credit sinks an enemy for the step's seat.
func (t *Public) credit(step *Step, enemy *Ship) {
	player, bounty := &t.Players[step.Seat], t.Numbers().Bounty(enemy.Die)
	step.sink(enemy)
	player.Kills++
	if t.Numbers().Bounties != nil {
		player.Bounty += bounty - 1
		step.Coins += bounty
	}
}

// reward pays the coins, counts the wrecks and lays out the loot.
func (s *State) reward(won bool, env *game.Env) {
	ending := Step{Kind: Lost, Seat: Nobody}
	if won {
		ending.Kind = Won
	}
	s.record(env, ending)
	recap := &Recap{Sea: s.Sea, Won: won, Steps: slices.Clip(s.Last), Kills: make([]int, len(s.Players)), Earned: make([]int, len(s.Players))}
	recap.Ships = slices.Clone(s.Ships)
	for seat, player := range s.fromBaron() {
		player.earn(s.Prize(seat))
		if cutthroats := player.Working(Cutthroat); cutthroats > 0 && player.Kills >= cutthroatKills {
			player.earn(cutthroats)
			s.record(env, Step{Kind: Helped, Seat: seat, Card: Cutthroat, Count: cutthroats})
		}
		player.Wrecks += s.Losses(seat)
		recap.Kills[seat], recap.Earned[seat] = player.Kills, player.Earned
		if env.Logging() {
			env.Tell("rattle-battle.log.earns", "Seat", seat, "Count", player.Earned)
		}
	}
	s.Recap, s.Phase = recap, Looting
	if won {
		s.layOutLoot(env)
	}
	if s.Numbers().Chained {
		s.regroup(env)
	}
}

// regroup does all between two adventures that needs no decision, and then
// opens the chain of those that do.
func (s *State) regroup(env *game.Env) {
	if s.Phase = Settling; s.Leg().Deck == Final {
		return
	}
	s.freeRepairs(env)
	for seat := range s.fromBaron() {
		s.readySome(seat, env)
	}
	if richest := s.richest(); richest != s.Baron {
		s.Baron = richest
		env.Tell("rattle-battle.log.new-baron", "Seat", richest)
	}
	s.openChain(env)
}

// readySome readies the spent cards that need not wait for the Port.
func (s *State) readySome(seat game.Seat, env *game.Env) {
	player, due, readied := &s.Players[seat], &s.Numbers().Readied, Tally{}
	for i := range player.Cards {
		if gear := &player.Cards[i]; gear.Spent && readied[gear.Card] < due[gear.Card] {
			gear.Spent = false
			readied[gear.Card]++
		}
	}
	if env.Logging() && readied != (Tally{}) {
		env.Tell("rattle-battle.log.readies", "Seat", seat, "Cards", msg.And(readied.List()))
	}
}

// layOutLoot draws a share for everyone, and one piece more for whoever sank most.
func (s *State) layOutLoot(env *game.Env) {
	bag, most := s.bag(), 1
	for _, player := range s.fromBaron() {
		most = max(most, player.Kills)
	}
	for seat, player := range s.fromBaron() {
		if player.Share = s.Card().Loot; player.Kills == most {
			player.Share++
		}
		if !s.Numbers().Chained {
			s.Pool = s.Pool.Plus(bag.draw(env.Rand(), player.Share))
		}
		if caught := bag.draw(env.Rand(), player.Working(Net)); caught.Count() > 0 {
			player.Loot = player.Loot.Plus(caught)
			s.record(env, Step{Kind: Helped, Seat: seat, Card: Net, Count: caught.Count()})
		}
	}
	if s.Numbers().Chained {
		s.dealHauls(&bag, env)
	}
}

// askToLoot goes in order of ships sunk, and picks for a seat that has no choice.
func (s *State) askToLoot(env *game.Env) bool {
	next := Nobody
	for seat, player := range s.fromBaron() {
		if player.Share > 0 && (next == Nobody || player.Kills > s.Players[next].Kills) {
			next = seat
		}
	}
	if next == Nobody {
		s.Pool, s.Phase = Cargo{}, Repairing
		s.freeRepairs(env)
		return false
	}
	if s.Turn = next; s.Pool.offersChoice(s.Players[next].Share) {
		return true
	}
	s.take(next, s.Pool.Cheapest(s.Players[next].Share), env)
	return false
}

func (s *State) take(seat game.Seat, loot Cargo, env *game.Env) {
	player := &s.Players[seat]
	player.Share, player.Loot, s.Pool = 0, player.Loot.Plus(loot), s.Pool.Minus(loot)
	env.Tell("rattle-battle.log.grabs", "Seat", seat, "Loot", loot)
}

func (s *State) freeRepairs(env *game.Env) {
	for seat, player := range s.fromBaron() {
		if mended := min(player.Working(Carpenter), player.Wrecks); mended > 0 {
			player.Wrecks -= mended
			s.record(env, Step{Kind: Helped, Seat: seat, Card: Carpenter, Count: mended})
		}
	}
}

// checkPick refuses with the key short when the picked loot is not all there.
func checkPick(from, picked Cargo, count int, short string) error {
	switch {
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
