// Package keeper holds the powers of a server's owner, the reports that ask for
// them, and the invitations by which a server gains its members.
package keeper

import (
	"context"
	"errors"

	"quarterdeck/internal/league"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Service carries out what the owner decides.
type Service struct {
	store   *models.Store
	tables  *table.Service
	leagues *league.Service
}

// New returns a Service.
func New(store *models.Store, tables *table.Service, leagues *league.Service) *Service {
	return &Service{store: store, tables: tables, leagues: leagues}
}

// Profile reads a profile for the console.
func (s *Service) Profile(ctx context.Context, id string) (*models.Profile, error) {
	profile, err := s.store.Profile(ctx, id)
	if errors.Is(err, models.ErrNotFound) {
		return nil, refusal.New(refusal.Unknown, "keeper.refusal.no-profile")
	}
	return profile, err
}

// CloseTable removes a lobby, or ends a match as it stands, unrated.
func (s *Service) CloseTable(ctx context.Context, id string) error {
	_, err := s.tables.Change(ctx, id, func(d *table.Draft) error {
		switch d.Status {
		case models.Over:
			return refusal.New(refusal.Stale, "keeper.refusal.over")
		case models.Lobby:
			d.Remove()
			return nil
		}
		d.Rated = false
		if err := d.Note(game.Host, game.NewEvent("keeper.log.closed")); err != nil {
			return err
		}
		return clocks.EndMatch(d)
	})
	return err
}

// RemoveName gives a profile an invented name, in its past matches too.
func (s *Service) RemoveName(ctx context.Context, id string) error {
	profile, err := s.Profile(ctx, id)
	if err != nil {
		return err
	}
	touched, err := s.store.RemoveName(ctx, profile, names.Guest(msg.In(ctx)))
	if err == nil {
		s.tables.Refresh(touched...)
	}
	return err
}

// RemoveSeatName is RemoveName for whoever has a seat, with or without a profile.
func (s *Service) RemoveSeatName(ctx context.Context, match *table.Snapshot, number int) error {
	switch {
	case number < 0 || number >= len(match.Seats) || match.Seats[number].Name == "":
		return refusal.New(refusal.Stale, "keeper.refusal.no-seat")
	case match.Seats[number].ProfileID != "":
		return s.RemoveName(ctx, match.Seats[number].ProfileID)
	}
	defer s.tables.Refresh(match.ID)
	return s.store.RemoveSeatName(ctx, match.ID, number, names.Guest(msg.In(ctx)))
}

// RemoveMessage erases one message of a match's chat.
func (s *Service) RemoveMessage(ctx context.Context, matchID string, stamp int) error {
	defer s.tables.Refresh(matchID)
	return s.store.EraseChat(ctx, matchID, stamp)
}
