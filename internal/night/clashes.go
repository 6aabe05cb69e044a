package night

import "slices"

// reach is how many tables away a party may be moved to spare a clash.
const reach = 3

// meetings counts how often each two people have been opponents.
type meetings map[[2]string]int

func (r Record) meetings() meetings {
	met := meetings{}
	for _, seats := range r.countedTables() {
		for id, opponent := range seats.opponents() {
			met[[2]string{id, opponent}]++
		}
	}
	return met
}

// clashes counts what speaks against two parties at one table: earlier meetings, and being of one crew.
func (r Record) clashes(met meetings) func(a, b Party) int {
	players := r.Index()
	return func(a, b Party) (count int) {
		for _, one := range a {
			for _, other := range b {
				count += met[[2]string{one, other}]
			}
		}
		if crew := players[a[0]].Crew; crew != 0 && crew == players[b[0]].Crew {
			count++
		}
		return count
	}
}

// spareClashes swaps parties between nearby tables, the nearest first, while that lessens the clashes.
func spareClashes(groups [][]Party, clashes func(a, b Party) int) {
	for distance := 1; distance <= reach; distance++ {
		for i := 0; i+distance < len(groups); i++ {
			if swapOne(groups[i], groups[i+distance], clashes) {
				distance = 0
				break
			}
		}
	}
}

// swapOne prefers the lowest of the upper table and the highest of the lower.
func swapOne(upper, lower []Party, clashes func(a, b Party) int) bool {
	cost := func(party Party, group []Party, without int) (count int) {
		for i, other := range group {
			if i != without {
				count += clashes(party, other)
			}
		}
		return count
	}
	for i, a := range slices.Backward(upper) {
		for j, b := range lower {
			if cost(a, lower, j)+cost(b, upper, i) < cost(a, upper, i)+cost(b, lower, j) {
				upper[i], lower[j] = b, a
				return true
			}
		}
	}
	return false
}
