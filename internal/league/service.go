// Package league runs leagues: a round robin or a knockout whose matches start by themselves.
//
// A league's record in the database is the truth. A change to it locks the league,
// and is stored with the matches that it starts, so no match is ever started twice.
package league

import (
	"context"
	"errors"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// The limits of one league.
const (
	MinPeople = 3
	MaxPeople = 64
	// MostRunning is how many matches a person has at once in a slow league. In a live one it is one.
	MostRunning = 3
	// MostAttempts is how many matches a knockout's tie may take.
	MostAttempts = 3
)

const patrolEvery = 2 * time.Second

// ErrNoLeague is the refusal for an address that leads nowhere.
var ErrNoLeague = refusal.New(refusal.Unknown, "league.refusal.unknown")

// Service runs every league.
type Service struct {
	life    context.Context
	store   *models.Store
	tables  *table.Service
	seating *seating.Service
	mail    *mailing.Service
	// nudged wakes the patrol early.
	nudged chan struct{}
}

// New returns a Service whose work ends with life.
func New(life context.Context, store *models.Store, tables *table.Service, seats *seating.Service, mail *mailing.Service) *Service {
	return &Service{life: life, store: store, tables: tables, seating: seats, mail: mail, nudged: make(chan struct{}, 1)}
}

// Record reads a league. It first does what the league has left to do, so that a
// player who has just finished a match finds their next.
func (s *Service) Record(ctx context.Context, id string) (Record, error) {
	if !secret.IsID(id) {
		return Record{}, ErrNoLeague
	}
	league, err := s.store.League(ctx, id)
	if err != nil {
		return Record{}, orNoLeague(err)
	}
	if league.Unsettled {
		s.report("settling a league", s.settle(league))
	}
	record, err := s.store.LeagueRecord(ctx, id)
	return Record{record}, orNoLeague(err)
}

// Delete removes a league. Its matches stay with their players.
func (s *Service) Delete(ctx context.Context, id string, profile *models.Profile) error {
	record, err := s.store.LeagueRecord(ctx, id)
	if err != nil {
		return orNoLeague(err)
	}
	if !(Record{record}).Hosts(profile) {
		return errNotHost
	}
	matches, err := s.store.EraseLeague(ctx, id)
	if err == nil {
		s.tables.Refresh(matches...)
	}
	return err
}

func orNoLeague(err error) error {
	if errors.Is(err, models.ErrNotFound) {
		return ErrNoLeague
	}
	return err
}

// report leaves out that a league has been deleted meanwhile: nothing is left to do for it.
func (s *Service) report(what string, err error) {
	if !refusal.Is(err, refusal.Unknown) {
		table.LogFailure(s.life, what, err)
	}
}

// draft is a league's record while it is being changed.
type draft struct {
	Record
	service *Service
	batch   *table.Batch
}

// write has an edit, and all the matches that can then start, stored in one transaction.
func (s *Service) write(ctx context.Context, edit func(*draft) error, store func(models.LeagueEdit) (*models.LeagueRecord, error)) (written Record, err error) {
	err = table.CreateWith(ctx, s.tables, func(record *models.LeagueRecord, batch *table.Batch) error {
		d := &draft{Record{record}, s, batch}
		if err := edit(d); err != nil {
			return err
		}
		return d.advance()
	}, func(edit func(*models.LeagueRecord) ([]*models.Change, error)) (err error) {
		written.LeagueRecord, err = store(edit)
		return err
	})
	if err == nil && written.Unsettled {
		s.nudge()
	}
	return written, orNoLeague(err)
}

func (s *Service) change(ctx context.Context, id string, edit func(*draft) error) (Record, error) {
	if !secret.IsID(id) {
		return Record{}, ErrNoLeague
	}
	return s.write(ctx, edit, func(edit models.LeagueEdit) (*models.LeagueRecord, error) { return s.store.EditLeague(ctx, id, edit) })
}
