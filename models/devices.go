package models

import (
	"context"
	"time"

	"gorm.io/gorm"
)

const (
	// CookieLasts is the longest that a browser keeps a cookie.
	CookieLasts = 400 * 24 * time.Hour
	// ReceiptLasts is how long a form is known to have been carried out.
	ReceiptLasts = 30 * 24 * time.Hour
)

// Device is a browser that is, or was, somebody. Its cookie holds the ID and a Pass.
type Device struct {
	ID string
	// ProfileID is empty once it has signed out, and then stays so.
	ProfileID string
	// Pass rises at each sign-in. Passes from Oldest on are good until the browser
	// shows the latest, so a lost answer loses nothing and a copied cookie gains nothing.
	Pass, Oldest int
	Changed      Millis
}

// KnownDevice is a Device with its profile, which is zero if it has none.
type KnownDevice struct {
	Pass, Oldest int
	Profile      `gorm:"embedded"`
}

// Device reads who a browser is. One that never was anybody gives ErrNotFound.
func (s *Store) Device(ctx context.Context, id string) (*KnownDevice, error) {
	var known KnownDevice
	err := s.read(ctx).Raw("SELECT d.pass, d.oldest, p.* FROM devices d LEFT JOIN profiles p ON p.id = d.profile_id WHERE d.id = ?", id).Take(&known).Error
	return &known, err
}

// AdoptDevice stores a browser whose cookie names a profile and its epoch, as
// cookies once did. If that cookie is no longer good, it stores nothing.
func (s *Store) AdoptDevice(id, profileID string, epoch int) error {
	return s.write(func(tx *gorm.DB) error {
		return execAll(tx, map[string]any{"device": id, "id": profileID, "epoch": epoch, "now": Now()},
			"INSERT INTO devices SELECT @device, id, 0, 0, CAST(@now AS BIGINT) FROM profiles WHERE id = @id AND epoch = @epoch ON CONFLICT DO NOTHING",
			"UPDATE profiles SET unclaimed = FALSE WHERE id = @id")
	})
}

// RetirePasses ends a browser's cookies from before this pass.
func (s *Store) RetirePasses(id string, pass int) error {
	return s.write(func(tx *gorm.DB) error {
		return tx.Exec("UPDATE devices SET oldest = ? WHERE id = ? AND oldest < ?", pass, id, pass).Error
	})
}

// Devices counts the browsers that are a profile.
func (s *Store) Devices(ctx context.Context, profileID string) (count int64, err error) {
	err = s.read(ctx).Model(&Device{}).Where("profile_id = ? AND profile_id <> ''", profileID).Count(&count).Error
	return count, err
}

// SignOut ends one browser's cookie.
func (s *Store) SignOut(deviceID string) error {
	return s.write(func(tx *gorm.DB) error {
		return tx.Exec("UPDATE devices SET profile_id = '', changed = ? WHERE id = ?", Now(), deviceID).Error
	})
}

// SignOutEverywhere ends every cookie of a profile, with every link and code that could sign it in again.
func (s *Store) SignOutEverywhere(profileID string) error {
	return s.write(func(tx *gorm.DB) error { return signOutEverywhere(tx, profileID) })
}

func signOutEverywhere(tx *gorm.DB, profileID string) error {
	return execAll(tx, map[string]any{"id": profileID, "now": Now()},
		"UPDATE profiles SET epoch = epoch + 1 WHERE id = @id",
		"UPDATE devices SET profile_id = '', changed = @now WHERE profile_id = @id AND profile_id <> ''",
		"DELETE FROM sign_ins WHERE profile_id = @id AND profile_id <> ''",
		"DELETE FROM sign_ins WHERE address IN (SELECT address FROM profiles WHERE id = @id AND address <> '')")
}

// ForgetExpired removes the sign-in links, receipts and ended cookies that no request can bring any more.
func (s *Store) ForgetExpired(ctx context.Context) error {
	now := Now()
	for _, stale := range []struct {
		table, where string
		before       Millis
	}{
		{"sign_ins", "expires < ?", now},
		{"receipts", "created < ?", now.Add(-ReceiptLasts)},
		{"devices", "profile_id = '' AND changed < ?", now.Add(-CookieLasts)},
	} {
		var count int64
		err := s.read(ctx).Table(stale.table).Where(stale.where, stale.before).Count(&count).Error
		if err == nil && count > 0 {
			err = s.expire(func(tx *gorm.DB) error {
				return tx.Exec("DELETE FROM "+stale.table+" WHERE "+stale.where, stale.before).Error
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
