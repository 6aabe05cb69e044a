package rattlebattle

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

func facts(v *rb.View) []ui.Fact {
	return []ui.Fact{
		ui.Measured(msg.New("rattle-battle.fact.coins"), func(seat game.Seat) int { return v.Players[seat].Coins }),
		ui.Summed(msg.New("rattle-battle.fact.earned"), "Seat", "Count", "rattle-battle.log.earns"),
		ui.Summed(msg.New("rattle-battle.fact.sent"), "Seat", "Count", "rattle-battle.log.sends", "rattle-battle.log.sends-and-spills"),
	}
}
