package clocks_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// afterBots waits until no bot has a move to make.
func afterBots(t *testing.T, s *tabletest.Server, id string) *table.Snapshot {
	t.Helper()
	return s.Await(t, id, func(match *table.Snapshot) bool { _, asked := clocks.BotPrompt(match); return !asked })
}

// desert starts a slow match, and lets every person's time run out.
func desert(t *testing.T, s *tabletest.Server, gameID string, rival seating.SeatPlan) *table.Snapshot {
	t.Helper()
	plan := seating.Plan{Timing: models.Timing{Pace: models.ByMail, Seconds: 600}, Seats: []seating.SeatPlan{{Name: "Ann"}, rival}}
	match := afterBots(t, s, s.Create(t, gameID, plan).ID)
	for !clocks.Deserted(match) && match.Status == models.Playing {
		pass(t, s, match.ID, 11*time.Minute)
		match = afterBots(t, s, match.ID)
	}
	if match.Status != models.Playing || s.Clocks.Until(match.Wake) < 30*time.Minute {
		t.Fatalf("the match is %s at version %d, and wakes in %v", match.Status, match.Version, s.Clocks.Until(match.Wake))
	}
	return match
}

// expectOneTurn checks that a stand-in moved only in the turn for which it rested.
func expectOneTurn(t *testing.T, s *tabletest.Server, rested, later *table.Snapshot) {
	t.Helper()
	moves, err := s.Store.Moves(t.Context(), later.ID, rested.Version+1, later.Version)
	tabletest.Must(t, err)
	if len(moves) == 0 {
		t.Fatalf("the rest ended with no move, at version %d", rested.Version)
	}
	inTurn := rested.Play.Waiting()
	for _, move := range moves {
		if later.Seats[move.Seat].StandIn && !slices.Contains(inTurn, game.Seat(move.Seat)) {
			t.Fatalf("after a rest at version %d, seat %d began another turn with %q at %d", rested.Version, move.Seat, move.Text, move.Version)
		}
		then, err := s.Tables.StateAt(t.Context(), later, move.Version)
		tabletest.Must(t, err)
		inTurn = slices.DeleteFunc(inTurn, func(seat game.Seat) bool { return !slices.Contains(then.Waiting(), seat) })
	}
}

// eachDeserted gives a test deserted matches of every game, against a person and against a bot.
func eachDeserted(t *testing.T, deals int, test func(*testing.T, *tabletest.Server, *table.Snapshot)) {
	s := tabletest.Start(t, services.Settings{})
	for _, g := range rules.Games {
		for _, rival := range []seating.SeatPlan{{Name: "Bob"}, {Bot: "easy"}} {
			for deal := range deals {
				t.Run(fmt.Sprint(g.ID, "/", cmp.Or(rival.Name, rival.Bot), "/", deal), func(t *testing.T) {
					test(t, s, desert(t, s, g.ID, rival))
				})
			}
		}
	}
}

func TestStandInsTakeOneTurnARestWhileEveryoneIsAway(t *testing.T) {
	eachDeserted(t, 10, func(t *testing.T, s *tabletest.Server, match *table.Snapshot) {
		for rests := 0; rests < 5 && match.Status == models.Playing; rests++ {
			rested := match
			pass(t, s, match.ID, time.Hour)
			match = afterBots(t, s, match.ID)
			expectOneTurn(t, s, rested, match)
		}
	})
}

func TestWhoeverReturnsToADesertedMatchGetsADecision(t *testing.T) {
	eachDeserted(t, 1, func(t *testing.T, s *tabletest.Server, match *table.Snapshot) {
		pass(t, s, match.ID, time.Hour)
		if later := afterBots(t, s, match.ID); later.Version == match.Version || later.Status != models.Playing {
			t.Fatalf("after a rest, the match is %s and has gone from version %d to %d", later.Status, match.Version, later.Version)
		}
		_, err := s.Seating.Return(t.Context(), match.ID, table.Player{Seat: 0})
		tabletest.Must(t, err)
		match = afterBots(t, s, match.ID)
		if prompt, _ := match.Play.PromptFor(0); !match.WaitsForPerson(0) || prompt.Routine {
			t.Errorf("the match is %s, and asks %+v", match.Status, match.Play.Prompts())
		}
	})
}
