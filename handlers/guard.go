package handlers

import (
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
)

// maxBody is the largest form or JSON body, in bytes.
const maxBody = 64 << 10

var (
	contentPolicy = []string{"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"}
	noSniffing    = []string{"nosniff"}
	// "no-referrer" would blank the Origin header, which guards forms on plain HTTP.
	referrerPolicy = []string{"same-origin"}
	neverCached    = []string{"no-store"}
)

// guard sets the headers that every answer carries, and refuses other sites' forms.
func (s *site) guard() echo.MiddlewareFunc {
	origins := http.NewCrossOriginProtection()
	// A proxy may rewrite the Host header, so the public address is trusted by name.
	_ = origins.AddTrustedOrigin(s.BaseURL()) // It was checked at start.
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request, header := c.Request(), c.Response().Header()
			header["X-Content-Type-Options"], header["Cache-Control"] = noSniffing, neverCached
			if !isAPI(c) {
				header["Content-Security-Policy"], header["Referrer-Policy"] = contentPolicy, referrerPolicy
			}
			// PostgreSQL takes neither in a query.
			if path := request.URL.Path; !utf8.ValidString(path) || strings.Contains(path, "\x00") {
				return echo.NewHTTPError(http.StatusNotFound, "this address holds a character that no match or link has")
			}
			if origins.Check(request) != nil {
				return echo.NewHTTPError(http.StatusForbidden, "this request came from another site, so it was refused")
			}
			return next(c)
		}
	}
}

// keepAddressPrivate is for a page whose address holds a token. Its forms still send an Origin.
func keepAddressPrivate(c echo.Context) {
	c.Response().Header().Set("Referrer-Policy", "strict-origin")
}

func recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
			}
		}()
		return next(c)
	}
}

func limitBody(c echo.Context, most int64) {
	c.Request().Body = http.MaxBytesReader(c.Response().Writer, c.Request().Body, most)
}

// unreadableBody names what was wrong with a body.
func unreadableBody(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return echo.NewHTTPError(http.StatusRequestEntityTooLarge, fmt.Sprintf("the request is too large: the limit is %d KB", tooLarge.Limit>>10))
	}
	return echo.NewHTTPError(http.StatusBadRequest, refusal.Rewordf(refusal.Errorf(refusal.Invalid, "the request could not be read: %v", err),
		"the form could not be read, as it was damaged or cut short on its way; go back and send it again"))
}

// parseForm reads the body first, because FormValue would hide a failure.
func parseForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		limitBody(c, maxBody)
		err := c.Request().ParseForm()
		if err == nil {
			err = c.Request().ParseMultipartForm(maxBody)
		}
		if err != nil && !errors.Is(err, http.ErrNotMultipart) {
			return unreadableBody(err)
		}
		return next(c)
	}
}
