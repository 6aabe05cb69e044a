// Package seating decides who sits where: it creates matches, runs their lobbies,
// lets people leave, and keeps each seat's settings and the shared devices.
package seating

import (
	"context"

	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
)

// Service seats people and bots.
type Service struct {
	store  *models.Store
	tables *table.Service
	mail   *mailing.Service
}

// New returns a Service.
func New(store *models.Store, tables *table.Service, mail *mailing.Service) *Service {
	return &Service{store: store, tables: tables, mail: mail}
}

// CleanName is names.Clean, with a bad name as a refusal.
func CleanName(name string) (string, error) {
	name, err := names.Clean(name)
	if err != nil {
		return "", refusal.From(refusal.Invalid, err)
	}
	return name, nil
}

// GrantSeat gives a profile the seat of a link, in place of any other that a link to the same match gave it.
func (s *Service) GrantSeat(ctx context.Context, hold models.Hold) error {
	replaced, err := s.store.GrantSeat(ctx, hold)
	if replaced {
		s.tables.Refresh(hold.MatchID)
	}
	return err
}
