package mail

import (
	"context"
	"strings"

	"github.com/a-h/templ"

	"quarterdeck/internal/notice"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// Views is the site's letters.Views. The list of games is handed to it, so that mail depends on no page.
type Views struct {
	BoardOf func(*game.Game) *ui.Board
	Chart   func(g *game.Game, setup game.Setup, names []string, public game.Public) templ.Component
}

// SignIn words a sign-in link.
func (Views) SignIn(ctx context.Context, link notice.SignIn) (notice.Worded, error) {
	return SignIn(link).parts(ctx)
}

// Match words a mail about a match.
func (v Views) Match(ctx context.Context, match notice.Match) (notice.Worded, error) {
	board := v.BoardOf(match.Game)
	return Match{Match: match, Tagline: board.Tagline, Colour: board.Colours(match.Setup)[match.Seat].Name}.Mail().parts(ctx)
}

// Board draws what everyone may see of a match, as SVG.
func (v Views) Board(ctx context.Context, match notice.Match, public game.Public) (string, error) {
	return render(ctx, v.Chart(match.Game, match.Setup, match.Names, public))
}

func (m *Mail) parts(ctx context.Context) (notice.Worded, error) {
	html, err := render(ctx, HTML(m))
	return notice.Worded{Subject: m.Subject, Text: m.Text(), HTML: html}, err
}

func render(ctx context.Context, component templ.Component) (string, error) {
	var out strings.Builder
	err := component.Render(ctx, &out)
	return out.String(), err
}
