package models

import (
	"context"

	"gorm.io/gorm"
)

// DeviceSignIn is a browser signing in, and what is to follow from it.
type DeviceSignIn struct {
	Link *SignIn
	// KeepLink leaves the link unspent.
	KeepLink bool
	// Device has the pass that the browser showed.
	Device Device
	// Newcomer is stored if the link leads to an address that has no profile.
	Newcomer Profile
	// Claim edits the profile that a link to an address has found.
	Claim func(*Profile)
	// Merge decides for each of the Others, in order, how it joins the profile. It is told
	// how many devices the other still has, and is not asked about one that is gone.
	Others []string
	Merge  func(other *Profile, devices int) Merge
	// EditSeat is given each of the profile's own seats in unfinished matches.
	EditSeat func(*Seat, *Profile)
	// MaxSubscriptions is how many the profile may have once a guest's has followed its device.
	MaxSubscriptions int
}

// SignInDevice spends a link and makes a device its profile. It returns the profile, and
// the matches whose seats changed, or ErrNotFound if another device has spent the link.
func (s *Store) SignInDevice(ctx context.Context, in DeviceSignIn) (profile *Profile, touched []string, err error) {
	err = s.write(ctx, func(tx *gorm.DB) (err error) {
		if err := in.spend(tx); err != nil {
			return err
		}
		if profile, err = in.profile(tx); err != nil {
			return err
		}
		if err := bindDevice(tx, in.Device, profile.ID); err != nil {
			return err
		}
		if err := passOnSubscription(tx, in.Device.ID, profile.ID, in.MaxSubscriptions); err != nil {
			return err
		}
		if touched, err = in.mergeOthers(tx, profile); err != nil {
			return err
		}
		own := tx.Where("(match_id, number) IN (SELECT match_id, seat FROM holds WHERE profile_id = ? AND own)", profile.ID)
		edited, err := editSeats(tx, unfinished(own), func(seat *Seat) { in.EditSeat(seat, profile) })
		touched = append(touched, edited...)
		return err
	})
	return profile, touched, err
}

func (in DeviceSignIn) spend(tx *gorm.DB) error {
	statement := "UPDATE sign_ins SET used_by = @device WHERE token = @token AND (used_by IN ('', @device) OR kind = @recovery)"
	if in.KeepLink {
		statement = "UPDATE sign_ins SET token = token WHERE token = @token" // It only has to be there still.
	}
	found, err := changes(tx, args{"token": in.Link.Token, "device": in.Device.ID, "recovery": Recovery}, statement)
	if err == nil && !found {
		return ErrNotFound
	}
	return err
}

func (in DeviceSignIn) profile(tx *gorm.DB) (*Profile, error) {
	if in.Link.Kind != Mailed {
		return one[Profile](tx.Where("id = ?", in.Link.ProfileID))
	}
	found, err := ensureProfile(tx, in.Newcomer)
	if err != nil {
		return found, err
	}
	claimed := *found
	if in.Claim(&claimed); claimed == *found {
		return found, nil
	}
	return &claimed, tx.Save(&claimed).Error
}

func (in DeviceSignIn) mergeOthers(tx *gorm.DB, profile *Profile) (touched []string, err error) {
	for _, id := range in.Others {
		others, err := all[Profile](tx.Where("id = ? AND id <> ?", id, profile.ID))
		if err != nil {
			return nil, err
		}
		if len(others) == 0 {
			continue
		}
		devices, err := countDevices(tx, id)
		if err != nil {
			return nil, err
		}
		moved, err := merge(tx, in.Merge(&others[0], int(devices)), id, profile)
		if err != nil {
			return nil, err
		}
		touched = append(touched, moved...)
	}
	return touched, nil
}
