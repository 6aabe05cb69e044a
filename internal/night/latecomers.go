package night

import (
	"context"
	"slices"

	"quarterdeck/internal/contest"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules"
)

// Latecomers lists those present who have no seat in a round that is going on.
func (r Record) Latecomers() []models.NightPerson {
	if !r.Playing() {
		return nil
	}
	return r.peopleWho(func(p models.NightPerson) bool { return r.Present(p) && r.mayBeSeated(p) })
}

// mayBeSeated is false for someone who has had a seat in this round, or whose device plays a full one.
func (r Record) mayBeSeated(person models.NightPerson) bool {
	if r.SeatOf(person.ID) != nil {
		return false
	}
	seat := r.SeatAwaiting(person.ProfileID)
	return seat == nil || len(seat.People()) < models.MostAtSeat
}

// SeatLatecomers gives a seat to one person, or with no id to all Latecomers. Those who share
// a device sit together. They take over from bots first, and the rest get new tables.
func (s *Service) SeatLatecomers(ctx context.Context, id, personID string) error {
	if err := s.flushSeen(); err != nil {
		return err
	}
	return s.changeRound(ctx, id, func(d *draft) error {
		var late []models.NightPerson
		if personID == "" {
			late = d.Latecomers()
		} else {
			late = d.unseatedWith(personID)
		}
		if len(late) == 0 {
			return refusal.New(refusal.Stale, "night.refusal.no-latecomers")
		}
		var rest []Party
		players := d.Index()
		for _, party := range Parties(late) {
			seat := d.seatOfDevice(players[party[0]].ProfileID)
			if seat == nil {
				seat = d.findSeat(func(seat models.NightSeat) bool { return seat.Place == 0 && len(players.At(seat)) == 0 })
			}
			if seat == nil {
				rest = append(rest, party)
			} else {
				d.sit(seat, party)
			}
		}
		g, err := rules.Find(d.Round().Game)
		if err != nil {
			return err
		}
		return d.addTables(g, contest.Split(rest, tableSizes(g, len(rest), d.Round().TableSize)))
	})
}

// unseatedWith lists a player and those on their device, if they have no seat in this round.
func (d *draft) unseatedWith(personID string) []models.NightPerson {
	person := d.Person(personID)
	if person == nil || d.SeatOf(personID) != nil {
		return nil
	}
	if person.Mark == models.MarkedAway {
		person.Mark = ""
	}
	return d.peopleWho(func(p models.NightPerson) bool {
		return (p.ID == personID || (p.ProfileID != "" && p.ProfileID == person.ProfileID)) && d.available(p) && d.mayBeSeated(p)
	})
}

// seatOfDevice finds the seat in play that a profile's people have, or have left to a bot. It may give nil.
func (r Record) seatOfDevice(profileID string) *models.NightSeat {
	if seat := r.SeatAwaiting(profileID); seat != nil {
		return seat
	}
	claims := append(partyOf(r.OnDevice(profileID)), profileID)
	return r.findSeat(func(seat models.NightSeat) bool {
		return seat.KeptFor != "" && slices.Contains(claims, seat.KeptFor) && seat.Place == 0 && seat.PersonID == ""
	})
}

// sit adds people to a seat, as far as it has room.
func (d *draft) sit(seat *models.NightSeat, party Party) {
	seat.SetPeople(append(partyOf(d.Index().At(*seat)), party...))
}

// unseat takes someone from their seat in play, if they have one.
func (d *draft) unseat(personID, keptFor string) {
	if seat := d.runningSeatOf(personID); seat != nil {
		seat.SetPeople(slices.DeleteFunc(seat.People(), func(id string) bool { return id == personID }))
		seat.KeptFor = keptFor
	}
}

// reseat brings a device's people who have no seat to the one that the device has or had.
func (d *draft) reseat(profileID string) {
	if seat := d.seatOfDevice(profileID); seat != nil {
		d.sit(seat, partyOf(slices.DeleteFunc(d.OnDevice(profileID), func(p models.NightPerson) bool {
			return !d.available(p) || d.SeatOf(p.ID) != nil
		})))
	}
}
