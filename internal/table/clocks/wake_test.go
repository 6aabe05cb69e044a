package clocks_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
)

func TestThePatrolLogsEachReadThatFails(t *testing.T) {
	logs := tabletest.Logs(t)
	store, err := models.ClaimSQLite(t.TempDir())
	tabletest.Must(t, err)
	running, err := services.Start(store, services.Settings{})
	tabletest.Must(t, err)
	defer running.Stop()
	tabletest.Must(t, store.Close())
	for deadline := time.Now().Add(30 * time.Second); !strings.Contains(logs(), "keeping the clock") || !strings.Contains(logs(), "looking for due matches"); {
		if time.Sleep(10 * time.Millisecond); time.Now().After(deadline) {
			t.Fatalf("the log has %q", logs())
		}
	}
}

func TestABotGivesUpOnAMatchThatIsDeletedWhileItThinks(t *testing.T) {
	s := tabletest.Start(t, services.Settings{BotDelay: time.Hour})
	id := s.Create(t, "black-bones", seating.Plan{CreatorID: "ann", Seats: []seating.SeatPlan{{Bot: "easy"}, {Name: "Ann"}}}).ID
	// The table is not told, so the bot finds out only when it comes to move.
	tabletest.Must(t, s.Store.EraseMatch(t.Context(), id))
	life, stop := context.WithTimeout(t.Context(), 20*time.Second)
	defer stop()
	eager := clocks.New(life, s.Store, s.Tables, s.Mail, &bots.Pool{}, 0)
	tabletest.Must(t, eager.Start())
	if eager.WakeBots(id); life.Err() != nil {
		t.Error("the bot went on trying until it was stopped")
	}
	if _, err := s.Tables.Get(t.Context(), id); !refusal.Is(err, refusal.Unknown) {
		t.Errorf("the bot never tried to move, since reading the match gives %v", err)
	}
}
