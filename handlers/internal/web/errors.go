package web

import (
	"errors"
	"log/slog"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/msg"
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

// statusError is a refusal whose status no refusal.Cause gives.
type statusError struct {
	status int
	reason error
}

func (e *statusError) Error() string { return e.reason.Error() }

// WithStatus makes a refusal of an error that is safe to show.
func WithStatus(status int, reason error) error { return &statusError{status, reason} }

// Classify gives an error's status, and an error that is safe to show: a program
// gets its text, and a page its message. It logs what cannot be shown.
func Classify(c echo.Context, err error) (status int, shown error) {
	defer func() { metrics.Refusals(status).Inc() }()
	if refused, ok := errors.AsType[*refusal.Refusal](err); ok {
		return statusOfCause[refused.Cause], refused
	}
	if refused, ok := errors.AsType[*statusError](err); ok {
		return refused.status, refused.reason
	}
	switch {
	case errors.Is(err, models.ErrRepeated):
		return http.StatusConflict, msg.Error("web.request.repeated")
	case errors.Is(err, echo.ErrNotFound):
		return http.StatusNotFound, msg.Error("web.request.not-found")
	case errors.Is(err, echo.ErrMethodNotAllowed):
		return http.StatusMethodNotAllowed, msg.Error("web.request.wrong-method")
	}
	LogFailure(c, "answering a request", err)
	switch {
	case models.IsDiskFault(err):
		return http.StatusServiceUnavailable, msg.Error("web.request.disk-fault")
	case errors.Is(err, models.ErrUnconfirmed):
		return http.StatusServiceUnavailable, msg.Error("web.request.unconfirmed")
	case errors.Is(err, models.ErrUnavailable):
		return http.StatusServiceUnavailable, msg.Error("web.request.unreachable")
	}
	return http.StatusInternalServerError, msg.Error("web.request.fault")
}

// Explain is Classify for a page: the reason is a sentence in the visitor's language. With no error, all is well.
func Explain(c echo.Context, err error) (status int, reason string) {
	if err == nil {
		return http.StatusOK, ""
	}
	status, shown := Classify(c, err)
	return status, Language(c).Text(msg.Of(shown))
}

// LogFailure logs an error, unless the request was given up. It logs the route,
// never the address, which may hold a token.
func LogFailure(c echo.Context, doing string, err error) {
	if c.Request().Context().Err() == nil {
		slog.Error(doing, "route", c.Path(), "error", err)
	}
}
