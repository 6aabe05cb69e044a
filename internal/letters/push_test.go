package letters_test

import (
	"testing"
	"time"

	"quarterdeck/internal/letters"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	mailviews "quarterdeck/views/mail"
)

func TestAPushOfAnotherKindStandsForTheTurnPush(t *testing.T) {
	for _, test := range []struct {
		kind models.MailKind
		pace models.Pace
		seat game.Seat
		want string
	}{
		{models.LeagueMatchPush, models.ByMail, 0, "Your next league match has begun, and it is your turn"},
		{models.LeagueMatchPush, models.Live, 1, "Your next league match has begun"},
		{models.ChallengePush, models.Live, 1, "Ann challenges you"},
	} {
		s, ctx := tabletest.Start(t, services.Settings{}), t.Context()
		people := []*models.Profile{{ID: "ann", Name: "Ann"}, {ID: "bob", Name: "Bob"}}
		for _, person := range people {
			id := person.ID
			arriving := models.WithSubmission(ctx, &models.Submission{Newcomer: person, Device: models.Device{ID: id, ProfileID: id}})
			tabletest.Must(t, s.Store.Subscribe(arriving, models.Subscription{ID: id, DeviceID: id, ProfileID: id, Endpoint: id}, 1))
		}
		_, err := s.Tables.Create(ctx, blackbones.Game, func(d *table.Draft) error {
			tabletest.Must(t, s.Seating.Fill(d, seating.Plan{
				Game: blackbones.Game, CreatorID: "ann", Timing: models.Timing{Pace: test.pace}, Seats: []seating.SeatPlan{seating.SeatFor(people[0]), seating.SeatFor(people[1])},
			}))
			return s.Mail.Push(d, test.seat, test.kind)
		})
		tabletest.Must(t, err)
		queued, err := s.Store.QueuedMails(ctx)
		tabletest.Must(t, err)
		row, err := s.Store.ClaimPush(ctx, time.Minute)
		if err != nil || queued != 1 || row == nil || row.Address != people[test.seat].ID {
			t.Fatalf("%s: %d are queued, and the first is %+v: %v", test.kind, queued, row, err)
		}
		to, err := s.Store.Subscription(ctx, row.Address)
		tabletest.Must(t, err)
		writer := letters.Writer{Store: s.Store, Tables: s.Tables, Mail: s.Mail, Views: mailviews.Views{}}
		if push, err := writer.WritePush(ctx, row, to); err != nil || push == nil || push.Title != test.want {
			t.Errorf("got %+v, want %q: %v", push, test.want, err)
		}
	}
}
