package skyrose

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// chooser is a bot.
type chooser func(*game.Question, *rand.Rand) game.Move

// census is what happened over a series of matches.
type census struct {
	matches    int
	fallRounds []int
	// matchesWith counts the matches in which each thing happened.
	matchesWith map[string]int
}

// play adds a match, with a bot for each seat. Optional questions are answered first.
func (c *census) play(t testing.TB, scene gametest.Scene, bots ...chooser) *game.Match {
	scene.Seats = len(bots)
	m, rng := gametest.Begin[*View](t, Game, scene).Match, game.Stream(scene.Seed, "bots", 0)
	m.Quiet = true
	s, events := game.StateOf[*State](m), map[string]bool{}
	var q game.Question
	for !m.Over() {
		prompt := m.Prompts()[max(0, slices.IndexFunc(m.Prompts(), func(p game.Prompt) bool { return p.Optional }))]
		move, allies := bots[prompt.Seat](m.Ask(prompt.Seat, &q), rng).(Move), s.Players[prompt.Seat].Allies
		if _, err := m.Apply(prompt.Seat, move); err != nil {
			t.Fatalf("%q was refused: %v", move, err)
		}
		observe(events, s, move, allies, s.Players[prompt.Seat].Allies)
	}
	if s.Conqueror != Nobody {
		c.fallRounds, events["castle-falls"] = append(c.fallRounds, s.Round), true
	}
	if c.matches++; c.matchesWith == nil {
		c.matchesWith = map[string]int{}
	}
	for event := range events {
		c.matchesWith[event]++
	}
	if winners := m.Winners(); len(winners) == 1 {
		c.matchesWith[s.Players[winners[0]].Kingdom.String()+"-wins"]++
	}
	return m
}

// observe notes what a move did, given the mover's allies before and after it.
func observe(events map[string]bool, s *State, move Move, before, after Set[game.Seat]) {
	switch {
	case after&^before != 0:
		events["alliance"] = true
	case before&^after != 0:
		events["alliance-broken"] = true
	case move.Verb == Accept:
		events["trade"] = true
	case move.Verb == Lend:
		events["loan"] = true
	case s.Last.Verb == "battle" && s.Report.Duels[0][1].Piece == Zor && !events["zor-fought"]:
		if events["zor-fought"] = true; s.Conqueror == Nobody {
			events["zor-holds"] = true
		}
	}
	if s.Battle != nil {
		events[s.Battle.Kind+"-battle"] = true
	}
	if s.firstSeat(func(p *Player) bool { return !p.Castle }) != Nobody {
		events["castle-razed"] = true
	}
}

func (c *census) medianFall() int {
	slices.Sort(c.fallRounds)
	return c.fallRounds[len(c.fallRounds)/2]
}

// lineUps lists every way to seat so many kingdoms.
func lineUps(seats int) (all [][]string) {
	if seats == 0 {
		return [][]string{nil}
	}
	for _, seated := range lineUps(seats - 1) {
		for _, kingdom := range Kingdoms {
			if !slices.Contains(seated, kingdom.String()) {
				all = append(all, append(slices.Clone(seated), kingdom.String()))
			}
		}
	}
	return all
}

// easyCensus has easy bots play every line-up of kingdoms in turn.
func easyCensus(t testing.TB, revision, seats, matches int) *census {
	c, orders := &census{}, lineUps(seats)
	for number := range matches {
		scene := gametest.Scene{Revision: revision, Seed: fmt.Sprint("census ", number), Options: map[string]any{KingdomsOption: orders[number%len(orders)]}}
		c.play(t, scene, slices.Repeat([]chooser{(*game.Question).Easy}, seats)...)
	}
	return c
}

func TestEasyBotsPlayTheWholeGame(t *testing.T) {
	const matches = 48
	events := []string{"monster-battle", "raid-battle", "sea-battle", "land-battle", "castle-razed", "trade"}
	for revision, events := range map[int][]string{1: events, 2: append(events, "alliance", "loan", "alliance-broken", "zor-holds")} {
		c := easyCensus(t, revision, maxSeats, matches)
		if len(c.fallRounds) < matches*6/10 {
			t.Fatalf("revision %d: the castle fell in %d of %d matches", revision, len(c.fallRounds), matches)
		}
		if median := c.medianFall(); median < 10 || median > 20 {
			t.Errorf("revision %d: the castle falls at a median of round %d", revision, median)
		}
		for _, event := range events {
			if c.matchesWith[event] == 0 {
				t.Errorf("revision %d: no match had a %s", revision, event)
			}
		}
	}
}

// BenchmarkCensus reports shares of matches. A kingdom's wins are a share of those that it played.
func BenchmarkCensus(b *testing.B) {
	const matches = 2400
	for seats := 2; seats <= maxSeats; seats++ {
		b.Run(fmt.Sprint(seats, "-seats"), func(b *testing.B) {
			var c *census
			for b.Loop() {
				c = easyCensus(b, len(editions), seats, matches)
			}
			for event, count := range c.matchesWith {
				b.ReportMetric(float64(count)*100/matches, "%"+event)
			}
			for _, kingdom := range Kingdoms {
				event := kingdom.String() + "-wins"
				b.ReportMetric(float64(c.matchesWith[event])*100/float64(matches*seats/len(Kingdoms)), "%"+event)
			}
			b.ReportMetric(float64(c.matchesWith["zor-holds"])*100/float64(c.matchesWith["zor-fought"]), "%first-attacks-fail")
			b.ReportMetric(float64(c.medianFall()), "median-round")
		})
	}
}
