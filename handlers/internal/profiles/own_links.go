package profiles

import (
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
)

func (h *Handlers) offerPairing(c echo.Context, profile *models.Profile) error {
	if err := h.Limits.OwnLinks.SpendFor(c, profile.ID); err != nil {
		return err
	}
	if err := h.Accounts.OfferPairing(c.Request().Context(), profile); err != nil {
		return err
	}
	return web.SeeOther(c, paths.AnotherDevice)
}

func (h *Handlers) showPairing(c echo.Context, profile *models.Profile) error {
	pairing := accountview.Pairing{Page: h.Origin.Link(paths.SignIn)}
	switch link, err := h.Store.SignInOf(c.Request().Context(), profile.ID, models.Paired); {
	case errors.Is(err, models.ErrNotFound):
	case err != nil:
		return err
	case link.UsedBy != "":
		pairing.Used = true
	default:
		pairing.Link, pairing.Code, pairing.Left = h.Origin.Link(paths.SignInLink(link.Token)), link.Code, time.Until(link.Expires.Time())
	}
	return web.Render(c, http.StatusOK, accountview.AnotherDevice(h.Browsers.Visitor(c), pairing))
}

func (h *Handlers) offerRecovery(c echo.Context, profile *models.Profile) error {
	if err := h.Limits.OwnLinks.SpendFor(c, profile.ID); err != nil {
		return err
	}
	return h.profileDone(c, "recovery", h.Accounts.OfferRecovery(c.Request().Context(), profile))
}
