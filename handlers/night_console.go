package handlers

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/live"
	"quarterdeck/internal/night"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

func (s *site) showNewNight(c echo.Context) error {
	return render(c, http.StatusOK, nightview.New(s.visitor(c), nightLimits, "Our crew", ""))
}

func (s *site) hostNight(c echo.Context) error {
	var n *models.Night
	host, err := s.ensureProfile(c)
	if err == nil {
		n, err = s.createNight(c, c.FormValue("name"), host.ID)
	}
	if err != nil {
		status, reason := explain(c, err)
		return render(c, status, nightview.New(s.visitor(c), nightLimits, c.FormValue("name"), reason))
	}
	return toConsole(c, n)
}

// hostPage draws one of the host's pages, with the cause of a refusal if there is one.
type hostPage func(visitor layout.Visitor, console nightview.Console, refused string) templ.Component

func (s *site) showHostPage(c echo.Context, n *models.Night, refused error, page hostPage) error {
	view, err := s.Nights.View(c.Request().Context(), n.ID)
	if err != nil {
		return err
	}
	status, reason := http.StatusOK, ""
	if refused != nil {
		status, reason = explain(c, refused)
	}
	return render(c, status, page(s.visitor(c), s.consoleOf(view), reason))
}

// showPlainPage is showHostPage for a page that is never refused.
func (s *site) showPlainPage(c echo.Context, n *models.Night, page func(layout.Visitor, nightview.Console) templ.Component) error {
	return s.showHostPage(c, n, nil, func(visitor layout.Visitor, console nightview.Console, _ string) templ.Component {
		return page(visitor, console)
	})
}

func (s *site) showConsole(c echo.Context, n *models.Night) error {
	if wantsFragment(c) {
		return s.showPlainPage(c, n, func(_ layout.Visitor, console nightview.Console) templ.Component {
			return nightview.ConsoleBoard(console)
		})
	}
	return s.showHostPage(c, n, nil, nightview.ConsolePage)
}

type consoleKey struct{}

func (s *site) streamConsole(c echo.Context, n *models.Night) error {
	return s.followNight(c, n, func(view *night.View) (*live.Event, error) {
		return night.Memo(view, consoleKey{}, func() (*live.Event, error) { return eventOf(nightview.ConsoleBoard(s.consoleOf(view))) })
	})
}

func (s *site) showNightSettings(c echo.Context, n *models.Night) error {
	return s.showPlainPage(c, n, func(visitor layout.Visitor, console nightview.Console) templ.Component {
		return nightview.Settings(visitor, console, s.link(hostPath(n)), s.link(projectorPath(n)))
	})
}

func (s *site) confirmEndRound(c echo.Context, n *models.Night) error {
	return s.showPlainPage(c, n, nightview.EndRound)
}

func (s *site) confirmDeleteNight(c echo.Context, n *models.Night) error {
	return s.showPlainPage(c, n, nightview.Delete)
}

func (s *site) deleteNight(c echo.Context, n *models.Night) error {
	if err := s.Nights.Delete(c.Request().Context(), n.ID); err != nil {
		return err
	}
	return seeOther(c, "/")
}

// order carries out one of the console's forms, and shows the console again.
func (s *site) order(deed nightHandler) nightHandler {
	return func(c echo.Context, n *models.Night) error {
		if err := deed(c, n); err != nil {
			return s.showHostPage(c, n, err, nightview.ConsolePage)
		}
		return toConsole(c, n)
	}
}

// formNumber reads a whole number. An empty field is zero.
func formNumber(c echo.Context, field string) (int, error) {
	typed := strings.TrimSpace(c.FormValue(field))
	number, err := strconv.Atoi(typed)
	if err != nil && typed != "" {
		return 0, refusal.Errorf(refusal.Invalid, "%.40q is not a whole number", typed)
	}
	return number, nil
}

func (s *site) configureNight(c echo.Context, n *models.Night) error {
	form := c.Request().PostForm
	flag := func(field string) *bool {
		if !form.Has(field) {
			return nil
		}
		return new(form.Get(field) == "true")
	}
	settings := night.Settings{Locked: flag("locked"), InventNames: flag("generated_names"), Chat: flag("chat"), Podium: flag("podium")}
	if form.Has("featured") {
		featured, err := formNumber(c, "featured")
		if err != nil {
			return err
		}
		settings.Featured = &featured
	}
	return s.Nights.Configure(c.Request().Context(), n.ID, settings)
}

func (s *site) pauseNight(c echo.Context, n *models.Night) error {
	return s.Nights.Pause(c.Request().Context(), n.ID, c.FormValue("paused") == "true")
}

func (s *site) limitRound(c echo.Context, n *models.Night) error {
	minutes, err := formNumber(c, "minutes")
	if err != nil {
		return err
	}
	return s.Nights.Limit(c.Request().Context(), n.ID, minutes)
}

func (s *site) announce(c echo.Context, n *models.Night) error {
	if c.FormValue("clear") != "" {
		return s.Nights.Announce(c.Request().Context(), n.ID, "")
	}
	return s.Nights.Announce(c.Request().Context(), n.ID, c.FormValue("message"))
}

func (s *site) seatLatecomers(c echo.Context, n *models.Night) error {
	return s.Nights.SeatLatecomers(c.Request().Context(), n.ID, c.FormValue("person"))
}

func (s *site) endRound(c echo.Context, n *models.Night) error {
	return s.Nights.EndRound(c.Request().Context(), n.ID)
}

func (s *site) releaseAll(c echo.Context, n *models.Night) error {
	return s.Nights.ReleaseAll(c.Request().Context(), n.ID)
}

func (s *site) showPerson(c echo.Context, n *models.Night) error { return s.personPage(c, n, nil) }

func (s *site) personPage(c echo.Context, n *models.Night, refused error) error {
	return s.showHostPage(c, n, refused, func(visitor layout.Visitor, console nightview.Console, reason string) templ.Component {
		player := playerIn(console.Night, c.Param("person"))
		if player.ID == "" {
			return nightview.ConsolePage(visitor, console, "that person is no longer at this game night")
		}
		var playing *nightview.Seat
		if player.Table != 0 && player.Place == 0 {
			for _, seat := range console.Tables[player.Table-1].Seats {
				if seat.ID == player.ID {
					playing = &seat
				}
			}
		}
		return nightview.Person(visitor, console, player, playing, reason)
	})
}

func (s *site) changePerson(c echo.Context, n *models.Night) error {
	var err error
	switch person, deed := c.Param("person"), c.FormValue("do"); deed {
	case "rename":
		if err = s.limits.nightRenames.spendFor(c, n.ID); err == nil {
			err = s.Nights.Rename(c.Request().Context(), n.ID, person, c.FormValue("name"))
		}
	case "remove":
		err = s.Nights.Remove(c.Request().Context(), n.ID, person)
	case "bot", "unbot":
		err = s.Nights.SetStandIn(c.Request().Context(), n.ID, person, deed == "bot")
	case "release":
		err = s.Nights.Release(c.Request().Context(), n.ID, person)
	default:
		err = refusal.Errorf(refusal.Invalid, "the form does not say what to do")
	}
	if err != nil {
		return s.personPage(c, n, err)
	}
	return afterPersonChange(c, n)
}

// afterPersonChange leads to the console, or for a freed name to the page that says how its person gets back in.
func afterPersonChange(c echo.Context, n *models.Night) error {
	if c.FormValue("do") == "release" {
		return seeOther(c, "/n/"+n.Code+"/people/"+url.PathEscape(c.Param("person")))
	}
	return toConsole(c, n)
}
