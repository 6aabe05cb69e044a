package blackbones

import (
	"context"
	"encoding/json"
	"io"

	"github.com/a-h/templ"

	"quarterdeck/internal/msg"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// The rules page's pictures are real positions, so they cannot contradict the rules.
var (
	sailFigure = figure("", `{"round":2,"rocks":["c4","d3","b1","e5"],
		"tiles":{"a3":"fog","b4":"fog","b6":"fog","d2":"fog","d6":"fog","e3":"fog","f4":"fog","f1":"fog"},
		"ships":[{"at":"b2"},{"at":"e2"}]}`)
	curveFigure = figure("fire n curve b5 e", `{"round":2,"rocks":["c3","d4","d2"],"tiles":{"a4":"fog","d6":"fog","f2":"fog"},
		"ships":[{"at":"b2","ball":true,"hand":["curve"]},{"at":"e5","hits":1}]}`)
)

// figure draws a two-seat position as seat 0 sees it with a pick.
func figure(pick, position string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		setup := game.Setup{Seats: 2, Revision: bones.Game.Revision}
		m, _, err := bones.Game.Start(setup, game.Deal{Position: json.RawMessage(position)})
		if err != nil {
			return err
		}
		frame := &ui.Frame{Colours: ui.SeatColours, Prompts: m.Prompts(), Moves: m.Moves(0), Pick: pick, Language: msg.In(ctx)}
		s := scene{Frame: frame, View: m.View(0).(*bones.View)}
		return picture(s, readPlan(s).choices()).Render(ctx, w)
	})
}

func counted(ctx context.Context, piece msg.Source, count int) string {
	return ui.T(ctx, "black-bones.rules.counted", "Piece", piece, "Count", count)
}
