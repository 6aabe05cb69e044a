package nights

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/night"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules"
)

// withHostToken answers a wrong code as it does a wrong token, so it is no way to guess codes.
func (h *Handlers) withHostToken(handler nightHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		n, err := h.Nights.Find(c.Request().Context(), c.Param("code"))
		if err != nil && !refusal.Is(err, refusal.Unknown) {
			return err
		}
		if err != nil || !secret.Equal(web.BearerToken(c), night.HostToken(n)) {
			return web.Unauthorized(c, errors.New(`no game night has this code and token; send the host's as "Authorization: Bearer TOKEN"`))
		}
		return handler(c, n)
	}
}

func (h *Handlers) apiCreateNight(c echo.Context) error {
	var request struct {
		Name string `json:"name"`
		Lang string `json:"lang"`
	}
	if err := web.ReadJSON(c, &request); err != nil {
		return err
	}
	n, err := h.createNight(c, request.Name, request.Lang, "")
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, map[string]string{
		"code": n.Code, "token": night.HostToken(n),
		"host_url": h.Origin.Link(hostPath(n)).URL, "join_url": h.Origin.Link(joinPath(n)).URL, "projector_url": h.Origin.Link(projectorPath(n)).URL,
	})
}

func (h *Handlers) apiShowNight(c echo.Context, n *models.Night) error {
	return h.sendNight(c, http.StatusOK, n.ID)
}

func (h *Handlers) sendNight(c echo.Context, status int, id string) error {
	record, err := h.Nights.Record(c.Request().Context(), id)
	if err != nil {
		return err
	}
	type object = map[string]any
	people, tables, standings, crews, players := []object{}, []object{}, []object{}, []object{}, record.Index()
	for _, person := range record.Players() {
		people = append(people, object{"name": person.Name, "present": record.Present(person), "crew": record.CrewName(person)})
	}
	for _, seats := range record.Tables() {
		tables = append(tables, object{"match": seats[0].MatchID, "people": players.NamesAt(seats), "over": seats.Over()})
	}
	ranking := record.Standings()
	for _, one := range record.CrewStandings(ranking) {
		crews = append(crews, object{"rank": one.Rank, "name": one.Crew.Name, "points": one.Points})
	}
	if record.Scored() {
		for _, one := range ranking {
			standings = append(standings, object{
				"rank": one.Rank, "name": one.Person.Name, "points": one.Points, "wins": one.Wins, "opponents": one.Opponents, "played": one.Played,
			})
		}
	}
	return c.JSON(status, object{
		"code": record.Code, "name": record.Name, "round": len(record.Counted()), "locked": record.Locked, "lang": record.Lang,
		"people": people, "expected": record.Expected(), "tables": tables, "standings": standings, "crews": crews,
	})
}

func (h *Handlers) apiConfigureNight(c echo.Context, n *models.Night) error {
	var settings night.Settings
	if err := web.ReadJSON(c, &settings); err != nil {
		return err
	}
	if err := h.Nights.Configure(c.Request().Context(), n.ID, settings); err != nil {
		return err
	}
	return h.sendNight(c, http.StatusOK, n.ID)
}

func (h *Handlers) apiDeleteNight(c echo.Context, n *models.Night) error {
	if err := h.Nights.Delete(c.Request().Context(), n.ID); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (h *Handlers) apiStartRound(c echo.Context, n *models.Night) error {
	var request struct {
		Game      string         `json:"game"`
		Options   map[string]any `json:"options"`
		TableSize int            `json:"table_size"`
		Seating   night.Seating  `json:"seating"`
		Minutes   int            `json:"minutes"`
		Present   bool           `json:"present"`
		Seconds   *int           `json:"decision_seconds"`
	}
	if err := web.ReadJSON(c, &request); err != nil {
		return err
	}
	g, err := rules.Find(request.Game)
	if err != nil {
		return refusal.Errorf(refusal.Invalid, "game: %v", err)
	}
	plan := night.RoundPlan{
		Game: g, Options: request.Options, TableSize: request.TableSize, Seating: request.Seating, Minutes: request.Minutes,
		OnlyPresent: request.Present, DecisionSeconds: request.Seconds,
	}
	if err := h.startRound(c, n, plan); err != nil {
		return err
	}
	return h.sendNight(c, http.StatusCreated, n.ID)
}

func (h *Handlers) apiEndRound(c echo.Context, n *models.Night) error {
	if err := h.Nights.EndRound(c.Request().Context(), n.ID); err != nil {
		return err
	}
	return h.sendNight(c, http.StatusOK, n.ID)
}
