package night

import (
	"slices"

	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// botLevel fills a table that would be too small.
const botLevel = "easy"

// Record answers questions about a stored night.
type Record struct{ *models.NightRecord }

// Table is the seats of one match, in order.
type Table []models.NightSeat

// Over reports whether the table's match has ended.
func (t Table) Over() bool { return t[0].Place != 0 }

// Round is the latest round, or nil before the first.
func (r Record) Round() *models.NightRound {
	if len(r.Rounds) == 0 {
		return nil
	}
	return &r.Rounds[len(r.Rounds)-1]
}

// allTables lists every round's tables. They share memory with the record.
func (r Record) allTables() []Table {
	var tables []Table
	from := 0
	for i, seat := range r.Seats {
		if i+1 == len(r.Seats) || r.Seats[i+1].MatchID != seat.MatchID {
			tables, from = append(tables, r.Seats[from:i+1]), i+1
		}
	}
	return tables
}

// Tables lists the latest round's tables.
func (r Record) Tables() []Table {
	return slices.DeleteFunc(r.allTables(), func(t Table) bool { return t[0].Round != len(r.Rounds) })
}

// Playing reports whether any match is still going.
func (r Record) Playing() bool {
	return slices.ContainsFunc(r.Seats, func(seat models.NightSeat) bool { return seat.Place == 0 })
}

func (r Record) findPerson(is func(models.NightPerson) bool) *models.NightPerson {
	if i := slices.IndexFunc(r.People, is); i >= 0 {
		return &r.People[i]
	}
	return nil
}

// Person finds someone by their id, or gives nil.
func (r Record) Person(id string) *models.NightPerson {
	return r.findPerson(func(p models.NightPerson) bool { return p.ID == id })
}

// PersonOf finds who a profile is at this night, or gives nil.
func (r Record) PersonOf(profileID string) *models.NightPerson {
	return r.findPerson(func(p models.NightPerson) bool { return profileID != "" && p.ProfileID == profileID })
}

// PeopleByID indexes everyone.
func (r Record) PeopleByID() map[string]*models.NightPerson {
	people := make(map[string]*models.NightPerson, len(r.People))
	for i, person := range r.People {
		people[person.ID] = &r.People[i]
	}
	return people
}

// Players lists the people who have joined.
func (r Record) Players() []models.NightPerson {
	return slices.DeleteFunc(slices.Clone(r.People), func(p models.NightPerson) bool { return !p.Joined })
}

// Expected lists the class list's names that nobody has claimed.
func (r Record) Expected() []string {
	names := []string{}
	for _, person := range r.People {
		if !person.Joined {
			names = append(names, person.Name)
		}
	}
	return names
}

// SeatOf finds a person's seat in the latest round, or gives nil.
func (r Record) SeatOf(personID string) *models.NightSeat {
	for i := len(r.Seats) - 1; i >= 0 && r.Seats[i].Round == len(r.Rounds); i-- {
		if r.Seats[i].PersonID == personID {
			return &r.Seats[i]
		}
	}
	return nil
}

// Latecomers lists the players who have no seat in a round that is going on.
func (r Record) Latecomers() []models.NightPerson {
	if !r.Playing() {
		return nil
	}
	return slices.DeleteFunc(r.Players(), func(p models.NightPerson) bool { return r.SeatOf(p.ID) != nil })
}

func (r Record) hosted() models.Hosted {
	return models.Hosted{NightID: r.ID, Announcement: r.Message, Closes: r.Closes}
}

// terms says how each of the latest round's matches should stand.
func (r Record) terms() map[string]terms {
	byMatch, people := map[string]terms{}, r.PeopleByID()
	for _, seats := range r.Tables() {
		want := terms{Hosted: r.hosted(), Paused: r.Paused != 0, NoChat: !r.Chat, Stopped: r.Round().Stopped}
		for _, seat := range seats {
			want.Seats = append(want.Seats, seatPlan(people[seat.PersonID]))
		}
		byMatch[seats[0].MatchID] = want
	}
	return byMatch
}

// seatPlan ties the seat to no profile, so only the host can rename it and no result outlives the night.
func seatPlan(person *models.NightPerson) seating.SeatPlan {
	switch {
	case person == nil:
		return seating.SeatPlan{Bot: botLevel}
	case person.ProfileID == "":
		return seating.SeatPlan{Name: person.Name}
	}
	return seating.SeatPlan{Name: person.Name, Holders: []models.Hold{{ProfileID: person.ProfileID}}}
}
