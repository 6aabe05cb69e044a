package forms

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Choice is one entry of a Dropdown.
type Choice struct {
	Value string
	Label msg.Msg
}

// ChoicesOf lists the choices of a game's option.
func ChoicesOf(offered []game.Choice) []Choice {
	choices := make([]Choice, len(offered))
	for i, choice := range offered {
		choices[i] = Choice{choice.Value, choice.Message()}
	}
	return choices
}

// The labels of a setting that is on or off.
var (
	On  = msg.New("forms.on")
	Off = msg.New("forms.off")
)
