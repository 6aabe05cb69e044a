package handlers

import (
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
)

var (
	contentPolicy = []string{"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"}
	noSniffing    = []string{"nosniff"}
	// "no-referrer" would blank the Origin header, which guards forms on plain HTTP.
	referrerPolicy = []string{"same-origin"}
	neverCached    = []string{"no-store"}
)

// guard sets the headers that every answer carries, and refuses other sites' forms.
func guard(origin web.Origin) echo.MiddlewareFunc {
	origins := http.NewCrossOriginProtection()
	// A proxy may rewrite the Host header, so the public address is trusted by name.
	_ = origins.AddTrustedOrigin(origin()) // It was checked at start.
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request, header := c.Request(), c.Response().Header()
			header["X-Content-Type-Options"], header["Cache-Control"] = noSniffing, neverCached
			if !web.IsAPI(c) {
				header["Content-Security-Policy"], header["Referrer-Policy"] = contentPolicy, referrerPolicy
			}
			// PostgreSQL takes neither in a query.
			if path := request.URL.Path; !utf8.ValidString(path) || strings.Contains(path, "\x00") {
				return web.WithStatus(http.StatusNotFound, msg.Error("web.request.bad-character"))
			}
			if origins.Check(request) != nil {
				return web.WithStatus(http.StatusForbidden, msg.Error("web.request.other-site"))
			}
			return next(c)
		}
	}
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
