package accounts

import (
	"context"

	"quarterdeck/internal/names"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

// Delete removes a profile and all that names its person.
func (s *Service) Delete(ctx context.Context, profile *models.Profile) error {
	erased, err := s.store.EraseProfile(ctx, profile, models.Erasure{FormerName: names.Former, Seat: seatAfterDeletion})
	if err != nil {
		return err
	}
	s.streams.end(func(actor Actor) bool { return actor.Profile.ID == profile.ID })
	s.tables.Refresh(erased.Matches...)
	for _, id := range erased.Nights {
		s.nights.Settle(id)
	}
	return nil
}

// seatAfterDeletion takes a person's name, address and links from a seat. The other players
// keep their match, in which a bot plays on. A seat that is also another profile's stays with that one.
func seatAfterDeletion(seat models.ErasedSeat) (models.Seat, models.SeatFate) {
	left := models.Seat{MatchID: seat.MatchID, Number: seat.Number, Name: names.Former}
	switch {
	case len(seat.Owners) > 0 && !seat.Held:
		// Someone else's seat was only given this address.
		seat.Mailing = models.Mailing{}
		return seat.Seat, models.SeatKept
	case len(seat.Owners) > 0:
		left.ProfileID, left.Secret, left.Open, left.StandIn = seat.Owners[0], secret.Text(), seat.Open, seat.StandIn
		return left, models.SeatPassedOn
	case seat.Status == models.Lobby:
		left.Name, left.Open = "", true
	default:
		left.StandIn = true
	}
	return left, models.SeatVacated
}
