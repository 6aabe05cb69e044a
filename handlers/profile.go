package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/views"
)

func (s *site) showProfile(c echo.Context) error {
	return render(c, http.StatusOK, views.Profile(s.visitor(c), s.offeredName(c), ""))
}

func (s *site) saveProfile(c echo.Context) error {
	theme := c.FormValue("theme")
	if theme != "light" && theme != "dark" {
		theme = ""
	}
	if err := s.remember(c, themeKey, theme); err != nil {
		return err
	}
	if _, err := s.namedProfile(c); err != nil {
		status, reason := explain(c, err)
		return render(c, status, views.Profile(s.visitor(c), s.offeredName(c), reason))
	}
	return seeOther(c, "/")
}
