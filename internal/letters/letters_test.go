package letters_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/letters"
	"quarterdeck/internal/mail"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/notice"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	mailviews "quarterdeck/views/mail"
)

// shadedViews draws a board whose colour tells its language.
type shadedViews struct{ mailviews.Views }

func (shadedViews) Board(ctx context.Context, _ notice.Match, _ game.Public) (string, error) {
	fill := map[*msg.Language]string{msg.English: "red", msg.Pseudo: "blue"}[msg.In(ctx)]
	return `<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="` + fill + `"/></svg>`, nil
}

func TestALetterTakesItsProfilesLanguageOrElseTheSeatsOrRequests(t *testing.T) {
	s := tabletest.Start(t, services.Settings{Mail: mailing.Settings{Enabled: true}})
	people := accounts.New(s.Store, s.Tables, s.Nights)
	writer := &letters.Writer{
		Store: s.Store, Tables: s.Tables, Clocks: s.Clocks, Mail: s.Mail, Leagues: s.Leagues, Views: shadedViews{}, BaseURL: func() string { return "https://example.org" },
	}
	write := func(queued *models.Mail, want *msg.Language) *mail.Letter {
		t.Helper()
		letter, err := writer.Write(t.Context(), queued)
		tabletest.Must(t, err)
		accented := strings.ContainsAny(letter.Subject, "áéíóú")
		if letter.Language != want.Tag() || accented == want.IsEnglish() || !strings.Contains(letter.HTML, `lang="`+want.Tag()+`"`) {
			t.Errorf("%s got %q in %s, not in %s", queued.Address, letter.Subject, letter.Language, want.Tag())
		}
		return letter
	}
	const ann, bob = "ann@example.org", "bob@example.org"

	tabletest.Must(t, people.OfferSignIn(msg.With(t.Context(), msg.Pseudo), ann, accounts.NewActor()))
	signIn, err := s.Store.ClaimMail(t.Context(), 0)
	tabletest.Must(t, err)
	match := s.Create(t, "black-bones", seating.Plan{Seats: []seating.SeatPlan{
		{Name: "Ann", Address: ann, Lang: "en-XA"}, {Name: "Bob", Address: bob, Lang: "not-served"},
	}})
	queued, err := s.Store.MailsOf(t.Context(), match.ID)
	tabletest.Must(t, err)
	invitation := map[string]*models.Mail{queued[0].Address: &queued[0], queued[1].Address: &queued[1]}

	write(signIn, msg.Pseudo)
	if bytes.Equal(write(invitation[ann], msg.Pseudo).Picture, write(invitation[bob], msg.English).Picture) {
		t.Error("readers of two languages got one picture")
	}

	for address, language := range map[string]*msg.Language{ann: msg.English, bob: msg.Pseudo} {
		profile := &models.Profile{ID: address, Address: address}
		tabletest.Must(t, s.Store.CreateProfile(profile))
		tabletest.Must(t, people.SetLanguage(t.Context(), profile, language.Tag()))
		write(invitation[address], language)
	}
	write(signIn, msg.English)
}
