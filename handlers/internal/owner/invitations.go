package owner

import (
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/keeper"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	ownerview "quarterdeck/views/owner"
)

func (h *Handlers) member(c echo.Context) (*models.Profile, error) {
	me, err := h.Browsers.Profile(c)
	if err == nil && (!me.Member || me.Banned) {
		err = refusal.New(refusal.Forbidden, "web.owner.members-only")
	}
	return me, err
}

func (h *Handlers) showInvitations(c echo.Context) error { return h.invitationsPage(c, nil) }

func (h *Handlers) invitationsPage(c echo.Context, refused error) error {
	me, err := h.member(c)
	if err != nil {
		return err
	}
	stored, err := h.Store.InvitationsBy(c.Request().Context(), me.ID)
	if err != nil {
		return err
	}
	open := make([]ownerview.Invitation, len(stored))
	for i, invitation := range stored {
		open[i] = ownerview.Invitation{Invitation: invitation, Link: h.Browsers.Origin.Link(paths.Invitation(invitation.Token))}
	}
	status, reason := web.Explain(c, refused)
	return web.Render(c, status, ownerview.Invitations(h.Browsers.Visitor(c), open, keeper.MostPlaces, h.Browsers.Access.Key.ProgramKey(me.ID), reason))
}

func (h *Handlers) invite(c echo.Context) error {
	me, err := h.member(c)
	if err != nil {
		return err
	}
	places, err := web.FormNumber(c, "places")
	if err == nil {
		err = h.Keeper.Invite(c.Request().Context(), me, places)
	}
	if err != nil {
		return h.invitationsPage(c, err)
	}
	return web.SeeOther(c, paths.Invitations)
}

func (h *Handlers) endInvitation(c echo.Context) error {
	me, err := h.member(c)
	if err == nil {
		err = h.Store.RemoveInvitation(c.Request().Context(), me.ID, web.FormID(c, "token"))
	}
	if err != nil {
		return err
	}
	return web.SeeOther(c, paths.Invitations)
}

func (h *Handlers) showInvitation(c echo.Context) error { return h.welcomePage(c, nil) }

// welcomePage leads a member home, since they need no invitation, and may just have used this one up.
func (h *Handlers) welcomePage(c echo.Context, refused error) error {
	web.KeepAddressPrivate(c)
	me, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	if me.Member {
		return web.SeeOther(c, paths.Home)
	}
	inviter, err := h.Keeper.Inviter(c.Request().Context(), c.Param("token"))
	if err != nil {
		return err
	}
	status, reason := web.Explain(c, refused)
	return web.Render(c, status, ownerview.Welcome(h.Browsers.Visitor(c), inviter.Name, h.Browsers.OfferedName(c), reason))
}

func (h *Handlers) acceptInvitation(c echo.Context) error {
	err := h.Browsers.UnderName(c, func(me *models.Profile) error { return h.Keeper.Accept(c.Request().Context(), c.Param("token"), me) })
	if err != nil {
		return h.welcomePage(c, err)
	}
	return h.Browsers.Cookies.Done(paths.Home, "member")(c, "")
}
