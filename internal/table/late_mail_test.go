package table

import (
	"testing"
	"time"

	"quarterdeck/models"
)

// pass has the table do what would be due after a time.
func pass(t *testing.T, s *Service, id string, later time.Duration) *Snapshot {
	t.Helper()
	match, err := s.change(t.Context(), id, func(d *draft) error {
		for seat := range d.Marks {
			d.Marks[seat].Since = d.Marks[seat].Since.Add(-later)
		}
		return d.keepTime()
	})
	must(t, err)
	return match
}

func mailing(t *testing.T, store *models.Store) *Service {
	service, err := Start(store, Settings{Mail: true, MailDelay: 100 * time.Hour})
	must(t, err)
	t.Cleanup(service.Stop)
	return service
}

func forfeiting(first SeatPlan) Plan {
	return Plan{
		Rated: true, Timing: models.Timing{Pace: models.ByMail, Seconds: 3600, Forfeits: true},
		Seats: []SeatPlan{first, {Name: "Bob", Address: "bob@example.org", Confirmed: true}},
	}
}

func TestNoTimeRunsOutWhileTheTurnMailIsInTheOutbox(t *testing.T) {
	onBoth(t, func(t *testing.T, here, _ *Service) {
		s := mailing(t, here.store)
		id := create(t, s, "black-bones", forfeiting(SeatPlan{Name: "Ann", Address: "ann@example.org", Confirmed: true})).ID
		mails, err := s.store.MailsOf(t.Context(), id)
		must(t, err)
		if delay := mails[0].Due.Time().Sub(mails[0].Created.Time()); delay != 15*time.Minute {
			t.Errorf("with an hour to move, the mail waits %v", delay)
		}
		for range 2 {
			if match := pass(t, s, id, 2*time.Hour); match.Status != models.Playing || match.Deadline(0) != 0 {
				t.Fatalf("the match is %s, with deadline %d", match.Status, match.Deadline(0))
			}
		}
		// Nobody tells the table, as after a crash.
		must(t, s.store.DeleteMail(mails[0].ID))
		if match := pass(t, s, id, 2*time.Hour); s.Left(match, match.Deadline(0)) < 59*time.Minute {
			t.Fatalf("Ann has %v", s.Left(match, match.Deadline(0)))
		}
		if match := pass(t, s, id, 2*time.Hour); match.Status != models.Over || !match.Rated {
			t.Errorf("once Ann was told, the match is %s, rated %v", match.Status, match.Rated)
		}
	})
}

func TestNobodyIsRatedForATurnThatNoMailToldThemOf(t *testing.T) {
	onBoth(t, func(t *testing.T, here, _ *Service) {
		s := mailing(t, here.store)
		unknown := create(t, s, "black-bones", forfeiting(SeatPlan{Name: "Ann"}))
		if match := pass(t, s, unknown.ID, 2*time.Hour); match.Status != models.Over || match.Rated {
			t.Errorf("with no address, the match is %s, rated %v", match.Status, match.Rated)
		}
		bounced := create(t, s, "black-bones", forfeiting(SeatPlan{Name: "Ann", Address: "ann@example.org", Confirmed: true}))
		must(t, s.Bounce(t.Context(), &models.Mail{MatchID: bounced.ID, Address: "ann@example.org"}, "refused"))
		if match := pass(t, s, bounced.ID, 2*time.Hour); !match.Seats[0].StandIn || match.Status != models.Playing || match.Rated {
			t.Errorf("after a bounce, the match is %s, rated %v", match.Status, match.Rated)
		}
	})
}
