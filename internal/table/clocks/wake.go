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
		ids, err := s.store.Due(s.life, s.Now(), patrolBatch)
		s.report("looking for due matches", err)
		for _, id := range ids {
			go s.wake(id)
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
	id, wait := match.ID, table.IdleFor
	if match.Wake != 0 {
		wait = s.untilDue(match)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if alarm := s.alarms[id]; alarm != nil {
		alarm.Stop()
		delete(s.alarms, id)
	}
	if wait >= table.IdleFor {
		return // The patrol finds it.
	}
	var alarm *time.Timer
	alarm = time.AfterFunc(wait, func() {
		s.mu.Lock()
		if s.alarms[id] == alarm {
			delete(s.alarms, id)
		}
		s.mu.Unlock()
		s.wake(id)
	})
	s.alarms[id] = alarm
}

func (s *Service) untilDue(match *table.Snapshot) time.Duration {
	wait := s.Until(match.Wake)
	if _, asked := botPrompt(match); asked {
		// The table clock may be standing still, and a bot need not wait for it.
		wait = time.Until(match.Updated.Time()) + s.botPause(match)
		if deadline := nextDeadline(match); deadline != 0 {
			wait = min(wait, s.Until(deadline))
		}
	}
	if match.Foreign() {
		wait += takeOverAfter
	}
	return wait
}

// wake does whatever is due in a match. Only one goroutine does so at a time.
func (s *Service) wake(id string) {
	// A match that has been deleted has nothing left to do.
	if err := s.actWhileDue(id); !refusal.Is(err, refusal.Unknown) {
		s.report("waking a match", err)
	}
}

func (s *Service) actWhileDue(id string) error {
	watch, err := s.tables.Watch(s.life, id, false)
	if err != nil {
		return err
	}
	defer watch.Close()
	// The mark is cleared before due is asked again, so no alarm is missed.
	for s.due(watch.Latest()) {
		if _, busy := s.acting.LoadOrStore(id, true); busy {
			return nil
		}
		err := s.act(watch.Latest())
		s.acting.Delete(id)
		if err != nil && !refusal.Is(err, refusal.Stale) {
			return err
		}
	}
	return nil
}

func (s *Service) due(match *table.Snapshot) bool {
	return match.Wake != 0 && s.untilDue(match) <= 0 && s.life.Err() == nil
}

// act puts a deadline before a bot, since bots alone can keep a match busy for ever.
func (s *Service) act(match *table.Snapshot) error {
	deadline := nextDeadline(match)
	if prompt, asked := botPrompt(match); asked && (deadline == 0 || s.Until(deadline) > 0) {
		return s.moveBot(match, prompt)
	}
	_, err := s.tables.Change(s.life, match.ID, s.keepTime)
	return err
}
