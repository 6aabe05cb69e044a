package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/views/layout"
)

// answerErrors answers whatever a handler could not.
func answerErrors(browsers *web.Browsers) echo.HTTPErrorHandler {
	return func(err error, c echo.Context) {
		if !web.IsAPI(c) {
			browsers.SetLanguage(c)
		}
		status, shown := web.Classify(c, err)
		language := web.Language(c)
		if header := c.Response().Header(); status == http.StatusServiceUnavailable && header.Get("Retry-After") == "" {
			header.Set("Retry-After", "5")
		}
		switch {
		case c.Response().Committed:
			return
		case web.IsAPI(c):
			err = c.JSON(status, map[string]string{"error": shown.Error()})
		case web.WantsFragment(c):
			err = c.String(status, language.Text(msg.Of(shown)))
		case status == http.StatusServiceUnavailable:
			err = web.Render(c, status, layout.Outage(browsers.Visitor(c), language.T("web.heading.unavailable"), language.Text(msg.Of(shown)), retryOf(c)))
		default:
			err = web.Render(c, status, layout.Problem(browsers.Visitor(c), language.T(problemHeading(status)), language.Text(msg.Of(shown))))
		}
		// Once an answer has begun, a failure only means that its reader has gone.
		if err != nil && !c.Response().Committed {
			web.LogFailure(c, "showing an error", err)
			c.Response().WriteHeader(http.StatusInternalServerError)
		}
	}
}

// retryOf repeats a request. That is safe, since every form is keyed or repeatable.
func retryOf(c echo.Context) layout.Retry {
	if c.Request().Method != http.MethodPost {
		return layout.Retry{Reload: true}
	}
	return layout.Retry{Form: web.SentForm(c)}
}

func problemHeading(status int) string {
	switch {
	case status == http.StatusNotFound:
		return "web.heading.not-found"
	case status >= http.StatusInternalServerError:
		return "web.heading.fault"
	}
	return "web.heading.refused"
}
