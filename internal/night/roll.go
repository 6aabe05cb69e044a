package night

import (
	"slices"

	"quarterdeck/internal/names"
	"quarterdeck/models"
)

func isPlayer(p models.NightPerson) bool { return p.Joined && !p.Removed }

func (r Record) findPerson(is func(models.NightPerson) bool) *models.NightPerson {
	if i := slices.IndexFunc(r.People, is); i >= 0 {
		return &r.People[i]
	}
	return nil
}

func (r Record) peopleWho(are func(models.NightPerson) bool) (people []models.NightPerson) {
	for _, person := range r.People {
		if are(person) {
			people = append(people, person)
		}
	}
	return people
}

// Person finds a player or a listed name by its id, or gives nil.
func (r Record) Person(id string) *models.NightPerson {
	return r.findPerson(func(p models.NightPerson) bool { return p.ID == id && !p.Removed })
}

func (r Record) named(name string) *models.NightPerson {
	key := names.Key(name)
	return r.findPerson(func(p models.NightPerson) bool { return !p.Removed && names.Key(p.Name) == key })
}

// OnDevice lists who a profile is at this night.
func (r Record) OnDevice(profileID string) []models.NightPerson {
	return r.peopleWho(func(p models.NightPerson) bool { return profileID != "" && p.ProfileID == profileID && !p.Removed })
}

// TurnedOut reports whether the host has removed all who were on a profile's device.
func (r Record) TurnedOut(profileID string) bool {
	return profileID != "" && len(r.OnDevice(profileID)) == 0 && r.findPerson(func(p models.NightPerson) bool { return p.ProfileID == profileID }) != nil
}

// Roll lists the players and the unclaimed names.
func (r Record) Roll() []models.NightPerson {
	return r.peopleWho(func(p models.NightPerson) bool { return !p.Removed })
}

// Players lists the people who have joined.
func (r Record) Players() []models.NightPerson { return r.peopleWho(isPlayer) }

// Removed lists those whom the host can bring back.
func (r Record) Removed() []models.NightPerson {
	return r.peopleWho(func(p models.NightPerson) bool { return p.Removed })
}

// Expected lists the class list's names that nobody has claimed.
func (r Record) Expected() []string {
	return Names(r.peopleWho(func(p models.NightPerson) bool { return !p.Joined && !p.Removed }))
}

// Index holds the players by id.
type Index map[string]*models.NightPerson

// Index indexes the players.
func (r Record) Index() Index {
	players := make(Index, len(r.People))
	for i, person := range r.People {
		if isPlayer(person) {
			players[person.ID] = &r.People[i]
		}
	}
	return players
}

// At lists the players at a seat. One without any is a bot's, or was left to one.
func (players Index) At(seat models.NightSeat) (people []models.NightPerson) {
	for _, id := range seat.People() {
		if person := players[id]; person != nil {
			people = append(people, *person)
		}
	}
	return people
}

// NamesAt lists the names of a table's players, in the order of their seats.
func (players Index) NamesAt(seats Table) []string {
	list := []string{}
	for _, seat := range seats {
		list = append(list, Names(players.At(seat))...)
	}
	return list
}

// Names lists people's names.
func Names(people []models.NightPerson) []string {
	list := make([]string, len(people))
	for i, person := range people {
		list[i] = person.Name
	}
	return list
}

// Party is the ids of the people who play one seat, because they share a device.
type Party []string

func partyOf(people []models.NightPerson) Party {
	party := make(Party, len(people))
	for i, person := range people {
		party[i] = person.ID
	}
	return party
}

// Parties groups people by their device.
func Parties(people []models.NightPerson) (parties []Party) {
	onDevice := map[string]int{}
	for _, person := range people {
		if i, shared := onDevice[person.ProfileID]; shared && person.ProfileID != "" {
			parties[i] = append(parties[i], person.ID)
			continue
		}
		onDevice[person.ProfileID] = len(parties)
		parties = append(parties, Party{person.ID})
	}
	return parties
}
