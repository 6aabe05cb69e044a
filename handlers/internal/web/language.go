package web

import (
	"net/http"
	"net/url"
	"path"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
)

const (
	// languageCookie holds the visitor's own choice. It is apart from the signed
	// cookie, so that a late request cannot put an old device back by choosing.
	languageCookie = cookieName + "-lang"
	// languageParameter is that of paths.WithLanguage, and shownParameter that of paths.WithShownLanguage.
	languageParameter = "lang"
	shownParameter    = "in"
)

// chosenLanguage is the visitor's own choice: that of this request's address, or else
// an earlier one. A language that is not served is no choice.
func chosenLanguage(c echo.Context) (language *msg.Language, chosen bool) {
	if language, chosen = NamedLanguage(c); chosen {
		return language, true
	}
	if cookie, err := c.Cookie(languageCookie); err == nil {
		return msg.Find(cookie.Value)
	}
	return language, false
}

// Language is the language of the request's answer.
func Language(c echo.Context) *msg.Language { return msg.In(c.Request().Context()) }

// addressOfPage is where the switch of languages leads. The answer to a form may have no address
// of its own, so it leads to the form. A page's own path is left out, since it may hold a token.
func addressOfPage(c echo.Context) string {
	page := url.URL{RawQuery: c.Request().URL.RawQuery}
	if c.Request().Method == http.MethodPost {
		from, err := url.Parse(c.Request().Referer())
		if err != nil || from.Host != c.Request().Host || from.Path != path.Clean(from.Path) {
			return paths.Home
		}
		page = url.URL{Path: from.Path, RawQuery: from.RawQuery}
	}
	query := page.Query()
	query.Del(languageParameter)
	query.Del(shownParameter)
	page.RawQuery = query.Encode()
	return page.String()
}

// NamedLanguage is the language that the request's own address asks for, if any.
func NamedLanguage(c echo.Context) (language *msg.Language, named bool) {
	return msg.Near(c.QueryParam(languageParameter))
}

// ShownIn is the tag of the language that the request's address asks for, for its page alone. It may be empty.
func ShownIn(c echo.Context) string {
	if language, served := msg.Find(c.QueryParam(shownParameter)); served {
		return language.Tag()
	}
	return ""
}
