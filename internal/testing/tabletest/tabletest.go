// Package tabletest runs the table and its clients for a test, with no web in front of them.
package tabletest

import (
	"fmt"
	"log"
	"sync/atomic"
	"testing"
	"time"

	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/internal/testing/transcript"
	"quarterdeck/models"
	"quarterdeck/rules"
)

// Server is the services of one server, and its store.
type Server struct {
	*services.Set
	Store *models.Store
}

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Start runs the services on a new SQLite database until the test ends.
func Start(t testing.TB, settings services.Settings) *Server {
	t.Helper()
	return start(t, models.ClaimSQLite, Folder(t), settings)
}

func start(t testing.TB, open func(string) (*models.Store, error), where string, settings services.Settings) *Server {
	t.Helper()
	store, err := open(where)
	Must(t, err)
	from, dealt := seed.Next(t), new(atomic.Int64)
	settings.Seed = func() string { return fmt.Sprint(from, "/", dealt.Add(1)) }
	set, err := services.Start(store, settings)
	Must(t, err)
	t.Cleanup(func() {
		set.Stop()
		Must(t, store.Close())
	})
	return &Server{set, store}
}

// OnBoth gives a test two ways to the same matches: one server on SQLite, and then two
// that share a PostgreSQL. The package's TestMain must call pgtest.Cleanup.
func OnBoth(t *testing.T, settings services.Settings, test func(t *testing.T, here, there *Server)) {
	t.Run("SQLite", func(t *testing.T) {
		t.Parallel()
		server := Start(t, settings)
		test(t, server, server)
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		t.Parallel()
		url := pgtest.Database(t)
		test(t, start(t, models.OpenPostgres, url, settings), start(t, models.OpenPostgres, url, settings))
	})
}

// Create deals from the test's seed, so that a failure repeats. With no seats planned, Ann plays Bob.
func (s *Server) Create(t testing.TB, gameID string, plan seating.Plan) *table.Snapshot {
	t.Helper()
	var err error
	plan.Game, err = rules.Find(gameID)
	Must(t, err)
	if plan.Seats == nil {
		plan.Seats = []seating.SeatPlan{{Name: "Ann"}, {Name: "Bob"}}
	}
	match, err := s.Tables.Create(t.Context(), plan.Game, func(d *table.Draft) error {
		d.Seed = seed.Next(t)
		return s.Seating.Fill(d, plan)
	})
	Must(t, err)
	return match
}

// Change makes an edit that must succeed.
func (s *Server) Change(t testing.TB, id string, edit func(*table.Draft) error) *table.Snapshot {
	t.Helper()
	match, err := s.Tables.Change(t.Context(), id, edit)
	Must(t, err)
	return match
}

// Await follows a match until it is as the test wants it.
func (s *Server) Await(t testing.TB, id string, done func(*table.Snapshot) bool) *table.Snapshot {
	t.Helper()
	watch, err := s.Tables.Watch(t.Context(), id, false)
	Must(t, err)
	defer watch.Close()
	for patience := time.After(time.Minute); !done(watch.Match); {
		if changed, _ := watch.Wait(t.Context(), patience); !changed {
			t.Fatalf("the match is stuck at version %d", watch.Match.Version)
		}
	}
	return watch.Match
}

// Logs gives a function that reads all that has been logged since. The test must not be parallel.
func Logs(t testing.TB) func() string {
	logged, earlier := &transcript.Transcript{}, log.Writer()
	log.SetOutput(logged)
	t.Cleanup(func() { log.SetOutput(earlier) })
	return logged.String
}
