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
		MinSeats: 2,
		MaxSeats: maxSeats,
		Minutes:  10,
		Options: []game.Option{
			{Key: charactersKey, Kind: game.PerSeat, Choices: characterChoices()},
			{Key: placementKey, Kind: game.OneOf, Default: "random", Choices: []game.Choice{{Value: "random"}, {Value: byPlayers}}},
			{Key: mercyKey, Kind: game.Switch, Default: "false"},
		},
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
	Out:          func(s *State, seat game.Seat) bool { return s.Out[seat] },
	Search:       search,
	Hint:         hint,
})

func characterChoices() []game.Choice {
	var choices []game.Choice
	for character := Girl; character <= Teacher; character++ {
		choices = append(choices, game.Choice{Value: character.String()})
	}
	return choices
}
