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

// Beat records that a server is up, and returns the clock.
func (s *Store) Beat() (clock Clock, err error) {
	err = s.write(func(tx *gorm.DB) error {
		now := Now()
		stalled := now.Add(-beatGrace)
		return tx.Raw(`UPDATE clocks SET down = down + CASE WHEN beat > 0 AND beat < ? THEN ? - beat ELSE 0 END,
			beat = CASE WHEN beat < ? THEN ? ELSE beat END RETURNING *`, stalled, stalled, now, now).Scan(&clock).Error
	})
	return clock, err
}

// AnyWaking reports whether any match has a time set, and so needs the Clock.
func (s *Store) AnyWaking(ctx context.Context) (bool, error) {
	var ids []string
	err := s.read(ctx).Model(&Match{}).Where("wake > 0").Limit(1).Pluck("wake", &ids).Error
	return len(ids) > 0, err
}
