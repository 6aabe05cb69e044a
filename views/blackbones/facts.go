package blackbones

import (
	"quarterdeck/internal/msg"
	bones "quarterdeck/rules/blackbones"
	"quarterdeck/views/ui"
)

func facts(*bones.View) []ui.Fact {
	return []ui.Fact{
		// The position has a ship that resigned as sunk, so its hits are counted in the log.
		ui.Counted(msg.New("black-bones.fact.hits"), "Ship", hits...),
		ui.Counted(msg.New("black-bones.fact.shots"), "Ship",
			"black-bones.log.fires-at", "black-bones.log.fires-at-target", "black-bones.log.shatters-rock", "black-bones.log.misses"),
		ui.Counted(msg.New("black-bones.fact.stopped"), "Ship", "black-bones.log.defends", "black-bones.log.rebounds"),
	}
}
