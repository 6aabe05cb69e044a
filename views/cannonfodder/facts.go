package cannonfodder

import (
	"quarterdeck/internal/msg"
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

func facts(v *fodder.View) []ui.Fact {
	return []ui.Fact{
		ui.Measured(msg.New("cannon-fodder.fact.hit-points"), func(seat game.Seat) int { return v.Ships[seat].HP }),
		ui.Counted(msg.New("cannon-fodder.fact.shots"), "Ship", "cannon-fodder.log.fires.", "cannon-fodder.log.fires-load."),
		ui.Counted(msg.New("cannon-fodder.fact.hits"), "Ship", "cannon-fodder.log.fires.hits", "cannon-fodder.log.fires-load.hits"),
	}
}
