package solo

import (
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/daily"
	"quarterdeck/internal/paths"
)

// projectToday leads to an address with a date, so that midnight changes nothing on the screen.
func (h *Handlers) projectToday(c echo.Context) error {
	g, err := puzzleGame(c)
	if err != nil {
		return err
	}
	return web.SeeOther(c, paths.WithShownLanguage(paths.PuzzleOn(g.ID, daily.DayOf(time.Now()).String()).Projector(), web.ShownIn(c)))
}

// sitAsRoom takes the attempt from the address, so it is nobody's.
func (h *Handlers) sitAsRoom(c echo.Context) (s sitting, at scene, err error) {
	if s, err = h.sit(c); err != nil {
		return s, at, err
	}
	at = scene{page: paths.WithShownLanguage(s.paths().Projector(), web.ShownIn(c)), mayShow: true}
	at.attempt, err = s.puzzle.Resume(daily.SplitLine(c.QueryParam("line")))
	return s, at, err
}

func (h *Handlers) project(c echo.Context) error {
	s, at, err := h.sitAsRoom(c)
	if err != nil {
		return err
	}
	at.tried = c.QueryParam("tried")
	return h.showProjected(s, at)
}

func (h *Handlers) tryProjected(c echo.Context) error {
	s, at, err := h.sitAsRoom(c)
	if err != nil {
		return err
	}
	move := s.postedMove()
	judged, next, err := at.attempt.Try(move)
	if err != nil {
		return err
	}
	if at = at.after(move, judged, next); web.WantsFragment(c) {
		return h.showProjected(s, at)
	}
	return web.SeeOther(c, at.address())
}

func (h *Handlers) showProjected(s sitting, at scene) error {
	shown, err := h.draw(s, at)
	if err != nil {
		return err
	}
	shown.ShownIn = web.ShownIn(s)
	return h.render(s, shown)
}
