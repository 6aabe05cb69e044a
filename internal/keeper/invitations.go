package keeper

import (
	"context"
	"errors"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

// The limits of invitations.
const (
	InvitationLasts = 7 * 24 * time.Hour
	MostPlaces      = 40
	MostInvitations = 20
)

var errDeadInvitation = refusal.New(refusal.Unknown, "keeper.refusal.dead-invitation")

// Invite makes a link by which some people become members.
func (s *Service) Invite(ctx context.Context, member *models.Profile, places int) error {
	open, err := s.store.InvitationsBy(ctx, member.ID)
	switch {
	case err != nil:
		return err
	case places < 1 || places > MostPlaces:
		return refusal.New(refusal.Invalid, "keeper.refusal.bad-places", "Most", MostPlaces)
	case len(open) >= MostInvitations:
		return refusal.New(refusal.Invalid, "keeper.refusal.too-many-invitations", "Most", MostInvitations)
	}
	return s.store.AddInvitation(ctx, models.Invitation{Token: secret.Text(), ProfileID: member.ID, Places: places, Expires: models.Now().Add(InvitationLasts)})
}

// Inviter reads who made an invitation that still lets someone in.
func (s *Service) Inviter(ctx context.Context, token string) (*models.Profile, error) {
	invitation, err := s.store.Invitation(ctx, token)
	if err != nil {
		return nil, orDead(err)
	}
	inviter, err := s.store.Profile(ctx, invitation.ProfileID)
	return inviter, orDead(err)
}

// Accept makes a profile a member. Accepting twice takes one place.
func (s *Service) Accept(ctx context.Context, token string, profile *models.Profile) error {
	return orDead(s.store.AcceptInvitation(ctx, token, profile.ID))
}

func orDead(err error) error {
	if errors.Is(err, models.ErrNotFound) {
		return errDeadInvitation
	}
	return err
}
