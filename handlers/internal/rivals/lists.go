package rivals

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/table/listing"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/views/forms"
	rivalsview "quarterdeck/views/rivals"
)

const (
	pageSize = 30
	// The list of rivals is from this many of the visitor's latest matches.
	rivalsWithin = 1000
	latestRivals = 6
)

// admitted gives the visitor's profile, unless the lists that anyone may see are not for them.
func (h *Handlers) admitted(c echo.Context) (*models.Profile, error) {
	if err := h.Browsers.MayCreate(c); err != nil {
		return nil, err
	}
	return h.Browsers.Profile(c)
}

func (h *Handlers) showTables(c echo.Context) error {
	ctx, pages := c.Request().Context(), forms.Pages{Address: paths.Tables, Number: web.PageNumber(c)}
	me, err := h.admitted(c)
	if err != nil {
		return err
	}
	lists, err := listing.Read(ctx, h.Store, me.ID, models.Page(pages.Number, pageSize))
	if err != nil {
		return err
	}
	latest, err := h.Store.Rivals(ctx, me.ID, rivalsWithin, models.Range{Limit: latestRivals})
	if err != nil {
		return err
	}
	open, public := lists.Open[:min(len(lists.Open), pageSize)], lists.Public[:min(len(lists.Public), pageSize)]
	pages.More = max(len(lists.Open), len(lists.Public)) > pageSize
	return web.Render(c, http.StatusOK, rivalsview.Tables(h.Browsers.Visitor(c), open, public, latest, pages))
}

func (h *Handlers) showRivals(c echo.Context) error {
	ctx := c.Request().Context()
	me, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	rivals, err := web.ReadPage(c, paths.Rivals, pageSize, func(wanted models.Range) ([]models.Rival, error) {
		return h.Store.Rivals(ctx, me.ID, rivalsWithin, wanted)
	})
	if err != nil {
		return err
	}
	blocks, err := h.Store.Blocks(ctx, me.ID, models.Range{Limit: 1})
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, rivalsview.List(h.Browsers.Visitor(c), rivals, rivalsWithin, len(blocks) > 0))
}

func (h *Handlers) showBlocked(c echo.Context) error {
	me, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	blocks, err := web.ReadPage(c, paths.Blocked, pageSize, func(wanted models.Range) ([]models.Block, error) {
		return h.Store.Blocks(c.Request().Context(), me.ID, wanted)
	})
	if err != nil {
		return err
	}
	done := ""
	if web.LastOutcome(c) == "unblocked" {
		done = web.Language(c).T("web.rivals.unblocked")
	}
	return web.Render(c, http.StatusOK, rivalsview.Blocked(h.Browsers.Visitor(c), blocks, done))
}

func (h *Handlers) unblock(c echo.Context) error {
	me, err := h.Browsers.Somebody(c)
	if err == nil {
		err = h.Store.RemoveBlock(c.Request().Context(), me.ID, web.FormID(c, "unblock"))
	}
	if err != nil {
		return err
	}
	return h.Browsers.Cookies.Done(paths.Blocked, "unblocked")(c, "")
}

func (h *Handlers) showHistory(c echo.Context) error {
	me, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	address, filter, name := paths.History, models.HistoryFilter{}, msg.Msg{}
	if g, err := rules.Find(c.QueryParam("game")); err == nil {
		address, filter.Game, name = paths.OfGame(address, g.ID), g.ID, g.Message()
	}
	past, err := h.history(c, address, me, filter)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, rivalsview.History(h.Browsers.Visitor(c), name, past))
}

func (h *Handlers) history(c echo.Context, address string, me *models.Profile, filter models.HistoryFilter) (forms.Paged[models.PastMatch], error) {
	return web.ReadPage(c, address, pageSize, func(wanted models.Range) ([]models.PastMatch, error) {
		return h.Store.History(c.Request().Context(), me.ID, filter, wanted)
	})
}
