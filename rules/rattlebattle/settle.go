package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Settlement is what an answer to the question "settle" comes to.
type Settlement struct {
	// Move has every part spelled out.
	Move Move
	// Aboard is the loot once the share is taken, and Due how much of it repairs cost.
	Aboard Cargo
	Due    int
	// Fleet and Left are the ships and the loot after repairs.
	Fleet int
	Left  Cargo
	// Spill is how much does not fit, and Kept what does.
	Spill int
	Kept  Cargo
}

// Settlement fills in the parts that a move leaves out with the sensible answer,
// and adds it up. With an error, the fields as far as the faulty part are set.
func (t *Public) Settlement(seat game.Seat, move Move) (Settlement, error) {
	player, deal := &t.Players[seat], Settlement{Move: move}
	if deal.Move.Verb = Settle; move.Taken.Count() == 0 {
		deal.Move.Taken = player.Haul.Minus(player.Haul.spare(player.Haul.Count()-player.Share, player.Loot))
	}
	if err := checkPick(player.Haul, deal.Move.Taken, player.Share, "rattle-battle.refusal.haul-is-short"); err != nil {
		return deal, err
	}
	deal.Aboard = player.Loot.Plus(deal.Move.Taken)
	if err := t.settleRepairs(seat, &deal); err != nil {
		return deal, err
	}
	deal.Left = deal.Aboard.Minus(deal.Move.Loot)
	holds := player.Working(Hold) - int(deal.Move.Cards[Hold])
	if deal.Move.Card == Hold {
		holds--
	}
	if deal.Spill = max(deal.Left.Count()-holds-deal.Fleet, 0); move.Spilt.Count() == 0 {
		deal.Move.Spilt = deal.Left.spare(deal.Spill, Cargo{})
	}
	deal.Kept = deal.Left.Minus(deal.Move.Spilt)
	return deal, checkPick(deal.Left, deal.Move.Spilt, deal.Spill, "rattle-battle.refusal.short-of-loot")
}

// spare picks the pieces that are least missed. The three goods sell for the same,
// so it takes from the most plentiful, which leaves the widest choice in Port.
// Those that the player owns besides are counted too.
func (c Cargo) spare(count int, besides Cargo) (picked Cargo) {
	for ; count > 0; count-- {
		most := NoLoot
		for kind := Rum; kind <= Iron; kind++ {
			if c[kind] > 0 && (most == NoLoot || c[kind]+besides[kind] > c[most]+besides[most]) {
				most = kind
			}
		}
		if most == NoLoot {
			break
		}
		c[most]--
		picked[most]++
	}
	return picked.Plus(c.Cheapest(count))
}

func (t *Public) settleRepairs(seat game.Seat, deal *Settlement) error {
	player, move := &t.Players[seat], &deal.Move
	if t.Scenario == AngryOcean {
		deal.Due, deal.Fleet = min(player.Wrecks, deal.Aboard.Count()), t.FleetSize()
		if move.Card != NoCard {
			return msg.Error("rattle-battle.refusal.repair-with-loot")
		}
		if move.NoRepair && player.Wrecks > 0 {
			return msg.Error("rattle-battle.refusal.must-repair-all")
		}
		if move.NoRepair = false; move.Loot.Count() == 0 {
			move.Loot = deal.Aboard.spare(deal.Due, Cargo{})
		}
		return checkPick(deal.Aboard, move.Loot, deal.Due, "rattle-battle.refusal.short-of-loot")
	}
	if move.Card == NoCard && !move.NoRepair {
		move.Card, move.Cards = t.sensibleRepairs(seat)
	}
	move.NoRepair = move.Card == NoCard && player.Wrecks > 0
	deal.Fleet = max(t.Fleet(seat)+len(move.RepairCards()), 1)
	if move.Card == NoCard && move.Loot.Count() == 0 && player.cardsWorking() == 0 {
		return nil // A ship is lent if need be.
	}
	return t.checkRepair(seat, *move)
}

func (t *Public) settlingHasChoice(seat game.Seat) bool {
	player := &t.Players[seat]
	if player.Haul.OffersChoice(player.Share) {
		return true
	}
	cards := player.cardsWorking()
	if t.Scenario == OldDogs && player.Wrecks > 0 && cards > 0 && cards+t.Fleet(seat) > 1 {
		return true
	}
	deal, _ := t.Settlement(seat, Move{}) // The sensible answer is always legal.
	return deal.Aboard.OffersChoice(deal.Due) || deal.Left.OffersChoice(deal.Spill)
}

// largestFleet is the most ships that the seat could send at the end of the chain.
func (t *Public) largestFleet(seat game.Seat) int {
	switch player := &t.Players[seat]; {
	case t.Phase != Settling:
		return t.Fleet(seat)
	case t.Scenario == OldDogs:
		return t.Fleet(seat) + min(player.Wrecks, player.cardsWorking())
	}
	return t.FleetSize()
}

// settlements lists the sensible answer first, and then that with one part
// changed: each other pick from the haul, each repair with cards that Legal
// samples, and keeping one more of each kind of goods.
func (t *Public) settlements(seat game.Seat, into []Move) []Move {
	player, first := &t.Players[seat], len(into)
	add := func(move Move) Settlement {
		deal, err := t.Settlement(seat, move)
		if err == nil && !slices.Contains(into[first:], deal.Move) {
			into = append(into, deal.Move)
		}
		return deal
	}
	sensible := add(Move{})
	base := sensible.Move
	base.Loot, base.Spilt = Cargo{}, Cargo{}
	player.Haul.selections(player.Share, func(taken Cargo) {
		if move := base; taken != base.Taken {
			move.Taken = taken
			add(move)
		}
	})
	if t.Scenario == OldDogs && player.Wrecks > 0 {
		for _, repair := range t.exhaustions(seat, listedRepairs, make([]Move, 0, listedRepairs*maxFleet+1)) {
			add(Move{Card: repair.Card, Cards: repair.Cards, NoRepair: repair.Card == NoCard})
		}
	}
	lost := sensible.Aboard.Minus(sensible.Kept)
	for kind := Rum; kind < EndOfLoot; kind++ {
		if lost[kind] > 0 {
			rest, move := sensible.Aboard, base
			rest[kind] = lost[kind] - 1
			move.Loot = rest.Cheapest(sensible.Due)
			move.Spilt = rest.Minus(move.Loot).Cheapest(sensible.Spill)
			if rest.Count() >= lost.Count() {
				add(move)
			}
		}
	}
	return into
}

// listedRepairs is how many kinds of card the listed settlements exhaust first.
const listedRepairs = 3

// settleUp takes the seat's share, repairs and stows. After the last adventure
// no ship is needed again and all loot is sold, so it only takes.
func (s *State) settleUp(seat game.Seat, move Move, env *game.Env) {
	player := &s.Players[seat]
	deal, _ := s.Settlement(seat, move) // It was checked when it was sealed.
	player.Loot, player.Haul, player.Share = deal.Aboard, Cargo{}, 0
	if deal.Move.Taken.Count() > 0 && logs(env) {
		env.Tell("rattle-battle.log.grabs", "Seat", seat, "Loot", deal.Move.Taken)
	}
	if s.Leg().Deck != Final {
		s.repair(seat, deal.Move, env)
		s.stow(seat, deal.Move.Spilt, env)
	}
}

// dealHauls gives each player their share and some to spare. It deals a piece at
// a time, so that a bag that runs out is short for everyone alike.
func (s *State) dealHauls(bag *Cargo, env *game.Env) {
	for dealt, piece := true, 0; dealt; piece++ {
		dealt = false
		for _, player := range s.fromBaron() {
			if piece < player.Share+s.Numbers().SpareLoot {
				player.Haul, dealt = player.Haul.Plus(bag.draw(env.Rand(), 1)), true
			}
		}
	}
	for _, player := range s.fromBaron() {
		player.Share = min(player.Share, player.Haul.Count())
	}
}
