package rattlebattle

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"quarterdeck/internal/bots" //nolint:depguard // Only this benchmark asks what the searching bot buys.
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// ports counts those that sell cards: four in a full match, then the one in a short match.
const ports = 5

// firstMatch numbers the first match of the cards' benchmarks. They were tuned on lower numbers.
const firstMatch = 100_000

// tally gathers a mean and its standard error.
type tally struct{ count, sum, squares float64 }

func (t *tally) add(value int) {
	t.count, t.sum, t.squares = t.count+1, t.sum+float64(value), t.squares+float64(value*value)
}

func (t *tally) mean() float64 { return t.sum / max(t.count, 1) }

func (t *tally) margin() float64 {
	return math.Sqrt((t.squares/max(t.count, 1) - t.mean()*t.mean()) / max(t.count, 1))
}

// visitPorts plays a two-seat match of Angry Ocean of each length between easy
// bots, and stops whenever one of them is asked to visit a Port.
func visitPorts(b *testing.B, number int, visit func(m *game.Match, seat game.Seat, port int)) {
	var q game.Question
	port := map[string]int{Full: 0, Short: ports - 1}
	for _, length := range []string{Full, Short} {
		scene := gametest.Scene{Revision: Game.Revision, Seed: strconv.Itoa(number), Options: map[string]any{"length": length}}
		m := gametest.Begin[*View](b, Game, scene).Match
		m.Quiet = true
		for rng := rand.New(rand.NewPCG(uint64(number), 0)); !m.Over(); {
			prompt := m.Prompts()[0]
			if prompt.Kind == string(InPort) && int(prompt.Seat) == number%2 {
				visit(m, prompt.Seat, port[length]+game.StateOf[*State](m).Leg().Quest-1)
			}
			if _, err := m.Apply(prompt.Seat, m.Ask(prompt.Seat, &q).Easy(rng)); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// leadWith has the seat sell all its loot and buy the card, with goods that it gets
// for their worth in coins. Easy bots play on, with the same luck in each adventure
// whatever the card. If they are careful, they give each action a second thought.
func leadWith(b *testing.B, from *game.Match, seat game.Seat, card Card, luck uint64, careful bool) int {
	var dice, whims rand.PCG
	var q game.Question
	m, whim := from.Imagine(rand.New(&dice)), rand.New(&whims)
	s, visit := game.StateOf[*State](m), Move{Verb: Visit}
	// Everyone settles first, so that the goods cannot be given up for repairs.
	for other := range s.fromBaron() {
		s.carryOut(other, nil)
	}
	clear(s.Sealed)
	s.enterPort(nil)
	if player, price := &s.Players[seat], s.Numbers().Prices[card]; card != NoCard {
		player.Offer, player.Loot, visit.Cards[card] = List[Card]{card}, player.Loot.Plus(price), 1
		player.Coins -= s.Numbers().Worth(price)
	}
	var move game.Move = visit
	for mover, adventure := seat, 0; ; {
		if now := s.upcoming(); now != adventure {
			adventure = now
			dice.Seed(luck, uint64(now)*0x9e3779b97f4a7c15)
			whims.Seed(^luck, uint64(now)*0x9e3779b97f4a7c15)
		}
		if _, err := m.Apply(mover, move); err != nil {
			b.Fatal(err)
		}
		if m.Over() {
			return s.Players[seat].Coins - s.Players[1-seat].Coins
		}
		mover = m.Prompts()[0].Seat
		if move = m.Habit(mover, &q, whim); careful {
			move = secondThought(s, mover, move.(Move))
		}
	}
}

// secondThought works out the Battle after each listed action, as a person can on the
// board, and takes the best. It keeps an easy move that needs luck or a next action to pay.
func secondThought(s *State, seat game.Seat, best Move) Move {
	if s.Phase != Acting || s.Card().Has(Hunt) || best.Card == Pilot || best.Card == Monkey || s.opensFire(seat, best) {
		return best
	}
	after := func(move Move) int {
		if move.Verb == Pass {
			return worth(s, seat)
		}
		return worth(&State{Public: *s.After(seat, move)}, seat)
	}
	most := after(best)
	for _, move := range s.Legal(seat, nil) {
		if move.Card == Pilot {
			continue
		}
		if value := after(move); value > most {
			best, most = move, value
		}
	}
	return best
}

// BenchmarkCardGains prints what buying each card at each Port adds to the buyer's
// final lead in coins, after its price. One iteration is one match's Ports.
// The cards that move ships pay only those who work out the Battle, so it tries both kinds of player.
func BenchmarkCardGains(b *testing.B) {
	b.Run("easy", func(b *testing.B) { printGains(b, false) })
	b.Run("careful", func(b *testing.B) { printGains(b, true) })
}

func printGains(b *testing.B, careful bool) {
	var gains [EndOfCards][ports]tally
	for number := firstMatch; b.Loop(); number++ {
		visitPorts(b, number, func(m *game.Match, seat game.Seat, port int) {
			luck := uint64(number*ports + port)
			without := leadWith(b, m, seat, NoCard, luck, careful)
			for card := Sail; card < EndOfCards; card++ {
				// A Sailor or Upgrade is not offered to its owner.
				if card.IsPart() || game.StateOf[*State](m).Players[seat].Working(card) == 0 {
					gains[card][port].add(leadWith(b, m, seat, card, luck, careful) - without)
				}
			}
		})
	}
	for card := Sail; card < EndOfCards; card++ {
		fmt.Printf("%-11s %-9s", card, Numbers(Game.Revision).Prices[card])
		for _, gain := range gains[card] {
			fmt.Printf(" %+5.1f ±%.1f", gain.mean(), gain.margin())
		}
		fmt.Println()
	}
}

// BenchmarkCardPurchases prints how often the hard bot buys each card when it is
// on offer and affordable: at each Port, and at all together.
func BenchmarkCardPurchases(b *testing.B) {
	hard, err := bots.Find("hard")
	if err != nil {
		b.Fatal(err)
	}
	var bought [EndOfCards][ports + 1]tally
	for number := firstMatch; b.Loop(); number++ {
		visitPorts(b, number, func(m *game.Match, seat game.Seat, port int) {
			v := m.View(seat).(*View).Ahead(seat)
			chosen := hard.Choose(m.Ask(seat, nil), rand.New(rand.NewPCG(uint64(number), 1))).(Move)
			for _, card := range slices.Compact(v.Stock(seat)) {
				if _, affordable := v.WithPurchase(seat, Move{Verb: Visit}, card); affordable {
					bought[card][port].add(min(int(chosen.Cards[card]), 1))
					bought[card][ports].add(min(int(chosen.Cards[card]), 1))
				}
			}
		})
	}
	for card := Sail; card < EndOfCards; card++ {
		fmt.Printf("%-11s", card)
		for _, share := range bought[card] {
			fmt.Printf(" %3.0f%% of %-4.0f", 100*share.mean(), share.count)
		}
		fmt.Println()
	}
}

// BenchmarkTurnStakes reports the share of turns in which the listed first moves
// lead to at least three different leads in the Battle as it would then stand.
// The turns against the Kraken, which have no Battle, are left out.
func BenchmarkTurnStakes(b *testing.B) {
	for _, scenario := range []string{AngryOcean, OldDogs} {
		b.Run(scenario, func(b *testing.B) {
			var q game.Question
			turns, open := 0, 0
			for number := 0; b.Loop(); number++ {
				m := gametest.Begin[*View](b, Game, gametest.Scene{Revision: Game.Revision, Seed: strconv.Itoa(number), Options: map[string]any{"scenario": scenario}}).Match
				m.Quiet = true
				s := game.StateOf[*State](m)
				for rng := rand.New(rand.NewPCG(uint64(number), 0)); !m.Over(); {
					m.Ask(m.Waiting()[0], &q)
					if s.Phase == Acting && s.Players[q.Seat].Acted == 0 && !s.Card().Has(Hunt) && differentLeads(s, q.Seat) >= 3 {
						open++
					}
					if _, err := m.Apply(q.Seat, q.Easy(rng)); err != nil {
						b.Fatal(err)
					}
				}
				if turns += 2 * s.Number; s.Card().Has(Hunt) {
					turns -= 2
				}
			}
			b.ReportMetric(100*float64(open)/float64(turns), "%-of-turns")
		})
	}
}

// differentLeads counts a repair as two coins.
func differentLeads(s *State, seat game.Seat) int {
	leads := map[int]bool{}
	for _, move := range s.Legal(seat, nil) {
		table := &s.Public
		if move.Verb == Play && move.Card != Pilot {
			table = s.After(seat, move)
		}
		after, _ := table.Forecast()
		gain := func(seat game.Seat) int { return after.Players[seat].Earned + after.Prize(seat) - 2*after.Losses(seat) }
		leads[gain(seat)-gain(1-seat)] = true
	}
	return len(leads)
}
