package seating

import (
	"context"
	"errors"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// Welcome is the hook for a seat's own player acting: a stand-in steps down, an
// address whose link they came by is confirmed, and a seat that was nobody's is theirs.
func (s *Service) Welcome(d *table.Draft, player table.Player) error {
	d.HandBack(player.Seat)
	switch seat := d.Seats[player.Seat]; {
	case player.ByMail && seat.Address != "" && !seat.Confirmed:
		return s.confirm(d, player)
	case player.ByLink && seat.Address == "" && seat.ProfileID == "":
		claim(d, player)
	}
	return nil
}

// confirm gives the seat to the profile at its address too. The browser does not become that profile.
func (s *Service) confirm(d *table.Draft, player table.Player) error {
	seat := &d.Seats[player.Seat]
	owner, isNew, err := s.OwnerOf(d.Context(), seat.Address, seat.Name)
	if err != nil {
		return err
	}
	if isNew {
		d.Rows.Profiles = append(d.Rows.Profiles, *owner)
	}
	if seat.Confirmed = true; seat.ProfileID == "" {
		seat.ProfileID, seat.Emblem = owner.ID, owner.Emblem
	}
	if seat.LangGuessed && player.Profile != nil {
		seat.Lang, seat.LangGuessed = msg.In(d.Context()).Tag(), false
	}
	if !owner.Unclaimed && names.IsPlaceholder(seat.Name) {
		seat.Name = owner.Name
	}
	nameAfter(seat, player.Profile)
	d.Rows.Holds = append(d.Rows.Holds, models.Hold{ProfileID: owner.ID, MatchID: d.ID, Seat: seat.Number, ByMail: true, Own: true})
	return nil
}

// OwnerOf is the profile at an address. A new one is unclaimed, has the given name, and has yet to be stored.
func (s *Service) OwnerOf(ctx context.Context, address, name string) (owner *models.Profile, isNew bool, err error) {
	owner, err = s.store.ProfileByAddress(context.WithoutCancel(ctx), address)
	if errors.Is(err, models.ErrNotFound) {
		return &models.Profile{ID: secret.ProfileID(address), Name: name, Address: address, Unclaimed: true, Created: models.Now()}, true, nil
	}
	return owner, false, err
}

// claim gives a seat to the first profile that plays it, unless that has another here.
func claim(d *table.Draft, player table.Player) {
	if slices.ContainsFunc(d.Seats, func(seat models.Seat) bool { return seat.ProfileID == player.Profile.ID }) {
		return
	}
	seat := &d.Seats[player.Seat]
	seat.ProfileID, seat.Emblem = player.Profile.ID, player.Profile.Emblem
	nameAfter(seat, player.Profile)
	d.Rows.Holds = append(d.Rows.Holds, models.Hold{ProfileID: seat.ProfileID, MatchID: d.ID, Seat: seat.Number, ByLink: true, Own: true})
}

// nameAfter gives an unnamed seat the name that its player has chosen, if they have.
func nameAfter(seat *models.Seat, profile *models.Profile) {
	if profile != nil && names.IsPlaceholder(seat.Name) && !names.IsInvented(profile.Name) {
		seat.Name = profile.Name
	}
}

// Return is a player saying "I am here" without moving. It confirms no address,
// as the invitation promised that only a move or Confirm would bring more mail.
func (s *Service) Return(ctx context.Context, id string, player table.Player) (*table.Snapshot, error) {
	player.ByMail = false
	return s.Confirm(ctx, id, player)
}

// Confirm is Return for a player who also asks for their turns by mail.
func (s *Service) Confirm(ctx context.Context, id string, player table.Player) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error { return d.ActAs(player) })
}
