package blackbones

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	"quarterdeck/rules/grid"
)

func TestProperties(t *testing.T) {
	gametest.Suite[*State]{Game: Game, Matches: 6, Stride: 4, Conserved: conserved, Scramble: scramble}.Run(t)
}

func conserved(s *State) error {
	edition := Numbers(s.Revision)
	inPlay, taken := slices.Concat(s.Deck, s.Discard), s.Rocks
	for seat, ship := range s.Ships {
		inPlay = append(inPlay, ship.Hand...)
		if len(ship.Hand) > HandSize || ship.afloat() != (ship.Hits < HitsToSink) {
			return fmt.Errorf("ship %d is %+v", seat, ship)
		}
		if ship.afloat() && (taken.Has(ship.At) || s.Tiles[Sea.Index(ship.At)] != NoTile) {
			return fmt.Errorf("ship %d shares %v", seat, ship.At)
		}
		taken.Add(ship.At)
	}
	sunkWithShips := slices.Clone(edition.Deck)
	for _, card := range inPlay {
		if !sunkWithShips.Remove(card) {
			return fmt.Errorf("there is one %v too many", card)
		}
	}
	if len(sunkWithShips) > HandSize*len(s.Sunk) {
		return fmt.Errorf("the cards %v are missing", sunkWithShips)
	}
	for tile := Cannonball; tile <= Mine; tile++ {
		if count := s.Tiles.Count(tile) + s.Turned.Count(tile); count != edition.Tiles.Count(tile) {
			return fmt.Errorf("there are %d %v tiles", count, tile)
		}
	}
	return nil
}

func scramble(s *State, viewer game.Seat, rng *rand.Rand) {
	secret := []cards.Pile[Card]{s.Deck}
	for seat := range s.seats() {
		if seat != viewer {
			secret = append(secret, s.Ships[seat].Hand)
		}
	}
	mixed := slices.Concat(secret...).Shuffled(rng)
	for _, pile := range secret {
		mixed = mixed[copy(pile, mixed):]
	}
	covered := slices.DeleteFunc(s.Tiles.Shuffled(rng), func(tile Tile) bool { return tile == NoTile })
	for i, tile := range s.Tiles {
		if tile != NoTile {
			s.Tiles[i], covered = covered[0], covered[1:]
		}
	}
}

func TestEveryMapHasEightRocksIsFairAndIsConnected(t *testing.T) {
	const far = int(Sea) - 1
	for _, edition := range editions {
		if len(edition.Maps) < 6 {
			t.Errorf("there are only %d maps", len(edition.Maps))
		}
		for _, m := range edition.Maps {
			var turned, mirrored, flipped grid.Set
			for rock := range m.Rocks.All() {
				turned.Add(grid.At(rock.Rank(), far-rock.File()))
				mirrored.Add(grid.At(far-rock.File(), rock.Rank()))
				flipped.Add(grid.At(rock.File(), far-rock.Rank()))
			}
			fair := turned == m.Rocks || (mirrored == m.Rocks && flipped == m.Rocks)
			if m.Rocks.Len() != 8 || !fair || !Sea.Connected(m.Rocks) || m.Rocks.Has(grid.At(0, 0)) {
				t.Errorf("%s has the rocks %v", m.Name, m.Rocks.List())
			}
		}
	}
}

func TestEasyBeatsRandom(t *testing.T) { gametest.EasyBeatsRandom(t, Game, 200, 90) }

func TestEasyBotsRarelyStall(t *testing.T) {
	gametest.EasyRarelyStalls(t, Game, 150, []gametest.Scene{{Seats: 2}, {Seats: 3}, {Seats: 4}}...)
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

func BenchmarkRandomPlay(b *testing.B) {
	for _, seats := range []int{2, 4} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) {
			gametest.BenchmarkRandomPlay(b, Game, gametest.Scene{Revision: Game.Revision, Seats: seats})
		})
	}
}
