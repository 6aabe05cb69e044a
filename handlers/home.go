package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/views"
)

// listedMatches is how many of their matches the home page shows a visitor.
const listedMatches = 30

func (s *site) showHome(c echo.Context) error {
	profile, err := s.profile(c)
	if err != nil {
		return err
	}
	var matches []models.HeldMatch
	var nights []models.OwnNight
	if profile.ID != "" {
		if nights, err = s.Store.NightsOf(c.Request().Context(), profile.ID, listedMatches); err != nil {
			return err
		}
		if matches, err = s.Store.MatchesOf(c.Request().Context(), profile.ID, listedMatches); err != nil {
			return err
		}
		if err := s.remember(c, profileKey, profile.ID); err != nil {
			return err
		}
	}
	return render(c, http.StatusOK, views.Home(s.visitor(c), matches, nights))
}

// showNextMatch leads to the match that has waited longest for the visitor.
func (s *site) showNextMatch(c echo.Context) error {
	profile, err := s.profile(c)
	if err != nil {
		return err
	}
	matches, err := s.Store.MatchesOf(c.Request().Context(), profile.ID, listedMatches)
	if err != nil {
		return err
	}
	next := "/"
	for _, match := range matches {
		if match.WaitsForHolder() {
			next = "/m/" + match.ID
		}
	}
	return seeOther(c, next)
}

func gameOf(c echo.Context) (*game.Game, error) {
	g, err := rules.Find(c.Param("game"))
	if err != nil {
		return nil, table.Refuse(table.Unknown, "%v", err)
	}
	return g, nil
}

func (s *site) showRules(c echo.Context) error {
	g, err := gameOf(c)
	if err != nil {
		return err
	}
	matchID := c.QueryParam("match")
	if !secret.IsID(matchID) {
		matchID = ""
	}
	return render(c, http.StatusOK, views.Rules(s.visitor(c), views.BoardOf(g), matchID))
}
