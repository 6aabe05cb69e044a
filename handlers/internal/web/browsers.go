package web

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
)

// Browsers tells who the browser of a request is.
type Browsers struct {
	Store     *models.Store
	Access    Access
	Accounts  *accounts.Service
	Cookies   *Cookies
	Limits    *Limits
	Origin    Origin
	SendsMail func() bool
	// WifiPass is held by a browser that may open the local network. It is empty if none may.
	WifiPass string
}

// The keys under which a request keeps what Actor and identity have found.
const (
	actorKey    = "actor"
	identityKey = "identity"
)

// Actor finds who the browser is, once for each request. Nothing else reads that from the cookie.
func (b *Browsers) Actor(c echo.Context) (accounts.Actor, error) {
	if known, ok := c.Get(actorKey).(accounts.Actor); ok {
		return known, nil
	}
	actor, err := b.identity(c)
	switch {
	case err != nil:
		return actor, err
	case actor.Device == "" || actor.Ended:
		// Only a page gives a new cookie. A form from another site comes with none,
		// and another tab's late request with an old one.
		if isPageLoad(c) {
			actor = accounts.NewActor()
			return actor, b.Become(c, actor)
		}
	case actor.Device != b.Cookies.text(c, deviceKey) || actor.Pass != b.Cookies.number(c, passKey):
		return actor, b.Become(c, actor)
	}
	c.Set(actorKey, actor)
	return actor, nil
}

// identity is who the cookie says that the browser is. Unlike Actor it writes no
// cookie, and does not tie the request's stream to that person.
func (b *Browsers) identity(c echo.Context) (accounts.Actor, error) {
	if known, ok := c.Get(identityKey).(accounts.Actor); ok {
		return known, nil
	}
	actor, err := b.identify(c)
	if err == nil {
		c.Set(identityKey, actor)
	}
	return actor, err
}

func (b *Browsers) identify(c echo.Context) (accounts.Actor, error) {
	ctx := c.Request().Context()
	if device := b.Cookies.text(c, deviceKey); device != "" {
		return b.Accounts.Identify(ctx, device, b.Cookies.number(c, passKey))
	}
	if cookie, err := c.Cookie(cookieName); err == nil && b.Cookies.text(c, profileKey) != "" {
		return b.Accounts.Adopt(ctx, cookie.Value, b.Cookies.text(c, profileKey), b.Cookies.number(c, epochKey))
	}
	return accounts.Actor{Profile: &models.Profile{}}, nil
}

// Become writes an actor to the browser's cookie.
func (b *Browsers) Become(c echo.Context, actor accounts.Actor) error {
	c.Set(actorKey, actor)
	return b.Cookies.edit(c, func(values map[any]any) {
		delete(values, profileKey)
		delete(values, epochKey)
		values[deviceKey], values[passKey] = actor.Device, strconv.Itoa(actor.Pass)
	})
}

// EnsureDevice is Actor for a browser that is about to become somebody.
func (b *Browsers) EnsureDevice(c echo.Context) (accounts.Actor, error) {
	actor, err := b.Actor(c)
	if err != nil || (actor.Device != "" && !actor.Ended) {
		return actor, err
	}
	actor = accounts.NewActor()
	return actor, b.Become(c, actor)
}

// Profile returns the browser's profile. Its ID is empty if it has none.
func (b *Browsers) Profile(c echo.Context) (*models.Profile, error) {
	actor, err := b.Actor(c)
	return actor.Profile, err
}

// EnsureProfile gives a browser that is nobody the guest that it will be. The
// guest is stored with the request's first write, so a refusal leaves none behind.
func (b *Browsers) EnsureProfile(c echo.Context) (*models.Profile, error) {
	actor, err := b.EnsureDevice(c)
	if err != nil || actor.Profile.ID != "" {
		return actor.Profile, err
	}
	if err := b.Limits.Guests.Spend(c); err != nil {
		return nil, err
	}
	guest := actor.Guest(Language(c), submissionOf(c))
	if language, chosen := chosenLanguage(c); chosen {
		guest.Lang = language.Tag()
	}
	return guest, nil
}

// Somebody is Profile for what only a browser with a profile can do.
func (b *Browsers) Somebody(c echo.Context) (*models.Profile, error) {
	profile, err := b.Profile(c)
	if err == nil && profile.ID == "" {
		err = refusal.New(refusal.Forbidden, "web.profile.none")
	}
	return profile, err
}
