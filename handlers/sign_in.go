package handlers

import (
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/address"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
)

const codePath = "/in/code"

func signInPath(link *models.SignIn) string { return "/in/" + link.Token }

func (s *site) showSignIn(c echo.Context) error {
	return render(c, http.StatusOK, accountview.SignIn(s.visitor(c), "", ""))
}

func (s *site) refuseSignIn(c echo.Context, err error) error {
	status, reason := explain(c, err)
	return render(c, status, accountview.SignIn(s.visitor(c), c.FormValue("address"), reason))
}

func formAddress(c echo.Context) (string, error) {
	mailbox, _, err := address.Parse(c.FormValue("address"))
	if err != nil {
		return "", refusal.Errorf(refusal.Invalid, "%v", err)
	}
	return mailbox, nil
}

// linkAddress reads the address to which a link is asked for, within the limits.
func (s *site) linkAddress(c echo.Context) (string, error) {
	if !s.Tables.SendsMail() {
		return "", refusal.Errorf(refusal.Forbidden, "this server sends no mail, so it cannot mail you a link")
	}
	mailbox, err := formAddress(c)
	if err != nil {
		return "", err
	}
	return mailbox, s.spendMail(c, s.limits.linksFor, mailbox)
}

func (s *site) offerSignIn(c echo.Context) error {
	asker, err := s.ensureDevice(c)
	if err != nil {
		return err
	}
	mailbox, err := s.linkAddress(c)
	if err == nil {
		err = s.accounts.OfferSignIn(c.Request().Context(), mailbox, asker)
	}
	if err != nil {
		return s.refuseSignIn(c, err)
	}
	return seeOther(c, codePath)
}

func (s *site) showCodeForm(c echo.Context) error { return s.codePage(c, nil) }

// codePage waits for the code of the mail that this browser asked for. With none, it is the sign-in page.
func (s *site) codePage(c echo.Context, refused error) error {
	actor, err := s.actor(c)
	if err != nil {
		return err
	}
	page, status := accountview.Entrance{Code: c.FormValue("code")}, http.StatusOK
	switch link, err := s.Store.SignInAskedBy(c.Request().Context(), actor.Device); {
	case errors.Is(err, models.ErrNotFound):
	case err != nil:
		return err
	case link.Address == actor.Profile.Address && refused == nil:
		return s.profileDone(c, "in", nil)
	default:
		page.Mailed, page.MailHeld = link.Address, s.Tables.MailPaused()
	}
	if refused != nil {
		status, page.Refusal = explain(c, refused)
	}
	return render(c, status, accountview.EnterSignInCode(s.visitor(c), page))
}

// signInByCode counts only wrong codes. Past the limit a right one is refused too, or guessing would be no slower.
func (s *site) signInByCode(c echo.Context) error {
	actor, err := s.actor(c)
	if err != nil {
		return err
	}
	if s.limits.guesses.limiter.Spent(c.RealIP()) {
		return s.codePage(c, s.limits.guesses.refuse(c))
	}
	link, err := s.accounts.FindCode(c.Request().Context(), c.FormValue("code"), actor)
	if errors.Is(err, accounts.ErrWrongCode) {
		s.limits.guesses.limiter.Allow(c.RealIP())
	}
	if err == nil {
		err = s.enter(c, link, true)
	}
	if err != nil {
		return s.codePage(c, err)
	}
	return s.profileDone(c, "in", nil)
}

func (s *site) linkedSignIn(c echo.Context) (*models.SignIn, error) {
	keepAddressPrivate(c)
	actor, err := s.actor(c)
	if err != nil {
		return nil, err
	}
	return s.accounts.FindSignIn(c.Request().Context(), c.Param("token"), actor)
}

func (s *site) confirmSignIn(c echo.Context) error {
	link, err := s.linkedSignIn(c)
	if err != nil {
		return s.refuseSignIn(c, err)
	}
	ctx := c.Request().Context()
	here, err := s.profile(c)
	if err != nil {
		return err
	}
	welcome := accountview.Welcome{As: link.Address, Here: *here, AskedElsewhere: link.GuestID != "" && link.GuestID != here.ID}
	if link.Kind != models.Mailed {
		profile, err := s.Store.Profile(ctx, link.ProfileID)
		if err != nil {
			return err
		}
		welcome.As, welcome.Already = profile.Name, profile.ID == here.ID
	}
	_, err = s.Store.SignInOf(ctx, here.ID, models.Recovery)
	welcome.HasRecovery = err == nil
	return render(c, http.StatusOK, accountview.WelcomeAboard(s.visitor(c), welcome))
}

func (s *site) signIn(c echo.Context) error {
	link, err := s.linkedSignIn(c)
	if err == nil {
		err = s.enter(c, link, false)
	}
	if err != nil {
		return s.refuseSignIn(c, err)
	}
	return s.profileDone(c, "in", nil)
}

// enter signs the browser in, unless this is the late twin of the request that did.
func (s *site) enter(c echo.Context, link *models.SignIn, byCode bool) error {
	actor, err := s.actor(c)
	if err != nil {
		return err
	}
	if actor.Ended && (link.UsedBy == actor.Device || (byCode && link.Kind == models.Mailed)) {
		return nil
	}
	if actor, err = s.ensureDevice(c); err != nil {
		return err
	}
	if actor, err = s.accounts.SignIn(c.Request().Context(), link, byCode, actor); err != nil {
		return err
	}
	if actor.Profile.Address != "" {
		s.noteZone(c, actor.Profile.Address)
	}
	return s.become(c, actor)
}

func (s *site) offerPairing(c echo.Context, profile *models.Profile) error {
	if err := s.limits.ownLinks.spendFor(c, profile.ID); err != nil {
		return err
	}
	if err := s.accounts.OfferPairing(c.Request().Context(), profile); err != nil {
		return err
	}
	return seeOther(c, "/me/device")
}

func (s *site) showPairing(c echo.Context, profile *models.Profile) error {
	pairing := accountview.Pairing{Page: s.link("/in")}
	switch link, err := s.Store.SignInOf(c.Request().Context(), profile.ID, models.Paired); {
	case errors.Is(err, models.ErrNotFound):
	case err != nil:
		return err
	case link.UsedBy != "":
		pairing.Used = true
	default:
		pairing.Link, pairing.Code, pairing.Left = s.link(signInPath(link)), link.Code, time.Until(link.Expires.Time())
	}
	return render(c, http.StatusOK, accountview.AnotherDevice(s.visitor(c), pairing))
}

func (s *site) offerRecovery(c echo.Context, profile *models.Profile) error {
	if err := s.limits.ownLinks.spendFor(c, profile.ID); err != nil {
		return err
	}
	return s.profileDone(c, "recovery", s.accounts.OfferRecovery(c.Request().Context(), profile))
}
