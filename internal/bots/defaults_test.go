package bots_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"quarterdeck/rules/game"
)

// heap is a game that tells the search nothing. Two seats take turns to remove
// up to three stones, and whoever takes the last wins.
type heap struct {
	game.State[*heap, take, heap]
	stones int
	turn   game.Seat
}

type take int

func (t take) String() string { return strconv.Itoa(int(t)) }

func (h *heap) Prompts(into []game.Prompt) []game.Prompt {
	if h.stones == 0 {
		return into
	}
	return append(into, game.Prompt{Seat: h.turn})
}

func (h *heap) Legal(_ game.Seat, into []take) []take {
	for count := range min(h.stones, 3) {
		into = append(into, take(count+1))
	}
	return into
}

func (h *heap) Check(game.Seat, take) error { return nil }
func (h *heap) View(game.Seat) heap         { return *h }
func (h *heap) Clone() *heap                { return new(*h) }

func (h *heap) Apply(_ game.Seat, move take, _ *game.Env) {
	h.stones, h.turn = h.stones-int(move), 1-h.turn
}

func (h *heap) Standing() []int {
	return game.Rank(2, func(a, b game.Seat) bool { return a != h.turn && b == h.turn })
}

// askAtHeap counts in samples how many matches a bot invents.
func askAtHeap(t *testing.T, stones int, samples *int) *game.Question {
	t.Helper()
	g := game.Define(&game.Rules[*heap, take, heap]{
		Info:  game.Info{Revision: 1},
		Start: func(game.Setup, *game.Env) *heap { return &heap{stones: stones} },
		Easy:  func(_ heap, _ game.Seat, legal []take, _ *rand.Rand) take { return legal[len(legal)-1] },
		Worth: func(*heap, game.Seat) int { return 500 },
		Sample: func(view heap, _ game.Seat, _ *rand.Rand) *heap {
			*samples++
			return &view
		},
	})
	m, _, err := g.Start(game.Setup{Seats: 2, Revision: 1}, game.Deal{})
	if err != nil {
		t.Fatal(err)
	}
	return m.Ask(0, nil)
}

func TestHardFindsTheWinThatEasyMissesInAGameWithNoTuning(t *testing.T) {
	if got := find(t, "hard").Choose(askAtHeap(t, 5, new(int)), seeded(1)); got != take(1) {
		t.Errorf("of five stones hard takes %v, want 1 to leave four", got)
	}
}

func TestOnlyARealChoiceIsSearched(t *testing.T) {
	for stones, searched := range map[int]bool{1: false, 2: true} {
		samples := 0
		if find(t, "hard").Choose(askAtHeap(t, stones, &samples), seeded(1)); (samples > 0) != searched {
			t.Errorf("with %d stones left, hard invented %d matches", stones, samples)
		}
	}
}
