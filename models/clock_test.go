package models

import (
	"testing"
	"time"

	"gorm.io/gorm"
)

func TestTheClockLeavesOutTheTimeThatNoServerWasUp(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		// The last heartbeat was an hour ago.
		last := Now().Add(-time.Hour)
		must(t, store.write(t.Context(), func(tx *gorm.DB) error { return tx.Exec("UPDATE clocks SET beat = ?", last).Error }))
		stopped := Clock{Beat: last}.At(Now())
		if stopped != last.Add(beatGrace) {
			t.Errorf("without heartbeats the clock ran on for %d ms", stopped-last)
		}
		clock, err := store.Heartbeat(t.Context())
		must(t, err)
		if resumed := clock.At(clock.Beat); resumed != stopped {
			t.Errorf("the clock stopped at %d and resumed at %d", stopped, resumed)
		}
		if later := clock.At(clock.Beat.Add(time.Second)); later != stopped.Add(time.Second) {
			t.Errorf("a second later it reads %d ms more", later-stopped)
		}
	})
}
