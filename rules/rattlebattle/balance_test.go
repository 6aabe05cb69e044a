package rattlebattle

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// census is what happened over many matches between four easy bots.
type census struct {
	played, won map[string]int
	uses        [EndOfCards]int
	wins        [4]int
	moves       int
}

func (c *census) count(s *State) {
	c.moves++
	for _, step := range s.Last {
		for _, card := range append(slices.Clip(step.Helped), step.Card) {
			c.uses[card]++
		}
		c.uses[Armor] += len(step.Saved)
		if step.Kind == Won || step.Kind == Lost {
			c.played[s.Recap.Adventure]++
		}
		if step.Kind == Won {
			c.won[s.Recap.Adventure]++
		}
	}
}

func takeCensus(t *testing.T, revision int, scenario string, matches int) *census {
	c := &census{played: map[string]int{}, won: map[string]int{}}
	var q game.Question
	for number := range matches {
		m := gametest.Begin[*View](t, Game, gametest.Scene{Revision: revision, Seats: 4, Seed: strconv.Itoa(number), Options: map[string]any{"scenario": scenario}}).Match
		m.Quiet = true
		for rng := rand.New(rand.NewPCG(uint64(number), 0)); !m.Over(); c.count(game.StateOf[*State](m)) {
			seat := m.Prompts()[0].Seat
			if _, err := m.Apply(seat, m.Ask(seat, &q).Easy(rng)); err != nil {
				t.Fatal(err)
			}
		}
		if winners := m.Winners(); len(winners) == 1 {
			c.wins[winners[0]]++
		}
	}
	return c
}

// With -v this prints revision 1's figures.
func TestBalance(t *testing.T) {
	const matches = 500
	for _, scenario := range []string{AngryOcean, OldDogs} {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			c := takeCensus(t, 1, scenario, matches)
			t.Logf("wins by seat %v of %d; %d moves a match", c.wins, matches, c.moves/matches)
			if 100*slices.Min(c.wins[:]) < 17*matches || 100*slices.Max(c.wins[:]) > 33*matches {
				t.Error("a seat wins under 17% or over 33%")
			}
			for _, card := range Numbers(1).Adventures {
				if card.Scenario != scenario {
					continue
				}
				t.Logf("%-22s played %3d, won %3d%%", card.Name, c.played[card.ID], 100*c.won[card.ID]/max(c.played[card.ID], 1))
				if c.won[card.ID] == 0 {
					t.Errorf("%s is never won", card.Name)
				}
			}
			for card := Gunner; card < EndOfCards; card++ {
				t.Logf("%-14s used %d times", card.Message(), c.uses[card])
				if (c.uses[card] == 0) != (scenario == OldDogs && card.IsRed()) {
					t.Errorf("the %s is used %d times", card.Message(), c.uses[card])
				}
			}
		})
	}
}

func TestRevisionTwoUsesEveryCardAndWinsEveryAdventure(t *testing.T) {
	for _, scenario := range []string{AngryOcean, OldDogs} {
		c := takeCensus(t, 2, scenario, 80)
		for _, card := range Numbers(2).Adventures {
			if card.Scenario == scenario && c.won[card.ID] == 0 {
				t.Errorf("%s is never won", card.Name)
			}
		}
		for card := Gunner; card < EndOfCards; card++ {
			// The printed rules take the red Sailors out of Old Dogs.
			t.Logf("%s: %-14s used %d times", scenario, card.Message(), c.uses[card])
			if (c.uses[card] == 0) != (scenario == OldDogs && card.IsRed()) {
				t.Errorf("the %s is used %d times in %s", card.Message(), c.uses[card], scenario)
			}
		}
	}
}
