package mail

import (
	"context"
	"strings"

	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
)

// Views is the site's letters.Views. It words and draws in the language of the context.
type Views struct{}

// SignIn words a sign-in link.
func (Views) SignIn(ctx context.Context, link notice.SignIn) (notice.Worded, error) {
	return SignIn(msg.In(ctx), link).parts(ctx)
}

// Match words a mail about a match.
func (Views) Match(ctx context.Context, match notice.Match) (notice.Worded, error) {
	board := boards.Of(match.Game)
	return Match{Match: match, Tagline: board.Pitch, Colour: board.Colours(match.Setup)[match.Seat].Message()}.Mail(msg.In(ctx)).parts(ctx)
}

// Board draws what everyone may see of a match, as SVG.
func (Views) Board(ctx context.Context, match notice.Match, public game.Public) (string, error) {
	return render(ctx, boards.Chart(match.Game, match.Setup, match.Names, public))
}

// softHyphen lets a long name break on a card. Some readers of plain text would show it.
const softHyphen = "\u00ad"

func (m *Mail) parts(ctx context.Context) (notice.Worded, error) {
	html, err := render(ctx, HTML(m))
	return notice.Worded{Subject: m.Subject, Text: strings.ReplaceAll(m.Text(), softHyphen, ""), HTML: html}, err
}

func render(ctx context.Context, component templ.Component) (string, error) {
	var out strings.Builder
	err := component.Render(ctx, &out)
	return out.String(), err
}
