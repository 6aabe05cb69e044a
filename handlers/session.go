package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/names"
	"quarterdeck/models"
	"quarterdeck/views"
)

const (
	cookieName = "quarterdeck"
	// Browsers keep no cookie longer than 400 days. The home page renews it.
	cookieSeconds = 400 * 24 * 60 * 60

	profileKey = "profile"
	epochKey   = "epoch"
	themeKey   = "theme"
)

func newCookieStore(config Config) (*sessions.CookieStore, error) {
	key, err := config.Store.Key("cookies")
	store := sessions.NewCookieStore(key)
	// The library's defaults are Secure and SameSite=None, which plain HTTP loses.
	store.Options = &sessions.Options{
		Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(config.BaseURL(), "https:"),
	}
	store.MaxAge(cookieSeconds)
	return store, err
}

// session is fresh if the cookie is missing, damaged or signed with another key.
func (s *site) session(c echo.Context) *sessions.Session {
	session, _ := s.cookies.Get(c.Request(), cookieName)
	return session
}

func (s *site) sessionText(c echo.Context, key string) string {
	text, _ := s.session(c).Values[key].(string)
	return text
}

func (s *site) remember(c echo.Context, key, value string) error {
	session := s.session(c)
	session.Values[key] = value
	c.Response().Header().Del("Set-Cookie")
	return session.Save(c.Request(), c.Response())
}

// profile returns the browser's profile. Its ID is empty if it has none.
func (s *site) profile(c echo.Context) (*models.Profile, error) {
	if known, ok := c.Get(profileKey).(*models.Profile); ok {
		return known, nil
	}
	id := s.sessionText(c, profileKey)
	if id == "" {
		return &models.Profile{}, nil
	}
	profile, err := s.Store.Profile(c.Request().Context(), id)
	if errors.Is(err, models.ErrNotFound) || (err == nil && cmp.Or(s.sessionText(c, epochKey), "0") != strconv.Itoa(profile.Epoch)) {
		return &models.Profile{}, nil
	}
	if err == nil {
		c.Set(profileKey, profile)
	}
	return profile, err
}

// ensureProfile makes the browser a guest, if it is nobody yet.
func (s *site) ensureProfile(c echo.Context) (*models.Profile, error) {
	profile, err := s.profile(c)
	if err != nil || profile.ID != "" {
		return profile, err
	}
	if err := s.limits.guests.spend(c); err != nil {
		return nil, err
	}
	if profile, err = s.accounts.NewGuest(); err != nil {
		return nil, err
	}
	return profile, s.become(c, profile)
}

// become makes the browser a profile, or with an empty one nobody.
func (s *site) become(c echo.Context, profile *models.Profile) error {
	c.Set(profileKey, profile)
	s.session(c).Values[epochKey] = strconv.Itoa(profile.Epoch)
	return s.remember(c, profileKey, profile.ID)
}

// namedProfile is ensureProfile, renamed to the form's name if it has one.
func (s *site) namedProfile(c echo.Context) (*models.Profile, error) {
	profile, err := s.ensureProfile(c)
	if err != nil || !c.Request().PostForm.Has("name") {
		return profile, err
	}
	return profile, s.accounts.Style(profile, c.FormValue("name"), profile.Emblem)
}

// visitor never fails, because error pages need it too.
func (s *site) visitor(c echo.Context) views.Visitor {
	visitor := views.Visitor{Theme: s.sessionText(c, themeKey), BaseURL: s.BaseURL(), MayOpenWifi: s.atDesk(c) && s.link("").LocalOnly}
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
