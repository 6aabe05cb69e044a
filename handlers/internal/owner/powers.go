package owner

import (
	"context"
	"errors"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/names"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	ownerview "quarterdeck/views/owner"
)

var errNoAction = refusal.New(refusal.Invalid, "web.owner.no-action")

func (h *Handlers) showMatch(c echo.Context) error { return h.matchPage(c, nil) }

func (h *Handlers) matchPage(c echo.Context, refused error) error {
	ctx := c.Request().Context()
	match, err := h.Tables.Get(ctx, c.Param("id"))
	if err != nil {
		return err
	}
	page := ownerview.Match{ID: match.ID, Game: match.Rules, Status: match.Status, Done: lastDone(c, ownerview.RemoveName, ownerview.RemoveMessage)}
	for number, name := range names.AllIn(web.Language(c), match.Names()) {
		page.Seats = append(page.Seats, ownerview.Seat{Name: name, ProfileID: match.Seats[number].ProfileID})
	}
	page.Chat, err = web.ReadPage(c, paths.OwnerMatch(match.ID), pageSize, func(wanted models.Range) ([]models.Chat, error) {
		return h.Store.NewestChats(ctx, match.ID, wanted)
	})
	if err != nil {
		return err
	}
	status, reason := web.Explain(c, refused)
	page.Refusal = reason
	return web.Render(c, status, ownerview.MatchPage(h.Browsers.Visitor(c), page))
}

func (h *Handlers) actOnMatch(c echo.Context) error {
	ctx := c.Request().Context()
	match, err := h.Tables.Get(ctx, c.Param("id"))
	if err != nil {
		return err
	}
	seat, seatErr := strconv.Atoi(c.QueryParam("as"))
	stamp, stampErr := strconv.ParseInt(c.FormValue("stamp"), 10, 32)
	switch do := c.FormValue("do"); {
	case do == ownerview.CloseTable:
		err = h.Keeper.CloseTable(ctx, match.ID)
	case do == ownerview.RemoveName && seatErr == nil:
		err = h.Keeper.RemoveSeatName(ctx, match, seat)
	case do == ownerview.RemoveMessage && stampErr == nil:
		err = h.Keeper.RemoveMessage(ctx, match.ID, int(stamp))
	default:
		err = errNoAction
	}
	if err != nil {
		return h.matchPage(c, err)
	}
	return h.actedOnMatch(c, "")
}

func (h *Handlers) actedOnMatch(c echo.Context, _ string) error {
	if do := c.FormValue("do"); do != ownerview.CloseTable {
		return h.Browsers.Cookies.Done(paths.OwnerMatch(c.Param("id")), do)(c, "")
	}
	return h.Browsers.Cookies.Done(paths.Owner, ownerview.CloseTable)(c, "")
}

func (h *Handlers) showPerson(c echo.Context) error { return h.personPage(c, nil) }

func (h *Handlers) personPage(c echo.Context, refused error) error {
	profile, err := h.Keeper.Profile(c.Request().Context(), c.Param("id"))
	if err != nil {
		return err
	}
	inviter, err := h.Store.Profile(c.Request().Context(), profile.InvitedBy)
	if err != nil && !errors.Is(err, models.ErrNotFound) {
		return err
	}
	mayReport := []string{ownerview.RemoveName, ownerview.RemoveOwner, ownerview.LiftBan, ownerview.MakeMember}
	if profile.Banned {
		mayReport = []string{ownerview.RemoveName, ownerview.Ban}
	}
	status, reason := web.Explain(c, refused)
	return web.Render(c, status, ownerview.Person(h.Browsers.Visitor(c), profile, inviter, reason, lastDone(c, mayReport...)))
}

func (h *Handlers) actOnPerson(c echo.Context) error {
	act, known := map[string]func(context.Context, string) error{
		ownerview.RemoveName: h.Keeper.RemoveName, ownerview.Ban: h.Keeper.Ban, ownerview.LiftBan: h.Keeper.LiftBan,
		ownerview.MakeMember: h.Store.MakeMember, ownerview.RemoveOwner: h.Store.RemoveOwner,
	}[c.FormValue("do")]
	if !known {
		return h.personPage(c, errNoAction)
	}
	if err := act(c.Request().Context(), c.Param("id")); err != nil {
		return h.personPage(c, err)
	}
	return h.actedOnPerson(c, "")
}

func (h *Handlers) actedOnPerson(c echo.Context, _ string) error {
	do := c.FormValue("do")
	if me, err := h.Browsers.Profile(c); err == nil && me.ID == c.Param("id") && do == ownerview.RemoveOwner {
		return web.SeeOther(c, paths.Home)
	}
	return h.Browsers.Cookies.Done(paths.OwnerProfile(c.Param("id")), do)(c, "")
}
