package web

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/letters"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
)

// Addresses handles the mail addresses that requests bring.
type Addresses struct {
	Store    *models.Store
	Browsers *Browsers
	Limits   *Limits
}

// SpendInvitation counts a mail to someone who did not ask for it. A caller with
// no profile, as on the API, is known by network address.
func (a *Addresses) SpendInvitation(c echo.Context, address string) error {
	if !a.Browsers.SendsMail() {
		return nil
	}
	sender := submissionOf(c).Newcomer
	if sender == nil {
		var err error
		if sender, err = a.Browsers.Profile(c); err != nil {
			return err
		}
	}
	if err := a.Limits.InvitationsBy.SpendFor(c, cmp.Or(sender.ID, c.RealIP())); err != nil {
		return err
	}
	return a.spendMail(c, a.Limits.InvitationsFor, address)
}

// SpendLeagueInvitation is SpendInvitation for a league, which may invite more people at once than a sender's own limit allows.
func (a *Addresses) SpendLeagueInvitation(c echo.Context, address string) error {
	if !a.Browsers.SendsMail() {
		return nil
	}
	return a.spendMail(c, a.Limits.InvitationsFor, address)
}

// LinkAddress reads the address to which a link is asked for, within the limits.
func (a *Addresses) LinkAddress(c echo.Context) (string, error) {
	if !a.Browsers.SendsMail() {
		return "", refusal.New(refusal.Forbidden, "web.request.no-mail")
	}
	mailbox, err := FormAddress(c)
	if err != nil {
		return "", err
	}
	return mailbox, a.spendMail(c, a.Limits.LinksFor, mailbox)
}

func (a *Addresses) spendMail(c echo.Context, perAddress Allowance, address string) error {
	if err := a.Limits.Mails.Spend(c); err != nil {
		return err
	}
	return perAddress.SpendFor(c, address)
}

// NoteZone is told of each address that a browser has shown to be its own.
func (a *Addresses) NoteZone(c echo.Context, address string) {
	cookie, err := c.Cookie("zone")
	if err != nil || address == "" || letters.Zone(cookie.Value) == nil {
		return
	}
	// The request is about something else, and goes on whatever happens here.
	if err := a.Store.SetZone(c.Request().Context(), address, cookie.Value); err != nil {
		LogFailure(c, "noting a time zone", err)
	}
}
