package blackbones

import (
	"slices"

	"quarterdeck/internal/msg"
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

func hint(v *View, seat game.Seat, move Move) msg.Msg {
	switch move.Verb {
	case Sail:
		return hintSail(v, seat, move)
	case Fire, FireAt, FireKraken:
		if victims := v.Planner().Victims(move); len(victims) > 0 {
			return msg.New("black-bones.hint.fire", "Victims", msg.And(victims))
		}
		return msg.New("black-bones.hint.fire-for-room")
	case Retry:
		return msg.New("black-bones.hint.retry", "Victim", move.Victim)
	case Defend:
		if move.Card == Rebound {
			return msg.New("black-bones.hint.rebound")
		}
		return msg.New("black-bones.hint.defend")
	case Take:
		if v.Ships[seat].Hits == HitsToSink-1 {
			return msg.New("black-bones.hint.take-and-sink")
		}
		return msg.New("black-bones.hint.take")
	case Discard:
		return msg.New("black-bones.hint.discard")
	}
	if move.Card != NoCard {
		return msg.New("black-bones.hint.end-discarding")
	}
	return msg.New("black-bones.hint.end")
}

func hintSail(v *View, seat game.Seat, move Move) msg.Msg {
	after := beginner{State: v.known(), seat: seat}
	ship := &after.Ships[seat]
	ship.At, ship.On = move.To, NoTile
	_, covered := v.Tiles[move.To]
	switch {
	case ship.Ball && after.hasClearShot(seat, func(game.Seat) bool { return true }):
		return msg.New("black-bones.hint.sail-shot", "To", move.To)
	case covered && !ship.Ball:
		return msg.New("black-bones.hint.sail-ball", "To", move.To)
	case covered:
		return msg.New("black-bones.hint.sail-tile", "To", move.To)
	case Numbers(v.Revision).botsScout && !ship.Ball && after.seesTile(move.To):
		return msg.New("black-bones.hint.sail-scout", "To", move.To)
	case after.worthOfBerth() == 0:
		return msg.New("black-bones.hint.sail-safe", "To", move.To)
	}
	return msg.New("black-bones.hint.sail-berth", "To", move.To)
}

var orders = []game.Order[Move, *View]{
	defence("best", Rebound, Armor, Jolly),
	defence("armor", Armor),
}

func defence(key string, preferred ...Card) game.Order[Move, *View] {
	return game.Order[Move, *View]{
		OrderInfo: game.OrderInfo{Key: key, Kind: string(Defending)},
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
