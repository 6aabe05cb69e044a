package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// enterPort readies every spent card and, in Angry Ocean, deals the offers.
func (s *State) enterPort(env *game.Env) {
	s.Phase = InPort
	s.record(env, Step{Kind: Docked, Seat: Nobody})
	for _, player := range s.fromBaron() {
		player.readyAll()
	}
	// A chain has dealt them at its start.
	if !s.Numbers().Chained && s.Leg().Deck != Final {
		s.dealOffers(env)
	}
}

func (s *State) dealOffers(env *game.Env) {
	// A set position may bring its own.
	if s.Scenario == OldDogs || s.Numbers().Chained && slices.ContainsFunc(s.Players, func(p Player) bool { return len(p.Offer) > 0 }) {
		return
	}
	for _, belongs := range []func(Card) bool{Card.IsSailor, Card.IsUpgrade} {
		deck := s.deck(env.Rand(), belongs)
		for range s.Numbers().Offer {
			for _, player := range s.fromBaron() {
				// A second copy of most cards would add nothing, so none is offered.
				fresh := func(card Card) bool { return player.Working(card) == 0 && !slices.Contains(player.Offer, card) }
				if i := slices.IndexFunc(deck, fresh); i >= 0 {
					player.Offer = append(slices.Clip(player.Offer), deck[i])
					deck = slices.Delete(deck, i, i+1)
				}
			}
		}
	}
}

func (t *Public) portHasChoice(seat game.Seat) bool {
	player := &t.Players[seat]
	loot := player.Loot.Count()
	if t.Phase == Settling {
		if loot += player.Share; t.Scenario == AngryOcean {
			loot -= player.Wrecks
		}
	}
	if loot > 0 || t.Scenario == AngryOcean {
		return loot > 0
	}
	// Revision 1 asks even when only one kind of card could retire.
	kinds := len(slices.Compact(player.Tally(false).List()))
	return kinds > 1 || kinds == 1 && !t.Numbers().Chained
}

// Bill is what a Port visit comes to.
type Bill struct {
	// Left is the loot that remains after the Market and the purchases.
	Left Cargo
	// Sold goes to the Pit for Coins.
	Sold  Cargo
	Coins int
	// Rebate is the coins that come back from the purchases, besides those.
	Rebate int
}

// Rebate is the coins that come back for each loot spent on cards in this quest's Port.
func (t *Public) Rebate() int {
	if leg := t.Leg(); leg.Quest == leg.Quests-1 {
		return t.Numbers().Rebate
	}
	return 0
}

// pursers counts those who pay on a visit.
func (t *Public) pursers(seat game.Seat, move Move) int {
	if t.Numbers().purserWaits {
		return t.Players[seat].Working(Purser)
	}
	return t.Players[seat].Working(Purser) + int(move.Cards[Purser])
}

// Bill adds up a visit, or says why it cannot be made. It does not ask who retires.
func (t *Public) Bill(seat game.Seat, move Move) (Bill, error) {
	player := &t.Players[seat]
	left, err := t.afterMarket(player.Loot, move)
	if err != nil {
		return Bill{}, err
	}
	if err := t.checkStock(player, move); err != nil {
		return Bill{}, err
	}
	for _, card := range move.Cards.List() {
		price := t.Numbers().Prices[card]
		if !left.Holds(price) {
			return Bill{}, msg.Error("rattle-battle.refusal.cannot-pay", "Card", card, "Price", price, "Loot", left)
		}
		left = left.Minus(price)
	}
	if !left.Holds(move.Loot) || !player.Loot.Holds(move.Loot) {
		return Bill{}, msg.Error("rattle-battle.refusal.cannot-keep")
	}
	bill := Bill{Left: left, Sold: left.Minus(move.Loot)}
	if bill.Coins = t.Numbers().Worth(bill.Sold); bill.Coins > 0 {
		bill.Coins += purserCoins * t.pursers(seat, move)
	}
	if spent := player.Loot.Count() - left.Count(); spent > 0 {
		bill.Rebate = spent * t.Rebate()
	}
	return bill, nil
}

func (t *Public) afterMarket(loot Cargo, move Move) (Cargo, error) {
	switch {
	case move.Give == NoLoot:
		return loot, nil
	case t.Scenario == OldDogs:
		return loot, msg.Error("rattle-battle.refusal.no-market")
	case loot[move.Give] == 0:
		return loot, msg.Error("rattle-battle.refusal.nothing-to-swap", "Loot", move.Give)
	case move.Get > Iron || move.Get == move.Give:
		return loot, msg.Error("rattle-battle.refusal.bad-swap")
	}
	loot[move.Give]--
	loot[move.Get]++
	return loot, nil
}

func (t *Public) checkStock(player *Player, move Move) error {
	if move.Cards == (Tally{}) {
		return nil
	}
	bought, exhausted := move.Cards.List(), player.Tally(true)
	if move.Mend != (t.Scenario == OldDogs) {
		return msg.Error("rattle-battle.refusal.buy-or-mend")
	}
	parts := player.count(func(g Gear) bool { return g.Card.IsPart() })
	for _, card := range bought {
		switch {
		case move.Mend && move.Cards[card] > exhausted[card]:
			return msg.Error("rattle-battle.refusal.nothing-to-mend", "Card", card)
		case move.Mend:
		case card.IsPart():
			if parts++; parts > t.Numbers().MaxParts {
				return msg.Error("rattle-battle.refusal.galleon-full", "Count", t.Numbers().MaxParts)
			}
		case move.Cards[card] > 1 || !slices.Contains(player.Offer, card):
			return msg.Error("rattle-battle.refusal.not-on-offer", "Card", card)
		}
	}
	return nil
}

// Retirable counts the cards of which one must retire after the visit.
func (t *Public) Retirable(seat game.Seat, move Move) (tally Tally) {
	if t.Scenario == OldDogs {
		tally = t.Players[seat].Tally(false)
		for card, mended := range move.Cards {
			tally[card] += mended
		}
	}
	return tally
}

func (t *Public) checkVisit(seat game.Seat, move Move) error {
	_, err := t.Bill(seat, move)
	switch retirable := t.Retirable(seat, move); {
	case err != nil:
		return err
	case move.Card == NoCard && retirable != Tally{}:
		return msg.Error("rattle-battle.refusal.must-retire")
	case move.Card != NoCard && t.Scenario != OldDogs:
		return msg.Error("rattle-battle.refusal.no-retiring")
	case move.Card != NoCard && retirable[move.Card] == 0:
		return msg.Error("rattle-battle.refusal.nothing-to-retire", "Card", move.Card)
	}
	return nil
}

func (s *State) trade(seat game.Seat, move Move, env *game.Env) {
	player, bought, pursers := &s.Players[seat], move.Cards.List(), s.pursers(seat, move)
	bill, _ := s.Bill(seat, move) // It was checked when it was sealed.
	if move.Give != NoLoot && logs(env) {
		env.Tell("rattle-battle.log.swaps", "Seat", seat, "Give", move.Give, "Get", move.Get)
	}
	for _, card := range bought {
		if !move.Mend || !player.change(Gear{Card: card, Exhausted: true}, Gear{Card: card}) {
			player.Cards = append(player.Cards, Gear{Card: card})
		}
	}
	switch {
	case len(bought) == 0 || !logs(env):
	case move.Mend:
		env.Tell("rattle-battle.log.mends", "Seat", seat, "Cards", msg.And(bought))
	default:
		env.Tell("rattle-battle.log.buys", "Seat", seat, "Cards", msg.And(bought))
	}
	if bill.Rebate > 0 && logs(env) {
		env.Tell("rattle-battle.log.rebate", "Seat", seat, "Count", bill.Rebate)
	}
	player.Loot, player.Coins, player.Offer = move.Loot, player.Coins+bill.Coins+bill.Rebate, nil
	if bill.Coins > 0 {
		if logs(env) {
			env.Tell("rattle-battle.log.sells", "Seat", seat, "Loot", bill.Sold, "Count", bill.Coins)
		}
		if pursers > 0 {
			s.record(env, Step{Kind: Helped, Seat: seat, Card: Purser, Count: purserCoins * pursers})
		}
	}
	if unmended := player.Tally(true).List(); len(unmended) > 0 {
		player.Cards = slices.DeleteFunc(player.Cards, func(g Gear) bool { return g.Exhausted })
		if logs(env) {
			env.Tell("rattle-battle.log.gives-up", "Seat", seat, "Cards", msg.And(unmended), "Count", len(unmended))
		}
	}
	if move.Card != NoCard {
		player.discard(Gear{Card: move.Card})
		if logs(env) {
			env.Tell("rattle-battle.log.retires", "Seat", seat, "Card", move.Card)
		}
	}
	// A Hold that has gone may leave no room for all that was kept.
	if spare := player.Loot.Cheapest(s.Spill(seat, 0)); spare.Count() > 0 {
		coins := s.Numbers().Worth(spare)
		player.Loot, player.Coins = player.Loot.Minus(spare), player.Coins+coins
		if logs(env) {
			env.Tell("rattle-battle.log.sells-spare", "Seat", seat, "Loot", spare, "Count", coins)
		}
	}
}
