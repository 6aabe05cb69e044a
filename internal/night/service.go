// Package night runs game nights: a room of people, seated round after round.
//
// A night's record in the database is the truth. Each change is made to the
// record first, and the round's matches are then brought into line with it, by
// any server and as often as need be.
package night

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// The limits of one night.
const (
	MaxPeople  = 500
	MaxRounds  = 50
	MaxMinutes = 600
	MaxMessage = 200
)

const patrolEvery = 2 * time.Second

// ErrNoNight is the refusal for a code or link that leads nowhere.
var ErrNoNight = refusal.Errorf(refusal.Unknown, "there is no game night with this code or link; check it, or ask the host")

// Service runs every night.
type Service struct {
	store  *models.Store
	tables *table.Service
	life   context.Context
	stop   context.CancelFunc

	mu    sync.Mutex
	rooms map[string]*room
	// seen holds the profiles that have shown themselves since the last patrol.
	seen map[string]bool
}

// Start makes a Service, and finishes whatever a stopped server left half done.
func Start(store *models.Store, tables *table.Service) *Service {
	s := &Service{store: store, tables: tables, rooms: map[string]*room{}, seen: map[string]bool{}}
	s.life, s.stop = context.WithCancel(context.Background())
	tables.OnNightChange(s.Refresh)
	go s.patrol()
	return s
}

// Stop ends every Watch.
func (s *Service) Stop() { s.stop() }

func (s *Service) patrol() {
	for {
		select {
		case <-time.After(patrolEvery):
		case <-s.life.Done():
			return
		}
		s.report("noting who is present", s.flushSeen())
		ids, err := s.store.UnsettledNights(s.life)
		s.report("looking for unsettled nights", err)
		for _, id := range ids {
			s.Settle(id)
		}
	}
}

func (s *Service) report(what string, err error) {
	if err != nil && s.life.Err() == nil && !refusal.Is(err, refusal.Unknown) {
		slog.Error(what, "error", err)
	}
}

// Create opens a new night, for a profile to host or for a program.
func (s *Service) Create(ctx context.Context, name, hostID string) (*models.Night, error) {
	name, err := table.CleanName(name)
	if err != nil {
		return nil, err
	}
	for {
		night := &models.Night{
			ID: secret.ID(), Code: secret.Code(secret.Legible, codeLength), Name: name, Created: models.Now(),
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
	batch *table.Batch
	// now is on the table clock.
	now models.Millis
}

// change edits a night, and returns once its matches have followed.
func (s *Service) change(ctx context.Context, id string, edit func(*draft) error) error {
	var d draft
	var unsettled bool
	err := s.store.EditNight(ctx, id, func(record *models.NightRecord) ([]*models.Change, error) {
		d = draft{Record{record}, s.tables.NewBatch(), s.tables.Now()}
		before := d.wishes()
		if err := edit(&d); err != nil {
			return nil, err
		}
		for match, wish := range d.wishes() {
			if was, existed := before[match]; existed && !sameWishes(was, wish) {
				d.Unsettled = true
			}
		}
		unsettled = d.Unsettled
		return d.batch.Changes(), nil
	})
	if err != nil {
		return orNoNight(err)
	}
	d.batch.Start()
	if unsettled {
		s.Settle(id)
	}
	s.Refresh(id)
	return nil
}

// Settle brings a night's matches and pages into line with its record. Should that fail, the patrol tries again.
func (s *Service) Settle(id string) {
	s.report("settling a night", s.settle(id))
	s.Refresh(id)
}

func sameWishes(a, b table.Wishes) bool {
	return a.Hosted == b.Hosted && a.Paused == b.Paused && a.NoChat == b.NoChat && a.Stopped == b.Stopped &&
		slices.EqualFunc(a.Seats, b.Seats, func(a, b table.SeatPlan) bool {
			return a.Name == b.Name && a.Bot == b.Bot && slices.Equal(a.Holders, b.Holders)
		})
}

// settle tells the round's matches what the record says, until it has stood still meanwhile.
func (s *Service) settle(id string) error {
	for {
		record, err := s.store.NightRecord(s.life, id)
		if err != nil {
			return orNoNight(err)
		}
		wishes := Record{record}.wishes()
		// Side by side, the matches share their flushes to disk.
		outcomes := make(chan error)
		for match, wish := range wishes {
			go func() { outcomes <- s.tables.Obey(s.life, match, wish) }()
		}
		for range wishes {
			err = errors.Join(err, <-outcomes)
		}
		if err != nil {
			return err
		}
		if err := s.store.SettleNight(id, record.Stamp); !errors.Is(err, models.ErrConflict) {
			return err
		}
	}
}
