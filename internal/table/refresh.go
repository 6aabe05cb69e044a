package table

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"quarterdeck/models"
)

// RefreshTo brings a match up to a stamp that some server has stored. It does not wait.
func (s *Service) RefreshTo(id string, stamp int) {
	m := s.find(id)
	if m == nil {
		return
	}
	if current := m.current.Load(); current == nil || current.Stamp < stamp {
		go s.refresh(id, stamp)
	}
}

// RefreshAll rereads every match in memory, after notices may have been missed.
func (s *Service) RefreshAll() { go s.Refresh(s.inMemory()...) }

func (s *Service) inMemory() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.loaded))
}

// Refresh rereads matches that the store has changed by itself, if they are in
// memory. It does so only for what must be one transaction across many matches or
// with other rows: a profile's change of name, sign-in or erasure, a seat's link
// being taken up or revoked, a night's deletion, and expiry. Those raise the stamp,
// so no Change can write the old rows back, and no hook but Published sees them.
func (s *Service) Refresh(ids ...string) {
	for _, id := range ids {
		s.refresh(id, 0)
	}
}

// refresh does nothing for a match that has reached the stamp, if one is given.
// A server hears of its own changes too.
func (s *Service) refresh(id string, stamp int) {
	m := s.enter(id)
	defer s.leave(m, false)
	m.mu.Lock()
	defer m.mu.Unlock()
	if current := m.current.Load(); current == nil || m.deleted || (stamp != 0 && current.Stamp >= stamp) {
		return
	}
	if err := s.reload(s.life, m); err != nil && !errors.Is(err, errNoMatch) {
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
