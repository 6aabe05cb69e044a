package table

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"quarterdeck/models"
)

// takeOverAfter is how long a server leaves a bot or a clock to the one that made
// the last change. Should both act, the stamp lets only one of them commit.
const takeOverAfter = 3 * time.Second

// Heard brings a match up to a stamp that some server has stored.
func (s *Service) Heard(id string, stamp int) {
	s.mu.Lock()
	t := s.tables[id]
	s.mu.Unlock()
	if t == nil {
		return
	}
	if current := t.current.Load(); current == nil || current.Stamp < stamp {
		go s.refresh(id, stamp)
	}
}

// CatchUp rereads every match in memory, after notices may have been missed.
func (s *Service) CatchUp() { go s.Refresh(s.inMemory()...) }

func (s *Service) inMemory() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.tables))
}

// Refresh rereads matches that were changed in the store, if they are in memory.
func (s *Service) Refresh(ids ...string) {
	for _, id := range ids {
		s.refresh(id, 0)
	}
}

// refresh does nothing for a match that has reached the stamp, if one is given.
// A server hears of its own changes too.
func (s *Service) refresh(id string, stamp int) {
	t := s.enter(id)
	defer s.leave(t, false)
	t.mu.Lock()
	defer t.mu.Unlock()
	if current := t.current.Load(); current == nil || t.deleted || (stamp != 0 && current.Stamp >= stamp) {
		return
	}
	if err := s.reload(s.life, t); err != nil && !errors.Is(err, errNoMatch) {
		s.report("refreshing a match", err)
		if s.life.Err() == nil {
			time.AfterFunc(time.Second, func() { s.refresh(id, stamp) })
		}
	}
}

// isCurrent asks a shared database, because a player's next request can reach
// this server before the notice of their last does.
func (s *Service) isCurrent(ctx context.Context, match *Snapshot) (bool, error) {
	if match == nil || !s.store.Shared() {
		return match != nil, nil
	}
	stamp, err := s.store.Stamp(ctx, match.ID)
	if errors.Is(err, models.ErrNotFound) {
		return false, nil
	}
	return stamp <= match.Stamp, err
}
