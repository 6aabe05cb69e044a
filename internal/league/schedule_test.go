package league

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"quarterdeck/internal/testing/seed"
	"quarterdeck/models"
)

func numbered(count int) []string {
	ids := make([]string, count)
	for i := range ids {
		ids[i] = strconv.Itoa(i + 1)
	}
	return ids
}

func spread(counts map[string]int, people []string) int {
	list := make([]int, len(people))
	for i, id := range people {
		list[i] = counts[id]
	}
	return slices.Max(list) - slices.Min(list)
}

func checkRoundRobin(t *testing.T, count, size int, chance *rand.Rand) {
	people := numbered(count)
	met, played, starts := map[[2]string]int{}, map[string]int{}, map[string]int{}
	tables := roundRobin(people, size, chance)
	for _, group := range tables {
		if distinct := slices.Compact(slices.Sorted(slices.Values(group))); len(distinct) != size {
			t.Fatalf("%d at tables of %d: a table seats %v", count, size, group)
		}
		starts[group[0]]++
		for _, id := range group {
			played[id]++
			for _, other := range group {
				if id < other {
					met[[2]string{id, other}]++
				}
			}
		}
	}
	pairs := count * (count - 1) / 2
	// No schedule can be shorter than this, and ours must not be far longer.
	fewest := (pairs + size*(size-1)/2 - 1) / (size * (size - 1) / 2)
	if len(met) != pairs || (size == 2 && len(tables) != pairs) || len(tables) > 2*fewest+count {
		t.Errorf("%d at tables of %d: %d of %d pairs meet, in %d matches", count, size, len(met), pairs, len(tables))
	}
	if spread(played, people) != 0 || spread(starts, people) > 1 {
		t.Errorf("%d at tables of %d: they play %v and start %v", count, size, played, starts)
	}
}

func TestARoundRobinMeetsEveryPairAndSharesMatchesAndFirstMoves(t *testing.T) {
	chance := seed.Rand(t)
	for count := MinPeople; count <= MaxPeople; count++ {
		for size := 2; size <= min(count, 5); size++ {
			if count <= 17 || count == MaxPeople || (size == 2 && count%7 == 0) {
				checkRoundRobin(t, count, size, chance)
			}
		}
	}
}

func TestAKnockoutSeatsEveryoneOnceAndKeepsItsByesApart(t *testing.T) {
	for count := MinPeople; count <= MaxPeople; count++ {
		for size := 2; size <= min(count, 5); size++ {
			ties := drawKnockout(numbered(count), size)
			if seated := slices.Concat(ties...); len(slices.Compact(slices.Sorted(slices.Values(seated)))) != count || len(seated) != count {
				t.Fatalf("%d at tables of %d: the draw is %v", count, size, ties)
			}
			// Each part of the bracket has as many people as any other, give or take one.
			for part := 1; part <= len(ties); part *= size {
				var sizes []int
				for some := range slices.Chunk(ties, part) {
					sizes = append(sizes, len(slices.Concat(some...)))
				}
				if slices.Max(sizes)-slices.Min(sizes) > 1 || slices.Min(sizes) == 0 || slices.Max(sizes) > part*size {
					t.Errorf("%d at tables of %d: parts of %d ties have %v people", count, size, part, sizes)
				}
			}
		}
	}
}

func BenchmarkLargestDraw(b *testing.B) {
	for size := 2; size <= 5; size++ {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			matches := 0
			for b.Loop() {
				matches = len(roundRobin(numbered(MaxPeople), size, rand.New(rand.NewPCG(1, 2))))
			}
			b.ReportMetric(float64(matches), "matches")
		})
	}
}

func TestEqualPointsArePartedByTheMatchBetweenThem(t *testing.T) {
	d := &draft{Record: Record{&models.LeagueRecord{League: models.League{Format: models.RoundRobin, Status: models.Over}}}}
	for _, id := range numbered(4) {
		d.People = append(d.People, models.LeaguePerson{ID: id, Name: id})
	}
	// 1 and 2 win two each, and 3 and 4 one each.
	for _, winnerFirst := range [][]string{{"2", "1"}, {"1", "3"}, {"1", "4"}, {"2", "4"}, {"3", "2"}, {"4", "3"}} {
		d.addFixture(0, 0, winnerFirst)
	}
	for i := range d.Seats {
		d.Seats[i].Place = d.Seats[i].Seat + 1
	}
	got := ""
	for _, standing := range d.Standings() {
		got += fmt.Sprintf("%d:%s ", standing.Rank, standing.Name)
	}
	if want := "1:2 2:1 3:4 4:3 "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
