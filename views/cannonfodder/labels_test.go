package cannonfodder

import (
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/grid"
)

func TestEachLanguageKeepsItsOwnLabelsForOpenWater(t *testing.T) {
	corner := grid.At(grid.MaxSize-1, grid.MaxSize-1)
	for _, language := range []*msg.Language{msg.English, msg.Pseudo, nil, msg.Pseudo} {
		if got := openWater(language, corner); (got == "l12, open water") != language.IsEnglish() {
			t.Errorf("%s: got %q", language.Tag(), got)
		}
	}
}
