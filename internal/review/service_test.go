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
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/rules/game"
)

func TestAFailedReviewIsToldOnceAndThenMadeAfresh(t *testing.T) {
	logs := tabletest.Logs(t)
	s := tabletest.Start(t, services.Settings{})
	over, err := s.Tables.Move(t.Context(), s.Create(t, "black-bones", seating.Plan{}).ID, table.Player{}, 0, game.Resign)
	tabletest.Must(t, err)
	outcome := func(match *table.Snapshot) (report *review.Report, err error) {
		for deadline := time.Now().Add(time.Minute); report == nil && err == nil && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			report, _, err = s.Reviews.Ask(t.Context(), match)
		}
		return report, err
	}
	// Without its rules, no state of the match can be read.
	if _, err := outcome(&table.Snapshot{Match: over.Match}); !refusal.Is(err, refusal.Faulty) || !strings.Contains(logs(), "reviewing a match") {
		t.Fatalf("the broken review gave %v, and logged %q", err, logs())
	}
	if report, err := outcome(over); report == nil || err != nil {
		t.Errorf("the next review gave %v (%v)", report, err)
	}
}
