package handlers

import (
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/limit"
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
	_ = origins.AddTrustedOrigin(s.BaseURL) // It was checked at start.
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request, header := c.Request(), c.Response().Header()
			header["X-Content-Type-Options"], header["Cache-Control"] = noSniffing, neverCached
			if !isAPI(c) {
				header["Content-Security-Policy"], header["Referrer-Policy"] = contentPolicy, referrerPolicy
			}
			if origins.Check(request) != nil {
				return echo.NewHTTPError(http.StatusForbidden, "this request came from another site, so it was refused")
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

func limitBody(c echo.Context, most int64) {
	c.Request().Body = http.MaxBytesReader(c.Response().Writer, c.Request().Body, most)
}

// unreadableBody names what was wrong with a body.
func unreadableBody(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return echo.NewHTTPError(http.StatusRequestEntityTooLarge, fmt.Sprintf("the request is too large: the limit is %d KB", tooLarge.Limit>>10))
	}
	return echo.NewHTTPError(http.StatusBadRequest, "the request could not be read: "+err.Error())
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

// allowance is a rate limit for each network address, and its words.
type allowance struct {
	limiter *limit.Limiter
	refusal string
}

// Each limit is above what a whole school behind one address brings.
type limits struct {
	matches, guests allowance
}

func newLimits(on bool) limits {
	allow := func(what string, burst, perSecond int) allowance {
		if !on {
			return allowance{}
		}
		return allowance{
			limit.New(burst, time.Second/time.Duration(perSecond)),
			fmt.Sprintf("too many %s from your network address: the limit is %d at once, then %d a second", what, burst, perSecond),
		}
	}
	return limits{matches: allow("new matches", 600, 5), guests: allow("new guests", 2000, 10)}
}

func (a allowance) spend(c echo.Context) error {
	if a.limiter.Allow(c.RealIP()) {
		return nil
	}
	c.Response().Header().Set("Retry-After", "1")
	return echo.NewHTTPError(http.StatusTooManyRequests, a.refusal)
}
