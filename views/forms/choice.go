package forms

import (
	"strconv"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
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

// Day is a length of time, and LiveLimit the usual time for a live decision in a league or at an open table.
const (
	Day       = 24 * time.Hour
	LiveLimit = 5 * time.Minute
)

// Limit is a time for a decision, as a choice.
func Limit(d time.Duration) Choice { return Choice{strconv.Itoa(int(d.Seconds())), ui.Exactly(d)} }
