package boards

import (
	"github.com/a-h/templ"

	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// Chart is a match's board alone, as a spectator sees it, with nothing to tap.
func Chart(g *game.Game, setup game.Setup, names []string, public game.Public) templ.Component {
	board := Of(g)
	frame := &ui.Frame{
		Viewer: game.Spectator, Names: names, Colours: board.Colours(setup), Setup: setup,
		Prompts: public.Prompts, Over: len(public.Prompts) == 0, Winners: public.Winners,
	}
	return board.Draw(frame, public.View).Chart
}
