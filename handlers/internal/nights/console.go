package nights

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/night"
	"quarterdeck/models"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

// hostPage draws one of the host's pages, with the cause of a refusal if there is one.
type hostPage func(visitor layout.Visitor, console nightview.Console, refused string) templ.Component

func (h *Handlers) showHostPage(c echo.Context, n *models.Night, refused error, page hostPage) error {
	view, err := h.Nights.View(c.Request().Context(), n.ID)
	if err != nil {
		return err
	}
	status, reason := http.StatusOK, ""
	if refused != nil {
		status, reason = web.Explain(c, refused)
	}
	return web.Render(c, status, page(h.Browsers.Visitor(c), h.consoleOf(web.Language(c), view), reason))
}

// showPlainPage is showHostPage for a page that is never refused.
func (h *Handlers) showPlainPage(c echo.Context, n *models.Night, page func(layout.Visitor, nightview.Console) templ.Component) error {
	return h.showHostPage(c, n, nil, func(visitor layout.Visitor, console nightview.Console, _ string) templ.Component {
		return page(visitor, console)
	})
}

func (h *Handlers) showConsole(c echo.Context, n *models.Night) error {
	if web.WantsFragment(c) {
		web.TellTime(c, h.Clocks.Now())
		return h.showPlainPage(c, n, func(_ layout.Visitor, console nightview.Console) templ.Component {
			return nightview.ConsoleBoard(console)
		})
	}
	return h.showHostPage(c, n, nil, nightview.ConsolePage)
}

type consoleKey struct{ language *msg.Language }

func (h *Handlers) streamConsole(c echo.Context, n *models.Night) error {
	return h.followNight(c, n, func(view *night.View) (*live.Event, error) {
		return night.Memo(view, consoleKey{web.Language(c)}, func() (*live.Event, error) {
			return web.EventOf(c.Request().Context(), nightview.ConsoleBoard(h.consoleOf(web.Language(c), view)))
		})
	})
}

func (h *Handlers) showNightSettings(c echo.Context, n *models.Night) error {
	return h.showPlainPage(c, n, func(visitor layout.Visitor, console nightview.Console) templ.Component {
		return nightview.Settings(visitor, console, h.Origin.Link(hostPath(n)), h.Origin.Link(projectorPath(n)))
	})
}

func (h *Handlers) confirmEndRound(c echo.Context, n *models.Night) error {
	return h.showPlainPage(c, n, nightview.EndRound)
}

func (h *Handlers) confirmReleaseAll(c echo.Context, n *models.Night) error {
	return h.showPlainPage(c, n, nightview.ReleaseAll)
}

func (h *Handlers) confirmDeleteNight(c echo.Context, n *models.Night) error {
	return h.showPlainPage(c, n, nightview.Delete)
}
