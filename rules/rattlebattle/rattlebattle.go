// Package rattlebattle is Rattle, Battle, Grab the Loot with its expansion Angry
// Ocean, by Ignacy Trzewiczek and Szymon Przybylak: dice are ships, and where
// they land in the box is the board. The base game is a reconstruction.
package rattlebattle

import "quarterdeck/rules/game"

// The values of the options "scenario" and "length".
const (
	AngryOcean = "angry-ocean"
	OldDogs    = "old-dogs"
	Full       = "full"
	Short      = "short"
)

// The game's fixed numbers.
const (
	// StartingParts is how many Parts an old dog chooses.
	StartingParts = 7
	// TowerHits destroy a tower.
	TowerHits = 2

	draftSize = 3
	maxSeats  = 5
	maxFleet  = 5
)

// Game is Rattle, Battle, Grab the Loot: Angry Ocean.
var Game = game.Define(&game.Rules[*State, Move, *View]{
	Info: game.Info{
		ID:       "rattle-battle",
		MinSeats: 2,
		MaxSeats: maxSeats,
		Minutes:  45,
		Secrets:  true,
		Options: []game.Option{{
			Key: "scenario", Kind: game.OneOf, Default: AngryOcean,
			Choices: []game.Choice{{Value: AngryOcean}, {Value: OldDogs}},
		}, {
			Key: "length", Kind: game.OneOf, Default: Full, MailDefault: Short,
			Choices: []game.Choice{{Value: Full}, {Value: Short}},
		}},
		Revision: len(editions),
		Schema:   1,
	},
	Messages:     messages,
	Start:        start,
	FromPosition: fromPosition,
	Parse:        Parse,
	Sample:       sample,
	Easy:         easy,
	Worth:        worth,
	Out:          func(s *State, seat game.Seat) bool { return s.Players[seat].Out },
	Search:       search,
	Hint:         hint,
	Guide:        suggested,
	Orders:       orders,
})
