// Package cannonfodder is Cannon Fodder, by MaximillianR: two captains steer and
// fire by playing cards, until one ship sinks.
package cannonfodder

import (
	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
)

// The game's fixed numbers.
const (
	// FullHP is the damage that sinks a ship.
	FullHP = 5
	// PlaysPerTurn is the most cards and detonations in one turn.
	PlaysPerTurn = 2
	// BombTokens is how many bombs can float at once, whoever owns them.
	BombTokens = 4
	// StallTurns in a row with no damage end the match.
	StallTurns = 60
	// StallWarning is how many turns ahead that is announced.
	StallWarning = 10

	seats       = 2
	cannonRange = 3
	windSteps   = 2
	chainedAway = 3
	sizeKey     = "size"
)

// Edition is one revision of our own numbers. It is shared, so only read it.
type Edition struct {
	Decks [suits]cards.Pile[Card]
	Rocks int
}

// editions is indexed by revision, from 1. A released edition never changes.
var editions = []Edition{{
	Decks: [suits]cards.Pile[Card]{
		Order: cards.Mix[Card]([]int{Drift: 4, HalfMast: 5, FullSpeed: 4, Tack: 9, HighWinds: 2}),
		Fire:  cards.Mix[Card]([]int{Port: 4, Starboard: 4, Bow: 3, BarrelBomb: 2, Grapeshot: 2, Chainshot: 2, Longshot: 1}),
	},
	Rocks: 7,
}}

// Numbers returns a revision of our own numbers.
func Numbers(revision int) *Edition { return &editions[revision-1] }

// Game is Cannon Fodder.
var Game = game.Define(&game.Rules[*State, Move, *View]{
	Info: game.Info{
		ID:       "cannon-fodder",
		MinSeats: seats,
		MaxSeats: seats,
		Minutes:  10,
		Secrets:  true,
		Options: []game.Option{{
			Key: sizeKey, Kind: game.Number, Default: "12",
			Choices: []game.Choice{{Value: "12"}, {Value: "8"}},
		}},
		Revision: len(editions),
		Schema:   1,
	},
	Messages:     messages,
	Start:        start,
	FromPosition: fromPosition,
	Parse:        parse,
	Sample:       sample,
	Easy:         Easy,
	Worth:        worth,
	Search:       search,
	Hint:         hint,
	Orders:       orders,
})
