package models

import (
	"context"

	"gorm.io/gorm"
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
	// NightLang is the language of the game night that the profile last visited, at NightVisited.
	NightLang    string
	NightVisited Millis
}

// TodaysNightLang is NightLang until the day of that visit is over.
func (d *KnownDevice) TodaysNightLang() string {
	if d.NightLang == "" || d.NightVisited.Add(SchoolDay) < Now() {
		return ""
	}
	return d.NightLang
}

// Device reads who a browser is. One that never was anybody gives ErrNotFound.
func (s *Store) Device(ctx context.Context, id string) (*KnownDevice, error) {
	known, err := s.writer.recall.device(id, func() (KnownDevice, error) {
		known, err := one[KnownDevice](raw(s.read(ctx), args{"id": id},
			`SELECT d.pass, d.oldest, p.*, n.lang AS night_lang, v.visited AS night_visited FROM devices d
			LEFT JOIN profiles p ON p.id = d.profile_id
			LEFT JOIN night_people v ON v.profile_id = p.id AND NOT v.removed
			LEFT JOIN nights n ON n.id = v.night_id
			WHERE d.id = @id ORDER BY v.visited DESC LIMIT 1`))
		return *known, err
	})
	return &known, err
}

// AdoptDevice stores a browser whose cookie names a profile and its epoch, as the
// first release's do. If that cookie is no longer good, it stores nothing.
func (s *Store) AdoptDevice(ctx context.Context, id, profileID string, epoch int) error {
	return s.write(ctx, statements(args{"device": id, "id": profileID, "epoch": epoch, "now": Now()},
		"INSERT INTO devices SELECT @device, id, 0, 0, CAST(@now AS BIGINT) FROM profiles WHERE id = @id AND epoch = @epoch ON CONFLICT DO NOTHING",
		"UPDATE profiles SET unclaimed = FALSE WHERE id = @id"))
}

// RetirePasses ends a browser's cookies from before this pass.
func (s *Store) RetirePasses(ctx context.Context, id string, pass int) error {
	return s.write(ctx, statements(args{"id": id, "pass": pass}, "UPDATE devices SET oldest = @pass WHERE id = @id AND oldest < @pass"))
}

// Devices counts the browsers that are a profile.
func (s *Store) Devices(ctx context.Context, profileID string) (int64, error) {
	return countDevices(s.read(ctx), profileID)
}

func countDevices(db *gorm.DB, profileID string) (int64, error) {
	return value[int64](db, args{"id": profileID}, "SELECT count(*) FROM devices WHERE profile_id = @id AND profile_id <> ''")
}

// bindDevice makes a device a profile. It changes nothing for one that is the profile already, or has signed out meanwhile.
func bindDevice(tx *gorm.DB, device Device, profileID string) error {
	return execute(tx, args{"id": device.ID, "profile": profileID, "pass": device.Pass, "next": device.Pass + 1, "now": Now()},
		`INSERT INTO devices VALUES (@id, @profile, @next, @pass, @now)
			ON CONFLICT (id) DO UPDATE SET profile_id = excluded.profile_id, pass = devices.pass + 1, changed = excluded.changed
			WHERE devices.profile_id NOT IN ('', excluded.profile_id)`)
}

// SignOutDevice ends one browser's cookie.
func (s *Store) SignOutDevice(ctx context.Context, id string) error {
	return s.write(ctx, statements(args{"id": id, "now": Now()},
		"UPDATE devices SET profile_id = '', changed = @now WHERE id = @id",
		"DELETE FROM subscriptions WHERE device_id = @id"))
}

// SignOutProfile ends every cookie of a profile, with every link and code that could sign it in again.
func (s *Store) SignOutProfile(ctx context.Context, profileID string) error {
	return s.write(ctx, signOutProfile(profileID))
}

func signOutProfile(profileID string) step {
	return statements(args{"id": profileID, "now": Now()},
		"UPDATE profiles SET epoch = epoch + 1 WHERE id = @id",
		"UPDATE devices SET profile_id = '', changed = @now WHERE profile_id = @id AND profile_id <> ''",
		"DELETE FROM subscriptions WHERE profile_id = @id",
		"DELETE FROM sign_ins WHERE profile_id = @id AND profile_id <> ''",
		"DELETE FROM sign_ins WHERE address IN (SELECT address FROM profiles WHERE id = @id AND address <> '')")
}
