// Package contest holds what game nights and leagues share: how people are put at
// tables, and how their places become standings. It stores nothing.
package contest

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// WinPoints is for beating the whole table, whatever its size.
const WinPoints = 10

// Entry is one seat of a finished match.
type Entry struct {
	// People play the seat together, and number three at most. It may have none.
	People []string
	Place  int
}

// Table is the seats of a finished match.
type Table []Entry

// Score gives a seat its share of WinPoints: whole for each seat behind it, half for each level with it.
func (t Table) Score(seat int) (points int, won bool) {
	halves := 0
	for number, other := range t {
		if number != seat {
			halves += 1 + cmp.Compare(other.Place, t[seat].Place)
		}
	}
	most := 2 * (len(t) - 1)
	return int(math.Round(float64(WinPoints*halves) / float64(most))), halves == most
}

// Opponents gives each person at the table with each person at another of its seats.
func (t Table) Opponents() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for i, seat := range t {
			for _, id := range seat.People {
				for j, other := range t {
					for _, opponent := range other.People {
						if i != j && !yield(id, opponent) {
							return
						}
					}
				}
			}
		}
	}
}

// Tally is how one person has done.
type Tally struct {
	Points, Wins, Played int
	// Opponents is the mean of their opponents' points, to two decimals.
	Opponents float64
}

// Compare puts the better tally first: by points, then wins, then the opponents' points.
func (t Tally) Compare(other Tally) int {
	return cmp.Or(other.Points-t.Points, other.Wins-t.Wins, cmp.Compare(other.Opponents, t.Opponents))
}

// Tallies adds up each person's results, by id.
func Tallies(tables []Table) map[string]Tally {
	of := map[string]Tally{}
	for _, table := range tables {
		for seat, entry := range table {
			points, won := table.Score(seat)
			for _, id := range entry.People {
				tally := of[id]
				if tally.Points, tally.Played = tally.Points+points, tally.Played+1; won {
					tally.Wins++
				}
				of[id] = tally
			}
		}
	}
	weighOpponents(tables, of)
	return of
}

// weighOpponents counts each seat once, so partners share its weight.
func weighOpponents(tables []Table, of map[string]Tally) {
	const seatWeight = 6 // One, two or three people divide it evenly.
	points, met := map[string]int{}, map[string]int{}
	for _, table := range tables {
		weight := map[string]int{}
		for _, entry := range table {
			for _, id := range entry.People {
				weight[id] = seatWeight / len(entry.People)
			}
		}
		for id, opponent := range table.Opponents() {
			points[id] += weight[opponent] * of[opponent].Points
			met[id] += weight[opponent]
		}
	}
	for id, weights := range met {
		tally := of[id]
		tally.Opponents = math.Round(100*float64(points[id])/float64(weights)) / 100
		of[id] = tally
	}
}

// Rank sorts a list and numbers it from 1. Those that the order does not part share a
// number. entry gives an item's rank to fill in, and its team, which takes up one place.
func Rank[T any](list []T, order func(a, b T) int, entry func(*T) (rank *int, team string)) {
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
