package accounts_test

import (
	"testing"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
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

func TestADeletedProfilesSeatKeepsNothingOfTheLeaversLanguage(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	ann := &models.Profile{ID: "ann", Name: "Ann"}
	tabletest.Must(t, s.Store.CreateProfile(ann))
	match := s.Create(t, "black-bones", seating.Plan{Seats: []seating.SeatPlan{seating.SeatFor(ann), {Name: "Bob"}}})

	tabletest.Must(t, accounts.New(s.Store, s.Tables, s.Nights).Delete(msg.With(t.Context(), msg.Pseudo), ann))
	match = s.Await(t, match.ID, func(now *table.Snapshot) bool { return now.Seats[0].StandIn })
	if got, want := match.Seats[0].Name, "Former player"; got != want {
		t.Errorf("the seat is named %q, want %q", got, want)
	}
}
