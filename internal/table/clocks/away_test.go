package clocks_test

import (
	"testing"
	"time"

	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
)

// The two servers share only the stored match, as one server does with itself after a restart.
func TestTheHourStopsWhileAMatchsOnlyPersonIsAway(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{}, func(t *testing.T, here, there *tabletest.Server) {
		match := here.Create(t, "skyrose", seating.Plan{Timing: models.Timing{Timed: true}, Seats: []seating.SeatPlan{{Name: "Ann"}, {Bot: "easy"}}})
		if match.Wake != match.Marks[0].Since.Add(clocks.AwayAfter) {
			t.Errorf("the match wakes %d ms after its question", match.Wake-match.Marks[0].Since)
		}
		later := func(s *tabletest.Server, by time.Duration, edit func(*table.Draft) error) *table.Snapshot {
			return s.Change(t, match.ID, func(d *table.Draft) error {
				d.Now = match.Marks[0].Since.Add(by)
				return edit(d)
			})
		}
		// Neither the alarm nor anything else that is no move brings the player back.
		for _, by := range []time.Duration{clocks.AwayAfter, 5 * time.Hour} {
			if away := later(there, by, there.Clocks.KeepTime); away.Version != 0 || away.Bell != match.Bell || away.Wake != 0 {
				t.Fatalf("after %v the match is at version %d, with %+v", by, away.Version, away.Timing)
			}
		}
		later(here, 6*time.Hour, func(d *table.Draft) error { clocks.SetPaused(d, true); return nil })
		later(there, 7*time.Hour, func(d *table.Draft) error { clocks.SetPaused(d, false); return nil })
		back := later(here, 8*time.Hour, func(d *table.Draft) error { return d.Apply(0, d.Play.Ask(0, nil).Move(0)) })
		if want := match.Bell.Add(8*time.Hour - clocks.AwayAfter); back.Bell != want {
			t.Errorf("the absence cost %d ms more than its first minute", want-back.Bell)
		}
	})
}

func TestAStoppedHourShowsWhatIsLeftAndRunsOnForTwoPeople(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{}, func(t *testing.T, here, _ *tabletest.Server) {
		for people, want := range map[int]time.Duration{1: time.Hour - clocks.AwayAfter, 2: 30 * time.Minute} {
			dealt := here.Create(t, "skyrose", seating.Plan{Timing: models.Timing{Timed: true}, Seats: []seating.SeatPlan{{Name: "Ann"}, {Name: "Ben"}}[:people]})
			match := &table.Snapshot{Match: dealt.Match, Play: dealt.Play}
			const ago = -30 * time.Minute
			match.Marks = []models.Marks{{Since: match.Marks[0].Since.Add(ago)}, {}}
			match.Bell = match.Bell.Add(ago)
			if left, waits := here.Clocks.BellLeft(match); left.Round(time.Minute) != want || waits != (people == 1) {
				t.Errorf("%d people have %v left, and the clock waits: %v", people, left, waits)
			}
		}
	})
}
