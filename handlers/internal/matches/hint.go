package matches

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/hints"
	"quarterdeck/rules/game"
)

// showHint previews the hinted move as a pick.
func (h *Handlers) showHint(v *visit.Visit) error {
	at := v.Viewpoint()
	if v.Match.Hints && v.QuestionPassed(at) {
		return v.Answer(v.Match, nil)
	}
	hint, err := h.hint(v, v.Match, at.Viewer)
	if err != nil {
		return v.Answer(v.Match, err)
	}
	view := v.View()
	view.Pick, view.Advice = hint.Move, web.Language(v).Text(hint.Advice)
	return v.Show(http.StatusOK, view)
}

func (h *Handlers) hint(c echo.Context, match *table.Snapshot, seat game.Seat) (hints.Hint, error) {
	if err := hints.Check(match, seat); err != nil {
		return hints.Hint{}, err
	}
	if err := h.Limits.Hints.SpendFor(c, match.ID+seat.String()); err != nil {
		return hints.Hint{}, err
	}
	return h.Hints.For(match, seat)
}
