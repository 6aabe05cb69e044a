package table

import (
	"time"

	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// HasClocks reports whether any time limit applies.
func (s *Snapshot) HasClocks() bool { return s.Seconds != 0 || s.Bell != 0 || s.Closes != 0 }

// DecisionTime is the time for one decision, or zero for no limit.
func (s *Snapshot) DecisionTime() time.Duration { return time.Duration(s.Seconds) * time.Second }

// Deadline is when a seat's time runs out, or zero if it does not.
func (s *Snapshot) Deadline(seat game.Seat) models.Millis {
	if s.Marks[seat].ClockHeld {
		return 0
	}
	return s.TimeUp(seat)
}

// TimeUp is the Deadline, or for a held clock when the outbox is looked at again.
func (s *Snapshot) TimeUp(seat game.Seat) models.Millis {
	if s.Seconds == 0 || !s.WaitsForPerson(seat) {
		return 0
	}
	return s.Marks[seat].Since.Add(s.DecisionTime())
}

// AskedAt is when, on the wall clock, a seat's present question was put, or the
// oldest moment that the snapshot remembers.
func (s *Snapshot) AskedAt(seat game.Seat) models.Millis {
	for _, entry := range s.Recent {
		if entry.Version >= s.Marks[seat].Asked {
			return entry.Made
		}
	}
	return s.Updated
}

// RestartClock gives a seat its whole time for a decision again.
func (d *Draft) RestartClock(seat game.Seat) {
	d.Marks[seat].Since, d.Marks[seat].Reminded = d.Now, false
	if d.Paused != 0 {
		d.Marks[seat].Since = d.Paused
	}
}

// RestartClocks does so for every seat.
func (d *Draft) RestartClocks() {
	for seat := range d.SeatCount() {
		d.RestartClock(seat)
	}
}

// Passed reports whether a moment on the table clock has come. Zero never does.
func (d *Draft) Passed(moment models.Millis) bool { return moment != 0 && moment <= d.Now }

// HandBack ends a seat's stand-in, if it has one, and gives its person their whole time.
func (d *Draft) HandBack(seat game.Seat) {
	if d.Seats[seat].StandIn {
		d.Seats[seat].StandIn = false
		d.RestartClock(seat)
	}
}
