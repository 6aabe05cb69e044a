// Package bonetown is After Bone Town, by Anna Vaughn and Elly Luisa Salah: two
// to five characters search a house for their bones, then race to the window.
package bonetown

import "quarterdeck/rules/game"

// The game's fixed numbers.
const (
	// Faces is the die's highest roll, and the one that leaves the cemetery.
	Faces = 6
	// BonesNeeded is how many bones each character looks for.
	BonesNeeded = 2
	// MercyRolls is the failed roll that frees a token, with the mercy option.
	MercyRolls = 3
	// LastRound is the round after which the most bones wins.
	LastRound = 100

	maxSeats = 5
)

const (
	charactersKey = "characters"
	placementKey  = "placement"
	mercyKey      = "mercy"
	byPlayers     = "players"
)

// Game is After Bone Town.
var Game = game.Define(&game.Rules[*State, Move, *View]{
	Info: game.Info{
		ID:       "bone-town",
		Name:     "After Bone Town",
		MinSeats: 2,
		MaxSeats: maxSeats,
		Minutes:  10,
		Options: []game.Option{
			{Key: charactersKey, Label: "Character", Help: "Each looks for two bones of their own.", Kind: game.PerSeat, Choices: characterChoices()},
			{
				Key: placementKey, Label: "Placing the bones", Help: "Who lays out the ten bones and the window.", Kind: game.OneOf, Default: "random",
				Choices: []game.Choice{{Value: "random", Label: "At random"}, {Value: byPlayers, Label: "Players take turns"}},
			},
			{Key: mercyKey, Label: "Mercy", Help: "A third failed roll also gets you out of the cemetery.", Kind: game.Switch, Default: "false"},
		},
		Revision: len(editions),
		Schema:   1,
	},
	Start:        start,
	FromPosition: fromPosition,
	Parse:        parse,
	Sample:       sample,
	Easy:         easy,
	Worth:        worth,
	Search:       search,
	Advise:       advise,
})

func characterChoices() []game.Choice {
	var choices []game.Choice
	for character := Girl; character <= Teacher; character++ {
		choices = append(choices, game.Choice{Value: character.String(), Label: character.Title()})
	}
	return choices
}
