package night

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/rules/game"
)

// Seating is a way to share people among tables.
type Seating string

// The ways. With none given, the first round is at Random and later ones ByStanding.
const (
	Random     Seating = "random"
	ByStanding Seating = "standing"
	ByHand     Seating = "hand"
)

// reach is how many tables away someone may be moved to spare a repeat opponent.
const reach = 3

// Fewest is the smallest table. Nobody plays alone, even where the game allows it.
func Fewest(g *game.Game) int { return max(2, g.MinSeats) }

// UsualSize is a table that is lively, and still quick.
func UsualSize(g *game.Game) int { return min(max(4, g.MinSeats), g.MaxSeats) }

// Arrange lists each table's people, by id, in the order of their seats.
func (r Record) Arrange(plan RoundPlan, chance *rand.Rand) ([][]string, error) {
	g := plan.Game
	size := cmp.Or(plan.TableSize, UsualSize(g))
	var ids []string
	for _, person := range r.Players() {
		ids = append(ids, person.ID)
	}
	switch {
	case size < Fewest(g) || size > g.MaxSeats:
		return nil, refusal.Reword(refusal.Errorf(refusal.Invalid, "a table of %s seats from %d to %d, not %d", g.Name, Fewest(g), g.MaxSeats, size),
			"night.refusal.bad-size", "Game", g, "Count", size)
	case len(ids) == 0:
		return nil, refusal.New(refusal.Stale, "night.refusal.nobody-joined")
	case plan.Seating == ByHand:
		return r.checkByHand(g, plan.ByHand)
	case !slices.Contains([]Seating{"", Random, ByStanding}, plan.Seating):
		return nil, refusal.Reword(refusal.Errorf(refusal.Invalid, "seating: %.40q is not random, standing or hand", plan.Seating),
			"night.refusal.bad-seating")
	}
	shuffle(ids, chance)
	groups := split(ids, tableSizes(g, len(ids), size))
	if plan.Seating != Random {
		ranks := map[string]int{}
		for _, standing := range r.Standings() {
			ranks[standing.Person.ID] = standing.Rank
		}
		slices.SortStableFunc(ids, func(a, b string) int { return ranks[a] - ranks[b] })
		spareRepeats(groups, r.meetings())
	}
	for _, group := range groups {
		shuffle(group, chance) // The leader should not always start.
	}
	return groups, nil
}

func shuffle(ids []string, chance *rand.Rand) {
	chance.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
}

// tableSizes differ by one at most, with the larger first.
func tableSizes(g *game.Game, people, size int) []int {
	count := (people + size - 1) / size
	if count > 1 && people/count < Fewest(g) && people <= (count-1)*g.MaxSeats {
		count--
	}
	sizes := make([]int, count)
	for i := range people {
		sizes[i%count]++
	}
	return sizes
}

// split gives groups that share memory with ids.
func split(ids []string, sizes []int) [][]string {
	groups := make([][]string, len(sizes))
	for i, size := range sizes {
		groups[i], ids = ids[:size:size], ids[size:]
	}
	return groups
}

// meetings counts how often each two people have shared a table.
func (r Record) meetings() map[[2]string]int {
	met := map[[2]string]int{}
	for _, seats := range r.allTables() {
		for _, a := range seats {
			for _, b := range seats {
				if a.PersonID != b.PersonID {
					met[[2]string{a.PersonID, b.PersonID}]++
				}
			}
		}
	}
	return met
}

// spareRepeats swaps people between nearby tables, the nearest first, while that lessens the repeats.
func spareRepeats(groups [][]string, met map[[2]string]int) {
	for distance := 1; distance <= reach; distance++ {
		for i := 0; i+distance < len(groups); i++ {
			if swapOne(groups[i], groups[i+distance], met) {
				distance = 0
				break
			}
		}
	}
}

// swapOne prefers the lowest of the upper table and the highest of the lower.
func swapOne(upper, lower []string, met map[[2]string]int) bool {
	repeats := func(person string, group []string, without int) (count int) {
		for i, other := range group {
			if i != without {
				count += met[[2]string{person, other}]
			}
		}
		return count
	}
	for i, a := range slices.Backward(upper) {
		for j, b := range lower {
			if repeats(a, lower, j)+repeats(b, upper, i) < repeats(a, upper, i)+repeats(b, lower, j) {
				upper[i], lower[j] = b, a
				return true
			}
		}
	}
	return false
}

func (r Record) checkByHand(g *game.Game, groups [][]string) ([][]string, error) {
	people, seated := r.PeopleByID(), map[string]bool{}
	for i, group := range groups {
		if len(group) > g.MaxSeats {
			return nil, refusal.New(refusal.Invalid, "night.refusal.table-too-full", "Table", i+1, "Count", len(group), "Game", g, "Most", g.MaxSeats)
		}
		for _, id := range group {
			if person := people[id]; person == nil || !person.Joined || seated[id] {
				return nil, refusal.New(refusal.Invalid, "night.refusal.bad-table", "Table", i+1)
			}
			seated[id] = true
		}
	}
	if len(seated) == 0 {
		return nil, refusal.New(refusal.Invalid, "night.refusal.nobody-seated")
	}
	return slices.DeleteFunc(slices.Clone(groups), func(group []string) bool { return len(group) == 0 }), nil
}
