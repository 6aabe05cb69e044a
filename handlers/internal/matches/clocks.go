package matches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

func (h *Handlers) returnToSeat(v *visit.Visit) error {
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		return h.Seating.Return(v.Ctx(), v.Match.ID, player)
	})
}

func (h *Handlers) pause(v *visit.Visit) error {
	return v.Act(func(table.Player) (*table.Snapshot, error) {
		return h.Clocks.Pause(v.Ctx(), v.Match.ID, v.FormValue("paused") == "true")
	})
}

func (h *Handlers) votePace(v *visit.Visit) error {
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		return h.Clocks.VotePace(v.Ctx(), v.Match.ID, player.Seat, models.Pace(v.FormValue("pace")))
	})
}
