// Package accounts looks after profiles: who a browser is, names, signing in, and leaving.
package accounts

import (
	"context"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/night"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// Service changes profiles, and tells the matches, nights and streams that change with them.
type Service struct {
	store   *models.Store
	tables  *table.Service
	nights  *night.Service
	streams streams
}

// New returns a Service.
func New(store *models.Store, tables *table.Service, nights *night.Service) *Service {
	return &Service{store: store, tables: tables, nights: nights}
}

// Style stores a profile's name and emblem.
func (s *Service) Style(ctx context.Context, profile *models.Profile, name, emblem string) (err error) {
	styled := *profile
	if styled.Name, err = seating.CleanName(name); err != nil {
		return err
	}
	if styled.Emblem = emblem; emblem != "" && !slices.Contains(names.Emblems, emblem) {
		return refusal.New(refusal.Invalid, "accounts.unknown-emblem", "Emblem", msg.Quote(emblem, 40))
	}
	if err := s.refresh(s.store.RestyleProfile(ctx, &styled)); err != nil {
		return err
	}
	*profile = styled
	return nil
}

// SetLanguage stores the language that a person chose, as the tag of one that is served.
// A browser that is nobody yet has nowhere to keep it, and nothing is stored.
func (s *Service) SetLanguage(ctx context.Context, profile *models.Profile, lang string) error {
	if profile.ID == "" || profile.Lang == lang {
		return nil
	}
	if err := s.store.SetProfileLang(ctx, profile.ID, lang); err != nil {
		return err
	}
	profile.Lang = lang
	return nil
}

// NightOf gives the id of the game night that a person is at today, or "". Its host hears that they are about.
func (s *Service) NightOf(ctx context.Context, profile *models.Profile) (string, error) {
	return s.nights.Attend(ctx, profile.ID)
}

// Waiting counts the matches that call for a person, leaving one out.
func (s *Service) Waiting(ctx context.Context, profile *models.Profile, besideID string) (int, error) {
	if profile.ID == "" {
		return 0, nil
	}
	return s.store.CountCalling(ctx, profile, besideID)
}

func (s *Service) refresh(matchIDs []string, err error) error {
	if err == nil {
		s.tables.Refresh(matchIDs...)
	}
	return err
}

// RevokeSeatLinks ends every link to the seats that a profile holds, and reports whether it has any.
func (s *Service) RevokeSeatLinks(ctx context.Context, profile *models.Profile) (revoked bool, err error) {
	// With none, no receipt is stored that a second tap would take for success.
	if linked, err := s.store.HasSeatLinks(ctx, profile); err != nil || !linked {
		return false, err
	}
	return true, s.refresh(s.store.RevokeLinks(ctx, profile, secret.Text))
}
