package picture

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	"quarterdeck/views/boards"
	"quarterdeck/views/ui"
)

// charts is a spectator's chart at every third move of a seeded random match.
func charts(t testing.TB, g *game.Game, count int) (all [][]byte) {
	t.Helper()
	m, err := gametest.Scene{Revision: g.Revision, Seats: g.MaxSeats}.Start(g)
	if err != nil {
		t.Fatal(err)
	}
	board, rng := boards.Of(g), rand.New(rand.NewPCG(1, 2))
	if board.Art.URL("art.svg") == "" {
		return nil // The plain board shows no position.
	}
	for step := 0; len(all) < count && !m.Over(); step++ {
		if step%3 == 0 {
			frame := &ui.Frame{
				Viewer: game.Spectator, Names: []string{"Ann", "Ben", "Cat", "Dan", "Eve", "Fay"}[:m.Setup.Seats],
				Colours: board.Colours(m.Setup), Setup: m.Setup, Prompts: m.Prompts(),
			}
			var svg bytes.Buffer
			if err := board.Draw(frame, m.View(game.Spectator)).Chart.Render(t.Context(), &svg); err != nil {
				t.Fatal(err)
			}
			all = append(all, svg.Bytes())
		}
		seat := m.Prompts()[0].Seat
		moves := m.Moves(seat)
		if _, err := m.Play(seat, moves[rng.IntN(len(moves))]); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func TestEveryBoardMakesASmallPictureThatFollowsThePlay(t *testing.T) {
	for _, g := range rules.Games {
		all := charts(t, g, 12)
		if len(all) == 0 {
			continue
		}
		first, _ := PNG(all[0], 480)
		last, err := PNG(all[len(all)-1], 480)
		if err != nil || len(last) > 120_000 || bytes.Equal(first, last) {
			t.Errorf("%s: pictures of %d and then %d bytes (error: %v)", g.ID, len(first), len(last), err)
		}
		if ink := inked(decoded(t, all[0], 120)); ink.Dx() < 100 {
			t.Errorf("%s is drawn only in %v", g.ID, ink)
		}
	}
}

func BenchmarkPNG(b *testing.B) {
	for _, g := range rules.Games {
		all := charts(b, g, 60)
		if len(all) == 0 {
			continue
		}
		run := func(name string, before func()) {
			b.Run(g.ID+"/"+name, func(b *testing.B) {
				size := 0
				for i := 0; b.Loop(); i++ {
					before()
					encoded, err := PNG(all[i%len(all)], 480)
					if err != nil {
						b.Fatal(err)
					}
					size = max(size, len(encoded))
				}
				b.ReportMetric(float64(size)/1000, "kB/largest")
			})
		}
		run("cold", sprites.empty)
		run("warm", func() {})
	}
}
