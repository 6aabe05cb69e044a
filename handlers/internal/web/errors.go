package web

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
)

var statusOfCause = map[refusal.Cause]int{
	refusal.Invalid:   http.StatusUnprocessableEntity,
	refusal.Unknown:   http.StatusNotFound,
	refusal.Stale:     http.StatusConflict,
	refusal.Forbidden: http.StatusForbidden,
	refusal.Unsaved:   http.StatusServiceUnavailable,
	refusal.Faulty:    http.StatusInternalServerError,
}

// Explain gives an error's status, and words that are safe to show: a player's
// on a page.
func Explain(c echo.Context, err error) (status int, reason string) {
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
	LogFailure(c, "answering a request", err)
	return http.StatusInternalServerError, "something went wrong on the server; try again in a moment"
}

func wording(c echo.Context, reason any) string {
	if worded, ok := reason.(interface{ Plain() string }); ok && !IsAPI(c) {
		return worded.Plain()
	}
	return fmt.Sprint(reason)
}

// LogFailure logs an error, unless the request was given up. It logs the route,
// never the address, which may hold a token.
func LogFailure(c echo.Context, doing string, err error) {
	if c.Request().Context().Err() == nil {
		slog.Error(doing, "route", c.Path(), "error", err)
	}
}
