package night

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"

	"quarterdeck/models"
)

// winPoints is for beating the whole table, whatever its size.
const winPoints = 10

// Standing is how one person has done over all finished matches.
type Standing struct {
	Person models.NightPerson
	// Rank counts from 1, and is shared by those whom no tie-break parts. Partners who
	// have played every match together take up one place, so that pairs fill a podium.
	Rank, Points, Wins, Played int
	// Opponents is the mean of their opponents' points, to two decimals.
	Opponents float64
	// Rounds has an entry for each round that counts. Its Place is zero if they finished no match in it.
	Rounds []Score
	// seats names those that they have played, and so is the same only for such partners.
	seats string
}

// Score is one person's part in one round.
type Score struct {
	Place, Points int
	Tied          bool
}

// Tied reports whether a seat of a finished match shares its place.
func (t Table) Tied(seat models.NightSeat) bool {
	return t.Over() && slices.ContainsFunc(t, func(other models.NightSeat) bool { return other.Seat != seat.Seat && other.Place == seat.Place })
}

// score gives a seat its share of winPoints: whole for each seat behind it, half for each level with it.
func (t Table) score(seat models.NightSeat) (points int, won bool) {
	halves := 0
	for _, other := range t {
		if other.Seat != seat.Seat {
			halves += 1 + cmp.Compare(other.Place, seat.Place)
		}
	}
	most := 2 * (len(t) - 1)
	return int(math.Round(float64(winPoints*halves) / float64(most))), halves == most
}

// Standings ranks everyone who has joined: by points, then wins, then their opponents' points.
func (r Record) Standings() []Standing {
	of := r.tallies()
	r.weighOpponents(of)
	var standings []Standing
	for _, person := range r.Players() {
		standing := of[person.ID]
		standing.Person = person
		standings = append(standings, *standing)
	}
	rank(standings, func(a, b Standing) int {
		return cmp.Or(b.Points-a.Points, b.Wins-a.Wins, cmp.Compare(b.Opponents, a.Opponents))
	}, func(standing *Standing) (*int, string) {
		return &standing.Rank, cmp.Or(standing.seats, standing.Person.ID)
	})
	return standings
}

// tallies adds up each person's results, by id. Those who have gone are in it too,
// so that their going changes nobody else's tie-break.
func (r Record) tallies() map[string]*Standing {
	of, counted, column := map[string]*Standing{}, r.Counted(), map[int]int{}
	for i, round := range counted {
		column[round.Number] = i
	}
	tally := func(id string) *Standing {
		if of[id] == nil {
			of[id] = &Standing{Rounds: make([]Score, len(counted))}
		}
		return of[id]
	}
	for _, person := range r.People {
		tally(person.ID)
	}
	for _, seats := range r.finishedTables() {
		for _, seat := range seats {
			points, won := seats.score(seat)
			for _, id := range seat.People() {
				tally(id).add(column[seat.Round], Score{seat.Place, points, seats.Tied(seat)}, won)
				of[id].seats += seat.MatchID + strconv.Itoa(seat.Seat)
			}
		}
	}
	return of
}

func (r Record) finishedTables() []Table {
	return slices.DeleteFunc(r.countedTables(), func(seats Table) bool { return !seats.Over() })
}

func (s *Standing) add(round int, score Score, won bool) {
	s.Rounds[round] = score
	s.Points += score.Points
	s.Played++
	if won {
		s.Wins++
	}
}

// weighOpponents counts each seat once, so partners share its weight.
func (r Record) weighOpponents(of map[string]*Standing) {
	const seatWeight = 6 // One, two or three people divide it evenly.
	points, met := map[string]int{}, map[string]int{}
	for _, seats := range r.finishedTables() {
		weight := map[string]int{}
		for _, seat := range seats {
			people := seat.People()
			for _, id := range people {
				weight[id] = seatWeight / len(people)
			}
		}
		for id, opponent := range seats.opponents() {
			points[id] += weight[opponent] * of[opponent].Points
			met[id] += weight[opponent]
		}
	}
	for id, weights := range met {
		of[id].Opponents = math.Round(100*float64(points[id])/float64(weights)) / 100
	}
}

// opponents gives each person at the table with each person at another of its seats.
func (t Table) opponents() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		var ids []string
		var seatOf []int
		for _, seat := range t {
			for _, id := range seat.People() {
				ids, seatOf = append(ids, id), append(seatOf, seat.Seat)
			}
		}
		for i, id := range ids {
			for j, other := range ids {
				if seatOf[i] != seatOf[j] && !yield(id, other) {
					return
				}
			}
		}
	}
}

// rank sorts a list and numbers it from 1. Those that the order does not part share a
// number. entry gives an item's rank to fill in, and its team, which takes up one place.
func rank[T any](list []T, order func(a, b T) int, entry func(*T) (rank *int, team string)) {
	slices.SortStableFunc(list, order)
	ahead, place := map[string]bool{}, 0
	for i := range list {
		if i == 0 || order(list[i-1], list[i]) != 0 {
			place = len(ahead) + 1
		}
		rank, team := entry(&list[i])
		*rank, ahead[team] = place, true
	}
}
