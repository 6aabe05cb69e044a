package mail

import (
	"context"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/models"
)

// Push words a push about a match.
func (Views) Push(ctx context.Context, match notice.Match) (title, body string) {
	heading := msg.New("mail.push.turn")
	switch {
	case match.Kind == models.ChallengePush && match.Inviter != "":
		heading = msg.New("mail.push.challenge", "Name", match.Inviter)
	case match.Kind == models.ChallengePush:
		heading = msg.New("mail.push.challenged")
	case match.Kind == models.LeagueMatchPush && match.Waited:
		heading = msg.New("mail.push.league-turn")
	case match.Kind == models.LeagueMatchPush:
		heading = msg.New("mail.push.league")
	}
	return msg.In(ctx).Text(heading), msg.In(ctx).Text(Match{Match: match}.title())
}
