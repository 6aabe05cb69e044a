package profiles

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
)

func (h *Handlers) linkedMailbox(c echo.Context) (*models.Mailbox, error) {
	web.KeepAddressPrivate(c)
	mailbox, err := h.Store.MailboxOf(c.Request().Context(), c.Param("token"))
	if errors.Is(err, models.ErrNotFound) {
		return nil, refusal.New(refusal.Unknown, "web.profile.dead-mail-link")
	}
	return mailbox, err
}

func (h *Handlers) showMailbox(c echo.Context) error {
	mailbox, err := h.linkedMailbox(c)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, accountview.MailChoices(h.Browsers.Visitor(c), mailbox, ""))
}

// saveMailbox stops all mail unless the form makes finer choices, as a mail
// program's one-click request expects.
func (h *Handlers) saveMailbox(c echo.Context) error {
	mailbox, err := h.linkedMailbox(c)
	if err != nil {
		return err
	}
	done := ""
	if mailbox.Stopped = true; c.FormValue("choose") != "" {
		readMailChoices(c, mailbox)
		done = web.Language(c).T("web.profile.done.saved")
	}
	if err := h.Store.SetMailbox(c.Request().Context(), mailbox); err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, accountview.MailChoices(h.Browsers.Visitor(c), mailbox, done))
}

func (h *Handlers) saveOwnMailbox(c echo.Context, profile *models.Profile) error {
	if profile.Address == "" {
		return refusal.New(refusal.Forbidden, "web.profile.no-address")
	}
	mailbox, err := h.Store.Mailbox(c.Request().Context(), profile.Address)
	if err != nil {
		return err
	}
	readMailChoices(c, mailbox)
	return h.profileDone(c, "saved", h.Store.SetMailbox(c.Request().Context(), mailbox))
}

func readMailChoices(c echo.Context, mailbox *models.Mailbox) {
	off := func(field string) bool { return c.FormValue(field) == "" }
	mailbox.Stopped, mailbox.NoTurns, mailbox.NoReminders, mailbox.NoResults = off("any"), off("turns"), off("reminders"), off("results")
}
