package rattlebattle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestProperties(t *testing.T) {
	gametest.Suite[*State]{
		Game: Game, Matches: 3, Stride: 14, Conserved: conserved, Scramble: scramble,
		Variants: []map[string]any{{"scenario": OldDogs}},
	}.Run(t)
}

func conserved(s *State) error {
	if err := firstError(s.checkSea(), s.checkShips(), s.checkSupply()); err != nil {
		return err
	}
	for seat, player := range s.fromBaron() {
		if player.Wrecks < 0 || player.Wrecks > s.FleetSize() {
			return fmt.Errorf("seat %d has %d wrecks", seat, player.Wrecks)
		}
		if s.Phase == Sending && s.Spill(seat, player.Sent) > 0 {
			return fmt.Errorf("seat %d carries too much: %v", seat, player.Loot)
		}
	}
	return nil
}

// scramble deals the others' hands round, and changes their sealed answers.
func scramble(s *State, viewer game.Seat, rng *rand.Rand) {
	var mixed List[Card]
	for seat := range s.fromBaron() {
		if seat != viewer {
			mixed = append(mixed, s.Hands[seat]...)
		}
	}
	game.Shuffle(rng, mixed)
	for seat := range s.fromBaron() {
		if seat == viewer {
			continue
		}
		size := len(s.Hands[seat])
		s.Hands[seat], mixed = slices.Clone(mixed[:size]), mixed[size:]
		if s.Sealed[seat] != "" {
			legal := s.Legal(seat, nil)
			s.Sealed[seat] = legal[rng.IntN(len(legal))].String()
		}
	}
}

func TestEasyBeatsRandom(t *testing.T) { gametest.EasyBeatsRandom(t, Game, 100, 80) }

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

func BenchmarkRandomPlay(b *testing.B) {
	for _, scenario := range []string{AngryOcean, OldDogs} {
		for _, seats := range []int{2, 5} {
			b.Run(fmt.Sprint(scenario, " ", seats, " seats"), func(b *testing.B) {
				gametest.BenchmarkRandomPlay(b, Game, gametest.Scene{Seats: seats, Options: map[string]any{"scenario": scenario}})
			})
		}
	}
}
