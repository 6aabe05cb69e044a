package mail

import (
	"context"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/models"
	"quarterdeck/views/ui"
)

// League words a mail about a whole league.
func (Views) League(ctx context.Context, league notice.League) (notice.Worded, error) {
	language, says := msg.In(ctx), leagueOpening(league)
	m := &Mail{
		language: language, Link: league.Link, Unsubscribe: league.Unsubscribe, Caution: language.T("mail.league.caution"),
		Subject: language.Text(says.subject), Heading: language.Text(says.heading), Lead: language.Text(says.lead), Button: language.Text(says.button),
		listHeading: language.T("mail.league.table"),
	}
	for _, placed := range league.Leaders {
		row := msg.New("mail.league.row", "Place", ui.Ordinal(placed.Rank), "Name", placed.Name, "Count", placed.Points)
		if placed.Withdrawn {
			row = msg.New("mail.league.row-withdrawn", "Name", placed.Name)
		}
		m.News = append(m.News, language.Text(row))
	}
	return m.parts(ctx)
}

func leagueOpening(league notice.League) opening {
	what := msg.New("mail.league."+string(league.Format), "League", league.Name, "Game", league.Game)
	switch {
	case league.Kind == models.LeagueResultMail:
		heading := msg.New("mail.league.over")
		if len(league.Champions) > 0 {
			heading = msg.New("mail.league.won", "Names", msg.And(league.Champions), "Count", len(league.Champions))
		}
		return opening{
			msg.New("mail.league.result-subject", "League", league.Name), heading,
			msg.New("mail.league.result-lead", "League", league.Name, "Place", ui.Ordinal(league.Rank)), msg.New("mail.league.see"),
		}
	case !league.Joined:
		if league.Inviter != "" {
			what = msg.Sentences(msg.New("mail.league.invited-by", "Inviter", league.Inviter), what)
		}
		return opening{
			msg.New("mail.league.invited-subject", "League", league.Name), msg.New("mail.invitation.heading"),
			msg.Sentences(what, msg.New("mail.league.invited-lead")), msg.New("mail.league.see"),
		}
	case league.Started:
		return opening{
			msg.New("mail.league.invited-subject", "League", league.Name), msg.New("mail.league.started-heading"),
			msg.Sentences(what, msg.New("mail.league.started-lead")), msg.New("mail.league.play"),
		}
	}
	return opening{
		msg.New("mail.confirm.subject", "Match", league.Name), msg.New("mail.confirm.heading"),
		msg.Sentences(what, msg.New("mail.league.confirm-lead")), msg.New("mail.league.see"),
	}
}

func (m Match) nextInLeague(match msg.Msg) opening {
	lead, button := msg.New("mail.league.next-lead", "Match", match, "League", m.League, "Colour", m.Colour), msg.New("mail.match.go")
	if m.Waited {
		lead, button = msg.Sentences(lead, msg.New("mail.invitation.your-turn")), msg.New("mail.match.move")
	}
	return opening{msg.New("mail.league.next-subject", "League", m.League, "Match", match), msg.New("mail.league.next-heading"), lead, button}
}
