package models

import (
	"context"
	"crypto/rand"

	"gorm.io/gorm"
)

// The server no longer calls what is in this file. It is kept for the programs that do.

// Commit is CommitFor outside any request.
func (s *Store) Commit(change *Change) error { return s.CommitFor(context.Background(), change) }

// DeleteMatch is EraseMatch outside any request.
func (s *Store) DeleteMatch(id string) error { return s.EraseMatch(context.Background(), id) }

// MatchesOf is the start of OwnMatches.
func (s *Store) MatchesOf(ctx context.Context, profileID string, limit int) ([]HeldMatch, error) {
	return s.OwnMatches(ctx, &Profile{ID: profileID}, Shelf{Limit: limit})
}

// HoldsOf lists a profile's holds on a match, by seat.
func (s *Store) HoldsOf(ctx context.Context, profileID, matchID string) ([]Hold, error) {
	rights, err := s.Rights(ctx, &Profile{ID: profileID}, &Match{ID: matchID})
	return rights.Holds, err
}

// HoldByLink is GrantSeat outside any request.
func (s *Store) HoldByLink(profileID, matchID string, seat int, byMail bool) error {
	_, err := s.GrantSeat(context.Background(), Hold{ProfileID: profileID, MatchID: matchID, Seat: seat, ByLink: true, ByMail: byMail})
	return err
}

// CreateProfile stores a new profile.
func (s *Store) CreateProfile(profile *Profile) error {
	return s.write(func(tx *gorm.DB) error { return tx.Create(profile).Error })
}

// StyleProfile is RestyleProfile outside any request.
func (s *Store) StyleProfile(id, name, emblem string) (touched []string, err error) {
	return s.RestyleProfile(context.Background(), &Profile{ID: id, Name: name, Emblem: emblem})
}

// OfferSignIn is StoreSignIn outside any request.
func (s *Store) OfferSignIn(link SignIn, mail Mail) error {
	return s.StoreSignIn(context.Background(), link, mail)
}

// UseSignIn is Enter for a device of its own.
func (s *Store) UseSignIn(link *SignIn, newcomer Profile, guestHere string) (profile *Profile, touched []string, err error) {
	return s.Enter(Entry{
		Link: link, Device: Device{ID: rand.Text(), ProfileID: guestHere}, Newcomer: newcomer, Unnamed: func(string) bool { return false },
	})
}

// RevokeSeatLinks is RevokeLinks outside any request.
func (s *Store) RevokeSeatLinks(profileID string, newSecret func() string) (touched []string, err error) {
	return s.RevokeLinks(context.Background(), &Profile{ID: profileID}, newSecret)
}

// DeleteProfile is EraseProfile, and returns the matches that changed.
func (s *Store) DeleteProfile(profile *Profile) (touched []string, err error) {
	erased, err := s.EraseProfile(profile, rand.Text)
	return erased.Matches, err
}

// CreateNight is OpenNight with no host.
func (s *Store) CreateNight(night *Night) error { return s.OpenNight(context.Background(), night, "") }

// ChangeNight is EditNight outside any request.
func (s *Store) ChangeNight(id string, edit func(*NightRecord) ([]*Change, error)) (refusal error) {
	return s.EditNight(context.Background(), id, edit)
}

// AddNightHost is GrantNight outside any request.
func (s *Store) AddNightHost(nightID, profileID string) error {
	return s.GrantNight(context.Background(), nightID, profileID)
}

// DeleteNight is EraseNight outside any request.
func (s *Store) DeleteNight(id string) (matchIDs []string, err error) {
	return s.EraseNight(context.Background(), id)
}

// ProfileAt returns the profile with the newcomer's address, storing the
// newcomer if there is none.
func (s *Store) ProfileAt(newcomer Profile) (profile *Profile, err error) {
	err = s.write(func(tx *gorm.DB) error {
		profile, err = profileAt(tx, newcomer)
		return err
	})
	return profile, err
}
