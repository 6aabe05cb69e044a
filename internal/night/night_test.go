package night

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/blackbones"
)

func roomOf(people int) Record {
	r := Record{&models.NightRecord{}}
	for i := range people {
		r.People = append(r.People, models.NightPerson{ID: strconv.Itoa(i), Name: strconv.Itoa(i), Joined: true})
	}
	return r
}

// finish adds a round that ended with each table in these places.
func (r Record) finish(groups [][]string, places ...int) {
	r.Rounds = append(r.Rounds, models.NightRound{Number: len(r.Rounds) + 1})
	for _, group := range groups {
		match := strconv.Itoa(len(r.Seats))
		for seat, id := range group {
			r.Seats = append(r.Seats, models.NightSeat{MatchID: match, Seat: seat, Round: len(r.Rounds), PersonID: id, Place: places[seat]})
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
	r.finish([][]string{{"0", "1"}}, 1, 2)
	r.finish([][]string{{"2", "3"}, {"2", "1"}}, 1, 1)
	r.finish([][]string{{"4", "5", ""}}, 2, 3, 1)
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
