package skyrose

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

func facts(v *sky.View) []ui.Fact {
	return []ui.Fact{
		ui.Measured(msg.New("skyrose.fact.points"), func(seat game.Seat) int { return v.Players[seat].Points }),
		ui.Measured(msg.New("skyrose.fact.rings"), func(seat game.Seat) int { return v.Players[seat].Opened.Len() }),
		ui.Counted(msg.New("skyrose.fact.attacks"), "Seat", "skyrose.log.attacks"),
	}
}
