package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/night"
	"quarterdeck/models"
)

func (s *site) routeNights(r router) {
	r.get("/desk/:secret", s.claimDesk)
	r.get("/wifi", s.showWifi)
	r.repeatable("/wifi", s.openWifi)

	r.get("/j", s.enterCode)
	r.get("/j/:code", s.showRoom)
	r.repeatable("/j/:code", s.joinNight)
	r.stream("/j/:code/stream", s.streamRoom)
	r.repeatableUpload("/here", s.notePresence)
	r.get("/m/:id/room", s.atTable(s.leaveTable))

	r.get("/p/:token", s.showProjector)
	r.stream("/p/:token/stream", s.streamProjector)

	r.get("/host", s.showNewNight)
	r.keyed("/host", s.hostNight, s.toConsoleOf)
	r.get("/h/:token", s.followHostLink)
	r.stream("/n/:code/stream", s.asHost(s.streamConsole))
	r.repeatableUpload("/n/:code/list", s.asHost(s.previewClassList))
	for path, handler := range map[string]nightHandler{
		"": s.showConsole, "/results.csv": s.sendResults, "/settings": s.showNightSettings, "/list": s.showClassList,
		"/round": s.chooseGame, "/round/:game": s.showRoundForm, "/end": s.confirmEndRound, "/delete": s.confirmDeleteNight,
		"/people/:person": s.showPerson,
		// Reloading the page of a refused form leads to the console.
		"/pause": toConsole, "/limit": toConsole, "/message": toConsole, "/seat": toConsole, "/list/use": toConsole, "/release": toConsole,
	} {
		r.get("/n/:code"+path, s.asHost(handler))
	}
	for path, handler := range map[string]nightHandler{
		"/settings": s.order(s.configureNight), "/pause": s.order(s.pauseNight), "/limit": s.order(s.limitRound),
		"/message": s.order(s.announce), "/seat": s.order(s.seatLatecomers), "/end": s.order(s.endRound), "/release": s.order(s.releaseAll),
		"/list/use": s.order(s.useClassList), "/round/:game": s.submitRound,
	} {
		r.keyed("/n/:code"+path, s.asHost(handler), s.toConsoleOf)
	}
	r.keyed("/n/:code/people/:person", s.asHost(s.changePerson), func(c echo.Context, _ string) error { return s.asHost(afterPersonChange)(c) })
	r.keyed("/n/:code/delete", s.asHost(s.deleteNight), backTo("/"))
}

var errNotHost = echo.NewHTTPError(http.StatusNotFound, "this browser hosts no game night with this code; open the host link, which is in the console's settings")

// asHost answers a wrong code as it does a stranger, so it is no way to guess codes.
func (s *site) asHost(handler nightHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		n, err := s.Nights.Find(c.Request().Context(), c.Param("code"))
		if isNoNight(err) {
			return errNotHost
		}
		if err != nil {
			return err
		}
		switch hosts, err := s.hosts(c, n); {
		case err != nil:
			return err
		case !hosts:
			return errNotHost
		}
		return handler(c, n)
	}
}

func (s *site) hosts(c echo.Context, n *models.Night) (bool, error) {
	profile, err := s.profile(c)
	if err != nil {
		return false, err
	}
	return s.Store.HostsNight(c.Request().Context(), n.ID, profile.ID)
}

// followHostLink redirects at once, so that the host's token is never on a screen.
func (s *site) followHostLink(c echo.Context) error {
	keepAddressPrivate(c)
	n, err := s.Nights.Redeem(c.Request().Context(), c.Param("token"), night.HostToken)
	if err != nil {
		return err
	}
	if c.Request().Method != http.MethodHead {
		profile, err := s.ensureProfile(c)
		if err != nil {
			return err
		}
		if err := s.Store.GrantNight(c.Request().Context(), n.ID, profile.ID); err != nil {
			return err
		}
	}
	return toConsole(c, n)
}

func toConsole(c echo.Context, n *models.Night) error { return seeOther(c, "/n/"+n.Code) }

func (s *site) toConsoleOf(c echo.Context, nightID string) error {
	n, err := s.Store.Night(c.Request().Context(), nightID)
	if errors.Is(err, models.ErrNotFound) {
		return night.ErrNoNight
	}
	if err != nil {
		return err
	}
	return toConsole(c, n)
}
