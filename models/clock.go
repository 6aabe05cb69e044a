package models

import (
	"context"
	"time"

	"gorm.io/gorm"
)

// beatGrace is how long the Clock runs on after the last heartbeat.
const beatGrace = 3 * time.Second

// Clock is the time that deadlines are set in. It runs only while some server
// is beating, so an outage or a sleeping laptop is charged to no player.
type Clock struct {
	ID   int
	Beat Millis
	// Down is how far it has fallen behind the wall clock.
	Down Millis
}

// At reads the clock at a wall time.
func (c Clock) At(wall Millis) Millis { return min(wall, c.Beat.Add(beatGrace)) - c.Down }

// Heartbeat records that a server is up, and returns the clock.
func (s *Store) Heartbeat(ctx context.Context) (clock Clock, err error) {
	err = s.writeGuarded(func(tx *gorm.DB) (err error) {
		now := Now()
		clock, err = value[Clock](tx.WithContext(context.WithoutCancel(ctx)), args{"now": now, "stalled": now.Add(-beatGrace)},
			`UPDATE clocks SET down = down + CASE WHEN beat > 0 AND beat < @stalled THEN @stalled - beat ELSE 0 END,
				beat = CASE WHEN beat < @now THEN @now ELSE beat END RETURNING *`)
		return err
	})
	return clock, err
}
