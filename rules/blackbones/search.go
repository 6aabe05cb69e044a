package blackbones

import (
	"math/rand/v2"

	"quarterdeck/rules/game"
)

const searchWidth = 12

var search = game.Search[*State, Move, *View]{
	Effort: game.Effort{Steps: 5000, Width: searchWidth, Horizon: 3},
	Shortlist: func(v *View, seat game.Seat, legal []Move, rng *rand.Rand) []Move {
		b := beginner{State: v.known(), seat: seat}
		return game.Likeliest(legal, searchWidth, func(move Move) int { return b.worth(move) + rng.IntN(whim) })
	},
	Habit: func(s *State, seat game.Seat, room []Move, rng *rand.Rand) Move {
		return beginner{State: s, seat: seat}.choose(s.Legal(seat, room), rng)
	},
	Clock:     func(s *State) int { return int(s.Turn) },
	Doubling:  func(*State) int { return 170 },
	Reshuffle: reshuffle,
}

func reshuffle(s *State, rng *rand.Rand) {
	game.Shuffle(rng, s.Deck)
	for i, tile := range s.Tiles {
		if tile != NoTile {
			s.Tiles[i] = HiddenTile
		}
	}
	Numbers(s.Revision).Tiles.DealUnseen(rng, s.Tiles, s.Turned)
}
