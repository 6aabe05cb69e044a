package skyrose

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

func facts(v *sky.View) []ui.Fact {
	last := ui.Counted(msg.New("skyrose.fact.attacks"), "Seat", "skyrose.log.attacks")
	if partedByMoney(v.Players) {
		last = ui.Measured(msg.New("skyrose.fact.money"), func(seat game.Seat) int { return v.Players[seat].Money })
	}
	return []ui.Fact{
		ui.Measured(msg.New("skyrose.fact.points"), func(seat game.Seat) int { return v.Players[seat].Points }),
		ui.Measured(msg.New("skyrose.fact.rings"), func(seat game.Seat) int { return v.Players[seat].Opened.Len() }),
		last,
	}
}

// partedByMoney reports whether two players are level in all else that ranks them.
func partedByMoney(players []sky.Player) bool {
	for i, one := range players {
		for _, other := range players[:i] {
			if one.Points == other.Points && one.Opened.Len() == other.Opened.Len() {
				return true
			}
		}
	}
	return false
}
