package solo

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/daily"
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/puzzle"
	"quarterdeck/internal/refusal"
	"quarterdeck/rules/game"
	soloview "quarterdeck/views/solo"
)

// sitting is a request to one day's puzzle.
type sitting struct {
	echo.Context
	game       *game.Game
	day, today daily.Day
	puzzle     *puzzle.Puzzle
}

func puzzleGame(c echo.Context) (*game.Game, error) {
	g, err := web.GameOf(c)
	if err != nil {
		return nil, err
	}
	if err := puzzle.Check(g); err != nil {
		return nil, refusal.From(refusal.Unknown, err)
	}
	return g, nil
}

// sit finds the puzzle that the address names, which is today's if it has no date.
func (h *Handlers) sit(c echo.Context) (s sitting, err error) {
	now := time.Now()
	s = sitting{Context: c, today: daily.DayOf(now)}
	if s.game, err = puzzleGame(c); err != nil {
		return s, err
	}
	if s.day, err = daily.OpenDay(cmp.Or(c.Param("day"), s.today.String()), now); err != nil {
		return s, err
	}
	if s.puzzle, err = h.Daily.Puzzle(c.Request().Context(), s.game, s.day); err == nil {
		h.Daily.Prepare(s.game, s.today+1)
	}
	return s, err
}

func (s sitting) paths() paths.DayPuzzle { return paths.PuzzleOn(s.game.ID, s.day.String()) }

func (s sitting) postedMove() string { return cmp.Or(s.FormValue("move"), s.FormValue("typed")) }

// scene is an attempt, and what the request wants shown with it.
type scene struct {
	attempt *puzzle.Attempt
	// page is the attempt's address, without its line.
	page string
	// tried is a move that was not right.
	tried string
	// moved is set in the answer to the move that brought the attempt here.
	moved bool
	// mayShow allows the address to ask for the best move.
	mayShow bool
}

func (h *Handlers) draw(s sitting, at scene) (*soloview.Puzzle, error) {
	attempt := at.attempt
	shown := &soloview.Puzzle{
		Day: soloview.Day{Date: s.day.Start(), Path: s.paths()}, Address: paths.WithLine(at.page, daily.JoinLine(attempt.Line)),
		Moves: s.puzzle.Moves(), Verdict: lesson.Untried, Link: h.Browsers.Origin.Link(paths.Puzzle(s.game.ID)),
		Others: slices.DeleteFunc(slices.Clone(puzzle.Games), func(g *game.Game) bool { return g == s.game }),
	}
	if len(attempt.Line) > 0 {
		shown.Verdict = lesson.Right
	}
	if at.tried != "" && !attempt.Solved() {
		judged, _, err := attempt.Try(at.tried)
		if err != nil {
			return nil, err
		}
		if judged.Verdict != lesson.Right {
			shown.Verdict, shown.Why = judged.Verdict, judged.Why
		}
	}
	// A board animates only its latest move, so a script fetches the answer after it.
	if shown.Answering = at.moved && attempt.Unanswered != nil; shown.Answering {
		attempt = attempt.Unanswered
	}
	shown.View, shown.Secrets = visit.StagedView(s, attempt.Match, shown.Address, attempt.Events), attempt.Shown()
	switch {
	case attempt.Solved() || shown.Answering:
		visit.Freeze(shown.View)
	case at.mayShow && s.QueryParam("show") != "":
		shown.View.Pick, shown.Shown = attempt.Next(), true
	}
	return shown, nil
}

func (h *Handlers) render(c echo.Context, shown *soloview.Puzzle) error {
	if web.WantsFragment(c) {
		return web.Render(c, http.StatusOK, soloview.PuzzleBoard(shown))
	}
	return web.Render(c, http.StatusOK, soloview.PuzzlePage(h.Browsers.Visitor(c), shown))
}

// address is where a browser without scripts goes to see the scene.
func (at scene) address() string {
	address := paths.WithLine(at.page, daily.JoinLine(at.attempt.Line))
	if at.tried == "" {
		return address
	}
	return paths.WithTried(address, at.tried)
}

// after is the scene once a move has been judged.
func (at scene) after(move string, judged puzzle.Judgement, next *puzzle.Attempt) scene {
	if at.attempt, at.moved = next, judged.Verdict == lesson.Right; !at.moved {
		// One byte too many is still refused as too long.
		at.tried = move[:min(len(move), game.MaxMoveLength+1)]
	}
	return at
}
