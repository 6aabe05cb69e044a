package matches

import (
	"net/http"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/views/forms"
	matchview "quarterdeck/views/match"
)

func (h *Handlers) showLog(v *visit.Visit) error {
	entries, err := h.Tables.Log(v.Ctx(), v.Match, 0)
	if err != nil {
		return err
	}
	view := v.View()
	view.Log = visit.LogLines(view, v.Match, entries)
	return web.Render(v, http.StatusOK, matchview.WholeLog(h.Browsers.Visitor(v), view))
}

func (h *Handlers) showLinks(v *visit.Visit) error {
	view := v.View()
	var seatLink forms.Link
	if view.Seated() && !view.Over && !view.Night.Hosted {
		seatLink = h.Origin.Link(paths.SeatLink(v.Match.Token(view.Viewer)))
	}
	return web.Render(v, http.StatusOK, matchview.Links(h.Browsers.Visitor(v), view, h.Origin.Link(paths.Match(view.ID).Page()), seatLink))
}
