package league

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/internal/contest"
)

// roundRobin lists tables at which everyone meets everyone, and plays as many matches
// as anyone else. Whoever is first at a table starts.
func roundRobin(people []string, size int, chance *rand.Rand) (tables [][]string) {
	if size == 2 {
		tables = circle(people)
	} else {
		tables = largerTables(people, size, chance)
	}
	shareFirstMoves(tables)
	return tables
}

// circle pairs everyone exactly once, round by round: one stays put and the rest turn.
func circle(people []string) (tables [][]string) {
	ring := slices.Clone(people)
	if len(ring)%2 == 1 {
		ring = append(ring, "") // Whoever meets this place rests.
	}
	for range len(ring) - 1 {
		for i := range len(ring) / 2 {
			if one, other := ring[i], ring[len(ring)-1-i]; one != "" && other != "" {
				tables = append(tables, []string{one, other})
			}
		}
		ring = slices.Concat(ring[:1], ring[len(ring)-1:], ring[1:len(ring)-1])
	}
	return tables
}

// largerTables seats everyone once in each pass, beside as many strangers as it can. Those
// who are left over open the next pass, and it ends when all have met and nobody is left over.
func largerTables(people []string, size int, chance *rand.Rand) (tables [][]string) {
	met := contest.Meetings{}
	repeats := func(one, other string) int { return min(met.Between(one, other), 1) }
	seat := func(group []string) {
		entries := make(contest.Table, len(group))
		for i := range group {
			entries[i].People = group[i : i+1]
		}
		met.Add(entries)
		tables = append(tables, group)
	}
	var leftOver []string
	for len(met) < len(people)*(len(people)-1) || len(leftOver) > 0 {
		pool := withMostStrangersFirst(people, repeats, chance)
		if len(leftOver) > 0 {
			leftOver, pool = fillTable(leftOver, pool, size, repeats)
			seat(leftOver)
		}
		var groups [][]string
		for len(pool) >= size {
			var group []string
			group, pool = fillTable(nil, pool, size, repeats)
			groups = append(groups, group)
		}
		contest.SpareClashes(groups, repeats)
		for _, group := range groups {
			seat(group)
		}
		leftOver = pool
	}
	return tables
}

func withMostStrangersFirst(people []string, repeats func(one, other string) int, chance *rand.Rand) []string {
	pool, known := slices.Clone(people), map[string]int{}
	for _, id := range people {
		for _, other := range people {
			known[id] += repeats(id, other)
		}
	}
	contest.Shuffle(pool, chance)
	slices.SortStableFunc(pool, func(a, b string) int { return known[a] - known[b] })
	return pool
}

// fillTable adds to a group those of the pool who have met the fewest of it.
func fillTable(group, pool []string, size int, repeats func(one, other string) int) (full, rest []string) {
	full, rest = slices.Clone(group), slices.Clone(pool)
	for len(full) < size {
		best, fewest := -1, size
		for i, id := range rest {
			count := 0
			for _, other := range full {
				count += repeats(id, other)
			}
			if count < fewest && !slices.Contains(full, id) {
				best, fewest = i, count
			}
		}
		full = append(full, rest[best])
		rest = slices.Delete(rest, best, best+1)
	}
	return full, rest
}

// shareFirstMoves orders the seats so that the counts of people's first moves differ by one at most.
// Each new table's first move goes to whoever has the fewest, if need be by a chain of swaps.
func shareFirstMoves(tables [][]string) {
	// A handOver is how a person could come by one more first move: at a table, from whoever has it now.
	type handOver struct {
		table int
		from  string
	}
	starts := map[string][]int{}
	for next, group := range tables {
		ways, queue := map[string]handOver{}, slices.Clone(group)
		for _, id := range group {
			ways[id] = handOver{table: next}
		}
		for i := 0; i < len(queue); i++ {
			for _, table := range starts[queue[i]] {
				for _, id := range tables[table] {
					if _, reached := ways[id]; !reached {
						ways[id], queue = handOver{table, queue[i]}, append(queue, id)
					}
				}
			}
		}
		for id := slices.MinFunc(queue, func(a, b string) int { return len(starts[a]) - len(starts[b]) }); id != ""; id = ways[id].from {
			way := ways[id]
			putFirst(tables[way.table], id)
			starts[id] = append(starts[id], way.table)
			starts[way.from] = slices.DeleteFunc(starts[way.from], func(table int) bool { return table == way.table })
		}
	}
}

func putFirst(group []string, id string) {
	i := slices.Index(group, id)
	group[0], group[i] = group[i], group[0]
}
