package clocks_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
)

// Only Zor is left, so the bot is about to declare war and get its lent card back.
const botAboutToBetray = `{"format":1,"game":"skyrose","rules":2,"seats":2,"position":{"elites":0,
	"players":[{"allies":[1],"loan":{"to":1,"card":"w20"}},{"allies":[0]}]}}`

func TestABotThinksAgainWhenAMoveOutOfTurnSpoilsItsOwn(t *testing.T) {
	s := tabletest.Start(t, services.Settings{BotDelay: time.Hour})
	file, err := matchfile.Read(strings.NewReader(botAboutToBetray))
	tabletest.Must(t, err)
	play, err := file.Play()
	tabletest.Must(t, err)
	before, err := s.Tables.Create(t.Context(), play.Game, func(d *table.Draft) error {
		d.SetUp(play.Setup)
		d.Status, d.Origin, d.CreatorID, d.Pace = models.Playing, models.Forked, "bob", models.Live
		tabletest.Must(t, s.Seating.FillSeat(d, 0, seating.SeatPlan{Name: "Bot", Bot: "easy"}))
		tabletest.Must(t, s.Seating.FillSeat(d, 1, seating.SeatPlan{Name: "Bob"}))
		return d.Begin(play, file, nil)
	})
	tabletest.Must(t, err)

	atWar, err := s.Tables.Move(t.Context(), before.ID, table.Player{Seat: 1}, before.Version, "war 0")
	tabletest.Must(t, err)
	if err := s.Clocks.MoveBot(before); !refusal.Is(err, refusal.Stale) {
		t.Fatalf("the bot's spoilt move gave %v, where it should think again and not move at random", err)
	}
	tabletest.Must(t, s.Clocks.MoveBot(atWar))
	if after, err := s.Tables.Get(t.Context(), before.ID); err != nil || after.Version != atWar.Version+1 {
		t.Errorf("after thinking again, the bot has not made one move: %v", err)
	}
}

func TestADeadlineIsMetWhileTheTablesBotWaitsToThink(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	for range max(1, runtime.GOMAXPROCS(0)-1) {
		s.Clocks.Pool().Enter(bots.Asked)
		defer s.Clocks.Pool().Leave()
	}
	match := s.Create(t, "black-bones", seating.Plan{Seats: []seating.SeatPlan{{Bot: "hard"}, {Name: "Ann"}}})
	for s.Clocks.BotsUnderWay() == 0 {
		time.Sleep(time.Millisecond)
	}
	s.Change(t, match.ID, func(d *table.Draft) error { d.Closes = d.Now.Add(20 * time.Millisecond); return nil })
	if over := s.Await(t, match.ID, func(m *table.Snapshot) bool { return m.Status == models.Over }); !over.TimedOut || over.Version != 1 {
		t.Errorf("the match ended at version %d, timed out: %v", over.Version, over.TimedOut)
	}
}

func TestATableWithPeopleIsMoreUrgentThanOneWithout(t *testing.T) {
	s := tabletest.Start(t, services.Settings{BotDelay: time.Hour})
	create := func(second seating.SeatPlan) *table.Snapshot {
		return s.Create(t, "black-bones", seating.Plan{CreatorID: "ann", Seats: []seating.SeatPlan{{Bot: "easy"}, second}})
	}
	seated, watched, alone := create(seating.SeatPlan{Name: "Ann"}), create(seating.SeatPlan{Bot: "easy"}), create(seating.SeatPlan{Bot: "easy"})
	page, err := s.Tables.Watch(t.Context(), watched.ID, true)
	tabletest.Must(t, err)
	defer page.Close()
	for match, want := range map[*table.Snapshot]bots.Urgency{seated: bots.Seated, watched: bots.Watched, alone: bots.Unattended} {
		if got := s.Clocks.UrgencyOf(match); got != want {
			t.Errorf("a table has urgency %d, want %d", got, want)
		}
	}
}
