package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/night"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules"
)

func (s *site) routeNightAPI(api *echo.Group) {
	api.POST("/nights", s.apiCreateNight)
	api.Match(readMethods, "/nights/:code", s.withHostToken(s.apiShowNight))
	api.PATCH("/nights/:code", s.withHostToken(s.apiConfigureNight))
	api.DELETE("/nights/:code", s.withHostToken(s.apiDeleteNight))
	api.POST("/nights/:code/roster", s.withHostToken(s.apiSetRoster))
	api.POST("/nights/:code/rounds", s.withHostToken(s.apiStartRound))
	api.POST("/nights/:code/rounds/end", s.withHostToken(s.apiEndRound))
	api.Match(readMethods, "/nights/:code/results.csv", s.withHostToken(s.sendResults))
}

// nightHandler answers a request to one night, from someone who may make it.
type nightHandler func(echo.Context, *models.Night) error

// withHostToken answers a wrong code as it does a wrong token, so it is no way to guess codes.
func (s *site) withHostToken(handler nightHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		n, err := s.Nights.Find(c.Request().Context(), c.Param("code"))
		if err != nil && !refusal.Is(err, refusal.Unknown) {
			return err
		}
		if err != nil || !secret.Equal(bearerToken(c), night.HostToken(n)) {
			return unauthorized(c, `no game night has this code and token; send the host's as "Authorization: Bearer TOKEN"`)
		}
		return handler(c, n)
	}
}

func (s *site) createNight(c echo.Context, name, hostID string) (*models.Night, error) {
	if err := s.limits.nights.spend(c); err != nil {
		return nil, err
	}
	return s.Nights.Create(c.Request().Context(), name, hostID)
}

func (s *site) apiCreateNight(c echo.Context) error {
	var request struct {
		Name string `json:"name"`
	}
	if err := readJSON(c, &request); err != nil {
		return err
	}
	n, err := s.createNight(c, request.Name, "")
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, map[string]string{
		"code": n.Code, "token": night.HostToken(n),
		"host_url": s.link(hostPath(n)).URL, "join_url": s.link(joinPath(n)).URL, "projector_url": s.link(projectorPath(n)).URL,
	})
}

func hostPath(n *models.Night) string      { return "/h/" + night.HostToken(n) }
func joinPath(n *models.Night) string      { return "/j/" + n.Code }
func projectorPath(n *models.Night) string { return "/p/" + night.ProjectorToken(n) }

func (s *site) apiShowNight(c echo.Context, n *models.Night) error {
	return s.sendNight(c, http.StatusOK, n.ID)
}

func (s *site) sendNight(c echo.Context, status int, id string) error {
	stored, err := s.Store.NightRecord(c.Request().Context(), id)
	if err != nil {
		return err
	}
	type object = map[string]any
	record := night.Record{NightRecord: stored}
	people, tables, standings, byID := []object{}, []object{}, []object{}, record.PeopleByID()
	for _, person := range record.Players() {
		people = append(people, object{"name": person.Name})
	}
	for _, seats := range record.Tables() {
		names := []string{}
		for _, seat := range seats {
			if person := byID[seat.PersonID]; person != nil {
				names = append(names, person.Name)
			}
		}
		tables = append(tables, object{"match": seats[0].MatchID, "people": names, "over": seats.Over()})
	}
	if record.Scored() {
		for _, one := range record.Standings() {
			standings = append(standings, object{
				"rank": one.Rank, "name": one.Person.Name, "points": one.Points, "wins": one.Wins, "opponents": one.Opponents, "played": one.Played,
			})
		}
	}
	return c.JSON(status, object{
		"code": record.Code, "name": record.Name, "round": len(record.Rounds), "locked": record.Locked,
		"people": people, "expected": record.Expected(), "tables": tables, "standings": standings,
	})
}

func (s *site) apiConfigureNight(c echo.Context, n *models.Night) error {
	var settings night.Settings
	if err := readJSON(c, &settings); err != nil {
		return err
	}
	if err := s.Nights.Configure(c.Request().Context(), n.ID, settings); err != nil {
		return err
	}
	return s.sendNight(c, http.StatusOK, n.ID)
}

func (s *site) apiDeleteNight(c echo.Context, n *models.Night) error {
	if err := s.Nights.Delete(c.Request().Context(), n.ID); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s *site) apiStartRound(c echo.Context, n *models.Night) error {
	var request struct {
		Game      string         `json:"game"`
		Options   map[string]any `json:"options"`
		TableSize int            `json:"table_size"`
		Seating   night.Seating  `json:"seating"`
		Minutes   int            `json:"minutes"`
	}
	if err := readJSON(c, &request); err != nil {
		return err
	}
	g, err := rules.Find(request.Game)
	if err != nil {
		return refusal.Errorf(refusal.Invalid, "game: %v", err)
	}
	plan := night.RoundPlan{Game: g, Options: request.Options, TableSize: request.TableSize, Seating: request.Seating, Minutes: request.Minutes}
	if err := s.startRound(c, n, plan); err != nil {
		return err
	}
	return s.sendNight(c, http.StatusCreated, n.ID)
}

func (s *site) startRound(c echo.Context, n *models.Night, plan night.RoundPlan) error {
	if err := s.limits.rounds.spend(c); err != nil {
		return err
	}
	return s.Nights.StartRound(c.Request().Context(), n.ID, plan)
}

func (s *site) apiEndRound(c echo.Context, n *models.Night) error {
	if err := s.Nights.EndRound(c.Request().Context(), n.ID); err != nil {
		return err
	}
	return s.sendNight(c, http.StatusOK, n.ID)
}

func (s *site) sendResults(c echo.Context, n *models.Night) error {
	state, err := s.Nights.State(c.Request().Context(), n)
	if err != nil {
		return err
	}
	results, err := state.CSV()
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Disposition", `attachment; filename="results-`+n.Code+`.csv"`)
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", results)
}
