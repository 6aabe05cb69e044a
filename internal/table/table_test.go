package table_test

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/rules/game"
)

func TestMain(m *testing.M) {
	defer pgtest.Cleanup()
	m.Run()
}

func TestOneMoveSentManyTimesAtOnceIsMadeOnce(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{}, func(t *testing.T, here, there *tabletest.Server) {
		match := here.Create(t, "black-bones", seating.Plan{})
		var made atomic.Int32
		var all sync.WaitGroup
		for _, s := range slices.Repeat([]*tabletest.Server{here, there}, 8) {
			all.Go(func() {
				if _, err := s.Tables.Move(t.Context(), match.ID, table.Player{}, 0, "end"); err == nil {
					made.Add(1)
				} else if !refusal.Is(err, refusal.Stale) {
					t.Error(err)
				}
			})
		}
		all.Wait()
		if latest, err := there.Tables.Get(t.Context(), match.ID); err != nil || made.Load() != 1 || latest.Version != 1 {
			t.Errorf("%d moves were made, and the match is %+v (%v)", made.Load(), latest, err)
		}
	})
}

func TestSeatsThatAnswerFromOneVersionAllCount(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{}, func(t *testing.T, here, there *tabletest.Server) {
		seats := slices.Repeat([]seating.SeatPlan{{Name: "Ann"}}, 5)
		match := here.Create(t, "rattle-battle", seating.Plan{Seats: seats, Options: map[string]any{"scenario": "old-dogs"}})
		if len(match.Play.Waiting()) != len(seats) {
			t.Fatalf("the opening waits for %v", match.Play.Waiting())
		}
		var all sync.WaitGroup
		for seat := range game.Seat(len(seats)) {
			all.Go(func() {
				if _, err := []*tabletest.Server{here, there}[seat%2].Tables.Move(t.Context(), match.ID, table.Player{Seat: seat}, 0, match.Play.Moves(seat)[0]); err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
		there.Await(t, match.ID, func(m *table.Snapshot) bool { return m.Version == len(seats) })
	})
}

func TestOnlyMatchesInUseStayInMemory(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{}, func(t *testing.T, s, _ *tabletest.Server) {
		finished, idle, watched := s.Create(t, "black-bones", seating.Plan{}), s.Create(t, "black-bones", seating.Plan{}), s.Create(t, "black-bones", seating.Plan{})
		watch, err := s.Tables.Watch(t.Context(), watched.ID, true)
		tabletest.Must(t, err)
		defer watch.Close()
		_, err = s.Tables.Move(t.Context(), finished.ID, table.Player{}, 0, game.Resign)
		tabletest.Must(t, err)
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline) && len(s.Tables.InMemory()) > 1; time.Sleep(time.Millisecond) {
			s.Tables.EvictIdle(time.Now())
		}
		if held := s.Tables.InMemory(); !slices.Equal(held, []string{watched.ID}) {
			t.Errorf("memory holds %v", held)
		}
		_, err = s.Tables.Move(t.Context(), idle.ID, table.Player{}, 0, "end")
		tabletest.Must(t, err)
	})
}

func TestAChangeKeepsNoMatchInMemory(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	id := s.Create(t, "black-bones", seating.Plan{}).ID
	s.Tables.EvictIdle(time.Now().Add(time.Hour))
	_, err := s.Seating.Mute(t.Context(), id, 0, true)
	tabletest.Must(t, err)
	if held := s.Tables.InMemory(); len(held) != 0 {
		t.Errorf("memory holds %v", held)
	}
}
