package gametest

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/rules/game"
)

// PlayOut finishes a match. The seats for which isEasy holds are played by the
// easy bot, and the others at random. Optional questions are answered first.
func PlayOut(t testing.TB, m *game.Match, rng *rand.Rand, isEasy func(game.Seat) bool) {
	t.Helper()
	var q game.Question
	for !m.Over() {
		prompt := m.Prompts()[0]
		for _, other := range m.Prompts() {
			if other.Optional {
				prompt = other
			}
		}
		choose := m.Ask(prompt.Seat, &q).Random
		if isEasy(prompt.Seat) {
			choose = q.Easy
		}
		move := choose(rng)
		if _, err := m.Apply(prompt.Seat, move); err != nil {
			t.Fatalf("seat %d's %q was refused: %v", prompt.Seat, move, err)
		}
	}
}

// EasyRarelyStalls checks that a limit on rounds or a stall rule ends under 2% of
// seeded matches between easy bots, which take the scenes in turn.
func EasyRarelyStalls(t *testing.T, g *game.Game, matches int, scenes ...Scene) {
	t.Helper()
	capped := 0
	for number := range matches {
		scene := scenes[number%len(scenes)]
		scene.Seed = strconv.Itoa(number)
		m := Begin[any](t, g, scene).Match
		m.Quiet = true
		PlayOut(t, m, rand.New(rand.NewPCG(uint64(number), 0)), func(game.Seat) bool { return true })
		if m.Ending().Capped {
			capped++
		}
	}
	if capped*100 >= 2*matches {
		t.Errorf("%d of %d matches stalled", capped, matches)
	}
}

// EasyBeatsRandom checks easy's share of wins over seeded two-seat matches of
// each revision, in which the bots take turns to start.
func EasyBeatsRandom(t *testing.T, g *game.Game, matches, percent int) {
	t.Helper()
	for _, revision := range g.Revisions() {
		wins := 0
		for number := range matches {
			m := Begin[any](t, g, Scene{Revision: revision, Seed: strconv.Itoa(number)}).Match
			m.Quiet = true
			easy := game.Seat(number % 2)
			PlayOut(t, m, rand.New(rand.NewPCG(uint64(number), 0)), func(seat game.Seat) bool { return seat == easy })
			if winners := m.Winners(); len(winners) == 1 && winners[0] == easy {
				wins++
			}
		}
		if wins*100 < matches*percent {
			t.Errorf("easy won %d of %d matches of revision %d, want at least %d%%", wins, matches, revision, percent)
		}
	}
}

// BenchmarkRandomPlay plays whole random matches and reports moves a second.
func BenchmarkRandomPlay(b *testing.B, g *game.Game, scene Scene) {
	rng, moves := rand.New(rand.NewPCG(1, 2)), 0
	for b.Loop() {
		scene.Seed = strconv.Itoa(moves)
		m := Begin[any](b, g, scene).Match
		m.Quiet = true
		PlayOut(b, m, rng, func(game.Seat) bool { return false })
		moves += m.Ply()
	}
	b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
}

// FuzzMoves feeds any text to matches of every revision, at many stages. None may panic, and an
// accepted move must read back from its own notation.
func FuzzMoves(f *testing.F, g *game.Game) {
	var stages []*game.Match
	for _, revision := range g.Revisions() {
		m, rng, verbs := Begin[any](f, g, Scene{Revision: revision, Seats: g.MaxSeats}).Match, rand.New(rand.NewPCG(3, 4)), map[string]bool{}
		for !m.Over() && m.Ply() < 400 {
			q := m.Ask(m.Waiting()[0], nil)
			move := q.Easy(rng)
			if verb, _, _ := strings.Cut(move.String(), " "); !verbs[verb] {
				verbs[verb] = true
				f.Add(uint(len(stages)), move.String())
				f.Add(uint(len(stages)), verb+" -1 99999999999999999999 z0")
			}
			stages = append(stages, m.Clone())
			if _, err := m.Apply(q.Seat, move); err != nil {
				f.Fatal(err)
			}
		}
	}
	f.Fuzz(func(t *testing.T, stage uint, text string) {
		trial := stages[stage%uint(len(stages))].Clone()
		played, err := trial.Play(trial.Waiting()[0], text)
		if err != nil {
			return
		}
		if again, err := g.Parse(played.Move.String()); err != nil || again != played.Move {
			t.Errorf("%q was played as %q, which reads back as %v (%v)", text, played.Move, again, err)
		}
	})
}
