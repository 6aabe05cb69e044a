package accounts_test

import (
	"testing"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/services"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
)

func TestAGuestsLanguageFollowsThemThroughASignInIntoTheirData(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	people, actor, submission := accounts.New(s.Store, s.Tables, s.Nights), accounts.NewActor(), &models.Submission{}
	actor.Profile = actor.Guest(msg.English, submission)
	tabletest.Must(t, people.OfferSignIn(models.WithSubmission(t.Context(), submission), "ann@example.org", actor))
	tabletest.Must(t, people.SetLanguage(t.Context(), actor.Profile, "en-XA"))

	link, err := people.AwaitedSignIn(t.Context(), actor)
	tabletest.Must(t, err)
	actor, err = people.SignIn(t.Context(), link, false, actor)
	tabletest.Must(t, err)
	data, err := people.Export(t.Context(), actor.Profile)
	tabletest.Must(t, err)
	if data["address"] != "ann@example.org" || data["language"] != "en-XA" {
		t.Errorf("the download holds %v", data)
	}
}
