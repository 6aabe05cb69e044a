package accounts

import (
	"context"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

// Delete removes a profile and all that names its person.
func (s *Service) Delete(ctx context.Context, profile *models.Profile) error {
	formerName := msg.In(ctx).T("accounts.former-player")
	erased, err := s.store.EraseProfile(ctx, profile, models.Erasure{
		FormerName: formerName,
		Seat: func(seat models.ErasedSeat) (models.Seat, models.SeatFate) {
			return seatAfterDeletion(seat, formerName)
		},
	})
	if err != nil {
		return err
	}
	s.streams.end(func(actor Actor) bool { return actor.Profile.ID == profile.ID })
	s.tables.Refresh(erased.Matches...)
	for _, id := range erased.Nights {
		s.nights.Settle(ctx, id)
	}
	return nil
}

// seatAfterDeletion takes a person's name, address and links from a seat. The other players
// keep their match, in which a bot plays on. A seat that is also another profile's stays with that one.
func seatAfterDeletion(seat models.ErasedSeat, formerName string) (models.Seat, models.SeatFate) {
	left := models.Seat{MatchID: seat.MatchID, Number: seat.Number, Name: formerName}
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
