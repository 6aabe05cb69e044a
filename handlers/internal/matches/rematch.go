package matches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table/rematch"
	"quarterdeck/models"
)

func (h *Handlers) rematch(v *visit.Visit) error {
	if err := h.Limits.Matches.Spend(v); err != nil {
		return v.Answer(v.Match, err)
	}
	agree := h.Rematches.Accept
	if v.FormValue("join") != "" {
		agree = h.Rematches.Join
	} else if v.Rematch == rematch.None && v.Match.Status == models.Over && len(v.Held) > 0 {
		for _, address := range rematch.Invites(v.Match) {
			if err := h.Addresses.SpendInvitation(v, address); err != nil {
				return v.Answer(v.Match, err)
			}
		}
	}
	next, err := agree(v.Ctx(), v.Match.ID, v.Profile)
	if err != nil {
		return v.Answer(v.Match, err)
	}
	return web.ToMatch(v, next.ID)
}
