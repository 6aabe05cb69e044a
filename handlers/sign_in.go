package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/address"
	"quarterdeck/internal/table"
	"quarterdeck/views"
)

func (s *site) showSignIn(c echo.Context) error {
	return render(c, http.StatusOK, views.SignIn(s.visitor(c), "", ""))
}

func (s *site) refuseSignIn(c echo.Context, err error) error {
	status, reason := explain(c, err)
	return render(c, status, views.SignIn(s.visitor(c), c.FormValue("address"), reason))
}

func formAddress(c echo.Context) (string, error) {
	mailbox, _, err := address.Parse(c.FormValue("address"))
	if err != nil {
		return "", table.Refuse(table.Invalid, "%v", err)
	}
	return mailbox, nil
}

// linkAddress reads the address to which a link is asked for, within the limits.
func (s *site) linkAddress(c echo.Context) (string, error) {
	mailbox, err := formAddress(c)
	if err != nil {
		return "", err
	}
	return mailbox, s.spendMail(c, s.limits.linksFor, mailbox)
}

func (s *site) offerSignIn(c echo.Context) error {
	guest, err := s.profile(c)
	if err != nil {
		return err
	}
	mailbox, err := s.linkAddress(c)
	if err == nil {
		err = s.accounts.OfferSignIn(mailbox, guest.ID)
	}
	if err != nil {
		return s.refuseSignIn(c, err)
	}
	return render(c, http.StatusOK, views.CheckYourMail(s.visitor(c), "A sign-in link is on its way to "+mailbox+". It works once, for 15 minutes."))
}

func (s *site) confirmSignIn(c echo.Context) error {
	keepAddressPrivate(c)
	link, err := s.accounts.FindSignIn(c.Request().Context(), c.Param("token"))
	if err != nil {
		return s.refuseSignIn(c, err)
	}
	return render(c, http.StatusOK, views.ConfirmSignIn(s.visitor(c), link.Address))
}

func (s *site) signIn(c echo.Context) error {
	keepAddressPrivate(c)
	profile, err := s.profile(c)
	if err == nil {
		profile, err = s.accounts.SignIn(c.Request().Context(), c.Param("token"), profile)
	}
	if err != nil {
		return s.refuseSignIn(c, err)
	}
	return profileDone(c, "in", s.become(c, profile))
}

// mailNewLink answers the same whether or not the address plays here.
func (s *site) mailNewLink(v *visit) error {
	mailbox, err := s.linkAddress(v)
	if err == nil {
		err = s.Tables.MailNewLink(v.ctx(), v.match.ID, mailbox)
	}
	if err != nil {
		status, reason := explain(v, err)
		return render(v, status, views.DeadSeatLink(s.visitor(v), v.match.ID, v.FormValue("address"), reason, !s.Tables.SendsMail()))
	}
	return render(v, http.StatusOK, views.CheckYourMail(s.visitor(v), "If "+mailbox+" is confirmed for a seat in this match, a new link is on its way."))
}
