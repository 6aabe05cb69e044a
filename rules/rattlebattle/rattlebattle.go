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
		Name:     "Rattle, Battle, Grab the Loot",
		MinSeats: 2,
		MaxSeats: maxSeats,
		Minutes:  45,
		Secrets:  true,
		Options: []game.Option{{
			Key: "scenario", Label: "Scenario", Kind: game.OneOf, Default: AngryOcean,
			Help:    "In Angry Ocean you build up a ship. In Old Dogs you start with a fine one, and it falls apart.",
			Choices: []game.Choice{{Value: AngryOcean, Label: "Angry Ocean"}, {Value: OldDogs, Label: "Old Dogs"}},
		}, {
			Key: "length", Label: "Length", Kind: game.OneOf, Default: Full, MailDefault: Short,
			Choices: []game.Choice{{Value: Full, Label: "Full: five quests"}, {Value: Short, Label: "Short: two quests"}},
		}},
		Revision: len(editions),
		Schema:   1,
	},
	Start:        start,
	FromPosition: fromPosition,
	Parse:        Parse,
	Sample:       sample,
	Easy:         easy,
	Worth:        worth,
	Search:       search,
	Advise:       advise,
	Orders:       orders,
})
