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
		env.Tell("rattle-battle.log.readies", "Seat", seat, "Cards", readiedNames(readied))
	}
}

// readiedNames counts the Sails, the only card of which several are readied.
func readiedNames(readied Tally) msg.Msg {
	var names []any
	if readied[Sail] > 1 {
		names = append(names, msg.New("rattle-battle.count.sails", "Count", readied[Sail]))
		readied[Sail] = 0
	}
	for _, card := range readied.List() {
		names = append(names, card)
	}
	return msg.And(names)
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
	if s.Turn = next; s.Pool.OffersChoice(s.Players[next].Share) {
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
