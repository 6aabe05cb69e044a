package rules_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// released holds two hashes of seeded matches for each released revision: of their
// English log, and of their saved states, views and listed moves.
var released = []struct {
	game              string
	revision, matches int
	log, play         string
}{
	{"black-bones", 1, 150, "16e35b314155100d", "9abdb059437e9616"},
	{"cannon-fodder", 1, 150, "0e4b08758dddbcfe", "0f8578c30810f6fe"},
	{"bone-town", 1, 150, "4fedc44f3eef8906", "7050b982c9e32de5"},
	{"skyrose", 1, 60, "61391932edb3c9e4", "c651745eb5f86377"},
	{"rattle-battle", 1, 100, "e0e851e051d748c1", "e6d945b4b0104fe5"},
	{"black-bones", 2, 150, "1c293704344aa949", "6d7588effb135448"},
	{"skyrose", 2, 60, "0a949f25b78e1d3a", "e0397bfc407e4935"},
	{"rattle-battle", 2, 100, "0c5e7707e4f6b266", "28784aa5b332038c"},
}

// Stored matches play on by their own revision. Exported ones carry the log's
// English, and verifying one compares it word for word.
func TestAReleasedRevisionKeepsItsPlayAndItsEnglish(t *testing.T) {
	for _, frozen := range released {
		t.Run(fmt.Sprint(frozen.game, "/", frozen.revision), func(t *testing.T) {
			t.Parallel()
			g, err := rules.Find(frozen.game)
			if err != nil {
				t.Fatal(err)
			}
			log, play := sha256.New(), sha256.New()
			for number := range frozen.matches {
				for _, event := range playLogged(t, g, frozen.revision, number, play) {
					log.Write([]byte(event.Text + "\n"))
				}
			}
			if got := fmt.Sprintf("%.8x, %.8x", log.Sum(nil), play.Sum(nil)); got != frozen.log+", "+frozen.play {
				t.Errorf("the hashes of the log and the play are %s, not %s, %s: put the change in a new revision, or if it is only in how bots choose, renew them", got, frozen.log, frozen.play)
			}
		})
	}
}

// describe writes down all that is stored of a position, and all that a seat is told of it.
func describe(t *testing.T, to io.Writer, m *game.Match, seat game.Seat) {
	t.Helper()
	saved, err := m.Save()
	if err == nil {
		err = json.NewEncoder(to).Encode([]any{json.RawMessage(saved), m.View(seat), m.Prompts(), m.Moves(seat), m.Standing()})
	}
	if err != nil {
		t.Fatal(err)
	}
}

// playLogged plays a match to its end. The number decides its seats, options, seed and moves.
func playLogged(t *testing.T, g *game.Game, revision, number int, positions io.Writer) []game.Event {
	t.Helper()
	rng := rand.New(rand.NewPCG(uint64(number), 0))
	options := map[string]any{}
	for _, option := range g.Options {
		if option.Kind != game.PerSeat && len(option.Choices) > 0 {
			options[option.Key] = option.Choices[rng.IntN(len(option.Choices))].Value
		}
	}
	setup, err := g.NewSetupAt(revision, g.MinSeats+number%(g.MaxSeats-g.MinSeats+1), options)
	if err != nil {
		t.Fatal(err)
	}
	m, log, err := g.Start(setup, game.Deal{Seed: fmt.Sprint("log ", number)})
	for err == nil && !m.Over() {
		q := m.Ask(m.Prompts()[rng.IntN(len(m.Prompts()))].Seat, nil)
		if (m.Ply()+number)%16 == 0 {
			describe(t, positions, m, q.Seat)
		}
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
