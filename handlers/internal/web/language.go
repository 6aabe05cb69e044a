package web

import (
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/msg"
)

const (
	// languageCookie holds the visitor's own choice. It is apart from the signed
	// cookie, so that a late request cannot put an old device back by choosing.
	languageCookie = cookieName + "-lang"
	// languageParameter is that of paths.WithLanguage.
	languageParameter = "lang"
)

// FindLanguage gives the served language with a tag, or else that of its first part: "en" for "en-GB".
func FindLanguage(tag string) (language *msg.Language, served bool) {
	if language, served = msg.Find(tag); served {
		return language, true
	}
	base, _, _ := strings.Cut(tag, "-")
	return msg.Find(base)
}

// chosenLanguage is the visitor's own choice: that of this request's address, or else
// an earlier one. A language that is not served is no choice.
func chosenLanguage(c echo.Context) (language *msg.Language, chosen bool) {
	if language, chosen = FindLanguage(c.QueryParam(languageParameter)); chosen {
		return language, true
	}
	if cookie, err := c.Cookie(languageCookie); err == nil {
		return msg.Find(cookie.Value)
	}
	return language, false
}

// Language is the language of the request's answer.
func Language(c echo.Context) *msg.Language { return msg.In(c.Request().Context()) }
