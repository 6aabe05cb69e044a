package night

import (
	"context"

	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

const codeLength = 6

// Find returns the night at a code, forgiving letter case, spaces and dashes.
func (s *Service) Find(ctx context.Context, code string) (*models.Night, error) {
	code = secret.ReadCode(code)
	if !secret.IsCode(code, secret.Legible, codeLength) {
		return nil, ErrNoNight
	}
	night, err := s.store.NightAt(ctx, code)
	return night, orNoNight(err)
}

// HostToken gives every power over a night.
func HostToken(night *models.Night) string { return night.ID + night.HostSecret }

// ProjectorToken shows a night, and gives no power.
func ProjectorToken(night *models.Night) string { return night.ID + night.ProjectorSecret }

// Redeem finds the night of a token, which must be of the kind that tokenOf makes.
func (s *Service) Redeem(ctx context.Context, token string, tokenOf func(*models.Night) string) (*models.Night, error) {
	id := token[:min(len(token), secret.IDLength)]
	if !secret.IsID(id) {
		return nil, ErrNoNight
	}
	night, err := s.store.Night(ctx, id)
	if err == nil && !secret.Equal(token, tokenOf(night)) {
		return nil, ErrNoNight
	}
	return night, orNoNight(err)
}
