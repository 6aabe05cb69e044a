package leagues

import (
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/contest"
	"quarterdeck/internal/league"
	"quarterdeck/internal/names"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	leagueview "quarterdeck/views/league"
)

const pageSize = 30

var limits = leagueview.Limits{Least: league.MinPeople, Most: league.MaxPeople, Running: league.MostRunning, Attempts: league.MostAttempts, WinPoints: contest.WinPoints}

func (h *Handlers) showLeagues(c echo.Context) error {
	me, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	own, err := web.ReadPage(c, paths.Leagues, pageSize, func(wanted models.Range) ([]models.OwnLeague, error) {
		return h.Store.LeaguesOf(c.Request().Context(), me, wanted)
	})
	if err != nil {
		return err
	}
	done := ""
	if web.LastOutcome(c) == "deleted" {
		done = web.Language(c).T("web.league.deleted")
	}
	return web.Render(c, http.StatusOK, leagueview.List(h.Browsers.Visitor(c), own, limits, done))
}

func (h *Handlers) showLeague(c echo.Context) error {
	if since := c.QueryParam("since"); since != "" {
		// Whatever fails here fails again below, where it is answered.
		if stored, err := h.Store.League(c.Request().Context(), c.Param("id")); err == nil && strconv.Itoa(stored.Stamp) == since {
			return c.NoContent(http.StatusNoContent)
		}
	}
	return h.leaguePage(c, nil)
}

func (h *Handlers) read(c echo.Context) (league.Record, *models.Profile, error) {
	record, err := h.Leagues.Record(c.Request().Context(), c.Param("id"))
	if err != nil {
		return record, nil, err
	}
	me, err := h.Browsers.Profile(c)
	return record, me, err
}

// leaguePage shows the league, with the cause of a refusal and what its form held.
func (h *Handlers) leaguePage(c echo.Context, refused error) error {
	record, me, err := h.read(c)
	if err != nil {
		return err
	}
	view, err := viewOf(record.ReadIn(web.Language(c)), me)
	if err != nil {
		return err
	}
	for i, own := range view.Own {
		match, err := h.Tables.Get(c.Request().Context(), own.ID)
		if err != nil {
			return err
		}
		view.Own[i].YourTurn = match.Waiting&(1<<own.Seat) != 0 || match.Seats[own.Seat].StandIn
	}
	view.MailOn, view.Link = h.Browsers.SendsMail(), h.Browsers.Origin.Link(paths.League(record.ID).Page())
	view.Form = url.Values{"name": {h.Browsers.OfferedName(c)}}
	if view.You != nil && view.You.Invited && names.IsInvented(view.Form.Get("name")) && !names.IsPlaceholder(view.You.Name) {
		view.Form.Set("name", view.You.Name)
	}
	maps.Copy(view.Form, c.Request().PostForm)
	status, reason := explain(c, refused)
	view.Refusal = reason
	return web.Render(c, status, leagueview.Page(h.Browsers.Visitor(c), view))
}

func (h *Handlers) showMatches(c echo.Context) error {
	record, _, err := h.read(c)
	if err != nil {
		return err
	}
	begun := begunMatches(record)
	matches, err := web.ReadPage(c, paths.League(record.ID).Matches(), pageSize, func(wanted models.Range) ([]leagueview.Match, error) {
		return matchViews(record.ReadIn(web.Language(c)), begun[min(wanted.Offset, len(begun)):min(wanted.Offset+wanted.Limit, len(begun))], ""), nil
	})
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, leagueview.Matches(h.Browsers.Visitor(c), record.League, matches))
}

// showNextMatch leads straight to a live match, whose clock is running. A slow player sees the table first.
// A result's script is told of the match, or to ask again (204), or that none will come (205).
func (h *Handlers) showNextMatch(c echo.Context) error {
	record, me, err := h.read(c)
	if err != nil {
		return err
	}
	place, _ := record.PlaceOf(me)
	running := record.Running(place.PersonID)
	switch playing := len(running) > 0 && record.Pace == models.Live; {
	case playing && web.WantsFragment(c):
		return web.LoadPage(c, paths.Match(running[0].MatchID()).Page())
	case playing:
		return web.ToMatch(c, running[0].MatchID())
	case !web.WantsFragment(c):
		return toLeague(c, record.ID)
	case record.Status == models.Playing && place.PersonID != "":
		return c.NoContent(http.StatusNoContent)
	}
	return c.NoContent(http.StatusResetContent)
}

// followPlaceLink redirects at once, so that the token is never a page's address.
func (h *Handlers) followPlaceLink(c echo.Context) error {
	token := c.Param("token")
	c.Response().Header().Set("Referrer-Policy", "no-referrer")
	record, err := h.Leagues.Record(c.Request().Context(), league.IDIn(token))
	if err != nil {
		return err
	}
	if _, valid := record.Redeem(token); !valid {
		return league.ErrDeadLink
	}
	if c.Request().Method == http.MethodGet {
		me, err := h.Browsers.EnsureProfile(c)
		if err == nil {
			err = h.Leagues.Grant(c.Request().Context(), token, me)
		}
		if err != nil {
			return err
		}
	}
	return toLeague(c, record.ID)
}
