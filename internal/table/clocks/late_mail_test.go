package clocks_test

import (
	"testing"
	"time"

	"quarterdeck/internal/services"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
)

var withMail = services.Settings{Mail: mailing.Settings{Enabled: true, Delay: 100 * time.Hour}}

func forfeiting(first seating.SeatPlan) seating.Plan {
	return seating.Plan{
		Rated: true, Timing: models.Timing{Pace: models.ByMail, Seconds: 3600, Forfeits: true},
		Seats: []seating.SeatPlan{first, {Name: "Bob", Address: "bob@example.org", Confirmed: true}},
	}
}

func TestNoTimeRunsOutWhileTheTurnMailIsInTheOutbox(t *testing.T) {
	tabletest.OnBoth(t, withMail, func(t *testing.T, s, _ *tabletest.Server) {
		id := s.Create(t, "black-bones", forfeiting(seating.SeatPlan{Name: "Ann", Address: "ann@example.org", Confirmed: true})).ID
		mails, err := s.Store.MailsOf(t.Context(), id)
		tabletest.Must(t, err)
		if delay := mails[0].Due.Time().Sub(mails[0].Created.Time()); delay != 15*time.Minute {
			t.Errorf("with an hour to move, the mail waits %v", delay)
		}
		for range 2 {
			if match := pass(t, s, id, 2*time.Hour); match.Status != models.Playing || match.Deadline(0) != 0 {
				t.Fatalf("the match is %s, with deadline %d", match.Status, match.Deadline(0))
			}
		}
		// Nobody tells the table, as after a crash.
		tabletest.Must(t, s.Store.RemoveMail(t.Context(), mails[0].ID))
		if match := pass(t, s, id, 2*time.Hour); s.Clocks.Left(match, match.Deadline(0)) < 59*time.Minute {
			t.Fatalf("Ann has %v", s.Clocks.Left(match, match.Deadline(0)))
		}
		if match := pass(t, s, id, 2*time.Hour); match.Status != models.Over || !match.Rated {
			t.Errorf("once Ann was told, the match is %s, rated %v", match.Status, match.Rated)
		}
	})
}

func TestNobodyIsRatedForATurnThatNoMailToldThemOf(t *testing.T) {
	tabletest.OnBoth(t, withMail, func(t *testing.T, s, _ *tabletest.Server) {
		unknown := s.Create(t, "black-bones", forfeiting(seating.SeatPlan{Name: "Ann"}))
		if match := pass(t, s, unknown.ID, 2*time.Hour); match.Status != models.Over || match.Rated {
			t.Errorf("with no address, the match is %s, rated %v", match.Status, match.Rated)
		}
		bounced := s.Create(t, "black-bones", forfeiting(seating.SeatPlan{Name: "Ann", Address: "ann@example.org", Confirmed: true}))
		tabletest.Must(t, s.Mail.Bounce(t.Context(), &models.Mail{MatchID: bounced.ID, Address: "ann@example.org"}, "refused"))
		if match := pass(t, s, bounced.ID, 2*time.Hour); !match.Seats[0].StandIn || match.Status != models.Playing || match.Rated {
			t.Errorf("after a bounce, the match is %s, rated %v", match.Status, match.Rated)
		}
	})
}
