package night

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/blackbones"
	"quarterdeck/rules/cannonfodder"
)

func roomOf(people int) Record {
	r := Record{NightRecord: &models.NightRecord{}}
	for i := range people {
		r.People = append(r.People, models.NightPerson{ID: strconv.Itoa(i), Name: strconv.Itoa(i), Joined: true})
	}
	return r
}

// tables reads a table from each text. Its seats are parted by spaces, and the people at one seat by a plus.
func tables(texts ...string) (groups [][]Party) {
	for _, text := range texts {
		var group []Party
		for seat := range strings.FieldsSeq(text) {
			group = append(group, strings.Split(seat, "+"))
		}
		groups = append(groups, group)
	}
	return groups
}

// finish adds a round that ended with each table in these places. Bots take any seats that are left.
func (r Record) finish(groups [][]Party, places ...int) {
	r.Rounds = append(r.Rounds, models.NightRound{Number: len(r.Rounds) + 1})
	for _, group := range groups {
		match := strconv.Itoa(len(r.Seats))
		for number, party := range slices.Concat(group, make([]Party, len(places)-len(group))) {
			seat := models.NightSeat{MatchID: match, Seat: number, Round: len(r.Rounds), Place: places[number]}
			seat.SetPeople(party)
			r.Seats = append(r.Seats, seat)
		}
	}
}

func TestTablesAreEvenAndABotComesOnlyWhereItMust(t *testing.T) {
	for _, g := range rules.Games {
		for size := Fewest(g); size <= g.MaxSeats; size++ {
			for people := 1; people <= 60; people++ {
				sizes, seated := tableSizes(g, people, size), 0
				for _, n := range sizes {
					seated += n
				}
				most, least := slices.Max(sizes), slices.Min(sizes)
				needless := least < Fewest(g) && people <= (len(sizes)-1)*g.MaxSeats
				if seated != people || most-least > 1 || most > g.MaxSeats || needless {
					t.Fatalf("%s seats %d by %d as %v", g.ID, people, size, sizes)
				}
			}
		}
	}
}

func TestSeatingByStandingSparesRepeats(t *testing.T) {
	r, chance := roomOf(36), rand.New(rand.NewPCG(1, 2))
	for range 4 {
		groups, err := r.Arrange(RoundPlan{Game: blackbones.Game, Seating: ByStanding}, chance)
		if err != nil {
			t.Fatal(err)
		}
		r.finish(groups, 1, 2, 3, 4)
	}
	repeats := 0
	for _, times := range r.meetings() {
		repeats += times - 1
	}
	if repeats/2 > 4 {
		t.Errorf("%d of 216 meetings were repeats", repeats/2)
	}
}

func TestStandingsGoByPointsThenWinsThenOpponents(t *testing.T) {
	r := roomOf(6)
	r.finish(tables("0 1"), 1, 2)
	r.finish(tables("2 3", "2 1"), 1, 1)
	r.finish(tables("4 5"), 2, 3, 1)
	var got [][3]int
	for _, s := range r.Standings() {
		id, _ := strconv.Atoi(s.Person.ID)
		got = append(got, [3]int{s.Rank, id, s.Points})
	}
	if want := [][3]int{{1, 0, 10}, {2, 2, 10}, {3, 1, 5}, {3, 3, 5}, {5, 4, 5}, {6, 5, 0}}; !slices.Equal(got, want) {
		t.Errorf("rank, person and points are %v, want %v", got, want)
	}
}

func TestNoNameStartsAFormula(t *testing.T) {
	for name, want := range map[string]string{"=1": "'=1", "+1": "'+1", "-1": "'-1", "@a": "'@a", "＝1": "'＝1", "a;=1": "a;'=1", "Jo-Ann": "Jo-Ann"} {
		if got := inert(name); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestNobodyMeetsTheBotTwiceBeforeEveryoneHasOnce(t *testing.T) {
	for _, seating := range []Seating{ByStanding, Random} {
		for _, people := range []int{3, 7, 31} {
			r, chance, met := roomOf(people), rand.New(rand.NewPCG(1, 2)), map[string]int{}
			for round := range 2 * people {
				groups, err := r.Arrange(RoundPlan{Game: cannonfodder.Game, Seating: seating}, chance)
				if err != nil {
					t.Fatal(err)
				}
				alone := groups[len(groups)-1]
				if met[alone[0][0]]++; len(alone) != 1 || met[alone[0][0]] != 1+round/people {
					t.Fatalf("with %d people seated by %s, round %d gave the bot to %v, after %v", people, seating, round+1, alone, met)
				}
				r.finish(groups, 2, 1) // The bot always wins.
			}
		}
	}
}

func ranks(r Record) map[string]int {
	of := map[string]int{}
	for _, standing := range r.Standings() {
		of[standing.Person.ID] = standing.Rank
	}
	return of
}

func TestNobodysGoingReordersTheOthers(t *testing.T) {
	for seed := range uint64(50) {
		r, chance := roomOf(9), rand.New(rand.NewPCG(seed, 2))
		for range 3 {
			groups, err := r.Arrange(RoundPlan{Game: blackbones.Game, TableSize: 3, Seating: Random}, chance)
			if err != nil {
				t.Fatal(err)
			}
			r.finish(groups, 1, 2, 3)
		}
		before, removed, erased := r.Standings(), strconv.Itoa(chance.IntN(8)), "8"
		r.Person(removed).Removed, r.People = true, r.People[:8]
		want := slices.DeleteFunc(before, func(s Standing) bool { return s.Person.ID == removed || s.Person.ID == erased })
		if got := r.Standings(); !slices.EqualFunc(got, want, func(a, b Standing) bool { return a.Person.ID == b.Person.ID && a.Opponents == b.Opponents }) {
			t.Fatalf("seed %d: without %s and %s the standings are %v, want %v", seed, removed, erased, got, want)
		}
	}
}

func TestADiscardedRoundLeavesNoTrace(t *testing.T) {
	with, without := roomOf(5), roomOf(5)
	for i, round := range [][][]Party{tables("0 1", "2 3", "4"), tables("1 2", "3 4", "0"), tables("4 0", "1 3", "2")} {
		if with.finish(round, 1, 2); i != 1 {
			without.finish(round, 1, 2)
		}
	}
	with.Rounds[1].Discarded = true
	for _, r := range []Record{with, without} {
		for i := range r.Rounds {
			r.Rounds[i].Game = cannonfodder.Game.ID
		}
	}
	outcome := func(r Record) string {
		results, err := r.CSV(msg.English)
		next, arrangeErr := r.Arrange(RoundPlan{Game: cannonfodder.Game}, rand.New(rand.NewPCG(1, 2)))
		return fmt.Sprint(string(results), err, next, arrangeErr)
	}
	if got, want := outcome(with), outcome(without); got != want || strings.Contains(got, "Round 3") {
		t.Errorf("the results and the next seating are\n%s\nwant\n%s", got, want)
	}
}

func TestPartnersEachGetTheSeatsPointsAndAreNotOpponents(t *testing.T) {
	r := roomOf(4)
	r.finish(tables("0+1+2 3"), 1, 2)
	if got := ranks(r); !maps.Equal(got, map[string]int{"0": 1, "1": 1, "2": 1, "3": 2}) {
		t.Errorf("the ranks are %v", got)
	}
	if first := r.Standings()[0]; first.Points != 10 || first.Wins != 1 || first.Opponents != 0 {
		t.Errorf("a partner's standing is %+v", first)
	}
}

func TestPartnersCountAsOneOpponent(t *testing.T) {
	r := roomOf(4)
	r.finish(tables("0 1 2+3"), 1, 2, 3)
	if first := r.Standings()[0]; first.Opponents != 2.5 {
		t.Errorf("opponents with 5 points and, as a pair, none have a mean of %v", first.Opponents)
	}
}

func TestACrewEarnsTheMeanOfThoseWhoPlayed(t *testing.T) {
	r := roomOf(6)
	r.Crews = []models.NightCrew{{Number: 1, Name: "Large"}, {Number: 2, Name: "Small"}}
	for i, crew := range []int{1, 1, 1, 1, 2, 2} {
		r.People[i].Crew = crew
	}
	r.finish(tables("0 1", "4 2"), 1, 2)
	r.finish(tables("0 4", "5 1"), 1, 2)
	want := []CrewStanding{{r.Crews[1], 1, 15}, {r.Crews[0], 2, 8.3}}
	if got := r.CrewStandings(r.Standings()); !slices.Equal(got, want) {
		t.Errorf("the crews stand at %v, want %v", got, want)
	}
}

func TestCrewmatesAreSeatedApart(t *testing.T) {
	r := roomOf(16)
	for i := range r.People {
		r.People[i].Crew = 1 + i%4
	}
	groups, err := r.Arrange(RoundPlan{Game: blackbones.Game, Seating: Random}, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	for _, group := range groups {
		crews := map[int]bool{}
		for _, party := range group {
			crews[r.Person(party[0]).Crew] = true
		}
		if len(crews) != 4 {
			t.Errorf("the table %v has the crews %v", group, crews)
		}
	}
}

func TestWhoIsPresentAndWhoseNameIsFree(t *testing.T) {
	now := models.Now()
	const week = 7 * 24 * time.Hour
	for name, c := range map[string]struct {
		silent, marked   time.Duration
		mark             models.Attendance
		present, offered bool
	}{
		"just heard":              {59 * time.Second, 0, "", true, false},
		"silent for a minute":     {61 * time.Second, 0, "", false, false},
		"last week's":             {week, 0, "", false, true},
		"asleep, but marked here": {time.Hour, time.Hour, models.MarkedHere, true, false},
		"open, but marked away":   {0, time.Hour, models.MarkedAway, false, false},
		"marked here last week":   {week, week, models.MarkedHere, false, true},
		"marked away last week":   {0, week, models.MarkedAway, true, false},
	} {
		r := roomOf(1)
		r.Read, r.People[0].ProfileID, r.People[0].Seen = now, "tablet", now.Add(-c.silent)
		r.People[0].Mark, r.People[0].Marked = c.mark, now.Add(-c.marked)
		if present, offered := r.Present(r.People[0]), len(r.Offered()) == 1; present != c.present || offered != c.offered {
			t.Errorf("%s: present is %v and offered %v", name, present, offered)
		}
		if r.Locked = true; r.claimable(r.People[0]) {
			t.Errorf("%s: a locked room gives the name away", name)
		}
	}
}

func TestNobodyDropsOffWhileNoSightingCanBeStored(t *testing.T) {
	r, began := roomOf(2), models.Now()
	r.People[0].Seen, r.People[1].Seen = began.Add(-time.Second), began.Add(-2*time.Minute)
	r.Read = began.Add(time.Hour)
	for _, c := range []struct {
		name             string
		until            models.Millis
		dropped, present bool
	}{
		{"it lasts", 0, false, true},
		{"it has just ended", r.Read.Add(-10 * time.Second), false, true},
		{"it ended half a minute ago", r.Read.Add(-30 * time.Second), true, true},
		{"it is long over", began.Add(time.Minute), true, false},
	} {
		r.Outage = models.Outage{Since: began, Until: c.until}
		if here := r.People[0]; r.DroppedOff(here) != c.dropped || r.Present(here) != c.present {
			t.Errorf("%s: a pupil last heard as the outage began has dropped off %v and is present %v", c.name, r.DroppedOff(here), r.Present(here))
		}
		if gone := r.People[1]; !r.DroppedOff(gone) || r.Present(gone) {
			t.Errorf("%s: the outage has brought back a pupil who had left before it", c.name)
		}
	}
}
