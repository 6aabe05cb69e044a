package matches

import (
	"net/http"
	"strconv"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
)

// showScene draws the chart as the viewer saw it after an earlier move, for the recap to play.
func (h *Handlers) showScene(v *visit.Visit) error {
	if !web.WantsFragment(v) {
		return v.RedirectToMatch()
	}
	version, err := strconv.Atoi(v.QueryParam("v"))
	if err != nil || v.Match.Play == nil || version < 0 || version > v.Match.Version {
		return refusal.New(refusal.Unknown, "web.match.no-such-scene")
	}
	then, err := h.Tables.StateAt(v.Ctx(), v.Match, version)
	if err != nil {
		return err
	}
	view := v.PastView(then, v.Viewpoint().Viewer)
	view.Staged = true
	return web.Render(v, http.StatusOK, view.Draw().Chart)
}
