package web

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/msg"
	"quarterdeck/models"
)

const languageSetKey = "language"

var variesByLanguage = []string{"Accept-Encoding, Accept-Language, Cookie"}

// SetLanguage puts a page's language into its request's context, and keeps a choice
// that the address makes. It never fails, because error pages need it too.
func (b *Browsers) SetLanguage(c echo.Context) {
	if c.Get(languageSetKey) != nil {
		return
	}
	c.Set(languageSetKey, true)
	c.Response().Header()[echo.HeaderVary] = variesByLanguage
	language, err := b.findLanguage(c)
	if err != nil {
		LogFailure(c, "reading or keeping a profile's language", err)
	}
	UseLanguage(c, language)
}

// UseLanguage words the rest of a request's answer in a language.
func UseLanguage(c echo.Context, language *msg.Language) {
	c.SetRequest(c.Request().WithContext(msg.With(c.Request().Context(), language)))
}

// SuggestLanguage is UseLanguage for the language with this tag, unless the visitor has chosen one.
func (b *Browsers) SuggestLanguage(c echo.Context, tag string) {
	language, served := msg.Find(tag)
	if _, chosen := chosenLanguage(c); chosen || !served || ShownIn(c) != "" {
		return
	}
	if actor, err := b.identity(c); err == nil && actor.Profile.Lang == "" {
		UseLanguage(c, language)
	}
}

// findLanguage gives the best language that it knows of, even with an error.
func (b *Browsers) findLanguage(c echo.Context) (*msg.Language, error) {
	if language, known := NamedLanguage(c); known && c.Request().Method != http.MethodHead {
		return language, b.keepLanguage(c, language)
	}
	if language, served := msg.Find(ShownIn(c)); served {
		return language, nil
	}
	if language, chosen := chosenLanguage(c); chosen {
		return language, nil
	}
	actor, err := b.identity(c)
	if language, known := msg.Find(cmp.Or(actor.Profile.Lang, actor.NightLang)); known {
		return language, err
	}
	return msg.Match(c.Request().Header.Get("Accept-Language")), err
}

// keepLanguage stores a choice in the browser, and on its profile so that mails follow.
func (b *Browsers) keepLanguage(c echo.Context, language *msg.Language) error {
	b.Cookies.setPlain(c, languageCookie, language.Tag(), accounts.CookieLasts)
	actor, err := b.identity(c)
	if err != nil {
		return err
	}
	return b.Accounts.SetLanguage(c.Request().Context(), actor.Profile, language.Tag())
}

// PassOnLanguage gives the visitor's choice to a profile that they have signed in to, if it has none.
func (b *Browsers) PassOnLanguage(c echo.Context, profile *models.Profile) {
	if language, chosen := chosenLanguage(c); chosen && profile.Lang == "" {
		// Signing in has worked, and must not be reported as refused.
		if err := b.Accounts.SetLanguage(c.Request().Context(), profile, language.Tag()); err != nil {
			LogFailure(c, "keeping a profile's language", err)
		}
	}
}

func (b *Browsers) inLanguage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		b.SetLanguage(c)
		return next(c)
	}
}
