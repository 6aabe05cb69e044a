package bonetown

import (
	"quarterdeck/internal/msg"
	town "quarterdeck/rules/bonetown"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

func facts(v *town.View) []ui.Fact {
	return []ui.Fact{
		ui.Measured(msg.New("bone-town.fact.bones"), func(seat game.Seat) int { return len(v.Players[seat].Bones) }),
		ui.Counted(msg.New("bone-town.fact.buried"), "Player", "bone-town.log.walks.forward.buried", "bone-town.log.walks.back.buried"),
		ui.Counted(msg.New("bone-town.fact.shifts"), "Player", "bone-town.log.shifts"),
	}
}
