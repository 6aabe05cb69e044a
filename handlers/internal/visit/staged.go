package visit

import (
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/paths"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	matchview "quarterdeck/views/match"
	"quarterdeck/views/ui"
)

// StagedView is seat 0's view of a match that is not stored, as in a lesson or a puzzle.
// Its picks lead to the address, and its Log holds the events, oldest first.
func StagedView(c echo.Context, play *game.Match, address string, events []game.Event) *matchview.View {
	board, language := boards.Of(play.Game), web.Language(c)
	names := lesson.Names(language)
	view := &matchview.View{
		Frame: &ui.Frame{
			Viewer: lesson.Learner, Names: names, Language: language, Colours: board.Colours(play.Setup), Setup: play.Setup,
			Pick: web.CleanPick(c.QueryParam("pick")), PickPrefix: paths.PickPrefix(address),
		},
		Board: board, Version: play.Ply(), Players: []matchview.Player{{Name: names[0]}, {Name: names[1], Bot: true}},
		Curtain: game.Spectator,
	}
	AddPlay(view, play, play.Moves(view.Viewer))
	for _, event := range events {
		if event.VisibleTo(lesson.Learner) {
			view.Log = append(view.Log, matchview.LogLine{Text: event.In(language)})
		}
	}
	return view
}

// Freeze leaves a staged board only to look at.
func Freeze(view *matchview.View) { view.Moves, view.PickPrefix, view.Staged = nil, "", true }
