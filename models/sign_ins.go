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
	return s.submit(ctx, "", func(tx *gorm.DB) error {
		err := execute(tx, args{"id": link.ProfileID, "kind": link.Kind}, "DELETE FROM sign_ins WHERE profile_id = @id AND profile_id <> '' AND kind = @kind")
		if err != nil {
			return err
		}
		if err := tx.Create(&link).Error; err != nil {
			return err
		}
		return queue(tx, mails)
	})
}

func (s *Store) liveSignIn(ctx context.Context, where string, values ...any) (*SignIn, error) {
	return one[SignIn](s.read(ctx).Where("expires >= ?", Now()).Where(where, values...).Order("expires DESC"))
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
func (s *Store) SignInAskedBy(ctx context.Context, deviceID string, maxTries int) (*SignIn, error) {
	return s.liveSignIn(ctx, "asker = ? AND asker <> '' AND tries < ?", deviceID, maxTries)
}

// PairedSignIn reads the Paired link with a code, if it is good or this device has spent it.
func (s *Store) PairedSignIn(ctx context.Context, code, deviceID string) (*SignIn, error) {
	return s.liveSignIn(ctx, "code = ? AND kind = ? AND used_by IN ('', ?)", code, Paired, deviceID)
}

// TryCode finds the mailed link with a code, among those that a device asked for.
// A miss counts against each of them in the same transaction, so that guesses made at once count too.
func (s *Store) TryCode(ctx context.Context, deviceID, code string, maxTries int) (*SignIn, error) {
	const open = "asker = @device AND asker <> '' AND tries < @most AND expires >= @now"
	named := args{"device": deviceID, "most": maxTries, "now": Now(), "code": code}
	var hits []SignIn
	err := s.write(ctx, func(tx *gorm.DB) (err error) {
		hits, err = scan[SignIn](tx, named, `UPDATE sign_ins SET tries = tries + CASE WHEN EXISTS (SELECT 1 FROM sign_ins WHERE code = @code AND `+open+`) THEN 0 ELSE 1 END
			WHERE `+open+" RETURNING *")
		return err
	})
	if i := slices.IndexFunc(hits, func(link SignIn) bool { return link.Code == code }); i >= 0 && err == nil {
		return &hits[i], nil
	}
	return &SignIn{}, cmp.Or(err, ErrNotFound)
}
