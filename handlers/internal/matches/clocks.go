package matches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

func (h *Handlers) returnToSeat(v *visit.Visit) error {
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		return h.Tables.Return(v.Ctx(), v.Match.ID, player)
	})
}

func (h *Handlers) pause(v *visit.Visit) error {
	return v.Act(func(table.Player) (*table.Snapshot, error) {
		return h.Tables.Pause(v.Ctx(), v.Match.ID, v.FormValue("paused") == "true")
	})
}

func (h *Handlers) votePace(v *visit.Visit) error {
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		return h.Tables.VotePace(v.Ctx(), v.Match.ID, player.Seat, models.Pace(v.FormValue("pace")))
	})
}
