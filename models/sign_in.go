package models

import (
	"cmp"
	"context"
	"slices"

	"gorm.io/gorm"
)

// SignInKind says where a sign-in link comes from.
type SignInKind string

// The kinds of sign-in link.
const (
	// Mailed links work once, and prove their address.
	Mailed SignInKind = ""
	// Paired links work once, and are shown by a device that is already the profile.
	Paired SignInKind = "paired"
	// Recovery links work until they are replaced.
	Recovery SignInKind = "recovery"
)

// MaxCodeTries is how many codes a browser may type for one mail.
const MaxCodeTries = 5

// SignIn is a link that signs a browser in: to the profile at Address if it is Mailed, and else to ProfileID.
type SignIn struct {
	Token   string `gorm:"primaryKey"`
	Address string
	// GuestID is the guest who asked for it, if any.
	GuestID   string
	Expires   Millis
	Kind      SignInKind
	ProfileID string
	// Code can be typed in place of the link. A mailed one works on the device Asker alone.
	Code  string
	Asker string
	Tries int
	// UsedBy is the device that used the link last.
	UsedBy string
}

// StoreSignIn stores a link with any mail that carries it. A profile has one link of each kind.
func (s *Store) StoreSignIn(ctx context.Context, link SignIn, mails ...Mail) error {
	return withDeed(ctx, s.write, "", func(tx *gorm.DB) error {
		if err := tx.Delete(&SignIn{}, "profile_id = ? AND profile_id <> '' AND kind = ?", link.ProfileID, link.Kind).Error; err != nil {
			return err
		}
		if err := tx.Create(&link).Error; err != nil {
			return err
		}
		return queue(tx, mails)
	})
}

func (s *Store) liveSignIn(ctx context.Context, where string, args ...any) (*SignIn, error) {
	var link SignIn
	return &link, s.read(ctx).Where("expires >= ?", Now()).Where(where, args...).Order("expires DESC").Take(&link).Error
}

// SignIn reads a link that is still good.
func (s *Store) SignIn(ctx context.Context, token string) (*SignIn, error) {
	return s.SignInFor(ctx, token, "")
}

// SignInFor reads a link that is still good, or that this device has spent.
func (s *Store) SignInFor(ctx context.Context, token, deviceID string) (*SignIn, error) {
	return s.liveSignIn(ctx, "token = ? AND (used_by IN ('', ?) OR kind = ?)", token, deviceID, Recovery)
}

// SignInOf reads a profile's link of a kind, spent or not.
func (s *Store) SignInOf(ctx context.Context, profileID string, kind SignInKind) (*SignIn, error) {
	return s.liveSignIn(ctx, "profile_id = ? AND profile_id <> '' AND kind = ?", profileID, kind)
}

// SignInAskedBy reads the latest mailed link whose code a device may still type.
func (s *Store) SignInAskedBy(ctx context.Context, deviceID string) (*SignIn, error) {
	return s.liveSignIn(ctx, "asker = ? AND asker <> '' AND tries < ?", deviceID, MaxCodeTries)
}

// PairedSignIn reads the Paired link with a code, if it is good or this device has spent it.
func (s *Store) PairedSignIn(ctx context.Context, code, deviceID string) (*SignIn, error) {
	return s.liveSignIn(ctx, "code = ? AND kind = ? AND used_by IN ('', ?)", code, Paired, deviceID)
}

// TryCode finds the mailed link with a code, among those that a device asked for.
// A miss counts against each of them in the same transaction, so that guesses made at once count too.
func (s *Store) TryCode(deviceID, code string) (*SignIn, error) {
	const open = "asker = @device AND asker <> '' AND tries < @most AND expires >= @now"
	named := map[string]any{"device": deviceID, "most": MaxCodeTries, "now": Now(), "code": code}
	var hits []SignIn
	err := s.write(func(tx *gorm.DB) error {
		hits = nil
		return tx.Raw(`UPDATE sign_ins SET tries = tries + CASE WHEN EXISTS (SELECT 1 FROM sign_ins WHERE code = @code AND `+open+`) THEN 0 ELSE 1 END
			WHERE `+open+" RETURNING *", named).Scan(&hits).Error
	})
	if i := slices.IndexFunc(hits, func(link SignIn) bool { return link.Code == code }); i >= 0 && err == nil {
		return &hits[i], nil
	}
	return nil, cmp.Or(err, ErrNotFound)
}

// Entry is a browser signing in.
type Entry struct {
	Link *SignIn
	// ByMailedCode leaves the link itself unspent, for another device.
	ByMailedCode bool
	// Device has the pass that the browser showed, and the profile that it is so far.
	Device Device
	// Newcomer is stored if a Mailed link's address has no profile. Its name and
	// emblem also go to a profile there that is Unclaimed or Unnamed.
	Newcomer Profile
	// Unnamed reports whether a name only stands in for one.
	Unnamed func(name string) bool
}

// Enter signs a browser in. It returns the profile, and the matches whose seats changed.
//
// The profile gets a share in all that the guest who asked has, and that guest
// neither loses nor gains anything, since anyone can ask with any address.
func (s *Store) Enter(entry Entry) (profile *Profile, touched []string, err error) {
	err = s.write(func(tx *gorm.DB) error {
		if err := entry.spend(tx); err != nil {
			return err
		}
		if profile, err = entry.profile(tx); err != nil {
			return err
		}
		if err := entry.bind(tx, profile.ID); err != nil {
			return err
		}
		if touched, err = welcomeGuests(tx, profile, entry.Link.GuestID, entry.Device.ProfileID); err != nil {
			return err
		}
		own := tx.Where("(match_id, number) IN (SELECT match_id, seat FROM holds WHERE profile_id = ? AND own)", profile.ID)
		named, err := editSeats(tx, unfinished(own), func(seat *Seat) {
			if entry.Unnamed(seat.Name) {
				seat.Name = profile.Name
			}
		})
		touched = append(touched, named...)
		return err
	})
	return profile, touched, err
}

func (e Entry) spend(tx *gorm.DB) error {
	link := tx.Model(&SignIn{}).Where("token = ?", e.Link.Token)
	var spent *gorm.DB
	if e.ByMailedCode {
		spent = link.Update("token", e.Link.Token) // It only has to be there still.
	} else {
		spent = link.Where("used_by IN ('', ?) OR kind = ?", e.Device.ID, Recovery).Update("used_by", e.Device.ID)
	}
	if spent.Error == nil && spent.RowsAffected == 0 {
		return ErrNotFound
	}
	return spent.Error
}

func (e Entry) profile(tx *gorm.DB) (*Profile, error) {
	if e.Link.Kind != Mailed {
		var profile Profile
		return &profile, tx.Take(&profile, "id = ?", e.Link.ProfileID).Error
	}
	profile, err := profileAt(tx, e.Newcomer)
	if err != nil || (!profile.Unclaimed && !e.Unnamed(profile.Name)) {
		return profile, err
	}
	profile.Name, profile.Emblem, profile.Unclaimed = e.Newcomer.Name, e.Newcomer.Emblem, false
	profile.Lang = cmp.Or(profile.Lang, e.Newcomer.Lang)
	return profile, tx.Save(profile).Error
}

// bind changes nothing for a device that is the profile already, or has signed out meanwhile.
func (e Entry) bind(tx *gorm.DB, profileID string) error {
	return tx.Exec(`INSERT INTO devices VALUES (@id, @profile, @next, @pass, @now)
		ON CONFLICT (id) DO UPDATE SET profile_id = excluded.profile_id, pass = devices.pass + 1, changed = excluded.changed
		WHERE devices.profile_id NOT IN ('', excluded.profile_id)`,
		map[string]any{"id": e.Device.ID, "profile": profileID, "pass": e.Device.Pass, "next": e.Device.Pass + 1, "now": Now()}).Error
}
