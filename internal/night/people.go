package night

import (
	"context"
	"maps"
	"slices"
	"time"

	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// awayAfter is how long a page may be silent before its player counts as dropped off.
const awayAfter = 20 * time.Second

var errNoPerson = refusal.New(refusal.Unknown, "night.refusal.person-gone")

func (r Record) named(name string) *models.NightPerson {
	key := names.Key(name)
	return r.findPerson(func(p models.NightPerson) bool { return names.Key(p.Name) == key })
}

// claimable reports whether a newcomer may take a name that is already in the record.
func (r Record) claimable(person *models.NightPerson) bool {
	return person.ProfileID == "" && (person.Joined || (!r.Locked && !r.InventNames))
}

// Offered lists the names that the join page shows. A locked room shows none.
func (r Record) Offered() []string {
	var offered []string
	for _, person := range r.People {
		if !r.Locked && r.claimable(&person) {
			offered = append(offered, person.Name)
		}
	}
	// A pupil looks for their first name, whatever order the register had.
	slices.SortFunc(offered, names.Compare)
	return offered
}

// AwaitsReturn reports whether the host has freed someone's name for a new device.
func (r Record) AwaitsReturn() bool {
	return r.findPerson(func(p models.NightPerson) bool { return p.Joined && p.ProfileID == "" }) != nil
}

// Join lets a profile in under a name. Joining twice changes nothing.
func (s *Service) Join(ctx context.Context, id, profileID, name string) error {
	return s.change(ctx, id, func(d *draft) error {
		if d.PersonOf(profileID) != nil {
			return nil
		}
		person, err := d.admit(name)
		if err == nil {
			person.Joined, person.ProfileID, person.Seen = true, profileID, models.Now()
		}
		return err
	})
}

func (d *draft) admit(typed string) (*models.NightPerson, error) {
	name, err := seating.CleanName(typed)
	known := d.named(name)
	switch {
	case known != nil && d.claimable(known):
		return known, nil
	case d.Locked:
		return nil, refusal.New(refusal.Forbidden, "night.refusal.locked")
	case len(d.People) >= MaxPeople:
		return nil, refusal.New(refusal.Stale, "night.refusal.full", "Count", MaxPeople)
	case d.InventNames:
		return d.add(d.inventName()), nil
	case err != nil:
		return nil, err
	case known != nil:
		return nil, refusal.New(refusal.Stale, "night.refusal.name-taken-at-door", "Name", known.Name)
	}
	return d.add(name), nil
}

func (d *draft) inventName() string {
	taken := map[string]bool{}
	for _, person := range d.People {
		taken[names.Key(person.Name)] = true
	}
	// There are more invented names than a night has people.
	for {
		if name := names.Guest(d.language); !taken[names.Key(name)] {
			return name
		}
	}
}

func (d *draft) add(name string) *models.NightPerson {
	person := models.NightPerson{NightID: d.ID, ID: secret.Text(), Name: name}
	if len(d.People) > 0 {
		person.Number = d.People[len(d.People)-1].Number + 1
	}
	d.People = append(d.People, person)
	return &d.People[len(d.People)-1]
}

func (s *Service) changePerson(ctx context.Context, id, personID string, edit func(*draft, *models.NightPerson) error) error {
	return s.change(ctx, id, func(d *draft) error {
		if person := d.Person(personID); person != nil {
			return edit(d, person)
		}
		return errNoPerson
	})
}

// Rename changes a person's name, at their table too.
func (s *Service) Rename(ctx context.Context, id, personID, name string) error {
	name, err := seating.CleanName(name)
	if err != nil {
		return err
	}
	return s.changePerson(ctx, id, personID, func(d *draft, person *models.NightPerson) error {
		if other := d.named(name); other != nil && other != person {
			return refusal.New(refusal.Stale, "night.refusal.name-taken", "Name", other.Name)
		}
		person.Name = name
		return nil
	})
}

// Remove takes a person out of the night and its standings. A bot takes their seat.
func (s *Service) Remove(ctx context.Context, id, personID string) error {
	return s.changePerson(ctx, id, personID, func(d *draft, _ *models.NightPerson) error {
		d.People = slices.DeleteFunc(d.People, func(p models.NightPerson) bool { return p.ID == personID })
		for i, seat := range d.Seats {
			if seat.PersonID == personID {
				d.Seats[i].PersonID = ""
			}
		}
		return nil
	})
}

// Release takes a name from its device, so that another can claim it with its seat and points.
func (s *Service) Release(ctx context.Context, id, personID string) error {
	return s.changePerson(ctx, id, personID, func(_ *draft, person *models.NightPerson) error {
		person.ProfileID, person.Seen = "", 0
		return nil
	})
}

// ReleaseAll is Release for everyone. Cookies belong to an address, so a server that has a new one knows nobody.
func (s *Service) ReleaseAll(ctx context.Context, id string) error {
	return s.change(ctx, id, func(d *draft) error {
		for i := range d.People {
			d.People[i].ProfileID, d.People[i].Seen = "", 0
		}
		return nil
	})
}

// SetStandIn has a bot play for a person, or hands their seat back.
func (s *Service) SetStandIn(ctx context.Context, id, personID string, on bool) error {
	record, err := s.store.NightRecord(ctx, id)
	if err != nil {
		return orNoNight(err)
	}
	seat := Record{record}.SeatOf(personID)
	if seat == nil || personID == "" {
		return refusal.New(refusal.Stale, "night.refusal.person-unseated")
	}
	return s.clocks.SetStandIn(ctx, seat.MatchID, game.Seat(seat.Seat), on)
}

// See notes that a profile has a page open. It reaches the database with the next patrol.
func (s *Service) See(profileID string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if profileID != "" {
		s.seen[profileID] = true
	}
}

func (s *Service) flushSeen() error {
	s.mu.Lock()
	ids := slices.Collect(maps.Keys(s.seen))
	clear(s.seen)
	s.mu.Unlock()
	if len(ids) == 0 {
		return nil
	}
	return s.store.MarkSeen(s.life, ids)
}
