// Package mail words each mail and lays out its parts.
package mail

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"quarterdeck/internal/notice"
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
	// Code is for typing into another browser, and CodeLead says where.
	Code, CodeLead string
	// beforeFirstMove is set if the reader has yet to make a move.
	beforeFirstMove bool
}

// Match is a notice of a match, with what its game's board adds.
type Match struct {
	notice.Match
	Tagline string
	// Colour tells the reader which pieces in the picture are theirs.
	Colour string
}

// SignIn words a sign-in link.
func SignIn(link notice.SignIn) *Mail {
	m := &Mail{
		Subject: "Sign in to Quarterdeck", Heading: "Sign in", Unsubscribe: link.Unsubscribe,
		Lead:   "This link signs you in on the device where you open it. It works once, for the next " + roughly(link.Left) + ".",
		Button: "Sign in", Link: link.Link, Caution: "If you did not ask for it, ignore this mail and nothing will happen.",
	}
	if link.Code != "" {
		m.Code, m.CodeLead = link.Code, "Or sign in the browser where you asked for this mail, by typing this code there:"
		m.Caution = "Never pass the code on: whoever has it can sign in as you. If you did not ask for this mail, ignore it and nothing will happen."
	}
	return m
}

// Mail words the notice.
func (f Match) Mail() *Mail {
	kind := f.Kind
	match := f.Game.Name
	if others := f.others(); others != "" {
		match += " with " + others
	}
	m := &Mail{Picture: f.Picture, Link: f.Link, Unsubscribe: f.Unsubscribe, Caution: "The link is your seat and needs no password, so do not forward this mail."}
	m.beforeFirstMove = f.BeforeFirstMove
	if f.MoreNews {
		m.News = []string{"The match's log has what came before these."}
	}
	for _, line := range f.News {
		m.News = append(m.News, game.Named(line, f.Names))
	}
	if f.Left > 0 {
		m.Deadline = f.deadline()
		if kind != models.InvitationMail {
			m.Deadline += " After that " + penalty(f.Forfeits) + "."
		}
	}
	switch kind {
	case models.InvitationMail:
		m.Heading, m.Button, m.Lead = f.invitation(match)
		m.Deadline = strings.TrimSpace(f.timeLimit() + " " + m.Deadline)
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

func (f Match) others() string {
	others := slices.Delete(slices.Clone(f.Names), int(f.Seat), int(f.Seat)+1)
	return game.List(slices.DeleteFunc(others, func(name string) bool { return name == "" }), "and")
}

func (f Match) invitation(match string) (heading, button, lead string) {
	heading, lead = "You are invited", "A seat is waiting for you in "+match+". "+f.Tagline
	switch {
	case f.Rematch:
		heading = "You are invited to a rematch"
		lead = cmp.Or(f.Inviter, "Another player") + " would like to play " + f.Game.Name + " again. Your seat is kept for you, and the match starts when everyone has taken theirs."
	case f.Seated && f.Confirmed:
		// They came to the table while this mail was waiting.
		return "Your seat", "Go to the match", "Here is your link to " + match + ". You play " + f.Colour + "."
	case f.Seated:
		return "Confirm your address", "Open the match",
			"To get your turns in " + match + ` by mail, open the match from here and press "Mail me my turns". Otherwise we will not write again.`
	case f.Inviter != "":
		lead = f.Inviter + " has saved you a seat in " + f.Game.Name + ". " + f.Tagline
	}
	if f.Waited {
		lead += " It is your turn."
	}
	switch {
	case f.Confirmed:
	case f.Rematch:
		lead += " We will not write again unless you join."
	default:
		lead += ` We will not write again unless you make a move or press "Mail me my turns".`
	}
	return heading, "Take your seat", lead
}

func (f Match) timeLimit() string {
	if f.Limit == 0 {
		return "There is no time limit."
	}
	return "The time limit is " + exactly(f.Limit) + " for each decision. After that " + penalty(f.Forfeits) + "."
}

func penalty(forfeits bool) string {
	if forfeits {
		return "you forfeit"
	}
	return "a bot plays for you until you return"
}

func (f Match) deadline() string {
	return "Deadline: " + moment(time.Now().Add(f.Left), f.Zone) + ", in " + roughly(f.Left) + "."
}

func (m *Mail) newsHeading() string {
	return either(m.beforeFirstMove, "The match so far", "Since your last move")
}

// Text is the mail's plain part.
func (m *Mail) Text() string {
	paragraphs := []string{m.Heading, m.Lead}
	if len(m.News) > 0 {
		paragraphs = append(paragraphs, m.newsHeading()+":\n- "+strings.Join(m.News, "\n- "))
	}
	if m.Deadline != "" {
		paragraphs = append(paragraphs, m.Deadline)
	}
	paragraphs = append(paragraphs, m.Button+":\n"+m.Link)
	if m.Code != "" {
		paragraphs = append(paragraphs, m.CodeLead, m.Code)
	}
	return strings.Join(append(paragraphs, m.Caution, "Stop or choose these mails:\n"+m.Unsubscribe), "\n\n") + "\n"
}
