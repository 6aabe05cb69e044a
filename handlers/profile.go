package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
)

// The words show only while the browser is somebody, or nobody, as they claim.
var profileOutcomes = map[string]struct {
	words    string
	somebody bool
}{
	"saved":    {"Saved.", true},
	"in":       {"You are signed in.", true},
	"revoked":  {"Your old seat links no longer work.", true},
	"no-links": {"You have no seat links, so there were none to revoke.", true},
	"recovery": {"Your recovery link is below. Keep it somewhere safe.", true},
	"out":      {"You are signed out.", false},
	"deleted":  {"Your profile is deleted.", false},
	"nobody":   {"This browser has no profile.", false},
}

func (s *site) showProfile(c echo.Context) error { return s.profilePage(c, http.StatusOK, "") }

func (s *site) profilePage(c echo.Context, status int, refused string) error {
	profile, err := s.profile(c)
	if err != nil {
		return err
	}
	account := accountview.Account{Profile: profile, Name: s.offeredName(c), MailOff: !s.Tables.SendsMail(), Refusal: refused}
	if outcome := profileOutcomes[lastOutcome(c)]; outcome.somebody == (profile.ID != "") {
		account.Done = outcome.words
	}
	account.ShowRecovery = c.QueryParam(outcomeKey) == "recovery"
	if profile.ID != "" {
		if err := s.fillAccount(c, &account); err != nil {
			return err
		}
	}
	return render(c, status, accountview.Profile(s.visitor(c), account))
}

func (s *site) fillAccount(c echo.Context, account *accountview.Account) (err error) {
	ctx, profile := c.Request().Context(), account.Profile
	if account.Results, err = s.Store.Results(ctx, profile.ID); err != nil {
		return err
	}
	if account.Devices, err = s.Store.Devices(ctx, profile.ID); err != nil {
		return err
	}
	if account.SharesSeats, err = s.Store.SharesSeats(ctx, profile); err != nil {
		return err
	}
	switch link, err := s.Store.SignInOf(ctx, profile.ID, models.Recovery); {
	case err == nil:
		account.Recovery = s.link(signInPath(link))
	case !errors.Is(err, models.ErrNotFound):
		return err
	}
	if profile.Address != "" {
		account.Mailbox, err = s.Store.Mailbox(ctx, profile.Address)
	}
	return err
}

func (s *site) saveProfile(c echo.Context) error {
	theme := c.FormValue("theme")
	if theme != "light" && theme != "dark" {
		theme = ""
	}
	profile, err := s.ensureProfile(c)
	if err == nil {
		err = s.restyle(c, profile, c.FormValue("name"), c.FormValue("emblem"))
	}
	if err != nil {
		status, reason := explain(c, err)
		return s.profilePage(c, status, reason)
	}
	return s.profileDone(c, "saved", s.remember(c, themeKey, theme))
}

func (s *site) profileDone(c echo.Context, outcome string, err error) error {
	if err != nil {
		return err
	}
	return s.done("/me", outcome)(c, "")
}

// asOwner is for what only a browser with a profile can do.
func (s *site) asOwner(handler func(echo.Context, *models.Profile) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		profile, err := s.profile(c)
		if err != nil {
			return err
		}
		if profile.ID == "" {
			return refusal.Errorf(refusal.Forbidden, "this browser has no profile; sign in, or play a match as a guest")
		}
		return handler(c, profile)
	}
}

func (s *site) downloadProfile(c echo.Context, profile *models.Profile) error {
	data, err := s.accounts.Export(c.Request().Context(), profile)
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Disposition", `attachment; filename="quarterdeck-profile.json"`)
	return c.JSONPretty(http.StatusOK, data, "  ")
}

func (s *site) revokeSeatLinks(c echo.Context, profile *models.Profile) error {
	revoked, err := s.accounts.RevokeSeatLinks(c.Request().Context(), profile)
	if !revoked {
		return s.profileDone(c, "no-links", err)
	}
	return s.profileDone(c, "revoked", err)
}

// leaving is for the forms after which a browser is nobody. A second tap finds it so,
// and a page from before it became someone else is refused.
func (s *site) leaving(outcome string, leave func(echo.Context, accounts.Actor) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		actor, err := s.actor(c)
		switch shown := c.FormValue("profile"); {
		case err != nil || actor.Profile.ID == "":
			return s.profileDone(c, "nobody", err)
		case shown != "" && shown != actor.Profile.ID:
			return s.profilePage(c, http.StatusConflict, "that page was of another profile, so nothing was done to this one")
		}
		if err := leave(c, actor); err != nil {
			return err
		}
		return s.profileDone(c, outcome, s.become(c, accounts.NewActor()))
	}
}

func (s *site) signOut(c echo.Context, actor accounts.Actor) error {
	if c.FormValue("links") != "" {
		if _, err := s.accounts.RevokeSeatLinks(c.Request().Context(), actor.Profile); err != nil {
			return err
		}
	}
	return s.accounts.SignOut(actor, c.FormValue("everywhere") != "")
}

func (s *site) deleteProfile(_ echo.Context, actor accounts.Actor) error {
	return s.accounts.Delete(actor.Profile)
}
