package night

import (
	"cmp"
	"slices"
	"strconv"

	"quarterdeck/internal/contest"
	"quarterdeck/models"
)

// Standing is how one person has done over all finished matches.
type Standing struct {
	Person models.NightPerson
	// Rank counts from 1, and is shared by those whom no tie-break parts. Partners who
	// have played every match together take up one place, so that pairs fill a podium.
	Rank int
	contest.Tally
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

func (t Table) entries() contest.Table {
	entries := make(contest.Table, len(t))
	for i, seat := range t {
		entries[i] = contest.Entry{People: seat.People(), Place: seat.Place}
	}
	return entries
}

// Standings ranks everyone who has joined. Those who have gone still count as
// opponents, so that their going changes nobody else's tie-break.
func (r Record) Standings() []Standing {
	players, counted := r.Players(), r.Counted()
	standings, of, column := make([]Standing, len(players)), map[string]*Standing{}, map[int]int{}
	for i, person := range players {
		standings[i], of[person.ID] = Standing{Person: person, Rounds: make([]Score, len(counted))}, &standings[i]
	}
	for i, round := range counted {
		column[round.Number] = i
	}
	var tables []contest.Table
	for _, seats := range r.finishedTables() {
		entries := seats.entries()
		tables = append(tables, entries)
		for i, seat := range seats {
			points, _ := entries.Score(i)
			for _, id := range entries[i].People {
				if standing := of[id]; standing != nil {
					standing.Rounds[column[seat.Round]] = Score{seat.Place, points, seats.Tied(seat)}
					standing.seats += seat.MatchID + strconv.Itoa(seat.Seat)
				}
			}
		}
	}
	tallies := contest.Tallies(tables)
	for id, standing := range of {
		standing.Tally = tallies[id]
	}
	contest.Rank(standings, func(a, b Standing) int { return a.Compare(b.Tally) }, func(standing *Standing) (*int, string) {
		return &standing.Rank, cmp.Or(standing.seats, standing.Person.ID)
	})
	return standings
}

func (r Record) finishedTables() []Table {
	return slices.DeleteFunc(r.countedTables(), func(seats Table) bool { return !seats.Over() })
}
