package models

import (
	"context"

	"gorm.io/gorm"
)

// TellBy is how a person chose to hear of their turns.
type TellBy string

// The choices.
const (
	TellByBoth TellBy = ""
	TellByPush TellBy = "push"
	TellByMail TellBy = "mail"
)

// Subscription is where one device takes pushes, for as long as it is this profile.
type Subscription struct {
	ID, DeviceID, ProfileID string
	// Endpoint, PublicKey and Auth are the browser's PushSubscription.
	Endpoint, PublicKey, Auth string
	// Lang is the language of the page that subscribed.
	Lang string
	// Browser and Platform help a person to tell their devices apart. Either may be empty.
	Browser, Platform string
	Created           Millis
}

// keepNewestSubscriptions never ends that of @device, which is the one being added.
const keepNewestSubscriptions = `DELETE FROM subscriptions WHERE profile_id = @id AND device_id <> @device AND id NOT IN (
	SELECT id FROM subscriptions WHERE profile_id = @id AND device_id <> @device ORDER BY created DESC, id LIMIT @others)`

// Subscribe stores a device's subscription in place of its last, and ends the profile's
// oldest beyond the most. It gives ErrNotFound if the device is no longer that profile.
func (s *Store) Subscribe(ctx context.Context, sub Subscription, most int) error {
	named := args{
		"subscription": sub.ID, "device": sub.DeviceID, "id": sub.ProfileID, "endpoint": sub.Endpoint, "key": sub.PublicKey, "auth": sub.Auth,
		"lang": sub.Lang, "browser": sub.Browser, "platform": sub.Platform, "now": sub.Created, "others": most - 1, "mail": TellByMail,
	}
	return s.submit(ctx, "", func(tx *gorm.DB) error {
		// Asking for pushes ends a choice of mail alone. Both updates also lock out a sign-out.
		err := execute(tx, named, "UPDATE profiles SET tell_by = CASE WHEN tell_by = @mail THEN '' ELSE tell_by END WHERE id = @id")
		if err != nil {
			return err
		}
		still, err := changes(tx, named, "UPDATE devices SET pass = pass WHERE id = @device AND profile_id = @id")
		if err != nil {
			return err
		}
		if !still {
			return ErrNotFound
		}
		return execute(tx, named,
			// A browser that lost its cookie brings the endpoint of the device that it was.
			"DELETE FROM subscriptions WHERE endpoint = @endpoint AND device_id <> @device",
			`INSERT INTO subscriptions VALUES (@subscription, @device, @id, @endpoint, @key, @auth, @lang, @browser, @platform, @now)
				ON CONFLICT (device_id) DO UPDATE SET endpoint = excluded.endpoint, public_key = excluded.public_key, auth = excluded.auth, lang = excluded.lang`,
			keepNewestSubscriptions)
	})
}

// passOnSubscription follows a device's signing in. A guest's subscription comes along,
// with their choice if the profile has made none. Anyone else's ends.
func passOnSubscription(tx *gorm.DB, deviceID, profileID string, most int) error {
	const ofGuest = "device_id = @device AND profile_id <> @id AND EXISTS (SELECT 1 FROM profiles g WHERE g.id = profile_id AND g.address = '')"
	named := args{"device": deviceID, "id": profileID, "others": most - 1}
	err := execute(tx, named, `UPDATE profiles SET tell_by = (SELECT p.tell_by FROM subscriptions JOIN profiles p ON p.id = profile_id WHERE device_id = @device)
		WHERE id = @id AND tell_by = '' AND EXISTS (SELECT 1 FROM subscriptions WHERE `+ofGuest+")")
	if err != nil {
		return err
	}
	followed, err := changes(tx, named, "UPDATE subscriptions SET profile_id = @id WHERE "+ofGuest)
	if err != nil {
		return err
	}
	if followed {
		return execute(tx, named, keepNewestSubscriptions)
	}
	return execute(tx, named, "DELETE FROM subscriptions WHERE device_id = @device AND profile_id <> @id")
}

// Subscription reads a subscription.
func (s *Store) Subscription(ctx context.Context, id string) (*Subscription, error) {
	return one[Subscription](s.read(ctx).Where("id = ?", id))
}

// Subscriptions lists a profile's, newest first.
func (s *Store) Subscriptions(ctx context.Context, profileID string) ([]Subscription, error) {
	return all[Subscription](s.read(ctx).Where("profile_id = ?", profileID).Order("created DESC, id"))
}

// EndSubscription removes a subscription, unless its device has replaced it since it was read.
func (s *Store) EndSubscription(ctx context.Context, sub *Subscription) error {
	return s.expire(ctx, statements(args{"id": sub.ID, "endpoint": sub.Endpoint}, "DELETE FROM subscriptions WHERE id = @id AND endpoint = @endpoint"))
}

// SetTellBy stores a person's choice.
func (s *Store) SetTellBy(ctx context.Context, profileID string, by TellBy) error {
	return s.write(ctx, statements(args{"id": profileID, "by": by}, "UPDATE profiles SET tell_by = @by WHERE id = @id"))
}

// SlowMatchesOf lists the latest matches in mail pace that a profile is playing.
func (s *Store) SlowMatchesOf(ctx context.Context, profile *Profile, limit int) ([]string, error) {
	named := profile.named()
	named["pace"], named["limit"] = ByMail, limit
	return scan[string](s.read(ctx), named, `SELECT id FROM matches WHERE id IN (SELECT match_id FROM (`+heldSeats+`) held)
		AND status = 'playing' AND pace = @pace ORDER BY updated DESC LIMIT @limit`)
}
