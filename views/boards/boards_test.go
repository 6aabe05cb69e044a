package boards

import (
	"io/fs"
	"os"
	"slices"
	"testing"

	"quarterdeck/rules"
)

// A game or board that is left off its list is no fault to the program, which
// hides the game or gives it the plain board.
func TestEveryBoardAndItsGameAreListed(t *testing.T) {
	for _, board := range all {
		if !slices.Contains(rules.Games, board.Game) {
			t.Errorf("add the game %q to the list in rules/rules.go", board.Game.ID)
		}
	}
	drawn, err := fs.Glob(os.DirFS(".."), "*/art")
	if err != nil || len(drawn) != len(all) {
		t.Errorf("the list in boards.go has %d boards, but %d folders have art: %q (%v)", len(all), len(drawn), drawn, err)
	}
}
