package table

import (
	"testing"
	"time"

	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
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

func TestStandInsRestWhileEveryoneIsAway(t *testing.T) {
	store, err := models.ClaimSQLite(t.TempDir())
	s := serve(t, store, err)
	settled := func(match *Snapshot) bool { _, asked := match.botPrompt(); return !asked }
	for _, g := range rules.Games {
		for _, other := range []SeatPlan{{Name: "Bob"}, {Bot: "easy"}} {
			plan := Plan{Timing: models.Timing{Pace: models.ByMail, Seconds: 600}, Seats: []SeatPlan{{Name: "Ann"}, other}}
			match := await(t, s, create(t, s, g.ID, plan).ID, settled)
			for !match.Deserted() && match.Status == models.Playing {
				pass(t, s, match.ID, 11*time.Minute)
				match = await(t, s, match.ID, settled)
			}
			if match.Status != models.Playing || s.Until(match.Wake) < 30*time.Minute {
				t.Fatalf("%s is %s at version %d, and wakes in %v", g.ID, match.Status, match.Version, s.Until(match.Wake))
			}
			pass(t, s, match.ID, time.Hour)
			later := await(t, s, match.ID, settled)
			if later.Version == match.Version || later.Status != models.Playing {
				t.Errorf("after a rest, %s is %s and has gone from version %d to %d", g.ID, later.Status, match.Version, later.Version)
			}
			_, err := s.Return(t.Context(), match.ID, Player{Seat: game.Seat(0)})
			must(t, err)
			await(t, s, match.ID, func(match *Snapshot) bool { return match.WaitsForPerson(0) })
		}
	}
}
