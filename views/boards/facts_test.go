package boards

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// factsInEnglish finds each fact of the log a second way: in the sentences that a player reads.
// A group is the line's number.
var factsInEnglish = map[string]string{
	"black-bones.fact.hits":     ` takes a \w+ hit`,
	"black-bones.fact.shots":    ` fires `,
	"black-bones.fact.stopped":  ` (?:shrugs off|plays a Rebound)`,
	"cannon-fodder.fact.shots":  ` fires `,
	"cannon-fodder.fact.hits":   ` fires .* and hits [A-E]!`,
	"bone-town.fact.buried":     ` .*off to the cemetery`,
	"bone-town.fact.shifts":     ` whisks `,
	"rattle-battle.fact.earned": ` earns (\d+)`,
	"rattle-battle.fact.sent":   ` sends (\d+)`,
	"skyrose.fact.attacks":      ` attacks `,
}

var letters = []string{"A", "B", "C", "D", "E"}

func TestEveryGamesFactsAgreeWithItsLogInEveryRevision(t *testing.T) {
	for _, board := range all {
		for revision := 1; revision <= board.Game.Revision; revision++ {
			t.Run(fmt.Sprint(board.Game.ID, "/", revision), func(t *testing.T) {
				totals := map[string]int{}
				for number := range 6 {
					g := board.Game
					m, log := playOut(t, g, revision, g.MinSeats+number%(g.MaxSeats-g.MinSeats+1))
					for _, fact := range board.Facts(m.View(game.Spectator)) {
						totals[fact.Label.Key()] += checkFact(t, fact, m.Setup.Seats, log)
					}
				}
				if len(totals) < 2 || len(totals) > 3 {
					t.Errorf("the facts are %v, and there is room for two or three", totals)
				}
				for key, total := range totals {
					if total == 0 {
						t.Errorf("%s is 0 for everyone in every match", key)
					}
				}
			})
		}
	}
}

// checkFact returns the sum of the fact's numbers.
func checkFact(t *testing.T, fact ui.Fact, seats int, log []game.Event) (total int) {
	t.Helper()
	var lines []msg.Msg
	for _, event := range log {
		lines = append(lines, event.Says)
	}
	got, pattern := fact.Tally(seats, lines), factsInEnglish[fact.Label.Key()]
	if withOldLine := fact.Tally(seats, append(lines, msg.Msg{})); (withOldLine == nil) != (pattern != "") {
		t.Errorf("%s gives %v from a log that cannot all be counted", fact.Label, withOldLine)
	}
	for seat, number := range got {
		total += number
		if pattern == "" {
			continue
		}
		if want := countInEnglish(regexp.MustCompile("^"+letters[seat]+pattern), log); number != want {
			t.Errorf("%s: seat %d has %d, and the log tells of %d", fact.Label, seat, number, want)
		}
	}
	return total
}

func countInEnglish(pattern *regexp.Regexp, log []game.Event) (count int) {
	for _, event := range log {
		if found := pattern.FindStringSubmatch(game.Named(event.Text, letters)); len(found) == 1 {
			count++
		} else if found != nil {
			amount, _ := strconv.Atoi(found[1])
			count += amount
		}
	}
	return count
}

// playOut has easy bots play a match, and returns its public log.
func playOut(t *testing.T, g *game.Game, revision, seats int) (*game.Match, []game.Event) {
	t.Helper()
	setup, err := g.NewSetupAt(revision, seats, nil)
	if err != nil {
		t.Fatal(err)
	}
	m, log, err := g.Start(setup, game.Deal{Seed: seed.Next(t)})
	for rng := seed.Rand(t); err == nil && !m.Over(); {
		var played game.Played
		seat := m.Waiting()[0]
		played, err = m.Apply(seat, m.Ask(seat, nil).Easy(rng))
		log = append(log, played.Events...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m, slices.DeleteFunc(log, func(event game.Event) bool { return !event.VisibleTo(game.Spectator) })
}
