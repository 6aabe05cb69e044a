package night

import (
	"context"
	"slices"
	"strconv"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Teach calls every device to the start of a game's lesson.
func (s *Service) Teach(ctx context.Context, id string, g *game.Game) error {
	return s.change(ctx, id, func(d *draft) error {
		if d.Playing() {
			return d.errStillPlaying()
		}
		d.Lesson, d.Summons, d.Podium, d.Replay = g.ID, d.Stamp, false, models.NightReplay{}
		for i := range d.People {
			d.People[i].Step = 0
		}
		return nil
	})
}

// EndLesson calls every device back to the room.
func (s *Service) EndLesson(ctx context.Context, id string) error {
	return s.change(ctx, id, func(d *draft) error {
		if d.Lesson != "" {
			d.Lesson, d.Summons = "", d.Stamp
		}
		return nil
	})
}

// NoteStep tells the host that a profile has opened a step, if that is of the lesson being taught.
func (s *Service) NoteStep(ctx context.Context, state *State, profileID, gameID string, step int) error {
	behind := func(r Record, p models.NightPerson) bool {
		return r.Lesson == gameID && p.ProfileID == profileID && p.Step < step
	}
	if state.findPerson(func(p models.NightPerson) bool { return behind(state.Record, p) }) == nil {
		return nil
	}
	return s.change(ctx, state.ID, func(d *draft) error {
		for i, person := range d.People {
			if behind(d.Record, person) {
				d.People[i].Step = step
			}
		}
		return nil
	})
}

// Call is where the host wants a device. The zero Call leaves it where it is.
type Call struct {
	// Key tells this call from the last, since a page follows each only once.
	Key     string
	Address string
	// Awaited is set while a table needs them.
	Awaited bool
}

// SeatAwaiting finds the seat in play that a profile holds, or gives nil.
func (r Record) SeatAwaiting(profileID string) *models.NightSeat {
	for _, person := range r.OnDevice(profileID) {
		if seat := r.runningSeatOf(person.ID); seat != nil {
			return seat
		}
	}
	return nil
}

// CallFor says where a profile should be.
func (r Record) CallFor(profileID string) Call {
	people := r.OnDevice(profileID)
	away := !slices.ContainsFunc(people, r.available)
	switch seat := r.SeatAwaiting(profileID); {
	case seat != nil:
		return Call{Key: seat.MatchID, Address: paths.Match(seat.MatchID).Page(), Awaited: true}
	case r.TurnedOut(profileID):
		return Call{Key: r.Code, Address: paths.Room(r.Code)}
	case len(people) == 0 || r.Summons == 0 && !away:
		return Call{}
	}
	call := Call{Key: r.Code + strconv.Itoa(r.Summons), Address: paths.Room(r.Code)}
	if away {
		call.Key += string(models.MarkedAway) // It is a new call, since only the room says why their seat has gone.
	}
	if r.Lesson != "" {
		call.Address = paths.LessonStep(r.Lesson, max(1, people[0].Step))
	}
	return call
}

func (r Record) errStillPlaying() error {
	return refusal.New(refusal.Stale, "night.refusal.round-playing", "Round", len(r.Counted()))
}
