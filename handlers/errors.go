package handlers

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/views/layout"
	"quarterdeck/views/ui"
)

var statusOfCause = map[refusal.Cause]int{
	refusal.Invalid:   http.StatusUnprocessableEntity,
	refusal.Unknown:   http.StatusNotFound,
	refusal.Stale:     http.StatusConflict,
	refusal.Forbidden: http.StatusForbidden,
	refusal.Unsaved:   http.StatusServiceUnavailable,
	refusal.Faulty:    http.StatusInternalServerError,
}

// explain gives an error's status, and words that are safe to show: a player's
// on a page. It logs the route, never the address, which may hold a token.
func explain(c echo.Context, err error) (status int, reason string) {
	defer func() { metrics.Refusals(status).Inc() }()
	if refused, ok := errors.AsType[*refusal.Refusal](err); ok {
		return statusOfCause[refused.Cause], wording(c, refused)
	}
	if errors.Is(err, models.ErrRepeated) {
		return http.StatusConflict, err.Error()
	}
	if refused, ok := errors.AsType[*echo.HTTPError](err); ok {
		switch {
		case errors.Is(err, echo.ErrNotFound):
			return refused.Code, "there is nothing at this address"
		case errors.Is(err, echo.ErrMethodNotAllowed):
			return refused.Code, "this address does not take that kind of request"
		}
		return refused.Code, wording(c, refused.Message)
	}
	if c.Request().Context().Err() == nil {
		slog.Error("answering a request", "route", c.Path(), "error", err)
	}
	return http.StatusInternalServerError, "something went wrong on the server; try again in a moment"
}

func wording(c echo.Context, reason any) string {
	if worded, ok := reason.(interface{ Plain() string }); ok && !isAPI(c) {
		return worded.Plain()
	}
	return fmt.Sprint(reason)
}

func (s *site) answerError(err error, c echo.Context) {
	status, reason := explain(c, err)
	// If the answer cannot be written either, nobody is left to tell.
	switch {
	case c.Response().Committed:
	case isAPI(c):
		_ = c.JSON(status, map[string]string{"error": reason})
	case wantsFragment(c):
		_ = c.String(status, ui.Capitalised(reason)+".")
	default:
		_ = render(c, status, layout.Problem(s.visitor(c), problemHeading(status), reason))
	}
}

func problemHeading(status int) string {
	switch {
	case status == http.StatusNotFound:
		return "Off the chart"
	case status >= http.StatusInternalServerError:
		return "Run aground"
	}
	return "That did not work"
}

func isAPI(c echo.Context) bool { return strings.HasPrefix(c.Request().URL.Path, "/api/") }
