package nights

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

func (h *Handlers) roundsOf(c echo.Context, n *models.Night) ([]nightview.Round, error) {
	state, err := h.Nights.State(c.Request().Context(), n)
	if err != nil {
		return nil, err
	}
	rounds, players := make([]nightview.Round, len(state.Rounds)), state.Index()
	for i, round := range state.Rounds {
		rounds[i] = nightview.Round{Number: round.Number, Position: state.Position(round.Number), TimedOut: round.TimedOut}
		if rounds[i].Game, err = rules.Find(round.Game); err != nil {
			return nil, err
		}
		for _, seats := range state.TablesOf(round.Number) {
			table := nightview.PastTable{Number: seats[0].TableNumber, MatchID: seats[0].MatchID, Over: seats.Over(), People: players.NamesAt(seats)}
			rounds[i].Tables, rounds[i].Playing = append(rounds[i].Tables, table), rounds[i].Playing || !table.Over
		}
	}
	return rounds, nil
}

func (h *Handlers) showRounds(c echo.Context, n *models.Night) error {
	rounds, err := h.roundsOf(c, n)
	if err != nil {
		return err
	}
	return h.showPlainPage(c, n, func(visitor layout.Visitor, console nightview.Console) templ.Component {
		return nightview.Rounds(visitor, console, rounds)
	})
}

// roundNumber is zero, which no round has, for an address that holds no number.
func roundNumber(c echo.Context) int {
	number, _ := strconv.Atoi(c.Param("number"))
	return number
}

func (h *Handlers) confirmDiscard(c echo.Context, n *models.Night) error {
	rounds, err := h.roundsOf(c, n)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(rounds, func(round nightview.Round) bool { return round.Number == roundNumber(c) && round.Position != 0 })
	if i < 0 {
		return web.SeeOther(c, paths.Console(n.Code).Rounds())
	}
	return h.showPlainPage(c, n, func(visitor layout.Visitor, console nightview.Console) templ.Component {
		return nightview.Discard(visitor, console, rounds[i])
	})
}

func (h *Handlers) discardRound(c echo.Context, n *models.Night) error {
	return h.Nights.SetDiscarded(c.Request().Context(), n.ID, roundNumber(c), c.FormValue("discarded") != "false")
}

func (h *Handlers) apiDiscardRound(c echo.Context, n *models.Night) error {
	if err := h.Nights.DiscardAt(c.Request().Context(), n.ID, roundNumber(c)); err != nil {
		return err
	}
	return h.sendNight(c, http.StatusOK, n.ID)
}
