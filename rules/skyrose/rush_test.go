package skyrose

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/internal/bots" //nolint:depguard // Only a benchmark, which needs the search as a rival.
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// blinkered is a beginner for whom no monster is weak enough.
var blinkered = func() style {
	s := *beginner
	s.huntLead = 1000
	return s
}()

// rush plays for the castle alone. It has the easy bot's habits for getting there and
// for choosing cards, but never casts, trades, allies, hunts or raids, and attacks whenever it can.
func rush(q *game.Question, rng *rand.Rand) game.Move {
	v := game.StateOf[*State](q.Sample(rng)).View(q.Seat)
	if q.Kind != AskTurn {
		return q.Without([]string{"accept"}).Easy(rng)
	}
	n := v.novice(q.Seat)
	n.rng, n.barred = rng, setOf(Cast)
	everyone := Set[game.Seat](1<<maxSeats - 1)
	n.me.Raided, n.me.ShipsAttacked, n.style = everyone, everyone, &blinkered
	storm := func() (Move, bool) {
		targets := n.Targets(n.seat)
		i := slices.IndexFunc(targets, func(at Hex) bool {
			return at == Castle || at == n.me.Home() || n.me.depth() > Canyon && at.Ashore() && n.inTheWay(at)
		})
		if i < 0 {
			return Move{}, false
		}
		return Move{Verb: Attack, At: targets[i]}, true
	}
	for _, habit := range []func() (Move, bool){n.recover, n.embark, n.disembark, n.openRing, n.shop, n.arm, n.advance, n.voyage, storm} {
		if m, applies := habit(); applies {
			return m
		}
	}
	return Move{Verb: End}
}

// BenchmarkRush reports how often each level beats a bot that only rushes the castle.
func BenchmarkRush(b *testing.B) {
	const matches = 100
	for _, level := range []string{"easy", "medium"} {
		b.Run(level, func(b *testing.B) {
			bot, err := bots.Find(level)
			if err != nil {
				b.Fatal(err)
			}
			wins := 0
			for b.Loop() {
				wins = 0
				for number := range matches {
					seat, table := game.Seat(number%2), []chooser{rush, rush}
					table[seat] = bot.Choose
					m := new(census).play(b, gametest.Scene{Revision: len(editions), Seed: fmt.Sprint("rush ", number)}, table...)
					wins += when(slices.Equal(m.Winners(), []game.Seat{seat}), 1)
				}
			}
			b.ReportMetric(float64(wins)*100/matches, "%wins")
		})
	}
}
