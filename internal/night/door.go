package night

import (
	"context"
	"slices"
	"strings"

	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// claimable reports whether a device may take a name that is already in the record.
func (r Record) claimable(person models.NightPerson) bool {
	switch {
	case person.Removed:
		return false
	case !person.Joined:
		return !r.Locked && !r.InventNames
	}
	// A school's tablets are handed out anew each week.
	return person.ProfileID == "" || (!r.Locked && !r.heardWithin(person, schoolDay))
}

// Offered lists the names that the join page shows. A locked room shows none.
func (r Record) Offered() []string {
	offered := Names(r.peopleWho(func(p models.NightPerson) bool { return !r.Locked && r.claimable(p) }))
	// A pupil looks for their first name, whatever order the register had.
	slices.SortFunc(offered, names.Compare)
	return offered
}

// AwaitsReturn reports whether someone's name has been freed for a new device.
func (r Record) AwaitsReturn() bool {
	return r.findPerson(func(p models.NightPerson) bool { return isPlayer(p) && p.ProfileID == "" }) != nil
}

// Join lets a profile in under one name, or under several who then play one seat. Joining twice changes nothing.
func (s *Service) Join(ctx context.Context, id, profileID string, typed ...string) error {
	return s.change(ctx, id, func(d *draft) error {
		if len(d.OnDevice(profileID)) > 0 {
			return nil
		}
		// The device is somebody else's now, so whoever was removed from it would come back without it.
		for i, person := range d.People {
			if person.ProfileID == profileID {
				release(&d.People[i])
			}
		}
		return d.board(profileID, typed)
	})
}

// AddPartner lets one more person in on a device that has joined.
func (s *Service) AddPartner(ctx context.Context, id, profileID, typed string) error {
	return s.change(ctx, id, func(d *draft) error { return d.board(profileID, []string{typed}) })
}

// board puts people on a device, and at its seat if it has one.
func (d *draft) board(profileID string, typed []string) error {
	for _, name := range d.filledIn(typed) {
		if known := d.named(name); known != nil && known.ProfileID == profileID {
			continue
		}
		if len(d.OnDevice(profileID)) == models.MostAtSeat {
			return refusal.New(refusal.Invalid, "night.refusal.device-full", "Count", models.MostAtSeat)
		}
		person, err := d.admit(name)
		if err != nil {
			return err
		}
		if err := d.checkOneSeat(person, profileID); err != nil {
			return err
		}
		person.Joined, person.ProfileID, person.Mark = true, profileID, ""
		person.Seen, person.Visited = d.Read, d.Read
		d.enlist(person)
	}
	d.reseat(profileID)
	return nil
}

// filledIn leaves out a form's spare fields. Where names are invented, empty ones are what count the people.
func (d *draft) filledIn(typed []string) []string {
	filled := slices.DeleteFunc(slices.Clone(typed), func(name string) bool { return strings.TrimSpace(name) == "" })
	switch {
	case len(filled) > 0:
		return filled
	case d.InventNames && len(typed) > 0:
		return typed
	}
	return []string{""}
}

// checkOneSeat keeps a device from having to play two seats at once.
func (d *draft) checkOneSeat(person *models.NightPerson, profileID string) error {
	own := d.runningSeatOf(person.ID)
	for _, partner := range d.OnDevice(profileID) {
		if theirs := d.runningSeatOf(partner.ID); own != nil && theirs != nil && own != theirs {
			return refusal.New(refusal.Stale, "night.refusal.two-seats", "Name", person.Name, "Partner", partner.Name)
		}
	}
	return nil
}

func (d *draft) admit(typed string) (*models.NightPerson, error) {
	name, err := seating.CleanName(typed)
	known := d.named(name)
	switch {
	case known != nil && d.claimable(*known):
		return known, nil
	case d.Locked:
		return nil, refusal.New(refusal.Forbidden, "night.refusal.locked")
	case len(d.Roll()) >= MaxPeople:
		return nil, errFull
	case d.InventNames:
		return d.add(d.inventName()), nil
	case err != nil:
		return nil, err
	case known != nil && known.Listed:
		return nil, refusal.New(refusal.Stale, "night.refusal.name-on-another-device", "Name", known.Name)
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
	// There are more invented names than a night has people, the removed included.
	for {
		if name := names.Guest(d.Language()); !taken[names.Key(name)] {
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

// Disown takes a name off a device that says "Not me". Unless it has a result, or the
// room is locked and it could not come back, it is as if it had never joined.
func (s *Service) Disown(ctx context.Context, id, profileID, personID string) error {
	return s.change(ctx, id, func(d *draft) error {
		person := d.Person(personID)
		if person == nil || profileID == "" || person.ProfileID != profileID {
			return nil
		}
		if d.Locked || d.hasResult(personID) {
			release(person)
			return nil
		}
		d.unseat(personID, profileID)
		release(person)
		// A name that played a discarded round stays on offer, in case that is counted again.
		played := slices.ContainsFunc(d.Seats, func(seat models.NightSeat) bool { return sitsAt(seat, personID) })
		if person.Joined = false; !person.Listed && !played {
			d.forget(personID)
		}
		return nil
	})
}

func (d *draft) forget(personID string) {
	d.People = slices.DeleteFunc(d.People, func(p models.NightPerson) bool { return p.ID == personID })
}
