package keeper

import (
	"context"
	"errors"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Ban stops a profile from sending any form. It resigns its matches, leaves its lobbies
// and leagues, and loses its links. If a crash interrupts that, lifting it and banning again finishes it.
func (s *Service) Ban(ctx context.Context, id string) error {
	profile, err := s.Profile(ctx, id)
	if err != nil {
		return err
	}
	if profile.Owner {
		return refusal.New(refusal.Forbidden, "keeper.refusal.ban-owner")
	}
	// The console offers no second ban, so this one goes on if its browser leaves.
	ctx = context.WithoutCancel(ctx)
	if err := s.store.SetBanned(ctx, id, true); err != nil {
		return err
	}
	touched, err := s.store.RevokeLinks(ctx, profile, secret.Text)
	if err != nil {
		return err
	}
	s.tables.Refresh(touched...)
	// Leagues come first, or one would answer a resignation by starting their next match.
	expelling := s.leagues.Expel(ctx, profile)
	unfinished, err := s.store.UnfinishedMatchesOf(ctx, profile)
	for _, matchID := range unfinished {
		if _, failed := s.tables.Change(ctx, matchID, func(d *table.Draft) error { return s.expel(d, profile) }); !refusal.Is(failed, refusal.Unknown) {
			err = errors.Join(err, failed)
		}
	}
	return errors.Join(expelling, err)
}

// expel spares a seat that the profile only borrowed, whose own person plays on.
func (s *Service) expel(d *table.Draft, profile *models.Profile) error {
	rights, err := s.store.Rights(d.Context(), profile, &d.Match)
	if err != nil {
		return err
	}
	if d.Status == models.Lobby && rights.Host {
		d.Remove()
		return nil
	}
	for _, hold := range rights.Holds {
		switch seat := game.Seat(hold.Seat); {
		case seating.SpeaksForAnother(hold, d.Seats[seat].ProfileID):
		case d.Status == models.Lobby:
			seating.Vacate(d, hold.Seat)
		case !d.Play.Over() && !d.Play.HasResigned(seat):
			d.Rated, d.Seats[seat].LetsWatch = false, false
			if err := d.Apply(seat, game.TableMove(game.Resign)); err != nil {
				return err
			}
		}
	}
	return nil
}

// LiftBan lets a profile play again. What the ban ended stays ended.
func (s *Service) LiftBan(ctx context.Context, id string) error {
	return s.store.SetBanned(ctx, id, false)
}
