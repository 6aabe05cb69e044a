package handlers

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
)

// hintPath is where this vantage may ask for a hint, or "".
func (v *visit) hintPath(at vantage) string {
	prompt, _ := v.match.Play.PromptFor(at.viewer)
	if prompt.Routine || v.match.CheckHint(at.viewer) != nil {
		return ""
	}
	return fmt.Sprintf("/m/%s/hint?%sv=%d", v.match.ID, v.seatQuery(at.viewer), v.match.Version)
}

// showHint previews the hinted move as a pick.
func (s *site) showHint(v *visit) error {
	at := v.vantage()
	if v.match.Hints && v.questionPassed(at) {
		return v.answer(v.match, nil)
	}
	hint, err := s.hint(v, v.match, at.viewer)
	if err != nil {
		return v.answer(v.match, err)
	}
	t := v.table()
	t.Pick, t.Advice = hint.Move, hint.Advice
	return v.show(http.StatusOK, t)
}

func (s *site) hint(c echo.Context, match *table.Snapshot, seat game.Seat) (table.Hint, error) {
	if err := match.CheckHint(seat); err != nil {
		return table.Hint{}, err
	}
	if err := s.limits.hints.spendFor(c, match.ID+seat.String()); err != nil {
		return table.Hint{}, err
	}
	return s.Tables.Hint(match, seat)
}

// hintsFromForm reads the new-match form's choice, which may be left open.
func hintsFromForm(choice string) *bool {
	if choice == "" {
		return nil
	}
	return new(choice == "on")
}

// questionPassed reports whether the address names a version from before the viewer's question.
func (v *visit) questionPassed(at vantage) bool {
	version, err := strconv.Atoi(v.QueryParam("v"))
	return err == nil && at.viewer >= 0 && !v.match.Fresh(at.viewer, version)
}
