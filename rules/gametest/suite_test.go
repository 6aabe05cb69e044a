package gametest

import (
	"strings"
	"testing"

	"quarterdeck/rules/game"
)

func TestAnOptionMustAcceptItsOwnDefaults(t *testing.T) {
	goals := []game.Choice{{Value: "50"}, {Value: "100"}}
	for want, option := range map[string]game.Option{
		`options.goal: "0" is not`:         {Kind: game.Number, Choices: goals},
		`options.goal: "75" is not`:        {Kind: game.OneOf, Choices: goals, Default: "75"},
		`options.goal: "9" is not a whole`: {Kind: game.Number, Min: 1, Max: 5, Default: "3", MailDefault: "9"},
		"a choice for each of 3 seats":     {Kind: game.PerSeat, Choices: goals},
	} {
		option.Key = "goal"
		g := &game.Game{Info: game.Info{MinSeats: 2, MaxSeats: 3, Options: []game.Option{option}}}
		if err := checkDefaults(g); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %s", err, want)
		}
	}
}
