package table

import (
	"context"

	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

// welcome notes that a seat's own player is acting: a stand-in steps down, and
// an address whose link they came by is confirmed.
func (d *draft) welcome(player Player) error {
	d.actor = player.Seat
	if d.Seats[player.Seat].StandIn {
		d.editTerms()
		d.Seats[player.Seat].StandIn = false
		d.restartClock(player.Seat)
	}
	if seat := d.Seats[player.Seat]; !player.ByMail || seat.Confirmed || seat.Address == "" {
		return nil
	}
	d.editTerms()
	seat := &d.Seats[player.Seat]
	// The seat joins the profile at its address. The browser does not.
	owner, err := d.service.store.ProfileAt(models.Profile{ID: secret.ID(), Name: seat.Name, Address: seat.Address, Created: d.wall})
	if err != nil {
		return err
	}
	if seat.Confirmed = true; seat.ProfileID == "" {
		seat.ProfileID, seat.Emblem = owner.ID, owner.Emblem
	}
	d.change.Holds = append(d.change.Holds, models.Hold{ProfileID: owner.ID, MatchID: d.ID, Seat: seat.Number, ByMail: true})
	return nil
}

// Return is a player saying "I am here" without moving.
func (s *Service) Return(ctx context.Context, id string, player Player) (*Snapshot, error) {
	return s.change(ctx, id, func(d *draft) error { return d.welcome(player) })
}
