package views

import (
	"github.com/a-h/templ"

	"quarterdeck/models"
)

// The server no longer calls what is in this file. It is kept for the programs that do.

// Home is HomePage with all the matches on one page.
func Home(visitor Visitor, matches []models.HeldMatch, nights []models.OwnNight) templ.Component {
	return HomePage(visitor, MatchList{Matches: matches, Page: 1}, nights)
}

// ConfirmSignIn is WelcomeAboard for a mailed link.
func ConfirmSignIn(visitor Visitor, address string) templ.Component {
	return WelcomeAboard(visitor, Welcome{As: address})
}
