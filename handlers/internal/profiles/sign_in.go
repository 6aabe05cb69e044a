package profiles

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/accounts"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
)

func (h *Handlers) showSignIn(c echo.Context) error {
	return web.Render(c, http.StatusOK, accountview.SignIn(h.Browsers.Visitor(c), "", ""))
}

func (h *Handlers) refuseSignIn(c echo.Context, err error) error {
	status, reason := web.Explain(c, err)
	return web.Render(c, status, accountview.SignIn(h.Browsers.Visitor(c), c.FormValue("address"), reason))
}

func (h *Handlers) offerSignIn(c echo.Context) error {
	asker, err := h.Browsers.EnsureDevice(c)
	if err != nil {
		return err
	}
	mailbox, err := h.Addresses.LinkAddress(c)
	if err == nil {
		err = h.Accounts.OfferSignIn(c.Request().Context(), mailbox, asker)
	}
	if err != nil {
		return h.refuseSignIn(c, err)
	}
	return web.SeeOther(c, paths.SignInCode)
}

func (h *Handlers) showCodeForm(c echo.Context) error { return h.codePage(c, nil) }

// codePage waits for the code of the mail that this browser asked for. With none, it is the sign-in page.
func (h *Handlers) codePage(c echo.Context, refused error) error {
	actor, err := h.Browsers.Actor(c)
	if err != nil {
		return err
	}
	page, status := accountview.Entrance{Code: c.FormValue("code")}, http.StatusOK
	switch link, err := h.Accounts.AwaitedSignIn(c.Request().Context(), actor); {
	case errors.Is(err, models.ErrNotFound):
	case err != nil:
		return err
	case link.Address == actor.Profile.Address && refused == nil:
		return h.profileDone(c, "in", nil)
	default:
		page.Mailed, page.MailHeld = link.Address, h.Mail.Paused()
	}
	if refused != nil {
		status, page.Refusal = web.Explain(c, refused)
	}
	return web.Render(c, status, accountview.EnterSignInCode(h.Browsers.Visitor(c), page))
}

// signInByCode counts only wrong codes. Past the limit a right one is refused too, or guessing would be no slower.
func (h *Handlers) signInByCode(c echo.Context) error {
	actor, err := h.Browsers.Actor(c)
	if err != nil {
		return err
	}
	if h.Limits.Guesses.Spent(c) {
		return h.codePage(c, h.Limits.Guesses.Refuse(c))
	}
	link, err := h.Accounts.FindCode(c.Request().Context(), c.FormValue("code"), actor)
	if errors.Is(err, accounts.ErrWrongCode) {
		h.Limits.Guesses.Count(c)
	}
	if err == nil {
		err = h.enter(c, link, true)
	}
	if err != nil {
		return h.codePage(c, err)
	}
	return h.profileDone(c, "in", nil)
}

func (h *Handlers) linkedSignIn(c echo.Context) (*models.SignIn, error) {
	web.KeepAddressPrivate(c)
	actor, err := h.Browsers.Actor(c)
	if err != nil {
		return nil, err
	}
	return h.Accounts.FindSignIn(c.Request().Context(), c.Param("token"), actor)
}

func (h *Handlers) confirmSignIn(c echo.Context) error {
	link, err := h.linkedSignIn(c)
	if err != nil {
		return h.refuseSignIn(c, err)
	}
	ctx := c.Request().Context()
	here, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	welcome := accountview.Welcome{As: link.Address, Here: *here, AskedElsewhere: link.GuestID != "" && link.GuestID != here.ID}
	if link.Kind != models.Mailed {
		profile, err := h.Store.Profile(ctx, link.ProfileID)
		if err != nil {
			return err
		}
		welcome.As, welcome.Already = profile.Name, profile.ID == here.ID
	}
	_, err = h.Store.SignInOf(ctx, here.ID, models.Recovery)
	if err != nil && !errors.Is(err, models.ErrNotFound) {
		return err
	}
	welcome.HasRecovery = err == nil
	return web.Render(c, http.StatusOK, accountview.WelcomeAboard(h.Browsers.Visitor(c), welcome))
}

func (h *Handlers) signIn(c echo.Context) error {
	link, err := h.linkedSignIn(c)
	if err == nil {
		err = h.enter(c, link, false)
	}
	if err != nil {
		return h.refuseSignIn(c, err)
	}
	return h.profileDone(c, "in", nil)
}

// enter signs the browser in, unless this is the late twin of the request that did.
func (h *Handlers) enter(c echo.Context, link *models.SignIn, byCode bool) error {
	actor, err := h.Browsers.Actor(c)
	if err != nil {
		return err
	}
	if actor.Ended && (link.UsedBy == actor.Device || (byCode && link.Kind == models.Mailed)) {
		return nil
	}
	if actor, err = h.Browsers.EnsureDevice(c); err != nil {
		return err
	}
	if actor, err = h.Accounts.SignIn(c.Request().Context(), link, byCode, actor); err != nil {
		return err
	}
	h.Browsers.PassOnLanguage(c, actor.Profile)
	if actor.Profile.Address != "" {
		h.Addresses.NoteZone(c, actor.Profile.Address)
	}
	return h.Browsers.Become(c, actor)
}
