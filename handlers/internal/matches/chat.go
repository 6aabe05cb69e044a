package matches

import (
	"math"
	"net/http"
	"strconv"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	matchview "quarterdeck/views/match"
)

// listedMessages is how many messages one page of the chat has.
const listedMessages = 50

func (h *Handlers) mute(v *visit.Visit) error {
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		return h.Seating.Mute(v.Ctx(), v.Match.ID, player.Seat, v.FormValue("muted") == "true")
	})
}

// showChat shows one page of the chat. To open the latest is to read it.
func (h *Handlers) showChat(v *visit.Visit) error {
	view := v.View()
	if !view.Chatting || view.Muted {
		return v.RedirectToMatch()
	}
	page, err := h.chatPage(v)
	if err != nil {
		return err
	}
	if page.Latest && len(page.Messages) > 0 && v.Request().Method == http.MethodGet {
		if _, err := h.Seating.Hear(v.Ctx(), v.Match.ID, view.Viewer, page.Messages[len(page.Messages)-1].Stamp); err != nil {
			// The messages matter more than their count.
			web.LogFailure(v, "marking a chat as read", err)
		}
	}
	return web.Render(v, http.StatusOK, matchview.WholeChat(h.Browsers.Visitor(v), view, page))
}

// chatPage reads the messages before the one that the address names, or else the latest.
func (h *Handlers) chatPage(v *visit.Visit) (matchview.ChatPage, error) {
	before, err := strconv.ParseInt(v.QueryParam("before"), 10, 32)
	page := matchview.ChatPage{Latest: err != nil}
	if page.Latest {
		before = math.MaxInt32
	}
	page.Messages, err = h.Store.ChatsBefore(v.Ctx(), v.Match.ID, int(before), listedMessages+1)
	if page.Earlier = len(page.Messages) > listedMessages; page.Earlier {
		page.Messages = page.Messages[1:]
	}
	return page, err
}

// hear is how a page's script says that its reader has seen the chat. The stream brings the new count.
func (h *Handlers) hear(v *visit.Visit) error {
	seat, err := v.FormSeat()
	if err != nil {
		return err
	}
	stamp, err := strconv.Atoi(v.FormValue("stamp"))
	if err != nil {
		return refusal.New(refusal.Invalid, "web.match.no-message-named")
	}
	if _, err := h.Seating.Hear(v.Ctx(), v.Match.ID, seat, stamp); err != nil {
		return err
	}
	return v.NoContent(http.StatusNoContent)
}

func (h *Handlers) say(v *visit.Visit) error {
	match, err := h.sayAsPlayer(v)
	if err == nil || web.WantsFragment(v) {
		return v.Answer(match, err)
	}
	view := v.View()
	if !view.Chatting || view.Muted {
		return v.Answer(match, err)
	}
	status, reason := web.Explain(v, err)
	page, err := h.chatPage(v)
	if err != nil {
		return err
	}
	view.Refusal, page.Typed = reason, v.FormValue("message")
	return web.Render(v, status, matchview.WholeChat(h.Browsers.Visitor(v), view, page))
}

func (h *Handlers) sayAsPlayer(v *visit.Visit) (*table.Snapshot, error) {
	player, err := v.FormPlayer()
	if err == nil {
		err = h.Limits.Messages.SpendFor(v, v.Profile.ID)
	}
	if err != nil {
		return v.Match, err
	}
	if key := v.FormValue("phrase"); key != "" {
		return h.Seating.SayPhrase(v.Ctx(), v.Match.ID, player, key)
	}
	return h.Seating.Say(v.Ctx(), v.Match.ID, player, v.FormValue("message"))
}
