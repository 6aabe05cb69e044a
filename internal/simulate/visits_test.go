package simulate

import (
	"strings"
	"testing"

	"quarterdeck/rules/game"
)

// script asks, in each of its phases, every seat that the phase names, once for
// each time that it is named. A capital letter's question is routine.
type script struct {
	game.State[*script, answer, any]
	phases []string
}

type answer struct{}

func (answer) String() string { return "answer" }

func (s *script) Prompts(into []game.Prompt) []game.Prompt {
	for seat := 0; seat < 3 && len(s.phases) > 0; seat++ {
		if at := strings.IndexByte(strings.ToLower(s.phases[0]), byte('a'+seat)); at >= 0 {
			into = append(into, game.Prompt{Seat: game.Seat(seat), Key: len(s.phases), Routine: s.phases[0][at] < 'a'})
		}
	}
	return into
}

func (*script) Check(game.Seat, answer) error { return nil }

func (s *script) Apply(seat game.Seat, _ answer, _ *game.Env) {
	at := strings.IndexByte(strings.ToLower(s.phases[0]), byte('a'+seat))
	if s.phases[0] = s.phases[0][:at] + s.phases[0][at+1:]; s.phases[0] == "" {
		s.phases = s.phases[1:]
	}
}

func TestHandoversAreThoseOfPlayersWhoDoAllThatTheyCanInAVisit(t *testing.T) {
	for phases, want := range map[string]int{
		"a a a":      0,
		"a b a b":    3,
		"ab ab ab":   3, // Whoever answers last also starts the next phase.
		"b aabb":     1,
		"a B a":      0, // The server rolls for b.
		"abc abc":    4,
		"a b ab a b": 3,
	} {
		g := game.Define(&game.Rules[*script, answer, any]{
			Start: func(game.Setup, *game.Env) *script { return &script{phases: strings.Fields(phases)} },
		})
		m, _, err := g.Start(game.Setup{Seats: 3, Revision: 1}, game.Deal{})
		if err != nil {
			t.Fatal(err)
		}
		visits := newVisits(m)
		for !m.Over() {
			prompt := m.Prompts()[0]
			if _, err := m.Apply(prompt.Seat, answer{}); err != nil {
				t.Fatal(err)
			}
			visits.note(prompt, m)
		}
		if got := visits.handovers(); got != want {
			t.Errorf("%q changes hands %d times, want %d", phases, got, want)
		}
	}
}
