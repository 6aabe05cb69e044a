package matches

import (
	"net/http"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table"
	matchview "quarterdeck/views/match"
)

func (h *Handlers) mute(v *visit.Visit) error {
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		return h.Seating.Mute(v.Ctx(), v.Match.ID, player.Seat, v.FormValue("muted") == "true")
	})
}

func (h *Handlers) showChat(v *visit.Visit) error {
	view := v.View()
	if !view.Chatting || view.Muted {
		return v.RedirectToMatch()
	}
	return web.Render(v, http.StatusOK, matchview.WriteMessage(h.Browsers.Visitor(v), view, ""))
}

func (h *Handlers) say(v *visit.Visit) error {
	player, err := v.FormPlayer()
	if err == nil {
		err = h.Limits.Messages.SpendFor(v, v.Profile.ID)
	}
	match := v.Match
	if err == nil {
		match, err = h.Seating.Say(v.Ctx(), v.Match.ID, player, v.FormValue("message"))
	}
	if view := v.View(); err != nil && view.Chatting && !web.WantsFragment(v) {
		var status int
		status, view.Refusal = web.Explain(v, err)
		return web.Render(v, status, matchview.WriteMessage(h.Browsers.Visitor(v), view, v.FormValue("message")))
	}
	return v.Answer(match, err)
}
