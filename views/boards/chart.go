package boards

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// Chart is a match's board alone, as a spectator sees it, with nothing to tap.
// It is drawn when it is rendered, which is when its language is known.
func Chart(g *game.Game, setup game.Setup, names []string, public game.Public) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, out io.Writer) error {
		return DrawPublic(msg.In(ctx), g, setup, names, public).Chart.Render(ctx, out)
	})
}

// DrawPublic draws a match as a spectator sees it.
func DrawPublic(language *msg.Language, g *game.Game, setup game.Setup, names []string, public game.Public) ui.Drawing {
	board := Of(g)
	frame := &ui.Frame{
		Viewer: game.Spectator, Names: names, Colours: board.Colours(setup), Setup: setup,
		Prompts: public.Prompts, Over: len(public.Prompts) == 0, Winners: public.Winners, Language: language,
	}
	return board.Draw(frame, public.View)
}
