package accounts

import (
	"context"

	"quarterdeck/models"
)

// exportSoloPlay adds what a person has done alone.
func (s *Service) exportSoloPlay(_ context.Context, _ *models.Profile, _ object) error { return nil }
