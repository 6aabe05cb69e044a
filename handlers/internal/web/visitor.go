package web

import (
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/names"
	"quarterdeck/internal/secret"
	"quarterdeck/views/layout"
)

// HasWifiPass reports whether this browser may open the server to the local network.
func (b *Browsers) HasWifiPass(c echo.Context) bool {
	return b.WifiPass != "" && secret.Equal(b.Cookies.text(c, WifiKey), b.WifiPass)
}

// Visitor never fails, because error pages need it too.
func (b *Browsers) Visitor(c echo.Context) layout.Visitor { return b.VisitorAt(c, "") }

// VisitorAt is Visitor for the page of a match, whose board itself says whether it waits.
func (b *Browsers) VisitorAt(c echo.Context, matchID string) layout.Visitor {
	visitor := layout.Visitor{
		MatchID: matchID, Address: addressOfPage(c),
		Theme: b.Cookies.text(c, ThemeKey), BaseURL: b.Origin(), MayOpenWifi: b.HasWifiPass(c) && b.Origin.Link("").LocalOnly, MailOff: !b.SendsMail(),
	}
	profile, err := b.Profile(c)
	if visitor.Unknown = err != nil; err == nil {
		visitor.Name, visitor.Emblem = profile.Name, profile.Emblem
		visitor.NightID, err = b.Accounts.NightOf(c.Request().Context(), profile)
	}
	if err == nil {
		visitor.Waiting, err = b.Accounts.Waiting(c.Request().Context(), profile, matchID)
	}
	if err != nil {
		LogFailure(c, "finding a page's visitor", err)
	}
	return visitor
}

// OfferedName fills a name field, so that nobody has to type to play.
func (b *Browsers) OfferedName(c echo.Context) string {
	if form := c.Request().PostForm; form.Has("name") {
		return form.Get("name")
	}
	if profile, err := b.Profile(c); err == nil && profile.Name != "" {
		return profile.Name
	}
	return names.Guest(Language(c))
}
