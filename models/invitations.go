package models

import (
	"context"

	"gorm.io/gorm"
)

// Invitation is a link by which a member makes more members.
type Invitation struct {
	Token     string `gorm:"primaryKey"`
	ProfileID string
	// Places is how many more people it lets in.
	Places  int
	Expires Millis
}

const openInvitation = "places > 0 AND expires > @now"

// AddInvitation stores one.
func (s *Store) AddInvitation(ctx context.Context, invitation Invitation) error {
	return s.submit(ctx, "", saving([]Invitation{invitation}))
}

// Invitation reads one that still lets someone in.
func (s *Store) Invitation(ctx context.Context, token string) (*Invitation, error) {
	return one[Invitation](s.read(ctx).Where("token = @token AND "+openInvitation, args{"token": token, "now": Now()}))
}

// InvitationsBy lists a profile's invitations that still let someone in, the latest first.
func (s *Store) InvitationsBy(ctx context.Context, profileID string) ([]Invitation, error) {
	return all[Invitation](s.read(ctx).Where("profile_id = @id AND "+openInvitation, args{"id": profileID, "now": Now()}).Order("expires DESC"))
}

// RemoveInvitation ends one of a profile's invitations.
func (s *Store) RemoveInvitation(ctx context.Context, profileID, token string) error {
	return s.write(ctx, statements(args{"id": profileID, "token": token}, "DELETE FROM invitations WHERE token = @token AND profile_id = @id"))
}

// AcceptInvitation makes a profile a member, or gives ErrNotFound. One that is a member already takes no place.
func (s *Store) AcceptInvitation(ctx context.Context, token, profileID string) error {
	named := args{"id": profileID, "token": token, "now": Now()}
	return s.submit(ctx, "", func(tx *gorm.DB) error {
		isNew, err := changes(tx, named, `UPDATE profiles SET member = TRUE, invited_by = COALESCE((SELECT profile_id FROM invitations WHERE token = @token), '')
			WHERE id = @id AND NOT member`)
		if err != nil || !isNew {
			return err
		}
		spent, err := changes(tx, named, "UPDATE invitations SET places = places - 1 WHERE token = @token AND "+openInvitation)
		if err == nil && !spent {
			return ErrNotFound
		}
		return err
	})
}
