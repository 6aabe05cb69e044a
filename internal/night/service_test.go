package night_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"quarterdeck/internal/night"
	"quarterdeck/internal/services"
	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules/blackbones"
)

func TestMain(m *testing.M) {
	defer pgtest.Cleanup()
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAChangeThatACrashCutShortReachesTheTablesAndTimeEndsTheRound(t *testing.T) {
	s := tabletest.Start(t, services.Settings{BotDelay: time.Hour})
	store, nights := s.Store, s.Nights
	id := must(nights.Create(t.Context(), "7B", "", "")).ID
	must(0, store.CreateProfile(&models.Profile{ID: "ann"}))
	must(0, nights.Join(t.Context(), id, "ann", "Ann"))
	must(0, nights.StartRound(t.Context(), id, night.RoundPlan{Game: blackbones.Game, Minutes: 10}))
	must(0, nights.Pause(t.Context(), id, true))
	closes := must(store.Night(t.Context(), id)).Closes
	time.Sleep(20 * time.Millisecond)
	must(0, nights.Pause(t.Context(), id, false))
	if later := must(nights.View(t.Context(), id)).Matches[0].Closes; later < closes+20 {
		t.Errorf("a pause moved the end from %d to %d", closes, later)
	}

	must(0, store.ChangeNight(id, func(r *models.NightRecord) ([]*models.Change, error) {
		r.Closes, r.Unsettled = s.Clocks.Now(), true
		return nil, nil
	}))
	watch := must(nights.Watch(t.Context(), id))
	defer watch.Close()
	for start := time.Now(); watch.View.Playing(); watch.Wait(t.Context()) {
		if time.Since(start) > time.Minute {
			t.Fatal("the round goes on")
		}
	}
	if standing := watch.View.Ranking[0]; standing.Played != 1 {
		t.Errorf("the standing is %+v", standing)
	}
}

func TestAViewKeepsNoError(t *testing.T) {
	nights := tabletest.Start(t, services.Settings{}).Nights
	view := must(nights.View(t.Context(), must(nights.Create(t.Context(), "7B", "", "")).ID))
	if _, err := night.Memo(view, "page", func() (string, error) { return "", context.Canceled }); !errors.Is(err, context.Canceled) {
		t.Fatalf("the failed rendering gave %v", err)
	}
	if page, err := night.Memo(view, "page", func() (string, error) { return "whole", nil }); page != "whole" || err != nil {
		t.Errorf("the next rendering gave %q (%v)", page, err)
	}
}
