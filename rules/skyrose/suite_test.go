package skyrose

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestSuite(t *testing.T) {
	gametest.Suite[*State]{
		Game: Game, Variants: []map[string]any{{"garrison": "hard", "rounds": 16}},
		Matches: 4, Stride: 12, Conserved: conserved, Scramble: scramble,
	}.Run(t)
}

func conserved(s *State) error {
	count := len(slices.Concat(s.Decks[:]...))
	for _, p := range s.Players {
		if p.Loan.Card != 0 {
			count++
		}
		if count += len(p.Hand); !slices.IsSorted(p.Hand) {
			return errors.New("a hand is out of order")
		}
	}
	if count+len(s.Gone) != DeckCount*DeckSize {
		return fmt.Errorf("%d cards are in play", count)
	}
	return s.Clone().validate()
}

func scramble(s *State, viewer game.Seat, rng *rand.Rand) {
	var unseen [DeckCount][]*Card
	for deck := range s.Decks {
		for i := range s.Decks[deck] {
			if viewer != s.Turn.Seat || i >= s.Turn.Foreseen[deck] {
				unseen[deck] = append(unseen[deck], &s.Decks[deck][i])
			}
		}
	}
	for seat := range s.Seats() {
		for i, card := range s.Players[seat].Hand {
			if seat != viewer && (viewer != s.Turn.Seat || !s.Turn.Spied.Has(seat)) {
				unseen[card.Deck()] = append(unseen[card.Deck()], &s.Players[seat].Hand[i])
			}
		}
	}
	for _, pile := range unseen {
		rng.Shuffle(len(pile), func(i, j int) { *pile[i], *pile[j] = *pile[j], *pile[i] })
	}
	for seat := range s.Seats() {
		hand := s.Players[seat].Hand
		slices.Sort(hand)
		if b := s.Battle; b != nil && seat != viewer && b.SideOf(seat) != nil && b.SideOf(seat).Committed {
			b.SideOf(seat).Cards = s.spread(hand[:rng.IntN(len(hand)+1)]).Plays(len(b.Duels))
		}
	}
	for i := range s.Finds {
		if viewer < 0 || !s.Players[viewer].Charms.Has(Scouting) {
			s.Finds[i].Tile = Tiles[rng.IntN(len(Tiles))]
		}
	}
	for i, offer := range s.Offers {
		if !offer.Alliance && offer.From != viewer && offer.To != viewer {
			s.Offers[i].Terms = Terms{Give: Goods{Money: Coin * (1 + rng.Int32N(4))}}
		}
	}
}

func TestEasyBeatsRandom(t *testing.T) { gametest.EasyBeatsRandom(t, Game, 30, 90) }

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

func BenchmarkRandomPlay(b *testing.B) {
	for _, revision := range Game.Revisions() {
		b.Run(fmt.Sprint("revision-", revision), func(b *testing.B) {
			gametest.BenchmarkRandomPlay(b, Game, gametest.Scene{Revision: revision, Seats: maxSeats})
		})
	}
}
