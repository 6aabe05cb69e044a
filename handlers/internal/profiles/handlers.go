// Package profiles serves a visitor's profile, signing in and out, and the choice of mails.
package profiles

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/accounts"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store     *models.Store
	Mail      *mailing.Service
	Accounts  *accounts.Service
	Browsers  *web.Browsers
	Cookies   *web.Cookies
	Addresses *web.Addresses
	Limits    *web.Limits
	Origin    web.Origin
}
