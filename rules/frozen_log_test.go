package rules_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// releasedLogs holds a hash of the English log of seeded matches, for each released revision.
var releasedLogs = []struct {
	game              string
	revision, matches int
	hash              string
}{
	{"black-bones", 1, 150, "16e35b314155100d"},
	{"cannon-fodder", 1, 150, "0e4b08758dddbcfe"},
	{"bone-town", 1, 150, "4fedc44f3eef8906"},
	{"skyrose", 1, 60, "61391932edb3c9e4"},
	{"rattle-battle", 1, 100, "e0e851e051d748c1"},
}

// Exported matches carry the log's English, and verifying one compares it word for word.
func TestTheLogOfAReleasedRevisionKeepsItsEnglish(t *testing.T) {
	for _, released := range releasedLogs {
		t.Run(fmt.Sprint(released.game, "/", released.revision), func(t *testing.T) {
			t.Parallel()
			g, err := rules.Find(released.game)
			if err != nil {
				t.Fatal(err)
			}
			hash := sha256.New()
			for number := range released.matches {
				for _, event := range playLogged(t, g, released.revision, number) {
					hash.Write([]byte(event.Text + "\n"))
				}
			}
			if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != released.hash {
				t.Errorf("the log's hash is %s, not %s: put the change in a new revision, or if it is only in how bots choose, renew the hash", got, released.hash)
			}
		})
	}
}

// playLogged plays a match to its end. The number decides its seats, options, seed and moves.
func playLogged(t *testing.T, g *game.Game, revision, number int) []game.Event {
	t.Helper()
	rng := rand.New(rand.NewPCG(uint64(number), 0))
	options := map[string]any{}
	for _, option := range g.Options {
		if option.Kind != game.PerSeat && len(option.Choices) > 0 {
			options[option.Key] = option.Choices[rng.IntN(len(option.Choices))].Value
		}
	}
	setup, err := g.NewSetup(g.MinSeats+number%(g.MaxSeats-g.MinSeats+1), options)
	if err != nil {
		t.Fatal(err)
	}
	setup.Revision = revision
	m, log, err := g.Start(setup, game.Deal{Seed: fmt.Sprint("log ", number)})
	for err == nil && !m.Over() {
		q := m.Ask(m.Prompts()[rng.IntN(len(m.Prompts()))].Seat, nil)
		move := q.Random(rng)
		if rng.IntN(4) < number%4 {
			move = q.Easy(rng)
		}
		var played game.Played
		played, err = m.Apply(q.Seat, move)
		log = append(log, played.Events...)
	}
	if err != nil {
		t.Fatalf("match %d: %v", number, err)
	}
	return log
}
