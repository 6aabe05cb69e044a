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
	if err := firstError(s.checkEdition(), s.checkSea(), s.checkShips(), s.checkSupply()); err != nil {
		return err
	}
	if s.Numbers().Chained && s.Leg().Deck == Final && (s.Phase == Settling || s.Phase == InPort) {
		return fmt.Errorf("%s is asked after the last adventure", s.Phase)
	}
	for seat, player := range s.fromBaron() {
		if player.Wrecks < 0 || player.Wrecks > s.FleetSize() {
			return fmt.Errorf("seat %d has %d wrecks", seat, player.Wrecks)
		}
		if player.Share > player.Haul.Count() && s.Numbers().Chained {
			return fmt.Errorf("seat %d is owed %d loot of %v", seat, player.Share, player.Haul)
		}
		if s.Phase == Sending && s.Spill(seat, player.Sent) > 0 {
			return fmt.Errorf("seat %d carries too much: %v", seat, player.Loot)
		}
	}
	return nil
}

// scramble deals the hands that the viewer has not seen round, and changes the
// others' sealed answers.
func scramble(s *State, viewer game.Seat, rng *rand.Rand) {
	mix := func(hands []List[Card], known game.Seat) {
		var mixed List[Card]
		for seat, hand := range hands {
			if game.Seat(seat) != known {
				mixed = append(mixed, hand...)
			}
		}
		game.Shuffle(rng, mixed)
		for seat, hand := range hands {
			if game.Seat(seat) != known {
				hands[seat], mixed = slices.Clone(mixed[:len(hand)]), mixed[len(hand):]
			}
		}
	}
	if mix(s.Hands, viewer); viewer >= 0 && s.answered(viewer) > 0 {
		mix(s.NextHands, viewer)
	} else {
		mix(s.NextHands, Nobody)
	}
	for seat := range s.fromBaron() {
		if count := s.answered(seat); seat != viewer {
			s.Sealed[seat] = ""
			for range count {
				legal := s.Legal(seat, nil)
				s.seal(seat, legal[rng.IntN(len(legal))])
			}
		}
	}
}

func TestEasyBeatsRandom(t *testing.T) { gametest.EasyBeatsRandom(t, Game, 100, 80) }

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

func BenchmarkRandomPlay(b *testing.B) {
	for revision := 1; revision <= Game.Revision; revision++ {
		for _, scenario := range []string{AngryOcean, OldDogs} {
			for _, seats := range []int{2, 5} {
				b.Run(fmt.Sprint("revision ", revision, " ", scenario, " ", seats, " seats"), func(b *testing.B) {
					gametest.BenchmarkRandomPlay(b, Game, gametest.Scene{Revision: revision, Seats: seats, Options: map[string]any{"scenario": scenario}})
				})
			}
		}
	}
}
