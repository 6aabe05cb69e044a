package views

import (
	"time"

	"github.com/a-h/templ"

	"quarterdeck/internal/notice"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/mail"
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

// Mail is a mail's words, from which both its parts are made.
type Mail = mail.Mail

// MailHTML is mail.HTML.
func MailHTML(m *Mail) templ.Component { return mail.HTML(m) }

// SignInMail carries a sign-in link.
func SignInMail(link string, left time.Duration) *Mail {
	return mail.SignIn(notice.SignIn{Link: link, Left: left})
}

// MatchFacts is a notice.Match whose words are already in English.
type MatchFacts struct {
	Game                      *game.Game
	Names                     []string
	Seat                      game.Seat
	Colour, Link, Inviter     string
	Confirmed, Waited, Seated bool
	Left                      time.Duration
	Forfeits                  bool
	News                      []string
	Picture                   string
	Winners                   []game.Seat
	Ending                    string
}

// MatchMail words a mail about a match.
func MatchMail(kind models.MailKind, f MatchFacts) *Mail {
	return mail.Match{Tagline: BoardOf(f.Game).Tagline, Colour: f.Colour, Match: notice.Match{
		Kind: kind, Game: f.Game, Names: f.Names, Seat: f.Seat, Link: f.Link, Inviter: f.Inviter,
		Confirmed: f.Confirmed, Waited: f.Waited, Seated: f.Seated, Left: f.Left, Forfeits: f.Forfeits,
		News: f.News, Picture: f.Picture, Winners: f.Winners, Ending: f.Ending,
	}}.Mail()
}
