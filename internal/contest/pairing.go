package contest

import (
	"math/rand/v2"
	"slices"
)

// reach is how many tables away a party may be moved to spare a clash.
const reach = 3

// Meetings counts how often each two people have been opponents.
type Meetings map[[2]string]int

// Add counts those of one table.
func (m Meetings) Add(table Table) {
	for id, opponent := range table.Opponents() {
		m[[2]string{id, opponent}]++
	}
}

// Between is how often two people have met.
func (m Meetings) Between(one, other string) int { return m[[2]string{one, other}] }

// Sizes shares people among tables that differ by one at most, with the larger first.
func Sizes(people, tables int) []int {
	sizes := make([]int, tables)
	for i := range people {
		sizes[i%tables]++
	}
	return sizes
}

// Split gives groups that share memory with parties.
func Split[T any](parties []T, sizes []int) [][]T {
	groups := make([][]T, len(sizes))
	for i, size := range sizes {
		groups[i], parties = parties[:size:size], parties[size:]
	}
	return groups
}

// Shuffle draws an order by lot.
func Shuffle[T any](parties []T, chance *rand.Rand) {
	chance.Shuffle(len(parties), func(i, j int) { parties[i], parties[j] = parties[j], parties[i] })
}

// SpareClashes swaps parties between nearby tables, the nearest first, while that lessens the clashes.
func SpareClashes[T any](groups [][]T, clashes func(a, b T) int) {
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
func swapOne[T any](upper, lower []T, clashes func(a, b T) int) bool {
	cost := func(party T, group []T, without int) (count int) {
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
