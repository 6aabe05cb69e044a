package night_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/night"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules/blackbones"
	"quarterdeck/rules/skyrose"
)

// class is a night whose pupils each have a device, and a profile named after them.
type class struct {
	*tabletest.Server
	t  *testing.T
	id string
}

func openClass(t *testing.T, botDelay time.Duration, pupils ...string) class {
	return classOn(t, tabletest.Start(t, services.Settings{BotDelay: botDelay}), pupils...)
}

func classOn(t *testing.T, s *tabletest.Server, pupils ...string) class {
	c := class{s, t, must(s.Nights.Create(t.Context(), "7B", "", "")).ID}
	for _, name := range pupils {
		must(0, s.Store.CreateProfile(&models.Profile{ID: name}))
		must(0, s.Nights.Join(t.Context(), c.id, name, name))
	}
	return c
}

func (c class) record() night.Record { return must(c.Nights.Record(c.t.Context(), c.id)) }

func (c class) idOf(name string) string { return c.record().OnDevice(name)[0].ID }

func (c class) seated() (names []string) {
	record := c.record()
	for _, seats := range record.Tables() {
		names = append(names, record.Index().NamesAt(seats)...)
	}
	slices.Sort(names)
	return names
}

func (c class) edit(change func(*models.NightRecord)) {
	must(0, c.Store.ChangeNight(c.id, func(r *models.NightRecord) ([]*models.Change, error) { change(r); return nil, nil }))
	c.Nights.Settle(c.id)
}

func (c class) await(done func(*table.Snapshot) bool) *table.Snapshot {
	return c.Await(c.t, c.record().Tables()[0][0].MatchID, done)
}

func TestNextWeekOnlyThoseWhoAreHereAreSeated(t *testing.T) {
	c := openClass(t, time.Hour, "Ann", "Bob", "Cy", "Di", "Eve")
	c.edit(func(r *models.NightRecord) {
		for i := range r.People {
			r.People[i].Seen = models.Now().Add(-7 * 24 * time.Hour)
		}
	})
	plan := night.RoundPlan{Game: blackbones.Game, OnlyPresent: true}
	if err := c.Nights.StartRound(t.Context(), c.id, plan); err == nil {
		t.Fatal("an empty room was seated")
	}
	c.Nights.See(c.id, "Ann")
	c.Nights.See("another night", "Eve")
	must(0, c.Nights.Mark(t.Context(), c.id, c.idOf("Bob"), models.MarkedHere))
	// Cy has picked up the tablet that Di had last week.
	must(0, c.Nights.Disown(t.Context(), c.id, "Di", c.idOf("Di")))
	must(0, c.Nights.Join(t.Context(), c.id, "Di", "Cy"))
	must(0, c.Nights.StartRound(t.Context(), c.id, plan))
	if seated, late := c.seated(), c.record().Latecomers(); !slices.Equal(seated, []string{"Ann", "Bob", "Cy"}) || len(late) > 0 {
		t.Errorf("%v are seated, and %v wait for a seat", seated, late)
	}

	must(0, c.Nights.EndRound(t.Context(), c.id))
	must(0, c.Nights.StartRound(t.Context(), c.id, night.RoundPlan{Game: blackbones.Game}))
	if seated := c.seated(); !slices.Equal(seated, []string{"Ann", "Bob", "Cy", "Eve"}) {
		t.Errorf("a plan that does not ask who is here seats %v", seated)
	}
}

func TestOtherPagesKeepSomeoneAtANightOnlyForTheDay(t *testing.T) {
	c := openClass(t, time.Hour, "Ann")
	for since, want := range map[time.Duration]string{7 * time.Hour: c.id, 9 * time.Hour: ""} {
		c.edit(func(r *models.NightRecord) {
			r.People[0].Seen, r.People[0].Visited = models.Now(), models.Now().Add(-since)
		})
		if at := must(c.Nights.Attend(t.Context(), "Ann")); at != want {
			t.Errorf("%v after her last visit, Ann is at %q", since, at)
		}
		must(0, c.Nights.Arrive(c.id, &c.record().People[0]))
		if at := must(c.Nights.Attend(t.Context(), "Ann")); at != c.id {
			t.Errorf("the page after her arrival finds Ann at %q", at)
		}
	}
}

func TestATimeLimitEndsATableOfBots(t *testing.T) {
	for name, botDelay := range map[string]time.Duration{"busy bots": 5 * time.Millisecond, "a bot that waits": time.Hour} {
		t.Run(name, func(t *testing.T) {
			c := openClass(t, botDelay, "Ann")
			must(0, c.Nights.StartRound(t.Context(), c.id, night.RoundPlan{Game: skyrose.Game, Minutes: 10}))
			must(0, c.Nights.SetStandIn(t.Context(), c.id, c.idOf("Ann"), true))
			c.edit(func(r *models.NightRecord) { r.Closes = c.Clocks.Now() + 50 })
			over := c.await(func(match *table.Snapshot) bool { return match.Status == models.Over })
			last := over.Recent[len(over.Recent)-1].Events[0]
			if said := over.Word(last, msg.English) + over.Conclusion().In(msg.English); strings.Count(said, "out of time") != 2 || !c.record().Round().TimedOut {
				t.Errorf("the match ended with %q", said)
			}
		})
	}
}

func TestASilentSeatGetsAStandInAndCanBeTakenBack(t *testing.T) {
	c := openClass(t, time.Hour, "Ann", "Bob")
	must(0, c.Nights.StartRound(t.Context(), c.id, night.RoundPlan{Game: blackbones.Game}))
	must(0, c.Nights.Configure(t.Context(), c.id, night.Settings{DecisionSeconds: new(1)}))
	match := c.await(func(match *table.Snapshot) bool { return match.Seats[0].StandIn })
	record := c.record()
	must(0, c.Nights.SetStandIn(t.Context(), c.id, record.Seats[0].PersonID, false))
	if out := must(c.Tables.Get(t.Context(), match.ID)); out.Marks[0].Since <= match.Marks[0].Since {
		t.Error("taking the bot out gave its player no new time")
	}
	must(0, c.Nights.SetStandIn(t.Context(), c.id, record.Seats[0].PersonID, true))
	must(0, c.Nights.Configure(t.Context(), c.id, night.Settings{DecisionSeconds: new(600)}))
	if match = must(c.Tables.Get(t.Context(), match.ID)); !match.Seats[0].StandIn || match.Seats[1].StandIn {
		t.Fatalf("after a change of the time, the seats are %+v", match.Seats)
	}
	match = must(c.Seating.Return(t.Context(), match.ID, table.Player{Seat: 0}))
	if !match.WaitsForPerson(0) || c.Clocks.Until(match.Deadline(0)) < 9*time.Minute {
		t.Errorf("the player who came back has %v", c.Clocks.Until(match.Deadline(0)))
	}
}

func TestADiscardThatACrashCutShortStopsItsTablesEvenAfterTheNextRoundBegins(t *testing.T) {
	c := openClass(t, time.Hour, "Ann", "Bob")
	must(0, c.Nights.StartRound(t.Context(), c.id, night.RoundPlan{Game: skyrose.Game}))
	wrong := c.record().Seats[0].MatchID
	must(0, c.Store.ChangeNight(c.id, func(r *models.NightRecord) ([]*models.Change, error) {
		r.Rounds[0].Discarded, r.Rounds[0].Stopped, r.Unsettled = true, true, true
		return nil, nil
	}))
	must(0, c.Nights.StartRound(t.Context(), c.id, night.RoundPlan{Game: blackbones.Game}))
	stopped := c.Await(t, wrong, func(match *table.Snapshot) bool { return match.Status == models.Over })
	if record := c.record(); !stopped.Discarded || !record.Playing() || record.Scored() {
		t.Errorf("the wrong match is discarded: %v; the night is playing: %v, and scored: %v", stopped.Discarded, record.Playing(), record.Scored())
	}
}
