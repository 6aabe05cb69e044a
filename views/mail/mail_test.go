package mail

import (
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/models"
	"quarterdeck/rules"
)

func TestASignInCodeStandsAloneAndStaysOutOfTheSubject(t *testing.T) {
	const code = "12345678"
	mail := SignIn(msg.English, notice.SignIn{Link: "https://example.org/in/x", Code: code, Left: 15 * time.Minute})
	var html strings.Builder
	if err := HTML(mail).Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(mail.Text(), "\n"+code+"\n") || !strings.Contains(html.String(), ">"+code+"<") || strings.Contains(mail.Subject, code) {
		t.Errorf("the mail is %q:\n%s", mail.Subject, mail.Text())
	}
}

func TestARematchsInvitationSaysSoAndStatesItsLimitUnrounded(t *testing.T) {
	text := Match{Match: notice.Match{
		Kind: models.InvitationMail, Game: rules.Games[0], Names: []string{"Bob", "Ann"}, Inviter: "Ann", Seated: true, Rematch: true, Limit: 60 * time.Hour, Forfeits: true,
	}}.Mail(msg.English).Text()
	for _, words := range []string{"invited to a rematch", "Ann would like to play", "60 hours for each decision. After that you forfeit."} {
		if !strings.Contains(text, words) {
			t.Errorf("%q is missing from:\n%s", words, text)
		}
	}
}
