package pushes

import (
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/push"
	"quarterdeck/models"
	pushview "quarterdeck/views/push"
)

// The outcomes of the page's forms. The You page's have other names, since one cookie vouches for both.
const (
	chosen  = "push-chosen"
	removed = "push-removed"
	absent  = "push-absent"
)

func (h *Handlers) showSettings(c echo.Context) error { return h.settingsPage(c, http.StatusOK, "") }

func (h *Handlers) settingsPage(c echo.Context, status int, refused string) error {
	actor, err := h.Browsers.Actor(c)
	if err != nil {
		return err
	}
	profile := actor.Profile
	page := pushview.Settings{
		Setup:  pushview.Setup{Key: h.Push.PublicKey(), ProfileID: profile.ID},
		TellBy: profile.TellBy, MaxDevices: push.MaxDevices, Refusal: refused,
	}
	if profile.ID != "" {
		if err := h.fill(c, &page, profile, actor.Device); err != nil {
			return err
		}
	}
	return web.Render(c, status, pushview.Page(h.Browsers.Visitor(c), page))
}

func (h *Handlers) fill(c echo.Context, page *pushview.Settings, profile *models.Profile, deviceID string) error {
	ctx := c.Request().Context()
	if outcome := web.LastOutcome(c); slices.Contains([]string{chosen, removed, absent}, outcome) {
		page.Done = web.Language(c).T("push.done." + outcome)
	}
	subs, err := h.Store.Subscriptions(ctx, profile.ID)
	if err != nil {
		return err
	}
	for _, sub := range subs {
		page.Devices = append(page.Devices, pushview.Device{
			ID: sub.ID, Browser: sub.Browser, Platform: sub.Platform, Added: sub.Created.Time(), This: sub.DeviceID == deviceID,
		})
	}
	mailbox, err := h.Store.Mailbox(ctx, profile.Address)
	if err != nil && !errors.Is(err, models.ErrNotFound) {
		return err
	}
	page.Guest, page.TurnMailsStopped = profile.Address == "", !mailbox.Wants(models.TurnMail)
	switch link, err := h.Store.SignInOf(ctx, profile.ID, models.Paired); {
	case errors.Is(err, models.ErrNotFound):
	case err != nil:
		return err
	case link.UsedBy == "":
		page.Code, page.CodeLeft = link.Code, time.Until(link.Expires.Time())
	}
	return nil
}

// asShown is for a form that acts on the profile whose page it was on. Its refusal is shown on the page.
func (h *Handlers) asShown(handler func(echo.Context, *models.Profile) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		profile, err := h.Browsers.Profile(c)
		if err != nil {
			return err
		}
		if err = push.ErrChangedMeanwhile; profile.ID != "" && c.FormValue("profile") == profile.ID {
			err = handler(c, profile)
		}
		if err == nil || errors.Is(err, models.ErrRepeated) {
			return err
		}
		status, reason := web.Explain(c, err)
		return h.settingsPage(c, status, reason)
	}
}

func (h *Handlers) choose(c echo.Context, profile *models.Profile) error {
	if err := h.Push.Choose(c.Request().Context(), profile, models.TellBy(c.FormValue("by"))); err != nil {
		return err
	}
	return h.Cookies.Done(paths.Push, chosen)(c, "")
}

func (h *Handlers) remove(c echo.Context, profile *models.Profile) error {
	found, err := h.Push.Remove(c.Request().Context(), profile, c.FormValue("device"))
	switch {
	case err != nil:
		return err
	case found:
		return h.Cookies.Done(paths.Push, removed)(c, "")
	}
	return h.Cookies.Done(paths.Push, absent)(c, "")
}

func (h *Handlers) offerCode(c echo.Context, profile *models.Profile) error {
	if err := h.Limits.OwnLinks.SpendFor(c, profile.ID); err != nil {
		return err
	}
	if err := h.Browsers.Accounts.OfferPairing(c.Request().Context(), profile); err != nil {
		return err
	}
	return web.SeeOther(c, paths.PushSteps)
}
