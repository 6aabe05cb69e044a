package handlers

import (
	"errors"
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/live"
	"quarterdeck/internal/night"
	"quarterdeck/models"
	nightview "quarterdeck/views/night"
)

func isNoNight(err error) bool { return errors.Is(err, night.ErrNoNight) }

// lookUp finds the night at a code, and who this browser is there, if anyone.
func (s *site) lookUp(c echo.Context, code string) (*night.State, *models.NightPerson, error) {
	profile, err := s.profile(c)
	if err != nil {
		return nil, nil, err
	}
	n, err := s.Nights.Find(c.Request().Context(), code)
	if err != nil {
		return nil, nil, err
	}
	state, err := s.Nights.State(c.Request().Context(), n)
	if err != nil {
		return nil, nil, err
	}
	return state, state.PersonOf(profile.ID), nil
}

// knock is lookUp for anyone. Only wrong codes count against the limit. Past it a
// right one is refused too, or guessing would be no slower; those inside are not.
func (s *site) knock(c echo.Context, code string) (*night.State, *models.NightPerson, error) {
	state, person, err := s.lookUp(c, code)
	switch {
	case isNoNight(err):
		if refusal := s.limits.guesses.spend(c); refusal != nil {
			return nil, nil, refusal
		}
	case err == nil && person == nil && s.limits.guesses.limiter.Spent(c.RealIP()):
		return nil, nil, s.limits.guesses.refuse(c)
	}
	return state, person, err
}

// lookUpOwn is lookUp for those who have joined. Anyone else learns nothing.
func (s *site) lookUpOwn(c echo.Context) (*night.State, *models.NightPerson, error) {
	state, person, err := s.lookUp(c, c.Param("code"))
	if err == nil && person == nil {
		err = night.ErrNoNight
	}
	return state, person, err
}

func (s *site) enterCode(c echo.Context) error {
	code := c.QueryParam("code")
	if code == "" {
		return render(c, http.StatusOK, nightview.EnterCode(s.visitor(c), "", ""))
	}
	state, _, err := s.knock(c, code)
	if err != nil {
		return s.refuseCode(c, code, err)
	}
	return seeOther(c, joinPath(&state.Night))
}

func (s *site) refuseCode(c echo.Context, code string, err error) error {
	status, reason := explain(c, err)
	return render(c, status, nightview.EnterCode(s.visitor(c), code, reason))
}

func (s *site) showRoom(c echo.Context) error {
	if wantsFragment(c) {
		state, person, err := s.lookUpOwn(c)
		if err != nil {
			return err
		}
		return render(c, http.StatusOK, roomBoard(s.nightOf(state), state, person))
	}
	state, person, err := s.knock(c, c.Param("code"))
	if err != nil {
		return s.refuseCode(c, c.Param("code"), err)
	}
	if person == nil {
		return s.showDoor(c, http.StatusOK, state, "")
	}
	s.Nights.See(person.ProfileID)
	if match := matchAwaiting(state, person); match != "" {
		return toMatch(c, match)
	}
	n := s.nightOf(state)
	return render(c, http.StatusOK, nightview.Room(s.visitor(c), n, playerIn(n, person.ID)))
}

func matchAwaiting(state *night.State, person *models.NightPerson) string {
	if seat := state.SeatOf(person.ID); seat != nil && seat.Place == 0 {
		return seat.MatchID
	}
	return ""
}

// playerIn gives the zero player for an id that has not joined.
func playerIn(n *nightview.Night, id string) nightview.Player {
	if i := slices.IndexFunc(n.Players, func(p nightview.Player) bool { return p.ID == id }); i >= 0 {
		return n.Players[i]
	}
	return nightview.Player{}
}

func roomBoard(n *nightview.Night, state *night.State, person *models.NightPerson) templ.Component {
	return nightview.RoomBoard(n, playerIn(n, person.ID), matchAwaiting(state, person))
}

func (s *site) showDoor(c echo.Context, status int, state *night.State, refusal string) error {
	door := nightview.Door{Offered: state.Offered(), AwaitsReturn: state.AwaitsReturn(), Typed: c.Request().PostForm.Get("name"), Refusal: refusal}
	return render(c, status, nightview.Join(s.visitor(c), s.nightOf(state), door))
}

func (s *site) joinNight(c echo.Context) error {
	state, _, err := s.knock(c, c.Param("code"))
	if err != nil {
		return s.refuseCode(c, c.Param("code"), err)
	}
	profile, err := s.ensureProfile(c)
	if err == nil {
		err = s.Nights.Join(c.Request().Context(), state.ID, profile.ID, c.FormValue("name"))
	}
	if err != nil {
		status, reason := explain(c, err)
		return s.showDoor(c, status, state, reason)
	}
	return seeOther(c, joinPath(&state.Night))
}

type roomKey struct{}

func (s *site) streamRoom(c echo.Context) error {
	state, joined, err := s.lookUpOwn(c)
	if err != nil {
		return err
	}
	var shown *night.State
	return s.followNight(c, &state.Night, func(view *night.View) (*live.Event, error) {
		if view.State == shown {
			return nil, nil // The room shows nothing of the moves.
		}
		shown = view.State
		person := view.PersonOf(joined.ProfileID)
		if person == nil {
			return nil, night.ErrNoNight
		}
		n, _ := night.Memo(view, roomKey{}, func() (*nightview.Night, error) { return s.nightOf(view.State), nil })
		return eventOf(roomBoard(n, view.State, person))
	})
}

func (s *site) notePresence(c echo.Context) error {
	profile, err := s.profile(c)
	if err != nil {
		return err
	}
	s.Nights.See(profile.ID)
	return c.NoContent(http.StatusNoContent)
}

// leaveTable leads from a night's match to the room or the console. A spectator is not told the code.
func (s *site) leaveTable(v *visit) error {
	n, err := s.Store.Night(v.ctx(), v.match.NightID)
	if errors.Is(err, models.ErrNotFound) {
		return v.redirectToMatch()
	}
	if err != nil {
		return err
	}
	_, person, err := s.lookUp(v, n.Code)
	if err != nil {
		return err
	}
	hosts, err := s.hosts(v, n)
	switch {
	case err != nil:
		return err
	case hosts && len(v.held) == 0:
		return toConsole(v, n)
	case person != nil:
		return seeOther(v, joinPath(n))
	}
	return seeOther(v, "/j")
}

func (s *site) showProjector(c echo.Context) error {
	keepAddressPrivate(c)
	n, err := s.Nights.Redeem(c.Request().Context(), c.Param("token"), night.ProjectorToken)
	if err != nil {
		return err
	}
	view, err := s.Nights.View(c.Request().Context(), n.ID)
	if err != nil {
		return err
	}
	if wantsFragment(c) {
		return render(c, http.StatusOK, nightview.ProjectorBoard(s.projectorOf(view)))
	}
	return render(c, http.StatusOK, nightview.ProjectorPage(s.visitor(c), s.projectorOf(view)))
}

type projectorKey struct{}

func (s *site) streamProjector(c echo.Context) error {
	n, err := s.Nights.Redeem(c.Request().Context(), c.Param("token"), night.ProjectorToken)
	if err != nil {
		return err
	}
	return s.followNight(c, n, func(view *night.View) (*live.Event, error) {
		return night.Memo(view, projectorKey{}, func() (*live.Event, error) { return eventOf(nightview.ProjectorBoard(s.projectorOf(view))) })
	})
}
