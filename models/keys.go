package models

import (
	"bytes"
	"context"
	"crypto/rand"
	"slices"

	"gorm.io/gorm"
)

type key struct {
	Name  string `gorm:"primaryKey"`
	Value []byte
}

// Secret returns the installation's 32-byte secret of this name, made on first use.
func (s *Store) Secret(ctx context.Context, name string) ([]byte, error) {
	fresh, kept := key{Name: name, Value: make([]byte, 32)}, &key{}
	rand.Read(fresh.Value) // It never returns an error.
	err := s.write(ctx, func(tx *gorm.DB) (err error) {
		if err := createMissing(tx, fresh); err != nil {
			return err
		}
		kept, err = one[key](tx.Where("name = ?", name))
		return err
	})
	return kept.Value, err
}

const refreshTokenKey = "smtp-refresh-token"

// RefreshToken reads the mail provider's latest refresh token. It is empty unless
// one was kept with the same origin, a hash of the settings that it came from.
func (s *Store) RefreshToken(ctx context.Context, origin []byte) (string, error) {
	kept, err := all[key](s.read(ctx).Where("name = ?", refreshTokenKey))
	if err != nil || len(kept) == 0 || !bytes.HasPrefix(kept[0].Value, origin) {
		return "", err
	}
	return string(kept[0].Value[len(origin):]), nil
}

// KeepRefreshToken replaces the one that RefreshToken reads.
func (s *Store) KeepRefreshToken(ctx context.Context, origin []byte, token string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return saveAll(tx, []key{{Name: refreshTokenKey, Value: slices.Concat(origin, []byte(token))}})
	})
}
