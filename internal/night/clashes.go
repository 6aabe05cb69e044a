package night

import "quarterdeck/internal/contest"

func (r Record) meetings() contest.Meetings {
	met := contest.Meetings{}
	for _, seats := range r.countedTables() {
		met.Add(seats.entries())
	}
	return met
}

// clashes counts what speaks against two parties at one table: earlier meetings, and being of one crew.
func (r Record) clashes(met contest.Meetings) func(a, b Party) int {
	players := r.Index()
	return func(a, b Party) (count int) {
		for _, one := range a {
			for _, other := range b {
				count += met.Between(one, other)
			}
		}
		if crew := players[a[0]].Crew; crew != 0 && crew == players[b[0]].Crew {
			count++
		}
		return count
	}
}
