package models

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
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

// Remember keeps a value under a name, in place of any other.
func (s *Store) Remember(ctx context.Context, name, text string) error {
	return s.write(ctx, saving([]key{{Name: name, Value: []byte(text)}}))
}

// PeekKeys reads secrets and remembered values by name, from PostgreSQL if url is
// set and else from a data folder. It changes nothing, so it is safe beside any server.
func PeekKeys(folder, url string, names ...string) (values map[string][]byte, err error) {
	read := func(db *gorm.DB) error {
		if !db.Migrator().HasTable(&key{}) {
			return nil
		}
		keys, err := all[key](db.Where("name IN ?", names))
		for _, kept := range keys {
			values[kept.Name] = kept.Value
		}
		return err
	}
	if values = map[string][]byte{}; url != "" {
		return values, usingPostgres(url, read)
	}
	path := filepath.Join(folder, FileName)
	if _, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("there is no database in %s; name its folder with --data", folder)
	}
	return values, readingSQLite(path, read)
}
