package accounts

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/push"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

const (
	// SignInLasts is how long a mailed sign-in link works, and a code for another device.
	SignInLasts = 15 * time.Minute
	// A recovery link has no end that anyone will see.
	recoveryLasts = 100 * 365 * 24 * time.Hour
	codeLength    = 8
	// maxCodeTries is how many codes a browser may type for one mail.
	maxCodeTries = 5
)

// ErrWrongCode is the refusal of a code that signs nobody in.
var ErrWrongCode = refusal.New(refusal.Invalid, "accounts.wrong-code")

var errSpent = refusal.New(refusal.Unknown, "accounts.spent-link")

// OfferSignIn mails a link, which signs in whoever opens it, and a code, which signs in the asker.
func (s *Service) OfferSignIn(ctx context.Context, address string, asker Actor) error {
	now := models.Now()
	link := models.SignIn{
		Token: secret.Text(), Address: address, GuestID: asker.Profile.ID, Expires: now.Add(SignInLasts),
		Code: secret.Code(secret.Digits, codeLength), Asker: asker.Device,
	}
	return s.store.StoreSignIn(ctx, link, models.Mail{
		ID: secret.ID(), Kind: models.SignInMail, Address: address, SignIn: link.Token, Lang: msg.In(ctx).Tag(), Created: now, Due: now,
	})
}

// OfferPairing makes the link and code by which one more device becomes a profile.
func (s *Service) OfferPairing(ctx context.Context, profile *models.Profile) error {
	return s.store.StoreSignIn(ctx, models.SignIn{
		Token: secret.Text(), Kind: models.Paired, ProfileID: profile.ID, Expires: models.Now().Add(SignInLasts),
		Code: secret.Code(secret.Legible, codeLength),
	})
}

// OfferRecovery makes a profile's recovery link, which ends any earlier one.
func (s *Service) OfferRecovery(ctx context.Context, profile *models.Profile) error {
	return s.store.StoreSignIn(ctx, models.SignIn{Token: secret.Text(), Kind: models.Recovery, ProfileID: profile.ID, Expires: models.Now().Add(recoveryLasts)})
}

// FindSignIn reads a link without spending it. The browser that spent it still finds it.
func (s *Service) FindSignIn(ctx context.Context, token string, actor Actor) (*models.SignIn, error) {
	link, err := s.store.SignInFor(ctx, token, actor.Device)
	return link, orElse(err, errSpent)
}

func orElse(err, notFound error) error {
	if errors.Is(err, models.ErrNotFound) {
		return notFound
	}
	return err
}

// AwaitedSignIn reads the latest mailed link whose code the actor may still type.
func (s *Service) AwaitedSignIn(ctx context.Context, actor Actor) (*models.SignIn, error) {
	return s.store.SignInAskedBy(ctx, actor.Device, maxCodeTries)
}

// FindCode finds the link that a typed code stands for: another device's, or that of a mail that the actor asked for.
func (s *Service) FindCode(ctx context.Context, typed string, actor Actor) (*models.SignIn, error) {
	code := secret.ReadCode(typed)
	if !secret.IsCode(code, secret.Legible+secret.Digits, codeLength) {
		return nil, refusal.New(refusal.Invalid, "accounts.malformed-code", "Count", codeLength)
	}
	link, err := s.store.PairedSignIn(ctx, code, actor.Device)
	if errors.Is(err, models.ErrNotFound) {
		link, err = s.store.TryCode(ctx, actor.Device, code, maxCodeTries)
	}
	return link, orElse(err, ErrWrongCode)
}

// SignIn makes an actor the profile that a link leads to, and returns them as they then are.
func (s *Service) SignIn(ctx context.Context, link *models.SignIn, byCode bool, actor Actor) (Actor, error) {
	var newcomer models.Profile
	var err error
	if link.Kind == models.Mailed {
		if newcomer, err = s.newcomer(ctx, link, actor.Profile); err != nil {
			return actor, err
		}
	}
	profile, touched, err := s.store.SignInDevice(ctx, signInRules(link, byCode, actor, newcomer))
	if err != nil {
		return actor, orElse(err, errSpent)
	}
	s.streams.end(func(other Actor) bool { return other.Device == actor.Device && other.Profile.ID != profile.ID })
	s.tables.Refresh(touched...)
	known, err := s.store.Device(ctx, actor.Device)
	if err != nil {
		return actor, err
	}
	actor.Pass, actor.Profile = known.Pass, &known.Profile
	return actor, nil
}

// signInRules says what follows when an actor uses a link.
func signInRules(link *models.SignIn, byCode bool, actor Actor, newcomer models.Profile) models.DeviceSignIn {
	return models.DeviceSignIn{
		Link: link, Device: models.Device{ID: actor.Device, Pass: actor.Pass}, Newcomer: newcomer, MaxSubscriptions: push.MaxDevices,
		// A mail's code leaves its link for another device.
		KeepLink: byCode && link.Kind == models.Mailed,
		Claim: func(found *models.Profile) {
			if found.Unclaimed || names.IsPlaceholder(found.Name) {
				found.Name, found.Emblem, found.Unclaimed = newcomer.Name, newcomer.Emblem, false
				found.Lang = cmp.Or(found.Lang, newcomer.Lang)
			}
		},
		Others: slices.Compact([]string{actor.Profile.ID, link.GuestID}),
		Merge:  func(other *models.Profile, devices int) models.Merge { return mergeFor(other, devices, actor) },
		EditSeat: func(seat *models.Seat, profile *models.Profile) {
			if names.IsPlaceholder(seat.Name) {
				seat.Name = profile.Name
			}
		},
	}
}

// mergeFor gives the signed-in profile what two guests have. The one who asked for the link
// neither loses nor gains anything, since anyone can ask with any address. The one that the
// actor was ends here, unless it has another device, which must not be signed in with it.
func mergeFor(other *models.Profile, devices int, actor Actor) models.Merge {
	switch {
	case other.Address != "":
		return models.NoMerge
	case other.ID == actor.Profile.ID && devices == 0:
		return models.MoveGuest
	}
	return models.CopyGuest
}

// newcomer is the profile for an address at which nobody has signed in. It takes the
// first name that a person chose: the guest's here, the asker's, or one of their seats'.
func (s *Service) newcomer(ctx context.Context, link *models.SignIn, here *models.Profile) (models.Profile, error) {
	newcomer := models.Profile{ID: secret.ProfileID(link.Address), Name: names.Guest(msg.In(ctx)), Address: link.Address, Created: models.Now()}
	asker, err := s.store.Profile(ctx, link.GuestID)
	if orElse(err, nil) != nil {
		return newcomer, err
	}
	invited, err := s.store.Belongings(ctx, &newcomer)
	if err != nil {
		return newcomer, err
	}
	var offered []string
	for _, guest := range []*models.Profile{here, asker} {
		if guest.ID != "" && guest.Address == "" {
			offered = append(offered, guest.Name)
			newcomer.Emblem, newcomer.Lang = cmp.Or(newcomer.Emblem, guest.Emblem), cmp.Or(newcomer.Lang, guest.Lang)
		}
	}
	for _, seat := range slices.Backward(invited.Seats) {
		offered = append(offered, seat.Name)
	}
	offered = append(slices.DeleteFunc(offered, names.IsPlaceholder), newcomer.Name)
	newcomer.Name = offered[max(slices.IndexFunc(offered, func(name string) bool { return !names.IsInvented(name) }), 0)]
	return newcomer, nil
}
