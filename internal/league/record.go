package league

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/models"
)

// Record answers questions about a stored league.
type Record struct{ *models.LeagueRecord }

// Fixture is the seats of one match, in order, whether or not it has begun.
type Fixture []models.LeagueSeat

// Decided reports whether it has been played, or needs no playing.
func (f Fixture) Decided() bool { return f[0].Place != 0 }

// MatchID is empty until it begins, and for a bye or a walkover.
func (f Fixture) MatchID() string { return f[0].MatchID }

// Running reports whether its match is being played.
func (f Fixture) Running() bool { return f.MatchID() != "" && !f.Decided() }

// Present leaves out the seats of those who had withdrawn before it.
func (f Fixture) Present() Fixture {
	if first := slices.IndexFunc(f, func(seat models.LeagueSeat) bool { return seat.Absent }); first >= 0 {
		return f[:first]
	}
	return f
}

// SeatOf is a person's seat, or -1.
func (f Fixture) SeatOf(personID string) int {
	return slices.IndexFunc(f, func(seat models.LeagueSeat) bool { return seat.PersonID == personID })
}

// Leaders lists those who share the best place of a decided fixture.
func (f Fixture) Leaders() (ids []string) {
	for _, seat := range f.Present() {
		if !slices.ContainsFunc(f, func(other models.LeagueSeat) bool { return other.Place < seat.Place }) {
			ids = append(ids, seat.PersonID)
		}
	}
	return ids
}

// Fixtures lists them in the order in which they were made. They share memory with the record.
func (r Record) Fixtures() (fixtures []Fixture) {
	from := 0
	for i, seat := range r.Seats {
		if i+1 == len(r.Seats) || r.Seats[i+1].Fixture != seat.Fixture {
			fixtures, from = append(fixtures, r.Seats[from:i+1]), i+1
		}
	}
	return fixtures
}

// Running lists a person's matches that are being played.
func (r Record) Running(personID string) []Fixture {
	return slices.DeleteFunc(r.Fixtures(), func(f Fixture) bool { return !f.Running() || f.Present().SeatOf(personID) < 0 })
}

// Person gives nil for an id that has no place.
func (r Record) Person(id string) *models.LeaguePerson {
	return r.personWho(func(person models.LeaguePerson) bool { return person.ID == id })
}

func (r Record) personWho(is func(models.LeaguePerson) bool) *models.LeaguePerson {
	if i := slices.IndexFunc(r.People, is); i >= 0 {
		return &r.People[i]
	}
	return nil
}

// PersonAt gives nil for an address that has no place.
func (r Record) PersonAt(address string) *models.LeaguePerson {
	return r.personWho(func(person models.LeaguePerson) bool { return address != "" && person.Address == address })
}

// Names gives each person's name by id, as it is shown: namesakes are numbered.
func (r Record) Names() map[string]string {
	list := make([]string, len(r.People))
	for i, person := range r.People {
		list[i] = person.Name
	}
	byID := make(map[string]string, len(list))
	for i, name := range names.Distinct(list) {
		byID[r.People[i].ID] = name
	}
	return byID
}

// ReadIn is the record with its names as the reader of a language sees them. It is for showing, not for storing.
func (r Record) ReadIn(language *msg.Language) Record {
	read := *r.LeagueRecord
	read.People = slices.Clone(read.People)
	for i, person := range read.People {
		read.People[i].Name = names.In(language, person.Name)
	}
	return Record{&read}
}

// Joined counts those who would play if the league started now.
func (r Record) Joined() (count int) {
	for _, person := range r.People {
		if person.Joined {
			count++
		}
	}
	return count
}

// Hosts reports whether a profile may run the league. The server's owner may run any.
func (r Record) Hosts(profile *models.Profile) bool {
	return profile.Owner || (profile.ID != "" && slices.Contains(r.HostIDs, profile.ID))
}

// PlaceOf is the hold by which a profile acts in the league: its own before a borrowed one.
func (r Record) PlaceOf(profile *models.Profile) (place models.LeagueHold, held bool) {
	for _, hold := range r.Holds {
		if hold.ProfileID == profile.ID && (!held || (hold.Own && !place.Own)) {
			place, held = hold, true
		}
	}
	// Signing in has proved the address as well as its mailed link could.
	if person := r.PersonAt(profile.Address); person != nil && (!held || place.PersonID == person.ID) {
		place.ProfileID, place.PersonID, place.ByMail, held = profile.ID, person.ID, true, true
	}
	return place, held
}
