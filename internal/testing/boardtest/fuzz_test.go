package boardtest

import (
	"testing"

	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	"quarterdeck/views/boards"
)

// FuzzPick gives every board any pick, as an address may. It must still ask for
// something, offer only legal moves, and take no markup from the pick.
func FuzzPick(f *testing.F) {
	var stages []*game.Match
	for _, g := range rules.Games {
		for _, revision := range g.Revisions() {
			stages = addStages(f, stages, gametest.Begin[any](f, g, gametest.Scene{Revision: revision}).Match)
		}
	}
	f.Add(uint(0), `"><blink>`)
	f.Fuzz(func(t *testing.T, stage uint, pick string) {
		m := stages[stage%uint(len(stages))]
		seat := m.Waiting()[0]
		page := Show(t, boards.Of(m.Game), m, seat, pick)
		if page.Prompt == "" || page.Find("blink").Length() > 0 {
			t.Errorf("the pick %q gives no prompt, or becomes markup", pick)
		}
		for _, move := range page.Values("value") {
			if err := m.Check(seat, move); err != nil {
				t.Errorf("the pick %q offers %q: %v", pick, move, err)
			}
		}
	})
}

// addStages plays the start of a match, and seeds the fuzzer with picks at some of its positions.
func addStages(f *testing.F, stages []*game.Match, m *game.Match) []*game.Match {
	for rng := game.Stream(m.Game.ID, "stages", 0); !m.Over() && m.Ply() <= 60; {
		seat := m.Waiting()[0]
		move := m.Ask(seat, nil).Easy(rng)
		if m.Ply()%6 == 0 {
			f.Add(uint(len(stages)), move.String())
			if picks := Show(f, boards.Of(m.Game), m, seat, "").Values("data-pick"); len(picks) > 0 {
				f.Add(uint(len(stages)), picks[rng.IntN(len(picks))])
			}
			stages = append(stages, m.Clone())
		}
		if _, err := m.Apply(seat, move); err != nil {
			f.Fatal(err)
		}
	}
	return stages
}
