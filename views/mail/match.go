package mail

import (
	"slices"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// Match is a notice of a match, with what its game's board adds.
type Match struct {
	notice.Match
	Tagline msg.Msg
	// Colour tells the reader which pieces in the picture are theirs.
	Colour msg.Msg
}

// opening is what sets one kind of mail apart from the others.
type opening struct{ subject, heading, lead, button msg.Msg }

// Mail words the notice.
func (m Match) Mail(language *msg.Language) *Mail {
	says := m.opening(language)
	mail := &Mail{
		language: language, beforeFirstMove: m.BeforeFirstMove, Picture: m.Picture, Link: m.Link, Unsubscribe: m.Unsubscribe,
		Subject: language.Text(says.subject), Heading: language.Text(says.heading), Lead: language.Text(says.lead),
		Button: language.Text(says.button), Deadline: language.Text(m.clock()), Caution: language.T("mail.match.caution"),
	}
	if m.MoreNews {
		mail.News = []string{language.T("mail.news.earlier")}
	}
	for _, event := range m.News {
		mail.News = append(mail.News, game.Named(event.In(language), m.Names))
	}
	return mail
}

func (m Match) opening(language *msg.Language) opening {
	match := m.title()
	switch m.Kind {
	case models.InvitationMail:
		return m.invitation(match)
	case models.NextMatchMail:
		return m.nextInLeague(match)
	case models.TurnMail:
		return opening{
			msg.New("mail.turn.subject", "Match", match), msg.New("mail.turn.heading"),
			msg.New("mail.turn.lead", "Match", match, "Colour", m.Colour), msg.New("mail.match.move"),
		}
	case models.ReminderMail:
		return opening{
			msg.New("mail.reminder.subject", "Match", match), msg.New("mail.reminder.heading"),
			msg.New("mail.reminder.lead", "Match", match, "Colour", m.Colour), msg.New("mail.match.move"),
		}
	case models.StandInMail:
		return opening{
			msg.New("mail.stand-in.subject", "Match", match), msg.New("mail.stand-in.heading"),
			msg.New("mail.stand-in.lead", "Match", match), msg.New("mail.stand-in.button"),
		}
	case models.ResultMail:
		return opening{
			msg.New("mail.result.subject", "Match", match), game.WithNames(m.verdict(), m.Names),
			msg.Verbatim(game.Named(m.Ending.In(language), m.Names)), msg.New("mail.result.button"),
		}
	}
	return opening{
		msg.New("mail.new-link.subject", "Match", match), msg.New("mail.new-link.heading"),
		msg.New("mail.new-link.lead", "Match", match), msg.New("mail.match.go"),
	}
}

// title names the match by its game and the reader's rivals.
func (m Match) title() msg.Msg {
	others := slices.Delete(slices.Clone(m.Names), int(m.Seat), int(m.Seat)+1)
	if others = slices.DeleteFunc(others, func(name string) bool { return name == "" }); len(others) == 0 {
		return m.Game.Message()
	}
	return msg.New("mail.match.with-others", "Game", m.Game, "Others", msg.And(others))
}

func (m Match) verdict() msg.Msg {
	switch {
	case len(m.Winners) == 0:
		return msg.New("mail.result.nobody-wins")
	case len(m.Winners) == len(m.Names) && len(m.Names) > 1:
		return msg.New("mail.result.draw")
	case len(m.Winners) > 1:
		return msg.New("mail.result.shared", "Winners", msg.And(m.Winners))
	case m.Winners[0] == m.Seat:
		return msg.New("mail.result.you-win")
	}
	return msg.New("mail.result.another-wins", "Winner", m.Winners[0])
}

// clock tells of the reader's time. An invitation also states the match's limit.
func (m Match) clock() msg.Msg {
	var deadline msg.Msg
	if m.Left > 0 {
		deadline = msg.New("mail.clock.deadline", "Moment", ui.Moment(time.Now().Add(m.Left), m.Zone), "Left", ui.Roughly(m.Left))
	}
	penalty := msg.New("mail.clock.then-stand-in")
	if m.Forfeits {
		penalty = msg.New("mail.clock.then-forfeit")
	}
	switch invitation := m.Kind == models.InvitationMail || m.Kind == models.NextMatchMail; {
	case invitation && m.Limit == 0:
		return msg.Sentences(msg.New("mail.clock.no-limit"), deadline)
	case invitation:
		return msg.Sentences(msg.New("mail.clock.limit", "Limit", ui.Exactly(m.Limit)), penalty, deadline)
	case m.Left > 0:
		return msg.Sentences(deadline, penalty)
	}
	return msg.Msg{}
}
