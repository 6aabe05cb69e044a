package review_test

import (
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/review"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/rules/game"
)

func outcome(t *testing.T, s *tabletest.Server, match *table.Snapshot) (report *review.Report, err error) {
	for deadline := time.Now().Add(time.Minute); report == nil && err == nil && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		report, _, err = s.Reviews.Ask(t.Context(), match)
	}
	return report, err
}

func TestAFailedReviewIsToldOnceAndThenMadeAfresh(t *testing.T) {
	logs := tabletest.Logs(t)
	s := tabletest.Start(t, services.Settings{})
	over, err := s.Tables.Move(t.Context(), s.Create(t, "black-bones", seating.Plan{}).ID, table.Player{}, 0, game.Resign)
	tabletest.Must(t, err)
	// Without its rules, no state of the match can be read.
	if _, err := outcome(t, s, &table.Snapshot{Match: over.Match}); !refusal.Is(err, refusal.Faulty) || !strings.Contains(logs(), "reviewing a match") {
		t.Fatalf("the broken review gave %v, and logged %q", err, logs())
	}
	if report, err := outcome(t, s, over); report == nil || err != nil {
		t.Errorf("the next review gave %v (%v)", report, err)
	}
}

func TestAReviewAgreesWithEveryHintThatWasFollowed(t *testing.T) {
	needs.Time(t)
	s := tabletest.Start(t, services.Settings{})
	match := s.Create(t, "black-bones", seating.Plan{Hints: true})
	for !match.Play.Over() {
		seat := match.Play.Waiting()[0]
		hint, err := s.Hints.For(match, seat)
		tabletest.Must(t, err)
		match, err = s.Tables.Move(t.Context(), match.ID, table.Player{Seat: seat}, match.Version, hint.Move)
		tabletest.Must(t, err)
	}
	report, err := outcome(t, s, match)
	tabletest.Must(t, err)
	agreed := 0
	for _, turn := range report.Turns {
		if turn.Agreed {
			agreed++
		} else if turn.Advice != "" {
			t.Errorf("move %d followed its hint, and the review advises: %s", turn.Move, turn.Advice)
		}
	}
	if agreed == 0 {
		t.Error("the review has no turning point with a choice")
	}
}
