package web

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/memo"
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
type Cookies struct {
	store *sessions.CookieStore
	// checked holds the values of cookies by their text. Checking and decoding one takes a twentieth of a move's time.
	checked *memo.Cache[string, checkedCookie]
}

type checkedCookie struct {
	values map[any]any
	at     time.Time
}

const (
	checkedCookies = 1 << 12
	// checkAgain is how late a cookie's expiry may be noticed.
	checkAgain = 10 * time.Minute
	valuesKey  = "cookie"
)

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
	return &Cookies{signed, memo.NewCache[string, checkedCookie](checkedCookies)}, nil
}

// values is the signed cookie's, as the answer will leave it. Other requests share them, so only edit may change any.
func (k *Cookies) values(c echo.Context) map[any]any {
	values, known := c.Get(valuesKey).(map[any]any)
	if !known {
		values = k.check(c.Request())
		c.Set(valuesKey, values)
	}
	return values
}

func (k *Cookies) check(request *http.Request) map[any]any {
	cookie, err := request.Cookie(cookieName)
	if err != nil {
		return nil
	}
	if known, found := k.checked.Find(cookie.Value); found && time.Since(known.at) < checkAgain {
		return known.values
	}
	// A cookie that is damaged, or signed with another key, gives a fresh session.
	session, err := k.store.New(request, cookieName)
	if err == nil {
		k.checked.Keep(strings.Clone(cookie.Value), checkedCookie{session.Values, time.Now()})
	}
	return session.Values
}

// edit changes the signed cookie, which an answer carries only once.
func (k *Cookies) edit(c echo.Context, change func(values map[any]any)) error {
	session, header := sessions.NewSession(k.store, cookieName), c.Response().Header()
	session.Options = k.store.Options
	maps.Copy(session.Values, k.values(c))
	change(session.Values)
	c.Set(valuesKey, session.Values)
	header["Set-Cookie"] = slices.DeleteFunc(header["Set-Cookie"], func(line string) bool { return strings.HasPrefix(line, cookieName+"=") })
	return session.Save(c.Request(), c.Response())
}

func (k *Cookies) text(c echo.Context, key string) string {
	text, _ := k.values(c)[key].(string)
	return text
}

func (k *Cookies) number(c echo.Context, key string) int {
	number, _ := strconv.Atoi(k.text(c, key)) // Only we write it, and one that is missing is zero.
	return number
}

// Remember writes a value to the signed cookie.
func (k *Cookies) Remember(c echo.Context, key, value string) error {
	return k.edit(c, func(values map[any]any) { values[key] = value })
}

// setPlain writes a cookie of its own, for a value that needs no signature.
func (k *Cookies) setPlain(c echo.Context, name, value string, lasts time.Duration) {
	c.SetCookie(&http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(lasts.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: k.store.Options.Secure,
	})
}
