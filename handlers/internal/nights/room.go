package nights

import (
	"errors"
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/night"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

// lookUp finds the night at a code, and the first of those who are there on this browser, if any.
func (h *Handlers) lookUp(c echo.Context, code string) (*night.State, *models.NightPerson, error) {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return nil, nil, err
	}
	n, err := h.Nights.Find(c.Request().Context(), code)
	if err != nil {
		return nil, nil, err
	}
	h.Browsers.SuggestLanguage(c, n.Lang)
	state, err := h.Nights.State(c.Request().Context(), n)
	if err != nil {
		return nil, nil, err
	}
	return state, firstOn(state, profile.ID), nil
}

// firstOn prefers someone who is playing to a partner who is not.
func firstOn(state *night.State, profileID string) *models.NightPerson {
	people := state.OnDevice(profileID)
	if len(people) == 0 {
		return nil
	}
	seated := slices.IndexFunc(people, func(p models.NightPerson) bool { return state.SeatOf(p.ID) != nil })
	if seated >= 0 {
		return &people[seated]
	}
	return &people[max(slices.IndexFunc(people, state.Present), 0)]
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
	if errors.Is(err, models.ErrUnavailable) {
		return err // The code is not at fault, and a name that came with it must not be lost.
	}
	status, reason := web.Explain(c, err)
	return web.Render(c, status, nightview.EnterCode(h.Browsers.Visitor(c), code, reason))
}

func (h *Handlers) showRoom(c echo.Context) error {
	if web.WantsFragment(c) {
		state, person, err := h.lookUpOwn(c)
		if err != nil {
			return err
		}
		h.Nights.See(state.ID, person.ProfileID)
		web.TellTime(c, h.Clocks.Now())
		return web.Render(c, http.StatusOK, roomBoard(h.nightOf(state), state, person))
	}
	state, person, err := h.lookUpLimited(c, c.Param("code"))
	if err != nil {
		return h.refuseCode(c, c.Param("code"), err)
	}
	if person == nil {
		return h.showJoinForm(c, http.StatusOK, state, h.whyOutside(c, state))
	}
	if err := h.Nights.Arrive(state.ID, person); err != nil {
		return err
	}
	if match := matchAwaiting(state, person); match != "" {
		return web.ToMatch(c, match)
	}
	if state.Lesson != "" && person.Step == 0 {
		return web.SeeOther(c, state.CallFor(person.ProfileID).Address)
	}
	n := h.nightOf(state)
	return web.Render(c, http.StatusOK, nightview.Room(h.visitorAt(c, state), n, playerIn(n.Players, person.ID)))
}

// visitorAt is for a page that may be its visitor's first of the day.
func (h *Handlers) visitorAt(c echo.Context, state *night.State) layout.Visitor {
	visitor := h.Browsers.Visitor(c)
	visitor.NightID = state.ID
	return visitor
}

func matchAwaiting(state *night.State, person *models.NightPerson) string {
	if seat := state.SeatAwaiting(person.ProfileID); seat != nil {
		return seat.MatchID
	}
	return ""
}

func roomBoard(n *nightview.Night, state *night.State, person *models.NightPerson) templ.Component {
	return nightview.RoomBoard(n, playerIn(n.Players, person.ID), matchAwaiting(state, person))
}

func doorOf(c echo.Context, state *night.State, refusal string) nightview.Door {
	door := nightview.Door{Offered: state.Offered(), AwaitsReturn: state.AwaitsReturn(), Refusal: refusal}
	if typed := c.Request().PostForm["name"]; len(typed) > 0 {
		door.Typed = typed[0]
		copy(door.Partners[:], typed[1:])
	}
	return door
}

// whyOutside tells a device that was removed so. To any other it says nothing.
func (h *Handlers) whyOutside(c echo.Context, state *night.State) string {
	if profile, err := h.Browsers.Profile(c); err == nil && state.TurnedOut(profile.ID) {
		return web.Language(c).T("web.night.removed")
	}
	return ""
}

func (h *Handlers) showJoinForm(c echo.Context, status int, state *night.State, refusal string) error {
	return web.Render(c, status, nightview.Join(h.Browsers.Visitor(c), h.nightOf(state), doorOf(c, state, refusal)))
}

func (h *Handlers) joinNight(c echo.Context) error {
	state, _, err := h.lookUpLimited(c, c.Param("code"))
	if err != nil {
		return h.refuseCode(c, c.Param("code"), err)
	}
	profile, err := h.Browsers.EnsureProfile(c)
	if err == nil {
		err = h.Nights.Join(c.Request().Context(), state.ID, profile.ID, c.Request().Form["name"]...)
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
		person := firstOn(view.State, joined.ProfileID)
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
	case person != nil && v.QueryParam("to") == "names":
		return web.SeeOther(v, paths.Device(n.Code).Names())
	case person != nil:
		return web.SeeOther(v, joinPath(n))
	}
	return web.SeeOther(v, paths.EnterCode)
}
