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
	return s.OwnMatches(ctx, &Profile{ID: profileID}, MatchRange{Limit: limit})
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
	return s.write(context.Background(), func(tx *gorm.DB) error { return tx.Create(profile).Error })
}

// StyleProfile is RestyleProfile outside any request.
func (s *Store) StyleProfile(id, name, emblem string) (touched []string, err error) {
	return s.RestyleProfile(context.Background(), &Profile{ID: id, Name: name, Emblem: emblem})
}

// OfferSignIn is StoreSignIn outside any request.
func (s *Store) OfferSignIn(link SignIn, mail Mail) error {
	return s.StoreSignIn(context.Background(), link, mail)
}

// UseSignIn is SignInDevice for a device of its own. The matches of the guest who asked and of the guest here come along.
func (s *Store) UseSignIn(link *SignIn, newcomer Profile, guestHere string) (profile *Profile, touched []string, err error) {
	return s.SignInDevice(context.Background(), DeviceSignIn{
		Link: link, Device: Device{ID: rand.Text()}, Newcomer: newcomer, Others: []string{guestHere, link.GuestID},
		Claim: func(found *Profile) {
			if found.Unclaimed {
				found.Name, found.Emblem, found.Unclaimed = newcomer.Name, newcomer.Emblem, false
			}
		},
		Merge: func(other *Profile, devices int) Merge {
			if other.Address != "" {
				return NoMerge
			}
			if other.ID == guestHere && devices == 0 {
				return MoveGuest
			}
			return CopyGuest
		},
		EditSeat: func(*Seat, *Profile) {},
	})
}

// RevokeSeatLinks is RevokeLinks outside any request.
func (s *Store) RevokeSeatLinks(profileID string, newSecret func() string) (touched []string, err error) {
	return s.RevokeLinks(context.Background(), &Profile{ID: profileID}, newSecret)
}

// DeleteProfile removes a person. The other players keep their matches, in which
// the seat loses its name and a bot plays on. It returns those matches.
func (s *Store) DeleteProfile(profile *Profile) (touched []string, err error) {
	const name = "Former player"
	erased, err := s.EraseProfile(context.Background(), profile, Erasure{FormerName: name, Seat: func(seat ErasedSeat) (Seat, SeatFate) {
		if seat.ProfileID == profile.ID {
			return Seat{MatchID: seat.MatchID, Number: seat.Number, Name: name, StandIn: true, Open: seat.Open}, SeatVacated
		}
		if seat.Address == profile.Address {
			seat.Mailing = Mailing{}
		}
		return seat.Seat, SeatKept
	}})
	return erased.Matches, err
}

// resultsByRate gives each seat's result to the seat's profile.
func (f *Finish) resultsByRate(finished Finished) (results []Result, err error) {
	for i, seat := range finished.Match.Seats {
		if seat.ProfileID != "" {
			results = append(results, finished.Result(seat.ProfileID, i))
		}
	}
	if !finished.Match.Rated || !finished.OneSeatEach() {
		return results, nil
	}
	before, err := finished.SeatSkills()
	if err != nil {
		return nil, err
	}
	for i, after := range f.Rate(before, f.Places) {
		results[i].Rated, results[i].Skill = true, after
	}
	return results, nil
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
	err = s.write(context.Background(), func(tx *gorm.DB) error {
		profile, err = ensureProfile(tx, newcomer)
		return err
	})
	return profile, err
}

// Beat is Heartbeat without a context.
func (s *Store) Beat() (Clock, error) { return s.Heartbeat(context.Background()) }

// Key is Secret without a context.
func (s *Store) Key(name string) ([]byte, error) { return s.Secret(context.Background(), name) }

// DeleteMail is RemoveMail without a context.
func (s *Store) DeleteMail(id string) error { return s.RemoveMail(context.Background(), id) }

// PostponeMail is RescheduleMail without a context.
func (s *Store) PostponeMail(id string, until Millis) error {
	return s.RescheduleMail(context.Background(), id, until)
}

// RetryMailsNow is MakeMailsDue without a context.
func (s *Store) RetryMailsNow() error { return s.MakeMailsDue(context.Background()) }

// SaveMailbox is SetMailbox without a context.
func (s *Store) SaveMailbox(mailbox *Mailbox) error {
	return s.SetMailbox(context.Background(), mailbox)
}

// SaveReview is AddReview without a context.
func (s *Store) SaveReview(matchID, report string) error {
	return s.AddReview(context.Background(), matchID, report)
}

// SeeNightPeople is MarkSeen for all the nights of these profiles.
func (s *Store) SeeNightPeople(profileIDs []string) error {
	return s.write(context.Background(), func(tx *gorm.DB) error {
		return forProfiles(tx, profileIDs, args{"now": Now()}, "UPDATE night_people SET seen = @now WHERE profile_id IN @ids")
	})
}

// SettleNight is MarkSettled without a context.
func (s *Store) SettleNight(id string, stamp int) error {
	return s.MarkSettled(context.Background(), id, stamp)
}

// SignOutEverywhere is SignOutProfile without a context.
func (s *Store) SignOutEverywhere(profileID string) error {
	return s.SignOutProfile(context.Background(), profileID)
}
