package blackbones

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// census is what happened over many matches between easy bots.
type census struct {
	wins, rounds           []int
	drawn, played, attacks int
	// An idle turn turns no tile and attacks no ship.
	turns, idleTurns    int
	quietResets, capped int
}

func takeCensus(t testing.TB, scene gametest.Scene, matches int) *census {
	c := &census{wins: make([]int, scene.Seats)}
	for number := range matches {
		scene.Seed = strconv.Itoa(number)
		m := gametest.Begin[*View](t, Game, scene).Match
		m.Quiet = true
		c.watch(t, m, rand.New(rand.NewPCG(uint64(number), 0)))
		if winners := m.Winners(); len(winners) == 1 {
			c.wins[winners[0]]++
		}
		if m.Ending().Capped {
			c.capped++
		}
		c.rounds = append(c.rounds, game.StateOf[*State](m).Round)
	}
	slices.Sort(c.rounds)
	return c
}

// watch plays a match out.
func (c *census) watch(t testing.TB, m *game.Match, rng *rand.Rand) {
	var q game.Question
	undrawn := len(game.StateOf[*State](m).Deck)
	for !m.Over() {
		before := game.StateOf[*State](m)
		deck, resetDue := len(before.Deck), before.ResetDue
		if _, err := m.Apply(before.Asked(), m.Ask(before.Asked(), &q).Easy(rng)); err != nil {
			t.Fatal(err)
		}
		s := game.StateOf[*State](m)
		if undrawn = min(undrawn, len(s.Deck)); len(s.Deck) > deck {
			undrawn = 0 // The deck ran out, and the discards were shuffled.
		}
		deed := s.Last[len(s.Last)-1]
		if deed.Reset && !resetDue {
			c.quietResets++
		}
		if deed.TurnEnded || m.Over() {
			c.countTurn(s.Last)
		}
	}
	c.drawn += len(Numbers(m.Setup.Revision).Deck) - undrawn
}

func (c *census) countTurn(deeds []Deed) {
	c.turns++
	if !slices.ContainsFunc(deeds, func(deed Deed) bool { return deed.Tile != NoTile || len(deed.Struck) > 0 }) {
		c.idleTurns++
	}
	for _, deed := range deeds {
		c.played += cardsPlayed(deed.Move)
		if len(deed.Struck) > 0 {
			c.attacks++
		}
	}
}

// cardsPlayed leaves out the cards that are thrown away or lost to a mine.
func cardsPlayed(move Move) int {
	switch {
	case move.Verb == Fire:
		return move.Shot.Cost(Curve) + move.Shot.Cost(Laser) + move.Shot.Cost(Antifog)
	case move.Verb == FireKraken, move.Card != NoCard && move.Verb != End && move.Verb != Discard:
		return 1
	}
	return 0
}

func (c *census) perMatch(count int) float64 { return float64(count) / float64(len(c.rounds)) }
func (c *census) medianRounds() int          { return c.rounds[len(c.rounds)/2] }
func (c *census) idlePercent() float64       { return 100 * float64(c.idleTurns) / float64(c.turns) }

// unfairness is how many points the furthest seat is from a fair share of the wins.
func (c *census) unfairness() (points float64) {
	for _, wins := range c.wins {
		points = max(points, 100*math.Abs(c.perMatch(wins)-1/float64(len(c.wins))))
	}
	return points
}

func TestRevision2HasFairSeatsAndALongerFightWithoutWandering(t *testing.T) {
	for seats, matches := range map[int]int{2: 2000, 3: 800, 4: 800} {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) {
			t.Parallel()
			c := takeCensus(t, gametest.Scene{Revision: 2, Seats: seats}, matches)
			if c.unfairness() > 4 {
				t.Errorf("the seats won %v of %d matches", c.wins, matches)
			}
			if rounds := c.medianRounds(); seats == 2 && (rounds < 6 || rounds > 10) {
				t.Errorf("the median match lasts %d rounds", rounds)
			}
			if c.idlePercent() > 12 || c.capped > 0 {
				t.Errorf("%.0f%% of the turns were idle, and %d matches reached the last round", c.idlePercent(), c.capped)
			}
		})
	}
}

// BenchmarkCensus plays one match for each iteration, so -benchtime sets their number.
func BenchmarkCensus(b *testing.B) {
	for revision := 1; revision <= Game.Revision; revision++ {
		for seats := Game.MinSeats; seats <= Game.MaxSeats; seats++ {
			b.Run(fmt.Sprintf("rules %d/%d seats", revision, seats), func(b *testing.B) {
				c := takeCensus(b, gametest.Scene{Revision: revision, Seats: seats}, b.N)
				b.ReportMetric(100*c.perMatch(c.drawn)/float64(len(Numbers(revision).Deck)), "%deck-drawn")
				b.ReportMetric(c.perMatch(c.played), "cards-played")
				b.ReportMetric(c.perMatch(c.attacks), "attacks")
				b.ReportMetric(c.idlePercent(), "%idle-turns")
				b.ReportMetric(100*c.perMatch(c.quietResets), "quiet-resets/100")
				b.ReportMetric(float64(c.capped), "capped")
			})
		}
	}
}
