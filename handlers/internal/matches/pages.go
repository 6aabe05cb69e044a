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
	t := v.Table()
	t.Log = visit.LogLines(t, v.Match, entries)
	return web.Render(v, http.StatusOK, matchview.WholeLog(h.Browsers.Visitor(v), t))
}

func (h *Handlers) showLinks(v *visit.Visit) error {
	t := v.Table()
	var seatLink forms.Link
	if t.Seated() && !t.Over && !t.Night.Hosted {
		seatLink = h.Origin.Link(paths.SeatLink(v.Match.Token(t.Viewer)))
	}
	return web.Render(v, http.StatusOK, matchview.Links(h.Browsers.Visitor(v), t, h.Origin.Link(paths.Match(t.ID).Page()), seatLink))
}
