// Package push keeps the devices' Web Push subscriptions, and delivers the outbox's pushes.
// Package mailing queues them, and letters words them.
package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
)

const (
	// MaxDevices is how many subscriptions a profile has. One more ends the oldest.
	MaxDevices = 10
	// toldMatches bounds the open tables that hear of a change at once. Any other does at its next page or turn.
	toldMatches = 20
)

// ErrChangedMeanwhile refuses a page from before its browser became someone else.
var ErrChangedMeanwhile = refusal.New(refusal.Stale, "push.refusal.changed-meanwhile")

// Service looks after subscriptions, and holds the key that signs the server's pushes.
type Service struct {
	store   *models.Store
	tables  *table.Service
	mail    *mailing.Service
	origins Origins
	key     *ecdh.PrivateKey
}

// New makes the key on the first start. It is kept in the database, so all servers share it.
func New(ctx context.Context, store *models.Store, tables *table.Service, mail *mailing.Service, origins Origins) (*Service, error) {
	scalar, err := store.Secret(ctx, "vapid")
	if err != nil {
		return nil, err
	}
	key, err := ecdh.P256().NewPrivateKey(scalar)
	if err != nil {
		return nil, fmt.Errorf("reading the key for pushes: %w", err)
	}
	return &Service{store: store, tables: tables, mail: mail, origins: origins, key: key}, nil
}

// PublicKey is the applicationServerKey with which a browser subscribes.
func (s *Service) PublicKey() string {
	return base64.RawURLEncoding.EncodeToString(s.key.PublicKey().Bytes())
}

// Subscribe has a device told of all the seats that its profile holds, now or later.
func (s *Service) Subscribe(ctx context.Context, profile *models.Profile, deviceID string, offered Offered, userAgent string) error {
	sub, err := offered.read(s.origins)
	if err != nil {
		return err
	}
	sub.ID, sub.DeviceID, sub.ProfileID, sub.Lang, sub.Created = secret.ID(), deviceID, profile.ID, msg.In(ctx).Tag(), models.Now()
	sub.Browser, sub.Platform = describe(userAgent)
	err = s.store.Subscribe(ctx, sub, MaxDevices)
	if errors.Is(err, models.ErrNotFound) {
		return ErrChangedMeanwhile
	}
	return s.tellTables(ctx, profile.ID, err)
}

// Remove ends one of a profile's subscriptions, and reports whether it had that one.
func (s *Service) Remove(ctx context.Context, profile *models.Profile, id string) (found bool, err error) {
	subs, err := s.store.Subscriptions(ctx, profile.ID)
	i := slices.IndexFunc(subs, func(sub models.Subscription) bool { return sub.ID == id })
	if i < 0 {
		return false, err
	}
	return true, s.end(ctx, &subs[i])
}

func (s *Service) end(ctx context.Context, sub *models.Subscription) error {
	return s.tellTables(ctx, sub.ProfileID, s.store.EndSubscription(ctx, sub))
}

// Choose stores whether a person hears of their turns by push, mail or both.
func (s *Service) Choose(ctx context.Context, profile *models.Profile, by models.TellBy) error {
	if by != models.TellByBoth && by != models.TellByPush && by != models.TellByMail {
		return refusal.New(refusal.Invalid, "push.refusal.choice")
	}
	return s.tellTables(ctx, profile.ID, s.store.SetTellBy(ctx, profile.ID, by))
}

// tellTables follows a write, and passes on its error. Its own is only logged, since the write stands.
func (s *Service) tellTables(ctx context.Context, profileID string, written error) error {
	if written != nil {
		return written
	}
	if err := s.checkMarks(ctx, profileID); err != nil && !table.IsGone(err) && ctx.Err() == nil {
		slog.Error("telling matches of a subscription", "error", err)
	}
	return nil
}

func (s *Service) checkMarks(ctx context.Context, profileID string) error {
	profile, err := s.store.Profile(ctx, profileID)
	if err != nil {
		return err
	}
	ids, err := s.store.SlowMatchesOf(ctx, profile, toldMatches)
	for _, id := range ids {
		match, err := s.tables.Peek(ctx, id)
		if err == nil {
			_, _, err = s.mail.CheckPushMarks(ctx, match)
		}
		if err != nil && !table.IsGone(err) {
			return err
		}
	}
	return err
}
