package night

import (
	"context"

	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// keptRemoved is how many removed people can be brought back.
const keptRemoved = 50

var (
	errNoPerson = refusal.New(refusal.Unknown, "night.refusal.person-gone")
	errFull     = refusal.New(refusal.Stale, "night.refusal.full", "Count", MaxPeople)
)

func (s *Service) changePerson(ctx context.Context, id, personID string, edit func(*draft, *models.NightPerson) error) error {
	return s.change(ctx, id, func(d *draft) error {
		if person := d.Person(personID); person != nil {
			return edit(d, person)
		}
		return errNoPerson
	})
}

// Rename changes a person's name, in all their matches too.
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

// Remove takes a person out of the night, its standings and its matches. A bot takes a seat that they had alone.
func (s *Service) Remove(ctx context.Context, id, personID string) error {
	return s.changePerson(ctx, id, personID, func(d *draft, person *models.NightPerson) error {
		earlier := d.Removed()
		d.unseat(personID, personID)
		person.Removed = true
		if len(earlier) >= keptRemoved {
			d.forget(earlier[0].ID)
		}
		return nil
	})
}

// BringBack undoes Remove. If a newcomer has taken the name meanwhile, this one is numbered.
func (s *Service) BringBack(ctx context.Context, id, personID string) error {
	return s.change(ctx, id, func(d *draft) error {
		person, roll := d.findPerson(func(p models.NightPerson) bool { return p.ID == personID }), d.Roll()
		switch {
		case person == nil:
			return errNoPerson
		case !person.Removed:
			return nil
		case len(roll) >= MaxPeople:
			return errFull
		case len(d.OnDevice(person.ProfileID)) == models.MostAtSeat:
			release(person)
		}
		person.Name, person.Removed = names.Distinct(append(Names(roll), person.Name))[len(roll)], false
		d.enlist(person)
		d.reseat(person.ProfileID)
		return nil
	})
}

func release(person *models.NightPerson) {
	if person.ProfileID, person.Seen = "", 0; person.Mark == models.MarkedHere {
		person.Mark = ""
	}
}

// Release takes a name from its device, so that another can claim it with its seat and points.
func (s *Service) Release(ctx context.Context, id, personID string) error {
	return s.changePerson(ctx, id, personID, func(_ *draft, person *models.NightPerson) error {
		release(person)
		return nil
	})
}

// ReleaseAll is Release for everyone. Cookies belong to an address, so a server that has a new one knows nobody.
func (s *Service) ReleaseAll(ctx context.Context, id string) error {
	return s.change(ctx, id, func(d *draft) error {
		for i := range d.People {
			release(&d.People[i])
		}
		return nil
	})
}

// SetStandIn has a bot play for a person, or hands their seat back.
func (s *Service) SetStandIn(ctx context.Context, id, personID string, on bool) error {
	record, err := s.Record(ctx, id)
	if err != nil {
		return err
	}
	seat := record.SeatOf(personID)
	if seat == nil {
		return refusal.New(refusal.Stale, "night.refusal.person-unseated")
	}
	return s.clocks.SetStandIn(ctx, seat.MatchID, game.Seat(seat.Seat), on)
}
