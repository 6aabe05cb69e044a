package clocks

import (
	"time"

	"quarterdeck/models"
)

const (
	// AbandonedAfter is how long an unfinished match between guests is kept after its last change.
	AbandonedAfter = 90 * 24 * time.Hour
	expireEvery    = time.Hour
	// Small batches let moves commit in between.
	expiryBatch = 20
)

func (s *Service) expireAbandoned() {
	for {
		ids, err := s.store.DeleteAbandoned(s.life, models.Now().Add(-AbandonedAfter), expiryBatch)
		s.report("removing abandoned matches", err)
		s.tables.Refresh(ids...)
		if err == nil && len(ids) > 0 {
			continue
		}
		select {
		case <-time.After(expireEvery):
		case <-s.life.Done():
			return
		}
	}
}
