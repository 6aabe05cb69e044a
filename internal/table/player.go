package table

import (
	"context"

	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Player is a seat, and how the person came by it.
type Player struct {
	Seat game.Seat
	// ByMail is set when they came through a mailed link, which proves the address.
	ByMail bool
	// Profile is nil for a program. ByLink is set when it holds the seat through a link.
	Profile *models.Profile
	ByLink  bool
}

// PlayerWith is the player that a hold makes a profile.
func PlayerWith(profile *models.Profile, hold models.Hold) Player {
	return Player{Seat: game.Seat(hold.Seat), ByMail: hold.ByMail, Profile: profile, ByLink: hold.ByLink}
}

// GrantSeat gives a profile the seat of a link, in place of any other that a link to the same match gave it.
func (s *Service) GrantSeat(ctx context.Context, hold models.Hold) error {
	replaced, err := s.store.GrantSeat(ctx, hold)
	if replaced {
		s.Refresh(hold.MatchID)
	}
	return err
}
