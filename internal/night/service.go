// Package night runs game nights: a room of people, seated round after round.
//
// A night's record in the database is the truth. Each change is made to the
// record first, and its matches are then brought into line with it, by
// any server and as often as need be.
package night

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/review"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// The limits of one night.
const (
	MaxPeople  = 500
	MaxRounds  = 50
	MaxMinutes = 600
	MaxMessage = 200
	MaxCrews   = 8
)

const patrolEvery = 2 * time.Second

// ErrNoNight is the refusal for a code or link that leads nowhere.
var ErrNoNight = refusal.New(refusal.Unknown, "night.refusal.no-night")

// Service runs every night.
type Service struct {
	life    context.Context
	store   *models.Store
	tables  *table.Service
	seating *seating.Service
	clocks  *clocks.Service
	reviews *review.Service

	mu    sync.Mutex
	rooms map[string]*room
	// states holds the records that were lately read, by id.
	states map[string]*State
	// seen holds who has shown themselves since the last patrol.
	seen     map[sighting]bool
	flushing sync.Mutex
}

// New returns a Service whose work and every Watch end with life.
func New(life context.Context, store *models.Store, tables *table.Service, seats *seating.Service, clock *clocks.Service, reviews *review.Service) *Service {
	return &Service{
		life: life, store: store, tables: tables, seating: seats, clocks: clock, reviews: reviews,
		rooms: map[string]*room{}, states: map[string]*State{}, seen: map[sighting]bool{},
	}
}

// Start finishes whatever a stopped server left half done, and goes on looking for such work.
func (s *Service) Start() { go s.patrol() }

func (s *Service) patrol() {
	for {
		select {
		case <-time.After(patrolEvery):
		case <-s.life.Done():
			return
		}
		s.report("noting who is present", s.flushSeen())
		s.dropOldStates()
		ids, err := s.store.UnsettledNights(s.life)
		s.report("looking for unsettled nights", err)
		for _, id := range ids {
			s.Settle(id)
		}
	}
}

// report leaves out that a night, or its match, has been deleted meanwhile: nothing is left to do for it.
func (s *Service) report(what string, err error) {
	if !refusal.Is(err, refusal.Unknown) {
		table.LogFailure(s.life, what, err)
	}
}

// Create opens a new night, for a profile to host or for a program. The tag of its language may be empty.
func (s *Service) Create(ctx context.Context, name, lang, hostID string) (*models.Night, error) {
	name, nameErr := seating.CleanName(name)
	lang, langErr := servedTag(lang)
	if err := cmp.Or(nameErr, langErr); err != nil {
		return nil, err
	}
	for {
		night := &models.Night{
			ID: secret.ID(), Code: secret.Code(secret.Legible, codeLength), Name: name, Lang: lang, Created: models.Now(),
			HostSecret: secret.Text(), ProjectorSecret: secret.Text(),
		}
		if err := s.store.OpenNight(ctx, night, hostID); !errors.Is(err, models.ErrConflict) {
			return night, err
		}
	}
}

// Delete removes a night with its people and matches.
func (s *Service) Delete(ctx context.Context, id string) error {
	matches, err := s.store.EraseNight(ctx, id)
	if err == nil {
		s.tables.Refresh(matches...)
		s.Refresh(id)
	}
	return err
}

func orNoNight(err error) error {
	if errors.Is(err, models.ErrNotFound) {
		return ErrNoNight
	}
	return err
}

// draft is a night's record while it is being changed.
type draft struct {
	Record
	batch   *table.Batch
	seating *seating.Service
	// now is on the table clock.
	now models.Millis
}

// change edits a night, and returns once its matches have followed.
func (s *Service) change(ctx context.Context, id string, edit func(*draft) error) error {
	var unsettled bool
	err := s.tables.CreateInNight(ctx, id, func(record *models.NightRecord, batch *table.Batch) error {
		d := &draft{Record{record, models.Now(), s.store.Outage()}, batch, s.seating, s.clocks.Now()}
		before, named := d.terms(), d.playerNames()
		if err := edit(d); err != nil {
			return err
		}
		d.unsettleRenamed(named)
		for match, want := range d.terms() {
			if was, existed := before[match]; existed && !was.equal(want) {
				d.Unsettled = true
			}
		}
		unsettled = d.Unsettled
		return nil
	})
	if err != nil {
		return orNoNight(err)
	}
	if unsettled {
		s.Settle(id)
	}
	s.Refresh(id)
	return nil
}

// Settle brings a night's matches and pages into line with its record. Should that fail, the patrol tries again.
func (s *Service) Settle(id string) {
	s.report("settling a night", s.settle(s.life, id))
	s.Refresh(id)
}

// settle tells the night's matches what the record says, until it has stood still meanwhile.
func (s *Service) settle(ctx context.Context, id string) error {
	for {
		record, err := s.Record(ctx, id)
		if err != nil {
			return err
		}
		// Side by side, the matches share their flushes to disk.
		var all sync.WaitGroup
		var failed atomic.Bool
		for match, want := range record.terms() {
			all.Go(func() {
				if err := s.apply(msg.With(ctx, record.Language()), match, want); err != nil {
					failed.Store(true)
					s.report("settling a night's match", err)
				}
			})
		}
		if all.Wait(); failed.Load() {
			return nil // The night stays unsettled, for the patrol.
		}
		if err := s.store.MarkSettled(ctx, id, record.Stamp); !errors.Is(err, models.ErrConflict) {
			return err
		}
	}
}
