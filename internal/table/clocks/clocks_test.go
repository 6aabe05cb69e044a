package clocks_test

import (
	"testing"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
)

func TestMain(m *testing.M) {
	defer pgtest.Cleanup()
	m.Run()
}

// pass has the clocks do what would be due after a time.
func pass(t *testing.T, s *tabletest.Server, id string, later time.Duration) *table.Snapshot {
	t.Helper()
	return s.Change(t, id, func(d *table.Draft) error {
		for seat := range d.Marks {
			d.Marks[seat].Since = d.Marks[seat].Since.Add(-later)
		}
		return s.Clocks.KeepTime(d)
	})
}

func TestBotsFinishAMatchThatTwoServersWatch(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{}, func(t *testing.T, here, there *tabletest.Server) {
		match := here.Create(t, "black-bones", seating.Plan{Seats: []seating.SeatPlan{{Bot: "easy"}, {Bot: "easy"}}})
		over := there.Await(t, match.ID, func(m *table.Snapshot) bool { return m.Status == models.Over })
		file, err := there.Tables.Export(t.Context(), over)
		tabletest.Must(t, err)
		if len(file.Moves) != over.Version || over.Winners == 0 {
			t.Errorf("%d moves are stored for version %d, with winners %b", len(file.Moves), over.Version, over.Winners)
		}
	})
}

func TestAPauseHoldsTheClocksAndTheBellEndsTheGamesHour(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{}, func(t *testing.T, here, there *tabletest.Server) {
		match := here.Create(t, "skyrose", seating.Plan{Timing: models.Timing{Timed: true, Seconds: 7200}})
		if left := here.Clocks.Left(match, match.Bell).Round(time.Minute); left != time.Hour || match.Options["rounds"] != "40" {
			t.Fatalf("a timed match has %v and options %v", left, match.Options)
		}
		paused, err := there.Clocks.Pause(t.Context(), match.ID, true)
		tabletest.Must(t, err)
		if _, err := here.Tables.Move(t.Context(), match.ID, table.Player{}, 0, match.Play.Moves(0)[0]); !refusal.Is(err, refusal.Stale) || paused.Wake != 0 {
			t.Errorf("a paused match wakes at %d, and answers a move with %v", paused.Wake, err)
		}
		// Ten minutes pass in the pause, and then the hour does.
		resumed, err := here.Tables.Change(t.Context(), match.ID, func(d *table.Draft) error {
			d.Now = d.Paused.Add(10 * time.Minute)
			clocks.SetPaused(d, false)
			return nil
		})
		tabletest.Must(t, err)
		if resumed.Bell != match.Bell.Add(10*time.Minute) || resumed.Deadline(0) != match.Deadline(0).Add(10*time.Minute) {
			t.Errorf("the bell moved by %d ms and the deadline by %d", resumed.Bell-match.Bell, resumed.Deadline(0)-match.Deadline(0))
		}
		_, err = here.Tables.Change(t.Context(), match.ID, func(d *table.Draft) error {
			d.Bell = d.Now
			return nil
		})
		tabletest.Must(t, err)
		rung := there.Await(t, match.ID, func(m *table.Snapshot) bool { return m.Version == 1 })
		if rung.Bell != 0 || !rung.Fresh(0, 0) || len(rung.Recent[1].Events) == 0 {
			t.Errorf("after the bell: %+v", rung.Match)
		}
	})
}
