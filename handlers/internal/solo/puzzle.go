package solo

import (
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/daily"
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/paths"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	soloview "quarterdeck/views/solo"
)

// own is a sitting with the visitor's own attempt, as it is stored.
type own struct {
	sitting
	scene
	record daily.Record
}

func (h *Handlers) sitAsVisitor(c echo.Context) (own, error) {
	s, err := h.sit(c)
	if err != nil {
		return own{}, err
	}
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return own{}, err
	}
	return h.read(s, profile.ID)
}

func (h *Handlers) read(s sitting, profileID string) (o own, err error) {
	o.sitting, o.page = s, s.paths().Page()
	if o.record, err = h.Daily.Record(s.Request().Context(), profileID, s.game, s.today); err != nil {
		return o, err
	}
	stored := o.record.On(s.day)
	o.mayShow = stored.Helped
	o.attempt, err = s.puzzle.Resume(daily.SplitLine(stored.Line))
	return o, err
}

// upToDate is false of a request from a page that a repeat, or another device, has left behind.
func (o own) upToDate() bool { return o.QueryParam("line") == daily.JoinLine(o.attempt.Line) }

func (h *Handlers) showPuzzle(c echo.Context) error {
	o, err := h.sitAsVisitor(c)
	if err != nil {
		return err
	}
	if current := o.record.Current(time.Now()); c.Param("day") == "" && current < o.day {
		return web.SeeOther(c, paths.PuzzleOn(o.game.ID, current.String()).Page())
	}
	if o.upToDate() {
		o.tried = c.QueryParam("tried")
	}
	return h.showOwn(o)
}

func (h *Handlers) showOwn(o own) error {
	shown, err := h.draw(o.sitting, o.scene)
	if err != nil {
		return err
	}
	if !o.upToDate() && !shown.Shown {
		shown.View.Pick = ""
	}
	shown.Week, shown.Day = weekOf(o.game, o.record, o.today), dayOf(o.game, o.record, o.day)
	return h.render(o, shown)
}

// tryPuzzle takes a move only for the line that its address names, so a second copy changes nothing.
func (h *Handlers) tryPuzzle(c echo.Context) error {
	o, err := h.sitAsVisitor(c)
	if err == nil && o.upToDate() && !o.attempt.Solved() {
		o, err = h.try(o, o.postedMove())
	}
	switch {
	case err != nil:
		return err
	case web.WantsFragment(c):
		return h.showOwn(o)
	}
	return web.SeeOther(c, o.address())
}

func (h *Handlers) try(o own, move string) (own, error) {
	judged, next, err := o.attempt.Try(move)
	if err != nil {
		return o, err
	}
	expected := o.after(move, judged, next)
	if judged.Verdict != lesson.Illegal {
		profile, err := h.Browsers.EnsureProfile(o)
		if err != nil {
			return o, err
		}
		from := o.record.On(o.day)
		from.ProfileID = profile.ID
		if err := h.Daily.Note(o.Request().Context(), from, next, judged); err != nil {
			return o, err
		}
		// Another request may have been quicker, and the page shows what is stored.
		if o, err = h.read(o.sitting, profile.ID); err != nil || daily.JoinLine(o.attempt.Line) != daily.JoinLine(next.Line) {
			return o, err
		}
	}
	o.scene = expected
	return o, nil
}

func (h *Handlers) help(c echo.Context) error {
	o, err := h.sitAsVisitor(c)
	if err != nil {
		return err
	}
	profile, err := h.Browsers.EnsureProfile(c)
	if err != nil {
		return err
	}
	attempt := o.record.On(o.day)
	attempt.ProfileID = profile.ID
	if err := h.Daily.Help(c.Request().Context(), attempt); err != nil {
		return err
	}
	return web.SeeOther(c, paths.WithAnswer(o.address()))
}

func weekOf(g *game.Game, record daily.Record, today daily.Day) *soloview.Week {
	week := &soloview.Week{Board: boards.Of(g), Streak: record.Streak}
	for day := today - daily.OpenDays + 1; day <= today; day++ {
		week.Days = append(week.Days, dayOf(g, record, day))
	}
	return week
}

func dayOf(g *game.Game, record daily.Record, day daily.Day) soloview.Day {
	attempt := record.On(day)
	solved := attempt.Solved != 0
	return soloview.Day{
		Date: day.Start(), Path: paths.PuzzleOn(g.ID, day.String()), Solved: solved, Helped: attempt.Helped,
		Counted: solved && !attempt.Helped && day.Counts(attempt.Solved.Time()), Misses: attempt.Misses, MoreMisses: attempt.Misses >= daily.MostMisses,
	}
}
