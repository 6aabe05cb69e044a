package matches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/table/rematch"
	"quarterdeck/models"
)

func (h *Handlers) rematch(v *visit.Visit) error {
	if err := h.Limits.Matches.Spend(v); err != nil {
		return v.Answer(v.Match, err)
	}
	agree := h.Rematches.Accept
	if refused := h.Browsers.MayCreate(v); v.FormValue("join") != "" || (refused != nil && v.Rematch != rematch.None) {
		agree = h.Rematches.Join
	} else if refused != nil {
		return v.Answer(v.Match, refused)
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
	if !web.WantsFragment(v) {
		return web.ToMatch(v, next.ID)
	}
	return h.stayOrGo(v, next.ID)
}

// stayOrGo keeps a page at the result, where its players can talk, until the others have answered.
func (h *Handlers) stayOrGo(v *visit.Visit, rematchID string) error {
	match, err := h.Tables.Get(v.Ctx(), v.Match.ID)
	if err == nil && v.MoveTo(match) == nil && v.Rematch == rematch.Accepted {
		return v.ShowMatch()
	}
	return web.LoadPage(v, paths.Match(rematchID).Page())
}
