package matchapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

func listGames(c echo.Context) error {
	type listed struct {
		ID       string        `json:"id"`
		Name     string        `json:"name"`
		MinSeats int           `json:"min_seats"`
		MaxSeats int           `json:"max_seats"`
		Rules    int           `json:"rules"`
		Options  []game.Option `json:"options"`
	}
	games := make([]listed, len(rules.Games))
	for i, g := range rules.Games {
		games[i] = listed{g.ID, g.Name, g.MinSeats, g.MaxSeats, g.Revision, append([]game.Option{}, g.Options...)}
	}
	return c.JSON(http.StatusOK, map[string]any{"games": games})
}
