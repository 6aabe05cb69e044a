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
}

// Standings ranks a round robin as a game night is ranked, with those who withdrew
// last. In a knockout, each round that someone came through is worth a win.
func (r Record) Standings() []Standing {
	tallies, shown := contest.Tallies(r.decidedTables()), r.Names()
	through, out := map[string]int{}, map[string]bool{}
	for _, tie := range slices.Concat(r.Bracket()...) {
		for _, id := range tie.Entrants {
			out[id] = tie.Decided && id != tie.Winner
		}
		through[tie.Winner]++
	}
	standings := make([]Standing, len(r.People))
	for i, person := range r.People {
		standings[i] = Standing{Person: person, Name: shown[person.ID], Tally: tallies[person.ID], Out: person.Withdrawn}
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
	return cmp.Or(stillIn, a.Compare(b.Tally))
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
