package review

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"quarterdeck/internal/bots"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// easyMatch records two easy bots playing.
func easyMatch(t testing.TB, g *game.Game) (Record, []*game.Match) {
	setup, err := g.NewSetupAt(g.Revision, 2, nil)
	if err != nil {
		t.Fatal(err)
	}
	m, _, err := g.Start(setup, game.Deal{Seed: "review"})
	if err != nil {
		t.Fatal(err)
	}
	states, record := []*game.Match{m.Clone()}, Record{Moves: []Move{{}}}
	for rng := game.Stream("review", "bots", 0); !m.Over(); {
		prompt, _ := bots.NextPrompt(m, func(game.Seat) bool { return true })
		move := m.Ask(prompt.Seat, nil).Easy(rng)
		if _, err := m.Apply(prompt.Seat, move); err != nil {
			t.Fatal(err)
		}
		states, record.Moves = append(states, m.Clone()), append(record.Moves, Move{prompt.Seat, move.String(), len(states)})
	}
	record.After = func(move int) (*game.Match, error) { return states[move], nil }
	return record, states
}

func unwatched(int) error { return nil }

func TestAReviewRunsFromTheDealToTheResultAndNamesSingleMoves(t *testing.T) {
	record, states := easyMatch(t, rules.Games[0])
	var progress []int
	report, err := Make(record, func(percent int) error { progress = append(progress, percent); return nil })
	if err != nil {
		t.Fatal(err)
	}
	if !slices.IsSorted(progress) || progress[len(progress)-1] < 60 {
		t.Errorf("progress went %v", progress)
	}
	end, winner := report.Points[len(report.Points)-1], states[len(states)-1].Winners()[0]
	if report.Points[0].Move != 0 || end.Move != len(states)-1 || end.Chances[winner] != 1000 {
		t.Errorf("the plot runs from %v to %v", report.Points[0], end)
	}
	if len(report.Turns) == 0 || len(report.Turns) > maxTurns {
		t.Fatalf("%d turning points", len(report.Turns))
	}
	for _, turn := range report.Turns {
		before := states[turn.Move-1]
		if want := bots.Chances(before, game.Stream("", "review", 0)); !slices.Equal(turn.Before, want) || turn.Seat != record.Moves[turn.Move].Seat {
			t.Errorf("%+v does not start from the move before it, at %v", turn, want)
		}
		if hadChoice := len(before.Moves(turn.Seat)) > 1; hadChoice != (turn.Advice != "") {
			t.Errorf("move %d: advice %q", turn.Move, turn.Advice)
		}
	}
}

func TestAResignationIsNoTurningPoint(t *testing.T) {
	record, states := easyMatch(t, rules.Games[0])
	states[1] = states[0].Clone()
	if _, err := states[1].Play(0, game.Resign); err != nil {
		t.Fatal(err)
	}
	record.Moves = []Move{{}, {Text: game.Resign}}
	report, err := Make(record, unwatched)
	if err != nil || len(report.Turns) != 0 || !reflect.DeepEqual(report.Points[1], Point{1, []int{0, 1000}}) {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestAReviewStopsWhenItIsToldTo(t *testing.T) {
	record, _ := easyMatch(t, rules.Games[0])
	calls := 0
	if _, err := Make(record, func(int) error { calls++; return errForgotten }); !errors.Is(err, errForgotten) || calls != 1 {
		t.Errorf("%v after %d calls", err, calls)
	}
}

func BenchmarkReview(b *testing.B) {
	for _, g := range rules.Games {
		b.Run(g.ID, func(b *testing.B) {
			record, _ := easyMatch(b, g)
			for b.Loop() {
				if _, err := Make(record, unwatched); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(record.Moves)-1), "moves")
		})
	}
}
