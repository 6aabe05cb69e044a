package cannonfodder

import (
	"math/rand/v2"

	"quarterdeck/rules/game"
)

var search = game.Search[*State, Move, *View]{
	Effort: game.Effort{Steps: 3000, Width: 12, Horizon: 2},
	Habit: func(s *State, seat game.Seat, room []Move, rng *rand.Rand) Move {
		return s.beginnersMove(seat, s.Legal(seat, room), rng)
	},
	Clock:    func(s *State) int { return int(s.Turn) },
	Doubling: func(*State) int { return 110 },
	Reshuffle: func(s *State, rng *rand.Rand) {
		for _, stock := range s.Stocks {
			game.Shuffle(rng, stock.Deck)
		}
	},
}
