package league

import (
	"cmp"
	"slices"

	"quarterdeck/internal/contest"
	"quarterdeck/models"
)

// Standing is how one person has done so far.
type Standing struct {
	Person models.LeaguePerson
	Name   string
	// Rank counts from 1, and is shared by those whom no tie-break parts.
	Rank int
	contest.Tally
	// Out is set for someone who has withdrawn from a round robin, or been knocked out.
	Out bool
	// amongEquals is what they scored against those who have the same points and wins.
	amongEquals int
}

// Standings ranks a round robin as a game night is ranked, but that the matches between equals come before
// the last tie-break, and those who withdrew last. In a knockout, each round that someone came through is worth a win.
func (r Record) Standings() []Standing {
	tables, shown := r.decidedTables(), r.Names()
	tallies := contest.Tallies(tables)
	amongEquals := scoresAmongEquals(tables, tallies)
	through, out := map[string]int{}, map[string]bool{}
	for _, tie := range slices.Concat(r.Bracket()...) {
		for _, id := range tie.Entrants {
			out[id] = tie.Decided && id != tie.Winner
		}
		through[tie.Winner]++
	}
	standings := make([]Standing, len(r.People))
	for i, person := range r.People {
		standings[i] = Standing{Person: person, Name: shown[person.ID], Tally: tallies[person.ID], Out: person.Withdrawn, amongEquals: amongEquals[person.ID]}
		if r.Format == models.Knockout {
			standings[i].Points, standings[i].Out = contest.WinPoints*through[person.ID], out[person.ID]
		}
	}
	contest.Rank(standings, r.order, func(standing *Standing) (*int, string) { return &standing.Rank, standing.Person.ID })
	return standings
}

func (r Record) order(a, b Standing) int {
	stillIn := 0
	if a.Out != b.Out {
		if stillIn = -1; a.Out {
			stillIn = 1
		}
	}
	if r.Format == models.Knockout {
		return cmp.Or(b.Points-a.Points, stillIn)
	}
	return cmp.Or(stillIn, b.Points-a.Points, b.Wins-a.Wins, b.amongEquals-a.amongEquals, a.Compare(b.Tally))
}

// scoresAmongEquals counts how often each person was placed above one with the same points and wins, less how often below.
func scoresAmongEquals(tables []contest.Table, tallies map[string]contest.Tally) map[string]int {
	scores := map[string]int{}
	for _, table := range tables {
		for _, one := range table {
			for _, other := range table {
				if len(one.People) == 0 || len(other.People) == 0 {
					continue
				}
				if mine, theirs := tallies[one.People[0]], tallies[other.People[0]]; mine.Points == theirs.Points && mine.Wins == theirs.Wins {
					scores[one.People[0]] += cmp.Compare(other.Place, one.Place)
				}
			}
		}
	}
	return scores
}

// decidedTables gives an absent person's seat to nobody, so that it is beaten and scores nothing.
func (r Record) decidedTables() (tables []contest.Table) {
	for _, fixture := range r.Fixtures() {
		if !fixture.Decided() || len(fixture) == 1 {
			continue
		}
		entries := make(contest.Table, len(fixture))
		for i, seat := range fixture {
			if entries[i].Place = seat.Place; !seat.Absent {
				entries[i].People = []string{seat.PersonID}
			}
		}
		tables = append(tables, entries)
	}
	return tables
}

// Champions lists those who have won a league that is over.
func Champions(standings []Standing) (winners []string) {
	for _, standing := range standings {
		if standing.Rank == 1 && !standing.Out {
			winners = append(winners, standing.Name)
		}
	}
	return winners
}
