package handlers

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"quarterdeck/models"
)

const (
	cookieName = "quarterdeck"

	deviceKey = "device"
	passKey   = "pass"
	themeKey  = "theme"
	// Cookies once named a profile and its epoch. They are still taken.
	profileKey = "profile"
	epochKey   = "epoch"
)

func newCookieStore(config Config) (*sessions.CookieStore, error) {
	key, err := config.Store.Key("cookies")
	store := sessions.NewCookieStore(key)
	// The library's defaults are Secure and SameSite=None, which plain HTTP loses.
	store.Options = &sessions.Options{
		Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(config.BaseURL(), "https:"),
	}
	store.MaxAge(int(models.CookieLasts.Seconds()))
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

func (s *site) sessionNumber(c echo.Context, key string) int {
	number, _ := strconv.Atoi(s.sessionText(c, key))
	return number
}

func (s *site) remember(c echo.Context, key, value string) error {
	session := s.session(c)
	session.Values[key] = value
	c.Response().Header().Del("Set-Cookie")
	return session.Save(c.Request(), c.Response())
}
