package views

import (
	"slices"
	"strings"
	"time"

	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Mail is a mail's words, from which both its parts are made.
type Mail struct {
	Subject, Heading, Lead string
	News                   []string
	// Picture is the address of the embedded board, if there is one.
	Picture      string
	Deadline     string
	Button, Link string
	Caution      string
	Unsubscribe  string
}

// MatchFacts is what a mail may tell of a match: only what is public, and the reader's link.
type MatchFacts struct {
	Game  *game.Game
	Names []string
	Seat  game.Seat
	// Colour tells the reader which pieces in the picture are theirs.
	Colour string
	Link   string
	// Inviter is the name of whoever set the table, if another player did.
	Inviter           string
	Confirmed, Waited bool
	// Seated is set if the reader already holds the seat, and so gave the address themselves.
	Seated bool
	// Left is the reader's time, or zero if no clock runs.
	Left     time.Duration
	Forfeits bool
	News     []string
	Picture  string
	Winners  []game.Seat
	Ending   string
}

// SignInMailWithCode is SignInMail with the code that signs in the browser that asked.
func SignInMailWithCode(link, code string, left time.Duration) *Mail {
	m := SignInMail(link, left)
	if code != "" {
		m.Lead += " Or type this code where you asked for it: " + code
	}
	return m
}

// SignInMail carries a sign-in link.
func SignInMail(link string, left time.Duration) *Mail {
	return &Mail{
		Subject: "Sign in to Quarterdeck", Heading: "Sign in",
		Lead:   "This link signs you in on the device where you open it. It works once, for the next " + roughly(left) + ".",
		Button: "Sign in", Link: link, Caution: "If you did not ask for it, ignore this mail and nothing will happen.",
	}
}

// MatchMail words a mail about a match.
func MatchMail(kind models.MailKind, f MatchFacts) *Mail {
	match := f.Game.Name
	if others := f.others(); others != "" {
		match += " with " + others
	}
	m := &Mail{Picture: f.Picture, Link: f.Link, Caution: "The link is your seat and needs no password, so do not forward this mail."}
	for _, line := range f.News {
		m.News = append(m.News, game.Named(line, f.Names))
	}
	if f.Left > 0 {
		m.Deadline = f.deadline()
	}
	switch kind {
	case models.InvitationMail:
		m.Heading, m.Button, m.Lead = "You are invited", "Take your seat", f.invitation(match)
		if f.Seated && !f.Confirmed {
			m.Heading, m.Button = "Confirm your address", "Open the match"
			m.Lead = "To get your turns in " + match + ` by mail, open the match from here and press "Mail me my turns". Otherwise we will not write again.`
		}
	case models.TurnMail:
		m.Heading, m.Button, m.Lead = "Your turn", "Make your move", "The table is waiting for you in "+match+". You play "+f.Colour+"."
	case models.ReminderMail:
		m.Heading, m.Button, m.Lead = "Time is running out", "Make your move", "The table is still waiting for you in "+match+". You play "+f.Colour+"."
	case models.StandInMail:
		m.Heading, m.Button = "A bot is playing for you", "Take your seat back"
		m.Lead = "Your time ran out in " + match + ". The seat is yours again whenever you return."
	case models.ResultMail:
		m.Heading, m.Button, m.Lead = verdict(f.Winners, len(f.Names), f.Seat), "See the end", game.Named(f.Ending, f.Names)
		m.Heading = game.Named(m.Heading, f.Names)
	default:
		m.Heading, m.Button, m.Lead = "Your new link", "Go to the match", "Here is the link that you asked for, to "+match+"."
	}
	m.Subject = m.Heading + ": " + match
	if kind == models.ResultMail {
		m.Subject = "Result: " + match
	}
	return m
}

func (f MatchFacts) others() string {
	others := slices.Delete(slices.Clone(f.Names), int(f.Seat), int(f.Seat)+1)
	return game.List(slices.DeleteFunc(others, func(name string) bool { return name == "" }), "and")
}

func (f MatchFacts) invitation(match string) string {
	lead := "A seat is waiting for you in " + match + "."
	if f.Inviter != "" {
		lead = f.Inviter + " has saved you a seat in " + f.Game.Name + "."
	}
	lead += " " + BoardOf(f.Game).Tagline
	if f.Waited {
		lead += " It is your turn."
	}
	if !f.Confirmed {
		lead += ` We will not write again unless you make a move or press "Mail me my turns".`
	}
	return lead
}

func (f MatchFacts) deadline() string {
	penalty := "a bot plays for you until you return"
	if f.Forfeits {
		penalty = "you forfeit"
	}
	return "Deadline: " + time.Now().Add(f.Left).UTC().Format("Monday 2 January, 15:04 UTC") + ", in " + roughly(f.Left) + ". After that " + penalty + "."
}

// Text is the mail's plain part.
func (m *Mail) Text() string {
	paragraphs := []string{m.Heading, m.Lead}
	if len(m.News) > 0 {
		paragraphs = append(paragraphs, "Since your last move:\n- "+strings.Join(m.News, "\n- "))
	}
	if m.Deadline != "" {
		paragraphs = append(paragraphs, m.Deadline)
	}
	return strings.Join(append(paragraphs, m.Button+":\n"+m.Link, m.Caution, "Stop or choose these mails:\n"+m.Unsubscribe), "\n\n") + "\n"
}
