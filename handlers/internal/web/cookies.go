package web

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/accounts"
	"quarterdeck/models"
)

const (
	cookieName = "quarterdeck"

	deviceKey = "device"
	passKey   = "pass"
	// ThemeKey holds "light" or "dark".
	ThemeKey = "theme"
	// WifiKey holds the pass to open the local network, which lasts until the program stops.
	WifiKey = "wifi"
	// The release's cookies name a profile and its epoch, and no device.
	profileKey = "profile"
	epochKey   = "epoch"
)

// Cookies reads and writes what the site keeps in a browser.
type Cookies struct{ store *sessions.CookieStore }

// NewCookies signs with a key that the database keeps.
func NewCookies(store *models.Store, origin Origin) (*Cookies, error) {
	key, err := store.Secret(context.Background(), "cookies")
	if err != nil {
		return nil, err
	}
	signed := sessions.NewCookieStore(key)
	// The library's defaults are Secure and SameSite=None, which plain HTTP loses.
	signed.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(origin(), "https:")}
	signed.MaxAge(int(accounts.CookieLasts.Seconds()))
	return &Cookies{signed}, nil
}

func (k *Cookies) session(c echo.Context) *sessions.Session {
	session, _ := k.store.Get(c.Request(), cookieName) // A cookie that is damaged, or signed with another key, gives a fresh session.
	return session
}

func (k *Cookies) text(c echo.Context, key string) string {
	text, _ := k.session(c).Values[key].(string)
	return text
}

func (k *Cookies) number(c echo.Context, key string) int {
	number, _ := strconv.Atoi(k.text(c, key)) // Only we write it, and one that is missing is zero.
	return number
}

// Remember writes a value to the signed cookie, which an answer carries only once.
func (k *Cookies) Remember(c echo.Context, key, value string) error {
	session, header := k.session(c), c.Response().Header()
	session.Values[key] = value
	header["Set-Cookie"] = slices.DeleteFunc(header["Set-Cookie"], func(line string) bool { return strings.HasPrefix(line, cookieName+"=") })
	return session.Save(c.Request(), c.Response())
}

// setPlain writes a cookie of its own, for a value that needs no signature.
func (k *Cookies) setPlain(c echo.Context, name, value string, lasts time.Duration) {
	c.SetCookie(&http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(lasts.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: k.store.Options.Secure,
	})
}
