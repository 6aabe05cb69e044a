package handlers

import (
	"context"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/names"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/views/layout"
)

const actorKey = "actor"

// actor finds who the browser is, once for each request. Nothing else reads that from the cookie.
func (s *site) actor(c echo.Context) (accounts.Actor, error) {
	if known, ok := c.Get(actorKey).(accounts.Actor); ok {
		return known, nil
	}
	actor, err := s.identify(c)
	switch {
	case err != nil:
		return actor, err
	case actor.Device == "" || actor.Ended:
		// Only a page gives a new cookie. A form from another site comes with none,
		// and another tab's late request with an old one.
		if isPageLoad(c) {
			actor = accounts.NewActor()
			return actor, s.become(c, actor)
		}
	case actor.Device != s.sessionText(c, deviceKey) || actor.Pass != s.sessionNumber(c, passKey):
		return actor, s.become(c, actor)
	}
	c.Set(actorKey, actor)
	return actor, nil
}

func (s *site) identify(c echo.Context) (accounts.Actor, error) {
	ctx := c.Request().Context()
	if device := s.sessionText(c, deviceKey); device != "" {
		return s.accounts.Identify(ctx, device, s.sessionNumber(c, passKey))
	}
	if cookie, err := c.Cookie(cookieName); err == nil && s.sessionText(c, profileKey) != "" {
		return s.accounts.Adopt(ctx, cookie.Value, s.sessionText(c, profileKey), s.sessionNumber(c, epochKey))
	}
	return accounts.Actor{Profile: &models.Profile{}}, nil
}

func isPageLoad(c echo.Context) bool {
	request := c.Request()
	return request.Method == http.MethodGet && !wantsFragment(c) && !strings.Contains(request.Header.Get("Accept"), "text/event-stream")
}

// become writes an actor to the browser's cookie.
func (s *site) become(c echo.Context, actor accounts.Actor) error {
	c.Set(actorKey, actor)
	values := s.session(c).Values
	delete(values, profileKey)
	delete(values, epochKey)
	values[passKey] = strconv.Itoa(actor.Pass)
	return s.remember(c, deviceKey, actor.Device)
}

// ensureDevice is actor for a browser that is about to become somebody.
func (s *site) ensureDevice(c echo.Context) (accounts.Actor, error) {
	actor, err := s.actor(c)
	if err != nil || (actor.Device != "" && !actor.Ended) {
		return actor, err
	}
	actor = accounts.NewActor()
	return actor, s.become(c, actor)
}

// profile returns the browser's profile. Its ID is empty if it has none.
func (s *site) profile(c echo.Context) (*models.Profile, error) {
	actor, err := s.actor(c)
	return actor.Profile, err
}

// ensureProfile gives a browser that is nobody the guest that it will be. The
// guest is stored with the request's first write, so a refusal leaves none behind.
func (s *site) ensureProfile(c echo.Context) (*models.Profile, error) {
	actor, err := s.ensureDevice(c)
	if err != nil || actor.Profile.ID != "" {
		return actor.Profile, err
	}
	if err := s.limits.guests.spend(c); err != nil {
		return nil, err
	}
	return actor.Guest(deedOf(c)), nil
}

// underName does something as the browser's profile, under the form's name if it
// has one. The profile keeps that name only if the thing is done.
func (s *site) underName(c echo.Context, do func(*models.Profile) error) error {
	profile, err := s.ensureProfile(c)
	if err != nil {
		return err
	}
	if !c.Request().PostForm.Has("name") {
		return do(profile)
	}
	named := *profile
	if named.Name, err = table.CleanName(c.FormValue("name")); err != nil {
		return err
	}
	if profile == deedOf(c).Newcomer {
		*profile = named
	}
	if err := do(&named); err != nil || named.Name == profile.Name {
		return err
	}
	// The thing is done, so failing to keep the name must not report it as refused.
	if err := s.restyle(c, profile, named.Name, profile.Emblem); err != nil {
		explain(c, err)
	}
	return nil
}

// restyle has a limit, because a name is written to every unfinished match.
func (s *site) restyle(c echo.Context, profile *models.Profile, name, emblem string) error {
	if err := s.limits.renames.spendFor(c, profile.ID); err != nil {
		return err
	}
	return s.accounts.Style(c.Request().Context(), profile, name, emblem)
}

// visitor never fails, because error pages need it too.
func (s *site) visitor(c echo.Context) layout.Visitor {
	visitor := layout.Visitor{
		Theme: s.sessionText(c, themeKey), BaseURL: s.BaseURL(), MayOpenWifi: s.atDesk(c) && s.link("").LocalOnly, MailOff: !s.Tables.SendsMail(),
	}
	if profile, err := s.profile(c); err == nil {
		visitor.Name, visitor.Emblem = profile.Name, profile.Emblem
	}
	return visitor
}

// offeredName fills a name field, so that nobody has to type to play.
func (s *site) offeredName(c echo.Context) string {
	if form := c.Request().PostForm; form.Has("name") {
		return form.Get("name")
	}
	if name := s.visitor(c).Name; name != "" {
		return name
	}
	return names.Guest()
}

// whileSignedIn gives a stream's context, which ends when its browser stops being
// who it was. A stream that was opened with a token has no actor, and checks the token itself.
func (s *site) whileSignedIn(c echo.Context) (ctx context.Context, release func()) {
	if actor, known := c.Get(actorKey).(accounts.Actor); known {
		return s.accounts.Follow(c.Request().Context(), actor)
	}
	return c.Request().Context(), func() {}
}

// mayHear reports whether a stream with that context may send anything more.
func (s *site) mayHear(ctx context.Context, c echo.Context) bool {
	actor, known := c.Get(actorKey).(accounts.Actor)
	return !known || s.accounts.MayHear(ctx, actor)
}
