package models

import (
	"bytes"
	"context"
	"slices"

	"gorm.io/gorm"
)

const refreshTokenKey = "smtp-refresh-token"

// RefreshToken reads the mail provider's latest refresh token. It is empty unless
// one was kept with the same origin, a hash of the settings that it came from.
func (s *Store) RefreshToken(ctx context.Context, origin []byte) (string, error) {
	var kept key
	err := s.read(ctx).Find(&kept, "name = ?", refreshTokenKey).Error
	if token, found := bytes.CutPrefix(kept.Value, origin); found {
		return string(token), err
	}
	return "", err
}

// KeepRefreshToken replaces the one that RefreshToken reads.
func (s *Store) KeepRefreshToken(origin []byte, token string) error {
	return s.write(func(tx *gorm.DB) error {
		return saveAll(tx, []key{{Name: refreshTokenKey, Value: slices.Concat(origin, []byte(token))}})
	})
}
