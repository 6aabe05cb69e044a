package boardtest

import (
	"strings"
	"testing"

	"quarterdeck/internal/memo"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// CheckCommons is for a board that uses ui.Common. It has easy bots finish a match, and after each move
// draws every viewer's board in a random order. None may differ from that which is drawn for its viewer alone.
func CheckCommons(t *testing.T, board *ui.Board, m *game.Match) {
	t.Helper()
	html := func(viewer game.Seat, commons *memo.Set) string {
		var written strings.Builder
		prompt, parts := draw(board, m, viewer, "", commons)
		if err := parts.Render(t.Context(), &written); err != nil {
			t.Fatal(err)
		}
		return prompt + written.String()
	}
	for rng := seed.Rand(t); !m.Over(); {
		seat := m.Waiting()[rng.IntN(len(m.Waiting()))]
		if _, err := m.Apply(seat, m.Ask(seat, nil).Easy(rng)); err != nil {
			t.Fatal(err)
		}
		commons := &memo.Set{}
		for _, number := range rng.Perm(m.Setup.Seats + 1) {
			if viewer := game.Spectator + game.Seat(number); html(viewer, commons) != html(viewer, nil) {
				t.Fatalf("after move %d, viewer %d is shown something that was made for another", m.Ply(), viewer)
			}
		}
	}
}
