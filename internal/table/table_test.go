package table

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

func TestMain(m *testing.M) {
	defer pgtest.Cleanup()
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serve(t *testing.T, store *models.Store, err error) *Service {
	t.Helper()
	must(t, err)
	service, err := Start(store, Settings{})
	must(t, err)
	go store.Listen(t.Context(), func(notice models.Notice) { service.Heard(notice.ID, notice.Stamp) }, service.CatchUp)
	t.Cleanup(func() {
		service.Stop()
		must(t, store.Close())
	})
	return service
}

// onBoth gives a test two ways to one table: the same service on SQLite, and two
// services that share a PostgreSQL.
func onBoth(t *testing.T, test func(t *testing.T, here, there *Service)) {
	t.Run("SQLite", func(t *testing.T) {
		t.Parallel()
		store, err := models.ClaimSQLite(t.TempDir())
		service := serve(t, store, err)
		test(t, service, service)
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		t.Parallel()
		url := pgtest.Database(t)
		first, err := models.OpenPostgres(url)
		here := serve(t, first, err)
		second, err := models.OpenPostgres(url)
		test(t, here, serve(t, second, err))
	})
}

// create deals from the test's seed, so that a failure repeats.
func create(t *testing.T, s *Service, gameID string, plan Plan) *Snapshot {
	t.Helper()
	var err error
	plan.Seed = seed.Next(t)
	plan.Game, err = rules.Find(gameID)
	must(t, err)
	if plan.Seats == nil {
		plan.Seats = []SeatPlan{{Name: "Ann"}, {Name: "Bob"}}
	}
	match, err := s.Create(t.Context(), plan)
	must(t, err)
	return match
}

func await(t *testing.T, s *Service, id string, done func(*Snapshot) bool) *Snapshot {
	t.Helper()
	watch, err := s.Watch(t.Context(), id, false)
	must(t, err)
	defer watch.Close()
	for patience := time.After(time.Minute); !done(watch.Match); {
		if changed, _ := watch.Wait(t.Context(), patience); !changed {
			t.Fatalf("the match is stuck at version %d", watch.Match.Version)
		}
	}
	return watch.Match
}

func TestOneMoveSentManyTimesAtOnceIsMadeOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, here, there *Service) {
		match := create(t, here, "black-bones", Plan{})
		var made atomic.Int32
		var all sync.WaitGroup
		for _, s := range slices.Repeat([]*Service{here, there}, 8) {
			all.Go(func() {
				if _, err := s.Move(t.Context(), match.ID, Player{}, 0, "end"); err == nil {
					made.Add(1)
				} else if !refusal.Is(err, refusal.Stale) {
					t.Error(err)
				}
			})
		}
		all.Wait()
		if latest, err := there.Get(t.Context(), match.ID); err != nil || made.Load() != 1 || latest.Version != 1 {
			t.Errorf("%d moves were made, and the match is %+v (%v)", made.Load(), latest, err)
		}
	})
}

func TestSeatsThatAnswerFromOneVersionAllCount(t *testing.T) {
	onBoth(t, func(t *testing.T, here, there *Service) {
		seats := slices.Repeat([]SeatPlan{{Name: "Ann"}}, 5)
		match := create(t, here, "rattle-battle", Plan{Seats: seats, Options: map[string]any{"scenario": "old-dogs"}})
		if len(match.Play.Waiting()) != len(seats) {
			t.Fatalf("the opening waits for %v", match.Play.Waiting())
		}
		var all sync.WaitGroup
		for seat := range game.Seat(len(seats)) {
			all.Go(func() {
				if _, err := []*Service{here, there}[seat%2].Move(t.Context(), match.ID, Player{Seat: seat}, 0, match.Play.Moves(seat)[0]); err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
		await(t, there, match.ID, func(m *Snapshot) bool { return m.Version == len(seats) })
	})
}

func TestBotsFinishAMatchThatTwoServersWatch(t *testing.T) {
	onBoth(t, func(t *testing.T, here, there *Service) {
		match := create(t, here, "black-bones", Plan{Seats: []SeatPlan{{Bot: "easy"}, {Bot: "easy"}}})
		over := await(t, there, match.ID, func(m *Snapshot) bool { return m.Status == models.Over })
		file, err := there.Export(t.Context(), over)
		must(t, err)
		if len(file.Moves) != over.Version || over.Winners == 0 {
			t.Errorf("%d moves are stored for version %d, with winners %b", len(file.Moves), over.Version, over.Winners)
		}
	})
}

func TestAPauseHoldsTheClocksAndTheBellEndsTheGamesHour(t *testing.T) {
	onBoth(t, func(t *testing.T, here, there *Service) {
		match := create(t, here, "skyrose", Plan{Timing: models.Timing{Timed: true, Seconds: 7200}})
		if left := here.Left(match, match.Bell).Round(time.Minute); left != time.Hour || match.Options["rounds"] != "40" {
			t.Fatalf("a timed match has %v and options %v", left, match.Options)
		}
		paused, err := there.Pause(t.Context(), match.ID, true)
		must(t, err)
		if _, err := here.Move(t.Context(), match.ID, Player{}, 0, match.Play.Moves(0)[0]); !refusal.Is(err, refusal.Stale) || paused.Wake != 0 {
			t.Errorf("a paused match wakes at %d, and answers a move with %v", paused.Wake, err)
		}
		// Ten minutes pass in the pause, and then the hour does.
		resumed, err := here.change(t.Context(), match.ID, func(d *draft) error {
			d.now = d.Paused.Add(10 * time.Minute)
			return d.setPaused(false)
		})
		must(t, err)
		if resumed.Bell != match.Bell.Add(10*time.Minute) || resumed.Deadline(0) != match.Deadline(0).Add(10*time.Minute) {
			t.Errorf("the bell moved by %d ms and the deadline by %d", resumed.Bell-match.Bell, resumed.Deadline(0)-match.Deadline(0))
		}
		_, err = here.change(t.Context(), match.ID, func(d *draft) error {
			d.editTerms()
			d.Bell = d.now
			return nil
		})
		must(t, err)
		rung := await(t, there, match.ID, func(m *Snapshot) bool { return m.Version == 1 })
		if rung.Bell != 0 || !rung.Fresh(0, 0) || len(rung.Recent[1].Events) == 0 {
			t.Errorf("after the bell: %+v", rung.Match)
		}
	})
}

func TestOnlyMatchesInUseStayInMemory(t *testing.T) {
	onBoth(t, func(t *testing.T, s, _ *Service) {
		finished, idle, watched := create(t, s, "black-bones", Plan{}), create(t, s, "black-bones", Plan{}), create(t, s, "black-bones", Plan{})
		watch, err := s.Watch(t.Context(), watched.ID, true)
		must(t, err)
		defer watch.Close()
		_, err = s.Move(t.Context(), finished.ID, Player{}, 0, game.Resign)
		must(t, err)
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline) && len(s.inMemory()) > 1; time.Sleep(time.Millisecond) {
			s.evictIdle(time.Now())
		}
		if held := s.inMemory(); !slices.Equal(held, []string{watched.ID}) {
			t.Errorf("memory holds %v", held)
		}
		_, err = s.Move(t.Context(), idle.ID, Player{}, 0, "end")
		must(t, err)
	})
}
