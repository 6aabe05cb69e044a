package handlers

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	learnview "quarterdeck/views/learn"
	matchview "quarterdeck/views/match"
	"quarterdeck/views/ui"
)

// lessonPlace reads the game, the step and the match to go back to. The step
// after the last is the lesson's end.
func lessonPlace(c echo.Context) (learnview.Place, error) {
	g, err := gameOf(c)
	if err != nil {
		return learnview.Place{}, err
	}
	place := learnview.Place{Board: boards.Of(g)}
	if place.Board.Lesson == nil {
		return place, refusal.Errorf(refusal.Unknown, "%s has no lesson; its rules page explains it", g.Name)
	}
	if id := c.QueryParam("match"); secret.IsID(id) {
		place.MatchID = id
	}
	steps := len(place.Board.Lesson.Steps)
	if place.Number, err = strconv.Atoi(cmp.Or(c.Param("step"), "1")); err != nil || place.Number < 1 || place.Number > steps+1 {
		return place, refusal.Errorf(refusal.Unknown, "the lesson in %s has steps 1 to %d", g.Name, steps)
	}
	return place, nil
}

func (s *site) showLesson(c echo.Context) error {
	place, err := lessonPlace(c)
	if err != nil {
		return err
	}
	return s.teach(c, place, c.QueryParam("tried"))
}

func (s *site) tryLesson(c echo.Context) error {
	place, err := lessonPlace(c)
	if err != nil {
		return err
	}
	move := cmp.Or(c.FormValue("move"), c.FormValue("typed"))
	if wantsFragment(c) {
		return s.teach(c, place, move)
	}
	return seeOther(c, place.Path("tried", move))
}

func (s *site) teach(c echo.Context, place learnview.Place, tried string) error {
	if place.Finished() {
		return render(c, http.StatusOK, learnview.End(s.visitor(c), place))
	}
	outcome, err := place.Step().Try(place.Board.Game, tried)
	if err != nil {
		return err
	}
	play := outcome.Match
	t := &matchview.View{
		Frame: &ui.Frame{
			Viewer: lesson.Learner, Names: lesson.Names, Colours: place.Board.Colours(play.Setup), Setup: play.Setup,
			Pick: cleanPick(c.QueryParam("pick")), PickPrefix: place.Path("pick", ""),
		},
		Board: place.Board, Version: play.Ply(), Players: []matchview.Player{{Name: lesson.Names[0]}, {Name: lesson.Names[1], Bot: true}},
		Curtain: game.Spectator,
	}
	addPlay(t, play)
	if outcome.Verdict == lesson.Right {
		// The board is now only to look at.
		t.Moves, t.PickPrefix = nil, ""
	} else if c.QueryParam("show") != "" {
		t.Pick = place.Step().Answer
	}
	for _, event := range outcome.Events {
		if event.VisibleTo(lesson.Learner) {
			t.Log = append(t.Log, matchview.LogLine{Text: event.Text})
		}
	}
	shown := &learnview.Lesson{Place: place, View: t, Verdict: outcome.Verdict, Remark: outcome.Remark, Shown: c.QueryParam("show") != ""}
	if wantsFragment(c) {
		return render(c, http.StatusOK, learnview.Board(shown))
	}
	return render(c, http.StatusOK, learnview.Page(s.visitor(c), shown))
}

// isNewcomer reports whether the visitor sits at a table where they have yet to
// move, and has no recent finished match of its game.
func (v *visit) isNewcomer() bool {
	if len(v.held) == 0 || v.match.Status == models.Over || v.match.Marks[v.held[0]].Moved > 0 {
		return false
	}
	matches, _, err := v.site.ownMatches(v, 1, false)
	return err == nil && !slices.ContainsFunc(matches, func(match models.HeldMatch) bool {
		return match.Game == v.match.Game && match.Status == models.Over
	})
}
