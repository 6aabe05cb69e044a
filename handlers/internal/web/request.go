// Package web is what every feature's handlers share: rendering, errors, who a
// browser is, limits, and the router that carries a form out once.
package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/paths"
	"quarterdeck/models"
)

// ReadMethods are those of a route that changes nothing.
var ReadMethods = []string{http.MethodGet, http.MethodHead}

// IsAPI reports whether a program asked, and not a browser.
func IsAPI(c echo.Context) bool { return strings.HasPrefix(c.Request().URL.Path, paths.APIPrefix) }

// WantsFragment reports whether htmx asked, and not the browser itself.
func WantsFragment(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// AcceptsGzip reports whether the answer may be compressed.
func AcceptsGzip(c echo.Context) bool {
	accepted := c.Request().Header.Get("Accept-Encoding")
	return strings.Contains(accepted, "gzip") && !strings.Contains(accepted+",", "gzip;q=0,")
}

func isPageLoad(c echo.Context) bool {
	request := c.Request()
	return request.Method == http.MethodGet && !WantsFragment(c) && !strings.Contains(request.Header.Get("Accept"), "text/event-stream")
}

// KeepAddressPrivate is for a page whose address holds a token. Its forms still send an Origin.
func KeepAddressPrivate(c echo.Context) {
	c.Response().Header().Set("Referrer-Policy", "strict-origin")
}

// submissionOf is what the request stores with its first write.
func submissionOf(c echo.Context) *models.Submission {
	submission := models.SubmissionIn(c.Request().Context())
	if submission == nil {
		submission = &models.Submission{}
		c.SetRequest(c.Request().WithContext(models.WithSubmission(c.Request().Context(), submission)))
	}
	return submission
}
