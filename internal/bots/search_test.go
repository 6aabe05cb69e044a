package bots_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/internal/bots"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func find(t testing.TB, level string) *bots.Bot {
	t.Helper()
	bot, err := bots.Find(level)
	if err != nil {
		t.Fatal(err)
	}
	return bot
}

// play plays a whole match of the latest revision, in which choose moves for every seat.
func play(t testing.TB, g *game.Game, seats, seed int, choose func(*game.Match, *game.Question) game.Move) *game.Match {
	t.Helper()
	m := gametest.Begin[any](t, g, gametest.Scene{Revision: g.Revision, Seats: seats, Seed: fmt.Sprint(seed)}).Match
	for m.Quiet = true; !m.Over(); {
		prompt, _ := bots.NextPrompt(m, func(game.Seat) bool { return true })
		if _, err := m.Apply(prompt.Seat, choose(m, m.Ask(prompt.Seat, nil))); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// watchEasy shows visit each position of a match between easy bots.
func watchEasy(t testing.TB, g *game.Game, seats, seed int, visit func(*game.Match, *game.Question)) *game.Match {
	t.Helper()
	rng := seeded(seed)
	return play(t, g, seats, seed, func(m *game.Match, q *game.Question) game.Move {
		visit(m, q)
		return q.Easy(rng)
	})
}

func eachGame(t *testing.T, test func(*testing.T, *game.Game)) {
	for _, g := range rules.Games {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			test(t, g)
		})
	}
}

func save(t *testing.T, m *game.Match) []byte {
	t.Helper()
	data, err := m.Save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// The twin has other hidden cards, and other dice to come. Each game's own suite
// shows that what a view leaves out is all of its secrets.
func TestNoChoiceChangesWithTheSecrets(t *testing.T) {
	eachGame(t, func(t *testing.T, g *game.Game) {
		const eachKind = 2
		seen, differed := map[string]int{}, 0
		compare := func(m *game.Match, q *game.Question) {
			if q.Count() == 1 || seen[q.Kind] == eachKind {
				return
			}
			seen[q.Kind]++
			actual, invented := save(t, m), save(t, q.Sample(seeded(m.Ply())))
			twin, err := g.Load(m.Setup, "another seed", invented)
			if err != nil {
				t.Fatal(err)
			}
			if !bytes.Equal(actual, invented) {
				differed++
			}
			for _, level := range bots.Levels {
				bot, rng, twinRng := find(t, level.ID), seeded(m.Ply()), seeded(m.Ply())
				move, twinMove := bot.Choose(q, rng), bot.Choose(twin.Ask(q.Seat, nil), twinRng)
				// Equal streams afterwards show that the thinking took the same course too.
				if move != twinMove || rng.Uint64() != twinRng.Uint64() {
					t.Errorf("move %d: %s chose %q, and with other secrets %q", m.Ply()+1, level.ID, move, twinMove)
				}
				if err := m.Check(q.Seat, move.String()); err != nil {
					t.Errorf("move %d: %s chose %q: %v", m.Ply()+1, level.ID, move, err)
				}
			}
			if !bytes.Equal(actual, save(t, m)) {
				t.Errorf("move %d: thinking changed the match", m.Ply()+1)
			}
		}
		rng := seeded(1)
		play(t, g, min(g.MaxSeats, 3), 1, func(m *game.Match, q *game.Question) game.Move {
			// A seat that answers last has the most to peek at. The others answer at random, or it could guess rightly.
			if len(m.Waiting()) > 1 {
				return q.Move(rng.IntN(q.Count()))
			}
			compare(m, q)
			return q.Easy(rng)
		})
		if len(seen) == 0 || (g.Secrets && differed == 0) {
			t.Errorf("of the questions %v, none had other secrets", seen)
		}
	})
}

func TestChancesAddUpAndEndExactly(t *testing.T) {
	eachGame(t, func(t *testing.T, g *game.Game) {
		for _, seats := range []int{2, g.MaxSeats} {
			m := watchEasy(t, g, seats, 2, func(m *game.Match, _ *game.Question) {
				if m.Ply()%60 != 0 {
					return
				}
				before, chances, sum := save(t, m), bots.Chances(m, seeded(1)), 0
				for _, chance := range chances {
					sum += chance
				}
				if len(chances) != seats || slices.Min(chances) < 0 || sum < 1000-seats || sum > 1000+seats {
					t.Errorf("after move %d the chances are %v", m.Ply(), chances)
				}
				if again := bots.Chances(m, seeded(1)); !slices.Equal(chances, again) || !bytes.Equal(before, save(t, m)) {
					t.Errorf("after move %d: %v and then %v, or the match changed", m.Ply(), chances, again)
				}
			})
			want := make([]int, seats)
			for _, winner := range m.Winners() {
				want[winner] = 1000 / len(m.Winners())
			}
			if got := bots.Chances(m, seeded(1)); !slices.Equal(got, want) {
				t.Errorf("at the end the chances are %v, want %v", got, want)
			}
		}
	})
}

func TestASeatThatResignedHasNoChance(t *testing.T) {
	eachGame(t, func(t *testing.T, g *game.Game) {
		m := gametest.Begin[any](t, g, gametest.Scene{Revision: g.Revision, Seats: g.MaxSeats}).Match
		if _, err := m.Play(1, game.Resign); err != nil {
			t.Fatal(err)
		}
		if chances := bots.Chances(m, seeded(1)); chances[1] != 0 || chances[0] == 0 {
			t.Errorf("the chances are %v", chances)
		}
	})
}
