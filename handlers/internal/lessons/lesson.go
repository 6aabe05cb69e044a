package lessons

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/views/boards"
	"quarterdeck/views/layout"
	learnview "quarterdeck/views/learn"
)

// lessonPlace reads the game, the step and the match to go back to. The step
// after the last is the lesson's end.
func lessonPlace(c echo.Context) (learnview.Place, error) {
	g, err := web.GameOf(c)
	if err != nil {
		return learnview.Place{}, err
	}
	place := learnview.Place{Board: boards.Of(g)}
	if place.Board.Lesson == nil {
		return place, refusal.New(refusal.Unknown, "web.lesson.none", "Game", g)
	}
	if id := c.QueryParam("match"); secret.IsID(id) {
		place.MatchID = id
	}
	steps := len(place.Board.Lesson.Steps)
	if place.Number, err = strconv.Atoi(cmp.Or(c.Param("step"), "1")); err != nil || place.Number < 1 || place.Number > steps+1 {
		return place, refusal.New(refusal.Unknown, "web.lesson.no-such-step", "Game", g, "Last", steps)
	}
	return place, nil
}

func (h *Handlers) showLesson(c echo.Context) error {
	place, err := lessonPlace(c)
	if err != nil {
		return err
	}
	return h.teach(c, place, c.QueryParam("tried"))
}

func (h *Handlers) tryLesson(c echo.Context) error {
	place, err := lessonPlace(c)
	if err != nil {
		return err
	}
	move := cmp.Or(c.FormValue("move"), c.FormValue("typed"))
	if web.WantsFragment(c) {
		return h.teach(c, place, move)
	}
	return web.SeeOther(c, paths.WithTried(place.Address(), move))
}

func (h *Handlers) teach(c echo.Context, place learnview.Place, tried string) error {
	var visitor layout.Visitor
	if !web.WantsFragment(c) || place.Finished() {
		visitor = h.Browsers.Visitor(c)
		place.NightID = visitor.NightID
		if err := h.attend(c, &place); err != nil {
			// The lesson matters more than the host's count.
			web.LogFailure(c, "noting a lesson's step", err)
		}
	}
	if place.Finished() {
		return web.Render(c, http.StatusOK, learnview.End(visitor, place))
	}
	outcome, err := place.Step().Try(place.Board.Game, tried)
	if err != nil {
		return err
	}
	view := visit.StagedView(c, outcome.Match, place.Address(), outcome.Events)
	switch {
	case outcome.Verdict == lesson.Right:
		visit.Freeze(view)
	case c.QueryParam("show") != "":
		view.Pick = place.Step().Answer
	case view.Pick == "":
		view.Pick = place.Step().Pick
	}
	shown := &learnview.Lesson{Place: place, View: view, Verdict: outcome.Verdict, Remark: web.Language(c).Text(outcome.Remark), Shown: c.QueryParam("show") != ""}
	if web.WantsFragment(c) {
		return web.Render(c, http.StatusOK, learnview.Board(shown))
	}
	return web.Render(c, http.StatusOK, learnview.Page(visitor, shown))
}

// attend tells a game night's host of the step, and notes where the learner is wanted next.
func (h *Handlers) attend(c echo.Context, place *learnview.Place) error {
	if place.NightID == "" {
		return nil
	}
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	state, err := h.Nights.StateOf(c.Request().Context(), place.NightID)
	if err != nil {
		return err
	}
	// Whoever came from their table has chosen to be here.
	if place.Onward = c.Request().URL.RequestURI(); place.MatchID == "" {
		if call := state.CallFor(profile.ID); call.Awaited {
			place.Onward = call.Address
		}
	}
	return h.Nights.NoteStep(c.Request().Context(), state, profile.ID, place.Board.Game.ID, place.Number)
}
