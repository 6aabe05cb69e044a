package night

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"quarterdeck/internal/contest"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// ShareOutCrews sorts everyone into this many crews at random, or with zero ends the crews.
// Those who share a device stay together, and crews that have names keep them.
func (s *Service) ShareOutCrews(ctx context.Context, id string, count int) error {
	if count < 0 || count == 1 || count > MaxCrews {
		return refusal.New(refusal.Invalid, "night.refusal.bad-crew-count", "Most", MaxCrews)
	}
	return s.change(ctx, id, func(d *draft) error {
		d.Crews = d.Crews[:min(count, len(d.Crews))]
		for _, name := range strings.Split(d.Language().T("night.crew-names"), ", ") {
			if len(d.Crews) < count && d.crewNamed(name) == nil {
				d.Crews = append(d.Crews, models.NightCrew{NightID: d.ID, Number: len(d.Crews) + 1, Name: name})
			}
		}
		for i := range d.People {
			d.People[i].Crew = 0
		}
		// Those present go first, so that today's crews are even, and the largest parties first of them.
		parties := Parties(d.Roll())
		contest.Shuffle(parties, secret.Chance("seating"))
		weight := func(party Party) int {
			if d.Present(*d.Person(party[0])) {
				return len(party)
			}
			return 0
		}
		slices.SortStableFunc(parties, func(a, b Party) int { return weight(b) - weight(a) })
		for _, personID := range slices.Concat(parties...) {
			d.enlist(d.Person(personID))
		}
		return nil
	})
}

func (r Record) crewNamed(name string) *models.NightCrew {
	if i := slices.IndexFunc(r.Crews, func(crew models.NightCrew) bool { return names.Key(crew.Name) == names.Key(name) }); i >= 0 {
		return &r.Crews[i]
	}
	return nil
}

// enlist gives someone who has no crew that of their device, or else the smallest.
func (d *draft) enlist(person *models.NightPerson) {
	if len(d.Crews) == 0 || person.Crew != 0 {
		return
	}
	sizes := make([]int, len(d.Crews))
	for _, other := range d.People {
		if other.Crew == 0 || other.Removed {
			continue
		}
		if person.ProfileID != "" && other.ProfileID == person.ProfileID {
			person.Crew = other.Crew
			return
		}
		sizes[other.Crew-1]++
	}
	person.Crew = 1 + slices.Index(sizes, slices.Min(sizes))
}

// EditCrews renames the crews, in order, and moves people, by id, to the crews with these numbers.
func (s *Service) EditCrews(ctx context.Context, id string, crewNames []string, members map[string]int) error {
	return s.change(ctx, id, func(d *draft) error {
		if len(crewNames) != len(d.Crews) {
			return refusal.New(refusal.Stale, "night.refusal.crews-changed")
		}
		d.Crews = nil
		for i, typed := range crewNames {
			name, err := seating.CleanName(typed)
			if err != nil {
				return err
			}
			if d.crewNamed(name) != nil {
				return refusal.New(refusal.Invalid, "night.refusal.crew-name-twice", "Name", name)
			}
			d.Crews = append(d.Crews, models.NightCrew{NightID: d.ID, Number: i + 1, Name: name})
		}
		for i, person := range d.People {
			if crew, moved := members[person.ID]; moved {
				if crew < 0 || crew > len(d.Crews) {
					return refusal.New(refusal.Stale, "night.refusal.crews-changed")
				}
				d.People[i].Crew = crew
			}
		}
		return nil
	})
}

// CrewName is the name of someone's crew, or "".
func (r Record) CrewName(person models.NightPerson) string {
	if person.Crew == 0 {
		return ""
	}
	return r.Crews[person.Crew-1].Name
}

// CrewStanding is how a crew has done.
type CrewStanding struct {
	Crew models.NightCrew
	Rank int
	// Points adds, for each round, the mean of the members who played it, so that
	// neither a crew's size nor its absentees count. It has one decimal.
	Points float64
}

// CrewStandings ranks the crews by their members' standings.
func (r Record) CrewStandings(standings []Standing) []CrewStanding {
	crews, rounds := make([]CrewStanding, len(r.Crews)), len(r.Counted())
	for i, crew := range r.Crews {
		total := 0.0
		for round := range rounds {
			points, played := 0, 0
			for _, member := range standings {
				if score := member.Rounds[round]; member.Person.Crew == crew.Number && score.Place != 0 {
					points, played = points+score.Points, played+1
				}
			}
			total += float64(points) / float64(max(played, 1))
		}
		crews[i] = CrewStanding{Crew: crew, Points: math.Round(10*total) / 10}
	}
	contest.Rank(crews, func(a, b CrewStanding) int { return cmp.Compare(b.Points, a.Points) },
		func(standing *CrewStanding) (*int, string) { return &standing.Rank, standing.Crew.Name })
	return crews
}
