package bonetown

import (
	"math/rand/v2"

	"quarterdeck/rules/game"
)

var search = game.Search[*State, Move, *View]{
	Effort: game.Effort{Steps: 2000, Width: 4, Horizon: 3},
	Habit: func(s *State, seat game.Seat, room []Move, rng *rand.Rand) Move {
		return s.beginnersMove(seat, s.Legal(seat, room), rng)
	},
}
