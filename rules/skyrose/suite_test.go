package skyrose

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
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
	if count != DeckCount*DeckSize {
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
	gametest.BenchmarkRandomPlay(b, Game, gametest.Scene{Seats: maxSeats})
}

// census is what happened over a series of matches of easy bots.
type census struct {
	fallRounds []int
	// matchesWith counts the matches in which each thing happened.
	matchesWith map[string]int
}

func takeCensus(t testing.TB, matches int) census {
	c := census{matchesWith: map[string]int{}}
	for number := range matches {
		kingdoms := make([]string, maxSeats)
		for seat := range kingdoms {
			kingdoms[seat] = Kingdoms[(seat+number)%len(Kingdoms)].String()
		}
		m := gametest.Begin[*View](t, Game, gametest.Scene{Seats: maxSeats, Seed: strconv.Itoa(number), Options: map[string]any{KingdomsOption: kingdoms}}).Match
		for event := range playEasily(t, m, rand.New(rand.NewPCG(uint64(number), 1))) {
			c.matchesWith[event]++
		}
		if s := game.StateOf[*State](m); s.Conqueror != Nobody {
			c.fallRounds = append(c.fallRounds, s.Round)
		}
		for _, winner := range m.Winners() {
			c.matchesWith[kingdoms[winner]+"-wins"]++
		}
	}
	slices.Sort(c.fallRounds)
	return c
}

func playEasily(t testing.TB, m *game.Match, rng *rand.Rand) map[string]bool {
	m.Quiet = true
	s, events := game.StateOf[*State](m), map[string]bool{}
	for !m.Over() {
		prompt := m.Prompts()[max(0, slices.IndexFunc(m.Prompts(), func(p game.Prompt) bool { return p.Optional }))]
		move := m.Ask(prompt.Seat, nil).Easy(rng).(Move)
		if _, err := m.Apply(prompt.Seat, move); err != nil {
			t.Fatalf("%q was refused: %v", move, err)
		}
		if s.Battle != nil {
			events[s.Battle.Kind+"-battle"] = true
		}
		if move.Verb == Accept {
			events["trade"] = true
		}
		if s.firstSeat(func(p *Player) bool { return !p.Castle }) != Nobody {
			events["castle-razed"] = true
		}
	}
	return events
}

func TestEasyBotsPlayTheWholeGame(t *testing.T) {
	const matches = 100
	c := takeCensus(t, matches)
	if len(c.fallRounds) < matches*7/10 {
		t.Fatalf("the castle fell in %d of %d matches", len(c.fallRounds), matches)
	}
	if median := c.fallRounds[len(c.fallRounds)/2]; median < 10 || median > 20 {
		t.Errorf("the castle falls at a median of round %d", median)
	}
	for _, event := range []string{"monster-battle", "raid-battle", "sea-battle", "land-battle", "castle-razed", "trade"} {
		if c.matchesWith[event] == 0 {
			t.Errorf("no match had a %s", event)
		}
	}
}

// BenchmarkCensus reports the figures in the docs, each as a share of matches.
func BenchmarkCensus(b *testing.B) {
	const matches = 500
	var c census
	for b.Loop() {
		c = takeCensus(b, matches)
	}
	b.ReportMetric(float64(len(c.fallRounds))*100/matches, "%castle-falls")
	b.ReportMetric(float64(c.fallRounds[len(c.fallRounds)/2]), "median-round")
	for _, event := range slices.Sorted(maps.Keys(c.matchesWith)) {
		b.ReportMetric(float64(c.matchesWith[event])*100/matches, "%"+event)
	}
}
