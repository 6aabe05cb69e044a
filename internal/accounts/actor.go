package accounts

import (
	"context"
	"errors"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

// Actor is who a browser is. All that it may do follows from its profile.
type Actor struct {
	// Device is set by the browser's first page, so a form whose answer is lost loses nothing.
	Device string
	// Pass is the one that the browser's cookie should hold.
	Pass int
	// Profile has an empty ID until the browser does something that needs one.
	Profile *models.Profile
	// NightLang is the language of the game night that they are at today, if any.
	NightLang string
	// Ended is set for a cookie that was signed out or replaced. It can never be anybody again.
	Ended bool
}

// NewActor is a browser that has not been here before.
func NewActor() Actor { return Actor{Device: secret.ID(), Profile: &models.Profile{}} }

// Identify finds who the device and pass of a cookie are.
func (s *Service) Identify(ctx context.Context, device string, pass int) (Actor, error) {
	actor := Actor{Device: device, Pass: pass, Profile: &models.Profile{}}
	known, err := s.store.Device(ctx, device)
	switch {
	case errors.Is(err, models.ErrNotFound):
		return actor, nil
	case err != nil:
		return actor, err
	case known.ID == "" || pass < known.Oldest:
		actor.Ended = true
		return actor, nil
	case pass == known.Pass && known.Oldest < pass:
		err = s.store.RetirePasses(ctx, device, pass)
	}
	actor.Pass, actor.Profile, actor.NightLang = known.Pass, &known.Profile, known.TodaysNightLang()
	return actor, err
}

// Adopt is Identify for a cookie that names a profile and its epoch, as the first
// release's do. The device comes from the cookie's text, so signing out ends that text too.
func (s *Service) Adopt(ctx context.Context, cookie, profileID string, epoch int) (Actor, error) {
	device := secret.Derive("device", cookie)
	actor, err := s.Identify(ctx, device, 0)
	if err != nil || actor.Ended || actor.Profile.ID != "" {
		return actor, err
	}
	if err := s.store.AdoptDevice(ctx, device, profileID, epoch); err != nil {
		return actor, err
	}
	actor, err = s.Identify(ctx, device, 0)
	actor.Ended = actor.Profile.ID == ""
	return actor, err
}

// Guest invents the profile that a device becomes, and adds it to a submission, with which
// it is stored. Its id follows from the device's, so two taps at once make one guest.
func (a Actor) Guest(language *msg.Language, submission *models.Submission) *models.Profile {
	now := models.Now()
	submission.Newcomer = &models.Profile{ID: secret.Derive("guest", a.Device), Name: names.Guest(language), Created: now}
	submission.Device = models.Device{ID: a.Device, ProfileID: submission.Newcomer.ID, Pass: a.Pass, Oldest: a.Pass, Changed: now}
	return submission.Newcomer
}

// SignOut ends the actor's cookie, or every cookie of their profile, with the streams that it opened.
func (s *Service) SignOut(ctx context.Context, actor Actor, everywhere bool) (err error) {
	if everywhere {
		err = s.store.SignOutProfile(ctx, actor.Profile.ID)
	} else {
		err = s.store.SignOutDevice(ctx, actor.Device)
	}
	s.streams.end(func(other Actor) bool {
		return other.Device == actor.Device || (everywhere && other.Profile.ID == actor.Profile.ID)
	})
	return err
}
