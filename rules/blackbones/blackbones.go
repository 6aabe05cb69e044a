// Package blackbones is Black Bones, by Marco Salogni: two to four galleons
// search a small sea for cannonballs, and the last one afloat wins.
package blackbones

import (
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// The game's fixed numbers.
const (
	// Sea is the board.
	Sea grid.Board = 6
	// HandSize is what a hand is filled to at the start of a turn.
	HandSize = 4
	// HitsToSink is the damage that sinks a ship.
	HitsToSink = 3
	// TruceRound is the round in which nobody may fire.
	TruceRound = 1
	// LastRound is the round after which the fewest hits wins.
	LastRound = 60
	// QuietRounds with no tile turned and no damage reset the board.
	QuietRounds = 3

	maxSeats = 4
)

// Game is Black Bones.
var Game = game.Define(&game.Rules[*State, Move, *View]{
	Info: game.Info{
		ID:       "black-bones",
		MinSeats: 2,
		MaxSeats: maxSeats,
		Minutes:  15,
		Secrets:  true,
		Options:  []game.Option{mapOption()},
		Revision: len(editions),
		Schema:   1,
	},
	Messages:     messages,
	Start:        start,
	FromPosition: fromPosition,
	Parse:        parse,
	Sample:       sample,
	Easy:         easy,
	Worth:        worth,
	Out:          func(s *State, seat game.Seat) bool { return !s.Ships[seat].afloat() },
	Search:       search,
	Hint:         hint,
	Orders:       orders,
})
