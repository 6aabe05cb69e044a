// Package accounts looks after profiles: names, signing in, and leaving.
package accounts

import (
	"context"
	"errors"
	"slices"
	"time"

	"quarterdeck/internal/names"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// SignInLasts is how long a mailed sign-in link works.
const SignInLasts = 15 * time.Minute

// Service changes profiles, and tells the tables of seats that changed with them.
type Service struct {
	Store  *models.Store
	Tables *table.Service
}

// NewGuest stores a profile with an invented name.
func (s Service) NewGuest() (*models.Profile, error) {
	profile := &models.Profile{ID: secret.ID(), Name: names.Guest(), Created: models.Now()}
	return profile, s.Store.CreateProfile(profile)
}

// Style sets a profile's name and emblem.
func (s Service) Style(profile *models.Profile, name, emblem string) error {
	name, err := table.CleanName(name)
	switch {
	case err != nil:
		return err
	case emblem != "" && !slices.Contains(names.Emblems, emblem):
		return table.Refuse(table.Invalid, "there is no emblem %.40q", emblem)
	case name == profile.Name && emblem == profile.Emblem:
		return nil
	}
	if err := s.refresh(s.Store.StyleProfile(profile.ID, name, emblem)); err != nil {
		return err
	}
	profile.Name, profile.Emblem = name, emblem
	return nil
}

func (s Service) refresh(matchIDs []string, err error) error {
	if err == nil {
		s.Tables.Refresh(matchIDs...)
	}
	return err
}

// OfferSignIn mails a sign-in link. The asker's guest matches come along when it is used.
func (s Service) OfferSignIn(address, guestID string) error {
	if !s.Tables.SendsMail() {
		return table.Refuse(table.Forbidden, "this server sends no mail, so there is no signing in")
	}
	now := models.Now()
	link := models.SignIn{Token: secret.Text(), Address: address, GuestID: guestID, Expires: now.Add(SignInLasts)}
	return s.Store.OfferSignIn(link, models.Mail{ID: secret.ID(), Kind: models.SignInMail, Address: address, SignIn: link.Token, Created: now, Due: now})
}

// FindSignIn reads a link without spending it.
func (s Service) FindSignIn(ctx context.Context, token string) (*models.SignIn, error) {
	link, err := s.Store.SignIn(ctx, token)
	return link, spent(err)
}

func spent(err error) error {
	if errors.Is(err, models.ErrNotFound) {
		return table.Refuse(table.Unknown, "this sign-in link has expired or was already used")
	}
	return err
}

// SignIn spends a link in a browser that is so far the given profile, or nobody.
func (s Service) SignIn(ctx context.Context, token string, here *models.Profile) (*models.Profile, error) {
	link, err := s.FindSignIn(ctx, token)
	if err != nil {
		return nil, err
	}
	newcomer := models.Profile{ID: secret.ID(), Name: names.Guest(), Address: link.Address, Created: models.Now()}
	for _, id := range []string{here.ID, link.GuestID} {
		if guest, err := s.Store.Profile(ctx, id); err == nil && guest.Address == "" {
			newcomer.Name, newcomer.Emblem = guest.Name, guest.Emblem
		}
	}
	profile, touched, err := s.Store.UseSignIn(link, newcomer, here.ID)
	return profile, s.refresh(touched, spent(err))
}

// RevokeSeatLinks ends every link to a profile's seats, and what they gave.
func (s Service) RevokeSeatLinks(profile *models.Profile) error {
	return s.refresh(s.Store.RevokeSeatLinks(profile.ID, secret.Text))
}

// Delete removes a profile and all that names its person.
func (s Service) Delete(profile *models.Profile) error {
	return s.refresh(s.Store.DeleteProfile(profile))
}
