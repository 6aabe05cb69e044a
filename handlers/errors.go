package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/views/layout"
	"quarterdeck/views/ui"
)

// answerErrors answers whatever a handler could not.
func answerErrors(browsers *web.Browsers) echo.HTTPErrorHandler {
	return func(err error, c echo.Context) {
		status, reason := web.Explain(c, err)
		switch {
		case c.Response().Committed:
			return
		case web.IsAPI(c):
			err = c.JSON(status, map[string]string{"error": reason})
		case web.WantsFragment(c):
			err = c.String(status, ui.Capitalised(reason)+".")
		default:
			err = web.Render(c, status, layout.Problem(browsers.Visitor(c), problemHeading(status), ui.Capitalised(reason)+"."))
		}
		// Once an answer has begun, a failure only means that its reader has gone.
		if err != nil && !c.Response().Committed {
			web.LogFailure(c, "showing an error", err)
			c.Response().WriteHeader(http.StatusInternalServerError)
		}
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
