package night_test

import (
	"slices"
	"sync"
	"testing"
	"time"

	"quarterdeck/internal/night"
	"quarterdeck/internal/services"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules/blackbones"
)

func (c class) start() {
	must(0, c.Nights.StartRound(c.t.Context(), c.id, night.RoundPlan{Game: blackbones.Game}))
}

func (c class) wantSeated(want ...string) {
	c.t.Helper()
	if seated := c.seated(); !slices.Equal(seated, want) {
		c.t.Errorf("%v are seated, want %v", seated, want)
	}
}

func TestASeatIsKeptForItsPersonAndNotForTheirDevice(t *testing.T) {
	c, ctx := openClass(t, time.Hour, "Ann", "Bob", "Cy"), t.Context()
	c.start()
	ann, bob := c.idOf("Ann"), c.idOf("Bob")
	must(0, c.Nights.Remove(ctx, c.id, ann))
	must(0, c.Nights.Join(ctx, c.id, "Ann", "Rude"))
	must(0, c.Nights.Mark(ctx, c.id, bob, models.MarkedAway))
	c.wantSeated("Cy")

	must(0, c.Nights.Release(ctx, c.id, bob))
	must(0, c.Store.CreateProfile(&models.Profile{ID: "spare"}))
	must(0, c.Nights.Join(ctx, c.id, "spare", "Bob"))
	must(0, c.Nights.ShareOutCrews(ctx, c.id, 2))
	must(0, c.Nights.BringBack(ctx, c.id, ann))
	c.wantSeated("Bob", "Cy")
	if back := c.record().Person(ann); back.Crew == 0 || back.ProfileID != "" {
		t.Errorf("Ann came back as %+v", back)
	}
}

func TestOnlyAsManyCrewsAreStoredAsWereLastAskedFor(t *testing.T) {
	c := openClass(t, time.Hour, "Ann", "Bob", "Cy")
	for _, want := range []int{3, 2, 4, 0} {
		must(0, c.Nights.ShareOutCrews(t.Context(), c.id, want))
		if crews := c.record().Crews; len(crews) != want {
			t.Errorf("the crews are %v, want %d", crews, want)
		}
	}
}

func TestAFullSeatLeavesNobodyWaitingForIt(t *testing.T) {
	c, ctx := openClass(t, time.Hour, "Ann", "Di"), t.Context()
	must(0, c.Nights.AddPartner(ctx, c.id, "Ann", "Bob"))
	must(0, c.Nights.AddPartner(ctx, c.id, "Ann", "Cy"))
	c.start()
	must(0, c.Nights.Release(ctx, c.id, c.idOf("Ann")))
	must(0, c.Nights.AddPartner(ctx, c.id, "Ann", "Eve"))
	if late := c.record().Latecomers(); len(late) > 0 || c.Nights.SeatLatecomers(ctx, c.id, c.record().OnDevice("Ann")[2].ID) == nil {
		t.Errorf("%v wait for a seat, or seating Eve was not refused", late)
	}
	c.wantSeated("Ann", "Bob", "Cy", "Di")
}

func TestNotMeLosesNoResultOfARoundThatIsCountedAgain(t *testing.T) {
	c, ctx := openClass(t, time.Hour, "Ann", "Bob"), t.Context()
	c.start()
	must(0, c.Nights.DiscardAt(ctx, c.id, 1))
	must(0, c.Nights.Disown(ctx, c.id, "Ann", c.idOf("Ann")))
	if players := night.Names(c.record().Players()); !slices.Equal(players, []string{"Bob"}) {
		t.Errorf("the players are %v", players)
	}
	must(0, c.Nights.Join(ctx, c.id, "Ann", "Ann"))
	must(0, c.Nights.SetDiscarded(ctx, c.id, 1, false))
	for _, standing := range c.record().Standings() {
		if standing.Played != 1 {
			t.Errorf("the standing is %+v", standing)
		}
	}
}

func TestARecordIsNeverReadHalfChanged(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{BotDelay: time.Hour}, func(t *testing.T, here, there *tabletest.Server) {
		c := classOn(t, here, "Ann", "Bob")
		var host sync.WaitGroup
		defer host.Wait()
		const rounds = 40
		host.Go(func() {
			for range rounds {
				c.start()
				must(0, here.Nights.EndRound(t.Context(), c.id))
			}
		})
		for read := 0; read < rounds; {
			record := must(there.Nights.Record(t.Context(), c.id))
			if read = len(record.Rounds); len(record.Seats) != 2*read {
				t.Fatalf("%d rounds were read with %d seats", read, len(record.Seats))
			}
		}
	})
}
