package rattlebattle

import (
	"testing"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

func TestWhatViewersShareShowsNobodyAnothersAnswers(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		boardtest.CheckCommons(t, Board, beginAt(t, revision, 3, rb.AngryOcean, "").Match)
	})
}

func TestAPlainFightIsToldAsTheRulesTellIt(t *testing.T) {
	m, rng, plain := beginAt(t, rb.Game.Revision, 3, rb.AngryOcean, "").Match, seed.Rand(t), 0
	for !m.Over() {
		seat := m.Waiting()[0]
		if _, err := m.Apply(seat, m.Ask(seat, nil).Easy(rng)); err != nil {
			t.Fatal(err)
		}
		for _, told := range story(tableOf(m)) {
			if _, isPlain := plainFightOf(told.sea, told.Moment); !isPlain {
				continue
			}
			plain++
			for viewer := game.Spectator; viewer < 3; viewer++ {
				if got, want := accountOf(&ui.Frame{Viewer: viewer}, told.sea, told.Moment), told.sea.Explain(*told.Moment, viewer).String(); got != want {
					t.Fatalf("viewer %d is told %q, want %q", viewer, got, want)
				}
			}
		}
	}
	if plain == 0 {
		t.Error("the match had no plain fight")
	}
}
