package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// Suggest picks sensible cards from a seat's hand for each duel of a battle.
// It leaves Resurrect, which brings back whoever the battle may kill.
func (t *Table) Suggest(b *Battle, seat game.Seat) [][]Card {
	return t.suggest(b, seat, slices.DeleteFunc(t.BestFirst(seat), func(card Card) bool { return card == Resurrect }), beginner)
}

// suggest picks from a hand that is best first.
func (t *Table) suggest(b *Battle, seat game.Seat, hand []Card, how *style) [][]Card {
	if t.Numbers().CastsPerTurn > 0 {
		plays, _ := t.weigh(b, seat, hand, t.Players[seat].Weapon, how)
		return plays
	}
	plays := make([][]Card, len(b.Duels))
	for duel, pair := range b.Duels {
		if t.Mirrors(b) {
			plays[duel] = t.againstMirror(b, duel, hand)
		} else {
			lead := pair.Attacker.Strength() - pair.Defender.Strength()
			if seat != b.Attack.Seat {
				lead = -lead
			}
			plays[duel] = t.cheapest(hand, wantedLead(b, pair)-lead)
		}
		hand = slices.DeleteFunc(hand, func(card Card) bool { return slices.Contains(plays[duel], card) })
	}
	return plays
}

// wantedLead is how far ahead a fighter would like to be before the dice.
func wantedLead(b *Battle, pair Duel) int {
	switch {
	case pair.Defender == Zor:
		return 6
	case b.Kind == CastleBattle:
		return 4
	case b.Kind == SeaBattle:
		return 3
	}
	return 6
}

// cheapest finds cards worth about so many points, from a hand that is best first.
func (t *Table) cheapest(hand []Card, points int) (played []Card) {
	spare := Card(0)
	for _, card := range hand {
		if worth := t.Numbers().Points(card); worth <= points {
			played, points = append(played, card), points-worth
		} else {
			spare = card
		}
	}
	if points > 1 && spare != 0 {
		return append(played, spare)
	}
	return played
}

// againstMirror plays the best cards for as long as each clearly helps, since
// every one of them draws a card for the foe.
func (t *Table) againstMirror(b *Battle, duel int, hand []Card) []Card {
	count, chance := 0, t.DuelOdds(b, duel, true, nil).Win
	for more := 1; more <= len(hand) && chance < 85 && t.Numbers().Points(hand[more-1]) > 3; more++ {
		if better := t.DuelOdds(b, duel, true, hand[:more]).Win; better > chance {
			count, chance = more, better
		}
	}
	return slices.Clone(hand[:count])
}

var orders = []game.Order[Move, *View]{
	defence("defend-enough", func(v *View, seat game.Seat) Move {
		return CommitMove(v.Suggest(v.Battle, seat))
	}),
	defence("defend-best-two", func(v *View, seat game.Seat) Move {
		hand := v.BestFirst(seat)
		return v.spread(hand[:min(2, len(hand))])
	}),
	defence("defend-no-cards", func(*View, game.Seat) Move { return Move{Verb: Commit} }),
}

func defence(key string, answer func(*View, game.Seat) Move) game.Order[Move, *View] {
	return game.Order[Move, *View]{
		OrderInfo: game.OrderInfo{Key: key, Kind: AskDefend},
		Answer:    func(v *View, seat game.Seat, _ []Move) Move { return answer(v, seat) },
	}
}
