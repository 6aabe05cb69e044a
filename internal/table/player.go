package table

import (
	"context"
	"errors"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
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

// Redeem finds the match and seat that a token gives. Beside a refusal it
// returns the match that the token was for, if there is one.
func (s *Service) Redeem(ctx context.Context, token string) (*Snapshot, Player, error) {
	match, err := s.Get(ctx, token[:min(len(token), secret.IDLength)])
	if err == nil {
		if player, found := match.PlayerOf(token); found {
			return match, player, nil
		}
	} else if !errors.Is(err, errNoMatch) {
		return nil, Player{}, err
	}
	return match, Player{}, refusal.New(refusal.Unknown, "table.link.invalid")
}
