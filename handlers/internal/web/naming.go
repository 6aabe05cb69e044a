package web

import (
	"errors"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// UnderName does something as the browser's profile, under the form's name if it
// has one. The profile keeps that name only if the thing is done.
func (b *Browsers) UnderName(c echo.Context, do func(*models.Profile) error) error {
	profile, err := b.EnsureProfile(c)
	if err != nil {
		return err
	}
	if !c.Request().PostForm.Has("name") {
		return do(profile)
	}
	named := *profile
	if named.Name, err = seating.CleanName(c.FormValue("name")); err != nil {
		return err
	}
	if profile == submissionOf(c).Newcomer {
		*profile = named
	}
	if err := do(&named); err != nil || named.Name == profile.Name {
		return err
	}
	// The thing is done, so failing to keep the name must not report it as refused.
	if err := b.Restyle(c, profile, named.Name, profile.Emblem); isFault(err) {
		LogFailure(c, "keeping a name", err)
	}
	return nil
}

// Restyle has a limit, because a name is written to every unfinished match.
func (b *Browsers) Restyle(c echo.Context, profile *models.Profile, name, emblem string) error {
	if err := b.Limits.Renames.SpendFor(c, profile.ID); err != nil {
		return err
	}
	return b.Accounts.Style(c.Request().Context(), profile, name, emblem)
}

// isFault is false of a limit, and of a name that the profile cannot take.
func isFault(err error) bool {
	_, limited := errors.AsType[*statusError](err)
	return err != nil && !limited && !refusal.Is(err, refusal.Invalid)
}
