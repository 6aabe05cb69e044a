package blackbones

import (
	"quarterdeck/internal/msg"
	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

func facts(v *bones.View) []ui.Fact {
	return []ui.Fact{
		ui.Measured(msg.New("black-bones.fact.hearts"), func(seat game.Seat) int { return bones.HitsToSink - v.Ships[seat].Hits }),
		ui.Counted(msg.New("black-bones.fact.shots"), "Ship",
			"black-bones.log.fires-at", "black-bones.log.fires-at-target", "black-bones.log.shatters-rock", "black-bones.log.misses"),
		ui.Counted(msg.New("black-bones.fact.stopped"), "Ship", "black-bones.log.defends", "black-bones.log.rebounds"),
	}
}
