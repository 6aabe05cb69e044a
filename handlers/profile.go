package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/views"
)

// A form that worked redirects here with one of these keys, so a reload repeats nothing.
var profileOutcomes = map[string]string{
	"saved":   "Saved.",
	"in":      "You are signed in.",
	"revoked": "Your old seat links no longer work.",
	"out":     "You are signed out.",
	"deleted": "Your profile is deleted.",
}

func (s *site) showProfile(c echo.Context) error { return s.profilePage(c, http.StatusOK, "") }

func (s *site) profilePage(c echo.Context, status int, refusal string) error {
	profile, err := s.profile(c)
	if err != nil {
		return err
	}
	account := views.Account{
		Profile: profile, Name: s.offeredName(c), MailOff: !s.Tables.SendsMail(), Refusal: refusal, Done: profileOutcomes[c.QueryParam("done")],
	}
	if account.Results, err = s.Store.Results(c.Request().Context(), profile.ID); err != nil {
		return err
	}
	if profile.Address != "" {
		if account.Mailbox, err = s.Store.Mailbox(c.Request().Context(), profile.Address); err != nil {
			return err
		}
	}
	return render(c, status, views.Profile(s.visitor(c), account))
}

func (s *site) saveProfile(c echo.Context) error {
	theme := c.FormValue("theme")
	if theme != "light" && theme != "dark" {
		theme = ""
	}
	profile, err := s.ensureProfile(c)
	if err == nil {
		err = errors.Join(s.remember(c, themeKey, theme), s.accounts.Style(profile, c.FormValue("name"), c.FormValue("emblem")))
	}
	if err != nil {
		status, reason := explain(c, err)
		return s.profilePage(c, status, reason)
	}
	return profileDone(c, "saved", nil)
}

func profileDone(c echo.Context, outcome string, err error) error {
	if err != nil {
		return err
	}
	return seeOther(c, "/me?done="+outcome)
}

// asOwner is for what only a browser with a profile can do.
func (s *site) asOwner(handler func(echo.Context, *models.Profile) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		profile, err := s.profile(c)
		if err != nil {
			return err
		}
		if profile.ID == "" {
			return table.Refuse(table.Forbidden, "this browser has no profile; sign in, or play a match as a guest")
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
	return profileDone(c, "revoked", s.accounts.RevokeSeatLinks(profile))
}

func (s *site) signOut(c echo.Context, profile *models.Profile) error {
	if c.FormValue("everywhere") != "" {
		if err := s.Store.SignOutEverywhere(profile.ID); err != nil {
			return err
		}
	}
	return profileDone(c, "out", s.become(c, &models.Profile{}))
}

func (s *site) deleteProfile(c echo.Context, profile *models.Profile) error {
	if err := s.accounts.Delete(profile); err != nil {
		return err
	}
	return profileDone(c, "deleted", s.become(c, &models.Profile{}))
}
