package clocks

import (
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
)

const (
	patrolEvery = time.Second
	patrolBatch = 1000
	// takeOverAfter is how long a server leaves a bot or a clock to the one that made
	// the last change. Should both act, the stamp lets only one of them commit.
	takeOverAfter = 3 * time.Second
)

// patrol picks up work that no alarm covers: after a restart, or a failed write.
func (s *Service) patrol() {
	ticker := time.NewTicker(patrolEvery)
	defer ticker.Stop()
	for {
		s.report("keeping the clock", s.beatIfNeeded())
		// Matches whose bots are in the queue stay due, and must not crowd the others out.
		ids, err := s.store.Due(s.life, s.Now(), patrolBatch+s.botMoves.underWay())
		s.report("looking for due matches", err)
		for _, id := range ids {
			go func() {
				s.wake(s.deadlines, id)
				s.wake(s.botMoves, id)
			}()
		}
		select {
		case <-ticker.C:
		case <-s.life.Done():
			return
		}
	}
}

// beatIfNeeded lets an idle server write nothing. Its clock stops, and no deadline minds.
// If the deadlines cannot be read, the clock stops as well, as in any other outage.
func (s *Service) beatIfNeeded() error {
	if !s.store.Shared() {
		if needed, err := s.store.AnyWaking(s.life); err != nil || !needed {
			return err
		}
	}
	return s.beat()
}

// SetAlarm is the hook that arranges to wake a match on time.
func (s *Service) SetAlarm(match *table.Snapshot) {
	s.deadlines.setAlarm(match, s.wake)
	s.botMoves.setAlarm(match, s.wake)
}

// wake does a duty in a match for as long as it is due. Only one goroutine does so at a time.
func (s *Service) wake(d *duty, id string) {
	// A match that has been deleted has nothing left to do.
	if err := s.actWhileDue(d, id); !refusal.Is(err, refusal.Unknown) {
		s.report("waking a match", err)
	}
}

func (s *Service) actWhileDue(d *duty, id string) error {
	watch, err := s.tables.Watch(s.life, id, false)
	if err != nil {
		return err
	}
	defer watch.Close()
	// The mark is cleared before isDue is asked again, so no alarm is missed.
	for d.isDue(watch.Latest()) && s.life.Err() == nil && d.begin(id) {
		if match := watch.Latest(); d.isDue(match) {
			err = d.act(match)
		}
		if d.end(id); err != nil && !refusal.Is(err, refusal.Stale) {
			return err
		}
	}
	return nil
}
