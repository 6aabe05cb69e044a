package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

// BearerToken is the token that a program sent, or "".
func BearerToken(c echo.Context) string {
	header := c.Request().Header.Get("Authorization")
	if scheme, token, _ := strings.Cut(header, " "); strings.EqualFold(scheme, "bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// Unauthorized refuses a program for its token.
func Unauthorized(c echo.Context, reason error) error {
	c.Response().Header().Set("WWW-Authenticate", "Bearer")
	return WithStatus(http.StatusUnauthorized, reason)
}
