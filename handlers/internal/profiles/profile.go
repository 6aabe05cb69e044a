package profiles

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/accounts"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
)

// An outcome shows only while the browser is somebody, or nobody, as it claims.
var profileOutcomes = map[string]struct {
	key      string
	somebody bool
}{
	"saved":    {"web.profile.done.saved", true},
	"in":       {"web.profile.done.in", true},
	"revoked":  {"web.profile.done.revoked", true},
	"no-links": {"web.profile.done.no-links", true},
	"recovery": {"web.profile.done.recovery", true},
	"out":      {"web.profile.done.out", false},
	"deleted":  {"web.profile.done.deleted", false},
	"nobody":   {"web.profile.done.nobody", false},
}

func (h *Handlers) showProfile(c echo.Context) error { return h.profilePage(c, http.StatusOK, "") }

func (h *Handlers) profilePage(c echo.Context, status int, refused string) error {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	account := accountview.Account{Profile: profile, Name: h.Browsers.OfferedName(c), MailOff: !h.Mail.Enabled(), Refusal: refused}
	if outcome := profileOutcomes[web.LastOutcome(c)]; outcome.somebody == (profile.ID != "") {
		account.Done = web.Language(c).T(outcome.key)
	}
	account.MayInvite = profile.Member && !profile.Banned && h.Browsers.Access.ByInvitation
	account.ShowRecovery = c.QueryParam(web.OutcomeKey) == "recovery"
	if profile.ID != "" {
		if err := h.fillAccount(c, &account); err != nil {
			return err
		}
	}
	return web.Render(c, status, accountview.Profile(h.Browsers.Visitor(c), account))
}

func (h *Handlers) fillAccount(c echo.Context, account *accountview.Account) (err error) {
	ctx, profile := c.Request().Context(), account.Profile
	if account.Results, err = h.Store.Results(ctx, profile.ID); err != nil {
		return err
	}
	if account.Latest, err = h.latestMatches(ctx, account); err != nil {
		return err
	}
	if account.Devices, err = h.Store.Devices(ctx, profile.ID); err != nil {
		return err
	}
	if account.SharesSeats, err = h.Store.SharesSeats(ctx, profile); err != nil {
		return err
	}
	switch link, err := h.Store.SignInOf(ctx, profile.ID, models.Recovery); {
	case err == nil:
		account.Recovery = h.Origin.Link(paths.SignInLink(link.Token))
	case !errors.Is(err, models.ErrNotFound):
		return err
	}
	if profile.Address != "" {
		account.Mailbox, err = h.Store.Mailbox(ctx, profile.Address)
	}
	return err
}

// latestMatches reads the start of the history of each game that has results.
func (h *Handlers) latestMatches(ctx context.Context, account *accountview.Account) (byGame map[string][]models.PastMatch, err error) {
	const listed = 10
	byGame = map[string][]models.PastMatch{}
	for _, result := range account.Results {
		if _, read := byGame[result.Game]; !read && err == nil {
			byGame[result.Game], err = h.Store.History(ctx, account.Profile.ID, models.HistoryFilter{Game: result.Game}, models.Range{Limit: listed})
		}
	}
	return byGame, err
}

func (h *Handlers) saveProfile(c echo.Context) error {
	theme := c.FormValue("theme")
	if theme != "light" && theme != "dark" {
		theme = ""
	}
	profile, err := h.Browsers.EnsureProfile(c)
	if err == nil {
		err = h.Browsers.Restyle(c, profile, c.FormValue("name"), c.FormValue("emblem"))
	}
	if err != nil {
		status, reason := web.Explain(c, err)
		return h.profilePage(c, status, reason)
	}
	return h.profileDone(c, "saved", h.Cookies.Remember(c, web.ThemeKey, theme))
}

func (h *Handlers) profileDone(c echo.Context, outcome string, err error) error {
	if err != nil {
		return err
	}
	return h.Cookies.Done(paths.Profile, outcome)(c, "")
}

// asOwner is for what only a browser with a profile can do.
func (h *Handlers) asOwner(handler func(echo.Context, *models.Profile) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		profile, err := h.Browsers.Somebody(c)
		if err != nil {
			return err
		}
		return handler(c, profile)
	}
}

func (h *Handlers) downloadProfile(c echo.Context, profile *models.Profile) error {
	data, err := h.Accounts.Export(c.Request().Context(), profile)
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Disposition", `attachment; filename="quarterdeck-profile.json"`)
	return c.JSONPretty(http.StatusOK, data, "  ")
}

func (h *Handlers) revokeSeatLinks(c echo.Context, profile *models.Profile) error {
	revoked, err := h.Accounts.RevokeSeatLinks(c.Request().Context(), profile)
	if !revoked {
		return h.profileDone(c, "no-links", err)
	}
	return h.profileDone(c, "revoked", err)
}

// leaving is for the forms after which a browser is nobody. A second tap finds it so,
// and a page from before it became someone else is refused.
func (h *Handlers) leaving(outcome string, leave func(echo.Context, accounts.Actor) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		actor, err := h.Browsers.Actor(c)
		switch shown := c.FormValue("profile"); {
		case err != nil || actor.Profile.ID == "":
			return h.profileDone(c, "nobody", err)
		case shown != "" && shown != actor.Profile.ID:
			return h.profilePage(c, http.StatusConflict, web.Language(c).T("web.profile.changed-meanwhile"))
		}
		if err := leave(c, actor); err != nil {
			return err
		}
		return h.profileDone(c, outcome, h.Browsers.Become(c, accounts.NewActor()))
	}
}

func (h *Handlers) signOut(c echo.Context, actor accounts.Actor) error {
	if c.FormValue("links") != "" {
		if _, err := h.Accounts.RevokeSeatLinks(c.Request().Context(), actor.Profile); err != nil {
			return err
		}
	}
	return h.Accounts.SignOut(c.Request().Context(), actor, c.FormValue("everywhere") != "")
}

func (h *Handlers) deleteProfile(c echo.Context, actor accounts.Actor) error {
	return h.Accounts.Delete(c.Request().Context(), actor.Profile)
}
