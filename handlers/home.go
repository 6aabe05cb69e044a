package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	siteview "quarterdeck/views/site"
)

func (s *site) showHome(c echo.Context) error {
	actor, err := s.actor(c)
	if err != nil {
		return err
	}
	list, err := s.matchList(c, 1, false)
	if err != nil {
		return err
	}
	var nights []models.OwnNight
	if actor.Profile.ID != "" {
		if nights, err = s.Store.NightsOf(c.Request().Context(), actor.Profile.ID, listedMatches); err != nil {
			return err
		}
		// Writing the cookie again starts its 400 days anew.
		if err := s.become(c, actor); err != nil {
			return err
		}
	}
	return render(c, http.StatusOK, siteview.Home(s.visitor(c), list, nights))
}

func gameOf(c echo.Context) (*game.Game, error) {
	g, err := rules.Find(c.Param("game"))
	if err != nil {
		return nil, refusal.Errorf(refusal.Unknown, "%v", err)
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
	return render(c, http.StatusOK, siteview.Rules(s.visitor(c), boards.Of(g), matchID))
}
