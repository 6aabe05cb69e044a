package night

import (
	"context"
	"maps"
	"time"

	"quarterdeck/models"
)

// State is a night's record at one moment, and what follows from it. It never changes.
type State struct {
	Record
	Ranking     []Standing
	CrewRanking []CrewStanding
}

// Record reads a night afresh.
func (s *Service) Record(ctx context.Context, id string) (Record, error) {
	read := models.Now()
	stored, err := s.store.NightRecord(ctx, id)
	return Record{stored, read, s.store.Outage()}, orNoNight(err)
}

// StateOf is State for a night's id.
func (s *Service) StateOf(ctx context.Context, id string) (*State, error) {
	night, err := s.store.Night(ctx, id)
	if err != nil {
		return nil, orNoNight(err)
	}
	return s.State(ctx, night)
}

// State gives the record of a night that was just read. All who ask within a few seconds share one.
func (s *Service) State(ctx context.Context, night *models.Night) (*State, error) {
	s.mu.Lock()
	known := s.states[night.ID]
	s.mu.Unlock()
	if known != nil && known.Stamp == night.Stamp && !known.old() {
		return known, nil
	}
	record, err := s.Record(ctx, night.ID)
	if err != nil {
		return nil, err
	}
	state := &State{Record: record, Ranking: record.Standings()}
	state.CrewRanking = record.CrewStandings(state.Ranking)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.states[night.ID] = state
	return state, nil
}

// old reports whether people may have come or gone unannounced since the state was read.
func (s *State) old() bool { return time.Since(s.Read.Time()) >= rereadEvery }

func (s *Service) dropOldStates() {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.states, func(_ string, state *State) bool { return state.old() })
}
