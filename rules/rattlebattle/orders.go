package rattlebattle

import (
	"slices"

	"quarterdeck/rules/game"
)

// The chores that everyone does at once can be left to the easy bot's judgement.
var orders = []game.Order[Move, *View]{chore("repair", Repairing), chore("stow", Stowing), {
	OrderInfo: game.OrderInfo{Key: "settle", Kind: string(Settling), Since: 2},
	Answer:    func(_ *View, _ game.Seat, legal []Move) Move { return legal[0] },
}, {
	OrderInfo: game.OrderInfo{Key: "send", Kind: string(Sending), Since: 2},
	Answer:    func(v *View, seat game.Seat, _ []Move) Move { return v.Ahead(seat).SensibleSend(seat) },
}}

func chore(key string, phase Phase) game.Order[Move, *View] {
	return game.Order[Move, *View]{
		OrderInfo: game.OrderInfo{Key: key, Kind: string(phase), Until: 1},
		Answer: func(v *View, seat game.Seat, legal []Move) Move {
			return slices.MaxFunc(legal, func(a, b Move) int { return v.appeal(seat, a) - v.appeal(seat, b) })
		},
	}
}
