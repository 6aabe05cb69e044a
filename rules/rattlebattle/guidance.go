package rattlebattle

import (
	"quarterdeck/rules/game"
)

// worth is the seat's lead over its best rival in expected coins, round 500.
func worth(s *State, seat game.Seat) int {
	prospects, scale := (*Public).prospects, 150
	if s.Numbers().Chained {
		prospects, scale = (*Public).outlook, 75
	}
	table, won := &s.Public, true
	if s.Phase == Acting && !s.Card().Has(Hunt) {
		table, won = s.Forecast()
	}
	rival := 0
	for other := range table.fromBaron() {
		if other != seat {
			rival = max(rival, prospects(table, other, won))
		}
	}
	return min(max(500+(prospects(table, seat, won)-rival)*scale/100, 0), 1000)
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
		total += questWorth[gear.Card] * halfQuests / 2
	}
	return total
}
