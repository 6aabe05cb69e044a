package blackbones

import (
	"fmt"
	"slices"

	"quarterdeck/rules/game"
)

// worth weighs damage above all, then the means to attack and to defend.
func worth(s *State, seat game.Seat) int {
	ship := &s.Ships[seat]
	if ship.Hits >= HitsToSink {
		return 0
	}
	total := 240 * (HitsToSink - ship.Hits)
	if ship.Ball {
		total += 70
	}
	for _, card := range ship.Hand[:min(len(ship.Hand), HandSize)] {
		total += cardWorth[card] * 3 / 2
	}
	return total
}

func advise(v *View, seat game.Seat, move Move) string {
	switch move.Verb {
	case Sail:
		return adviseSail(v, seat, move)
	case Fire, FireAt, FireKraken:
		if victims := v.Planner().Victims(move); len(victims) > 0 {
			return fmt.Sprintf("Fire: this attack hits %s.", game.ListSeats(victims))
		}
		return "Fire this shot: it hits nobody, but makes room for another cannonball."
	case Retry:
		return fmt.Sprintf("Try again on %v, who may have no second defence.", move.Victim)
	case Defend:
		if move.Card == Rebound {
			return "Play Rebound: you take no hit, and the blow flies back."
		}
		return "Defend with this card: three hits sink you."
	case Take:
		return "Take the hit, and keep your cards."
	case Discard:
		return "Give up this card to the mine."
	}
	if move.Card != NoCard {
		return "End your turn and throw this card overboard, to draw a fresh one."
	}
	return "End your turn: nothing more is worth its cost."
}

func adviseSail(v *View, seat game.Seat, move Move) string {
	after := beginner{State: v.known(), seat: seat}
	ship := &after.Ships[seat]
	ship.At, ship.On = move.To, NoTile
	_, covered := v.Tiles[move.To]
	reason := "it is a better berth for your next turn"
	switch {
	case ship.Ball && after.hasClearShot(seat, func(game.Seat) bool { return true }):
		reason = "from there you have a clear shot"
	case covered && !ship.Ball:
		reason = "the tile there may hide a cannonball"
	case covered:
		reason = "you turn a tile that a rival then cannot"
	case after.worthOfBerth() == 0:
		reason = "no loaded cannon points there"
	}
	return fmt.Sprintf("Sail to %v: %s.", move.To, reason)
}

var orders = []game.Order[Move, *View]{
	defence("best", "play Rebound, Armor or Jolly if I can, else take the hit", Rebound, Armor, Jolly),
	defence("armor", "play Armor if I hold it, else take the hit", Armor),
}

func defence(key, label string, preferred ...Card) game.Order[Move, *View] {
	return game.Order[Move, *View]{
		OrderInfo: game.OrderInfo{Key: key, Kind: string(Defending), When: "When my ship is hit", Label: label},
		Answer: func(_ *View, _ game.Seat, legal []Move) Move {
			for _, card := range preferred {
				if move := (Move{Verb: Defend, Card: card}); slices.Contains(legal, move) {
					return move
				}
			}
			return Move{Verb: Take}
		},
	}
}
