package cannonfodder

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestProperties(t *testing.T) {
	gametest.Suite[*State]{
		Game: Game, Variants: []map[string]any{{"size": 8}}, Matches: 9, Stride: 3, Conserved: conserved, Scramble: scramble,
	}.Run(t)
}

func conserved(s *State) error {
	for suit := range suits {
		var all cards.Pile[Card]
		for _, pile := range s.piles(suit) {
			all = append(all, *pile...)
		}
		for _, hull := range s.Hulls {
			if hull.Load != NoCard && suit == Fire {
				all = append(all, hull.Load)
			}
		}
		if slices.Sort(all); !slices.Equal(all, Numbers(s.Revision).Decks[suit]) {
			return fmt.Errorf("the %v cards are %v", suit, all)
		}
	}
	taken := s.Rocks
	for seat, hull := range s.Hulls {
		if s.Sea.Contains(hull.At) && taken.Has(hull.At) || hull.HP < 0 || len(s.Hands[seat][Order]) > 4 || len(s.Hands[seat][Fire]) > 3 {
			return fmt.Errorf("ship %d is %+v, holding %v", seat, hull, s.Hands[seat])
		}
		taken.Add(hull.At)
	}
	taken = s.Rocks
	for _, bomb := range s.Floating() {
		if taken.Has(bomb.At) {
			return fmt.Errorf("a bomb shares %v", bomb.At)
		}
		taken.Add(bomb.At)
	}
	return nil
}

func scramble(s *State, viewer game.Seat, rng *rand.Rand) {
	for suit, stock := range s.Stocks {
		secret := []cards.Pile[Card]{stock.Deck, stock.FaceDown}
		for seat, hand := range s.Hands {
			if game.Seat(seat) != viewer {
				secret = append(secret, hand[suit])
			}
		}
		mixed := slices.Concat(secret...).Shuffled(rng)
		for _, pile := range secret {
			mixed = mixed[copy(pile, mixed):]
		}
	}
}

func TestEasyBeatsRandom(t *testing.T) { gametest.EasyBeatsRandom(t, Game, 200, 90) }

func TestEasyBotsRarelyStall(t *testing.T) {
	gametest.EasyRarelyStalls(t, Game, 200, gametest.Scene{Options: map[string]any{"size": 8}}, gametest.Scene{Options: map[string]any{"size": 12}})
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

func BenchmarkRandomPlay(b *testing.B) { gametest.BenchmarkRandomPlay(b, Game, gametest.Scene{}) }
