package nights

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/night"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	nightview "quarterdeck/views/night"
)

// lookUp finds the night at a code, and who this browser is there, if anyone.
func (h *Handlers) lookUp(c echo.Context, code string) (*night.State, *models.NightPerson, error) {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return nil, nil, err
	}
	n, err := h.Nights.Find(c.Request().Context(), code)
	if err != nil {
		return nil, nil, err
	}
	state, err := h.Nights.State(c.Request().Context(), n)
	if err != nil {
		return nil, nil, err
	}
	return state, state.PersonOf(profile.ID), nil
}

// lookUpLimited is lookUp for anyone. Only wrong codes count against the limit. Past it a
// right one is refused too, or guessing would be no slower; those inside are not.
func (h *Handlers) lookUpLimited(c echo.Context, code string) (*night.State, *models.NightPerson, error) {
	state, person, err := h.lookUp(c, code)
	switch {
	case isNoNight(err):
		if refusal := h.Limits.Guesses.Spend(c); refusal != nil {
			return nil, nil, refusal
		}
	case err == nil && person == nil && h.Limits.Guesses.Spent(c):
		return nil, nil, h.Limits.Guesses.Refuse(c)
	}
	return state, person, err
}

// lookUpOwn is lookUp for those who have joined. Anyone else learns nothing.
func (h *Handlers) lookUpOwn(c echo.Context) (*night.State, *models.NightPerson, error) {
	state, person, err := h.lookUp(c, c.Param("code"))
	if err == nil && person == nil {
		err = night.ErrNoNight
	}
	return state, person, err
}

func (h *Handlers) enterCode(c echo.Context) error {
	code := c.QueryParam("code")
	if code == "" {
		return web.Render(c, http.StatusOK, nightview.EnterCode(h.Browsers.Visitor(c), "", ""))
	}
	state, _, err := h.lookUpLimited(c, code)
	if err != nil {
		return h.refuseCode(c, code, err)
	}
	return web.SeeOther(c, joinPath(&state.Night))
}

func (h *Handlers) refuseCode(c echo.Context, code string, err error) error {
	status, reason := web.Explain(c, err)
	return web.Render(c, status, nightview.EnterCode(h.Browsers.Visitor(c), code, reason))
}

func (h *Handlers) showRoom(c echo.Context) error {
	if web.WantsFragment(c) {
		state, person, err := h.lookUpOwn(c)
		if err != nil {
			return err
		}
		return web.Render(c, http.StatusOK, roomBoard(h.nightOf(state), state, person))
	}
	state, person, err := h.lookUpLimited(c, c.Param("code"))
	if err != nil {
		return h.refuseCode(c, c.Param("code"), err)
	}
	if person == nil {
		return h.showJoinForm(c, http.StatusOK, state, "")
	}
	h.Nights.See(person.ProfileID)
	if match := matchAwaiting(state, person); match != "" {
		return web.ToMatch(c, match)
	}
	n := h.nightOf(state)
	return web.Render(c, http.StatusOK, nightview.Room(h.Browsers.Visitor(c), n, playerIn(n, person.ID)))
}

func matchAwaiting(state *night.State, person *models.NightPerson) string {
	if seat := state.SeatOf(person.ID); seat != nil && seat.Place == 0 {
		return seat.MatchID
	}
	return ""
}

func roomBoard(n *nightview.Night, state *night.State, person *models.NightPerson) templ.Component {
	return nightview.RoomBoard(n, playerIn(n, person.ID), matchAwaiting(state, person))
}

func (h *Handlers) showJoinForm(c echo.Context, status int, state *night.State, refusal string) error {
	door := nightview.Door{Offered: state.Offered(), AwaitsReturn: state.AwaitsReturn(), Typed: c.Request().PostForm.Get("name"), Refusal: refusal}
	return web.Render(c, status, nightview.Join(h.Browsers.Visitor(c), h.nightOf(state), door))
}

func (h *Handlers) joinNight(c echo.Context) error {
	state, _, err := h.lookUpLimited(c, c.Param("code"))
	if err != nil {
		return h.refuseCode(c, c.Param("code"), err)
	}
	profile, err := h.Browsers.EnsureProfile(c)
	if err == nil {
		err = h.Nights.Join(c.Request().Context(), state.ID, profile.ID, c.FormValue("name"))
	}
	if err != nil {
		status, reason := web.Explain(c, err)
		return h.showJoinForm(c, status, state, reason)
	}
	return web.SeeOther(c, joinPath(&state.Night))
}

type roomKey struct{ language *msg.Language }

func (h *Handlers) streamRoom(c echo.Context) error {
	state, joined, err := h.lookUpOwn(c)
	if err != nil {
		return err
	}
	var shown *night.State
	return h.followNight(c, &state.Night, func(view *night.View) (*live.Event, error) {
		if view.State == shown {
			return nil, nil // The room shows nothing of the moves.
		}
		shown = view.State
		person := view.PersonOf(joined.ProfileID)
		if person == nil {
			return nil, night.ErrNoNight
		}
		n, err := night.Memo(view, roomKey{web.Language(c)}, func() (*nightview.Night, error) { return h.nightOf(view.State), nil })
		if err != nil {
			return nil, err
		}
		return web.EventOf(c.Request().Context(), roomBoard(n, view.State, person))
	})
}

func (h *Handlers) notePresence(c echo.Context) error {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	h.Nights.See(profile.ID)
	return c.NoContent(http.StatusNoContent)
}

// leaveMatch leads from a night's match to the room or the console. A spectator is not told the code.
func (h *Handlers) leaveMatch(v *visit.Visit) error {
	n, err := h.Store.Night(v.Ctx(), v.Match.NightID)
	if errors.Is(err, models.ErrNotFound) {
		return v.RedirectToMatch()
	}
	if err != nil {
		return err
	}
	_, person, err := h.lookUp(v, n.Code)
	if err != nil {
		return err
	}
	hosts, err := h.hosts(v, n)
	switch {
	case err != nil:
		return err
	case hosts && len(v.Held) == 0:
		return toConsole(v, n)
	case person != nil:
		return web.SeeOther(v, joinPath(n))
	}
	return web.SeeOther(v, paths.EnterCode)
}
