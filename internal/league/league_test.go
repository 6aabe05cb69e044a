package league_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"quarterdeck/internal/league"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/pgtest"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

func TestMain(m *testing.M) {
	defer pgtest.Cleanup()
	m.Run()
}

var owner = &models.Profile{Roles: models.Roles{Owner: true}}

// season is a league of Black Bones on one server.
type season struct {
	*tabletest.Server
	t  testing.TB
	id string
}

func begin(t testing.TB, server *tabletest.Server, format models.LeagueFormat, pace models.Pace, people, size int) season {
	g, err := rules.Find("black-bones")
	tabletest.Must(t, err)
	plan := league.Plan{Name: "Cup", Game: g, Format: format, TableSize: size, Timing: models.Timing{Pace: pace}}
	for i := range people {
		plan.People = append(plan.People, seating.SeatPlan{Name: fmt.Sprint("P", i)})
	}
	record, err := server.Leagues.Create(t.Context(), plan)
	tabletest.Must(t, err)
	return season{server, t, record.ID}
}

func (s season) read() league.Record {
	record, err := s.Leagues.Record(s.t.Context(), s.id)
	tabletest.Must(s.t, err)
	return record
}

func (s season) running() []league.Fixture {
	return slices.DeleteFunc(s.read().Fixtures(), func(fixture league.Fixture) bool { return !fixture.Running() })
}

// play has all but one resign, the highest numbers first, so the lowest number wins.
func (s season) play(record league.Record, fixture league.Fixture) error {
	seats := slices.Clone(fixture.Present())
	slices.SortFunc(seats, func(a, b models.LeagueSeat) int {
		return record.Person(b.PersonID).Number - record.Person(a.PersonID).Number
	})
	_, err := s.Tables.Change(s.t.Context(), fixture.MatchID(), func(d *table.Draft) error {
		for _, seat := range seats {
			if number := game.Seat(seat.Seat); !d.Play.Over() && !d.Play.HasResigned(number) {
				if err := d.Apply(number, game.TableMove(game.Resign)); err != nil {
					return err
				}
			}
		}
		return nil
	})
	return err
}

func (s season) playOut() {
	for running := s.running(); len(running) > 0; running = s.running() {
		tabletest.Must(s.t, s.play(s.read(), running[0]))
	}
}

func (s season) wantTable(want string) {
	s.t.Helper()
	record, got := s.read(), ""
	for _, standing := range record.Standings() {
		got += fmt.Sprintf("%d %s %d, ", standing.Rank, standing.Name, standing.Points)
	}
	if got += string(record.Status); got != want {
		s.t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTwoServersStartEachMatchOnceAndNobodyHasMoreThanThree(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{}, func(t *testing.T, here, there *tabletest.Server) {
		const people = 7
		first := begin(t, here, models.RoundRobin, models.ByMail, people, 2)
		sides, most := []season{first, {there, t, first.id}}, 0
		for running := first.running(); len(running) > 0; running = first.running() {
			record := first.read()
			for _, person := range record.People {
				most = max(most, len(record.Running(person.ID)))
			}
			var all sync.WaitGroup
			for i, fixture := range running {
				all.Go(func() {
					if err := sides[i%2].play(record, fixture); err != nil {
						t.Error(err)
					}
					if _, err := sides[i%2].Leagues.Record(t.Context(), first.id); err != nil {
						t.Error(err)
					}
				})
			}
			all.Wait()
		}
		first.wantTable("1 P0 60, 2 P1 50, 3 P2 40, 4 P3 30, 5 P4 20, 6 P5 10, 7 P6 0, over")
		// A match that was started twice would be left unplayed.
		totals, err := here.Store.Totals(t.Context())
		if err != nil || totals.Unfinished != 0 || most != league.MostRunning {
			t.Errorf("%d matches are left over, and someone had %d at once: %v", totals.Unfinished, most, err)
		}
	})
}

func TestAWithdrawalResignsAndLosesTheRestButKeepsWhatWasPlayed(t *testing.T) {
	tabletest.OnBoth(t, services.Settings{}, func(t *testing.T, here, _ *tabletest.Server) {
		s := begin(t, here, models.RoundRobin, models.Live, 4, 2)
		record := s.read()
		best := record.People[0]
		if running := record.Running(best.ID); len(running) != 1 || len(s.running()) != 2 {
			t.Fatalf("a live league of four runs %v", s.running())
		}
		beaten := record.Running(best.ID)[0]
		for _, fixture := range s.running() {
			tabletest.Must(t, s.play(record, fixture))
		}
		if len(s.read().Running(best.ID)) != 1 {
			t.Fatal("no second match has begun")
		}
		tabletest.Must(t, here.Leagues.Withdraw(t.Context(), s.id, owner, best.ID))
		s.playOut()
		want := map[string]int{best.ID: 10}
		for i, person := range record.People[1:] {
			if want[person.ID] = 30 - 10*i; beaten.SeatOf(person.ID) >= 0 {
				want[person.ID] -= 10
			}
		}
		standings := s.read().Standings()
		for _, standing := range standings {
			if standing.Points != want[standing.Person.ID] {
				t.Errorf("%s has %d points, want %d", standing.Name, standing.Points, want[standing.Person.ID])
			}
		}
		if last := standings[3]; last.Person.ID != best.ID || last.Played != 2 || s.read().Status != models.Over {
			t.Errorf("the league is %s, and its last is %+v", s.read().Status, last)
		}
	})
}

func TestAKnockoutReplaysADrawTwiceAndThenFollowsTheBracket(t *testing.T) {
	s := begin(t, tabletest.Start(t, services.Settings{}), models.Knockout, models.Live, 3, 2)
	opening, starter := s.read().Bracket()[0], ""
	if !opening[1].Decided || len(opening[1].Entrants) != 1 {
		t.Fatalf("the third player has no bye: %+v", opening)
	}
	for attempt := range league.MostAttempts {
		running := s.running()
		if len(running) != 1 || running[0][0].Round != 0 || running[0][0].PersonID == starter {
			t.Fatalf("attempt %d is %+v, after %s started", attempt, running, starter)
		}
		starter = running[0][0].PersonID
		s.Change(t, running[0].MatchID(), clocks.EndMatch)
	}
	final := s.running()
	if tie := s.read().Bracket()[0][0]; tie.Winner != tie.Entrants[0] || len(final) != 1 || final[0][0].PersonID != opening[1].Winner {
		t.Fatalf("after %+v the final is %+v, which the bye should start", tie, final)
	}
	s.playOut()
	if standings := s.read().Standings(); len(league.Champions(standings)) != 1 || standings[0].Points != 20 || standings[1].Rank != 2 || standings[2].Points != 0 {
		t.Errorf("the standings are %+v", standings)
	}
}

func TestAnyLeagueEndsWhoeverWithdraws(t *testing.T) {
	server, chance := tabletest.Start(t, services.Settings{}), seed.Rand(t)
	for run := range 16 {
		format, people, size := []models.LeagueFormat{models.Knockout, models.RoundRobin}[run%2], 3+chance.IntN(5), 2+chance.IntN(3)
		s := begin(t, server, format, []models.Pace{models.Live, models.ByMail}[chance.IntN(2)], people, size)
		for record := s.read(); record.Status != models.Over; record = s.read() {
			running := s.running()
			switch {
			case len(running) == 0:
				t.Fatalf("a %s of %d at tables of %d is stuck: %+v", format, people, size, record.Seats)
			case chance.IntN(3) == 0:
				tabletest.Must(t, server.Leagues.Withdraw(t.Context(), s.id, owner, record.People[chance.IntN(people)].ID))
			default:
				tabletest.Must(t, s.play(record, running[chance.IntN(len(running))]))
			}
		}
		record := s.read()
		stayed := slices.ContainsFunc(record.People, func(person models.LeaguePerson) bool { return !person.Withdrawn })
		if champions := league.Champions(record.Standings()); (format == models.Knockout && len(champions) > 1) || (format == models.RoundRobin && stayed != (len(champions) > 0)) {
			t.Errorf("a %s has the champions %v: %+v", format, champions, record.Standings())
		}
	}
}

// BenchmarkLargestLeague ends one match of a round robin of 64, and has the next begin.
func BenchmarkLargestLeague(b *testing.B) {
	s := begin(b, tabletest.Start(b, services.Settings{}), models.RoundRobin, models.ByMail, league.MaxPeople, 2)
	for record := s.read(); b.Loop(); record = s.read() {
		fixtures := record.Fixtures()
		tabletest.Must(b, s.play(record, fixtures[slices.IndexFunc(fixtures, league.Fixture.Running)]))
	}
}
