package night

import (
	"cmp"
	"context"
	"time"

	"quarterdeck/models"
)

const (
	// droppedAfter is how long a page may be silent before the console says so.
	droppedAfter = 20 * time.Second
	// absentAfter is how long it may be silent before its people are not seated.
	absentAfter = time.Minute
	// A mark lapses after a schoolDay, and a silent device loses its hold on a name.
	schoolDay = models.SchoolDay
)

// heardWithin takes whoever was there as an outage began to be there as it ends, since no sighting can be stored meanwhile.
func (r Record) heardWithin(person models.NightPerson, span time.Duration) bool {
	seen := person.Seen
	if r.Outage.Since != 0 && seen.Add(span) >= r.Outage.Since {
		seen = max(seen, cmp.Or(r.Outage.Until, r.Read))
	}
	return seen.Add(span) >= r.Read
}

// DroppedOff reports whether a player's page has fallen silent.
func (r Record) DroppedOff(person models.NightPerson) bool {
	return !r.heardWithin(person, droppedAfter)
}

// MarkOf is what the host has said of someone today, if anything.
func (r Record) MarkOf(person models.NightPerson) models.Attendance {
	if person.Marked.Add(schoolDay) < r.Read {
		return ""
	}
	return person.Mark
}

// Present reports whether someone is in the room. The host's word goes before their page's.
func (r Record) Present(person models.NightPerson) bool {
	if mark := r.MarkOf(person); mark != "" {
		return isPlayer(person) && mark == models.MarkedHere
	}
	return isPlayer(person) && r.heardWithin(person, absentAfter)
}

// available reports whether someone may be given a seat, heard from or not.
func (r Record) available(person models.NightPerson) bool {
	return isPlayer(person) && r.MarkOf(person) != models.MarkedAway
}

// Mark says that someone is here or away. Going away gives up a seat in play, with its points.
func (s *Service) Mark(ctx context.Context, id, personID string, mark models.Attendance) error {
	return s.changePerson(ctx, id, personID, func(d *draft, person *models.NightPerson) error {
		person.Mark, person.Marked = mark, d.Read
		if mark == models.MarkedHere {
			person.Joined = true
			d.enlist(person)
			d.reseat(person.ProfileID)
			return nil
		}
		d.unseat(personID, personID)
		if person.Listed && person.ProfileID == "" && !d.hasResult(personID) {
			person.Joined = false // Only a mark of "here" had made them a player.
		}
		return nil
	})
}

// sighting is a profile that has a page open.
type sighting struct {
	models.Sighting
	profileID string
}

// See notes that a profile has a page of a night open. It reaches the database with the next patrol.
func (s *Service) See(id, profileID string) {
	s.note(sighting{models.Sighting{NightID: id, Visiting: true}, profileID})
}

// Arrive is See for what may be the first visit of the day. That is stored at once, since the next page asks for it.
func (s *Service) Arrive(id string, person *models.NightPerson) error {
	if s.See(id, person.ProfileID); time.Since(person.Visited.Time()) < schoolDay {
		return nil
	}
	return s.flushSeen()
}

func (s *Service) note(seen sighting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if seen.profileID != "" {
		s.seen[seen] = true
	}
}

// flushSeen returns once all that this server has seen is stored.
func (s *Service) flushSeen() error {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	profiles := map[models.Sighting][]string{}
	s.mu.Lock()
	for seen := range s.seen {
		profiles[seen.Sighting] = append(profiles[seen.Sighting], seen.profileID)
	}
	clear(s.seen)
	s.mu.Unlock()
	if len(profiles) == 0 {
		return nil
	}
	return s.store.MarkSeen(s.life, profiles)
}

// Attend gives the id of the night that a profile has visited today, or "", and notes that it is still about.
func (s *Service) Attend(ctx context.Context, profileID string) (string, error) {
	if profileID == "" {
		return "", nil
	}
	id, err := s.store.LatestNightOf(ctx, profileID, models.Now().Add(-schoolDay))
	if id != "" {
		s.note(sighting{models.Sighting{NightID: id}, profileID})
	}
	return id, err
}
