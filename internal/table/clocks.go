package table

import (
	"context"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	// MailSeconds is the usual time for a decision in mail pace.
	MailSeconds = 3 * 24 * 60 * 60
	maxSeconds  = 30 * 24 * 60 * 60
)

func (s *Service) beat() error {
	clock, err := s.store.Beat()
	if err == nil {
		s.clock.Store(&clock)
	}
	return err
}

// Now reads the table clock, which leaves out the time that the server was down.
func (s *Service) Now() models.Millis { return s.clock.Load().At(models.Now()) }

// Until is the time left before a moment on the table clock.
func (s *Service) Until(moment models.Millis) time.Duration {
	return time.Duration(moment-s.Now()) * time.Millisecond
}

// Left is the time left before one of a match's moments. A pause holds it still.
func (s *Service) Left(match *Snapshot, moment models.Millis) time.Duration {
	if match.Paused != 0 {
		return time.Duration(moment-match.Paused) * time.Millisecond
	}
	return max(s.Until(moment), 0)
}

// HasClocks reports whether any time limit applies.
func (s *Snapshot) HasClocks() bool { return s.Seconds != 0 || s.Bell != 0 || s.Closes != 0 }

// DecisionTime is the time for one decision, or zero for no limit.
func (s *Snapshot) DecisionTime() time.Duration { return time.Duration(s.Seconds) * time.Second }

// Deadline is when a seat's time runs out, or zero if it does not.
func (s *Snapshot) Deadline(seat game.Seat) models.Millis {
	if s.Marks[seat].ClockHeld {
		return 0
	}
	return s.timeUp(seat)
}

// timeUp is the Deadline, or for a held clock when the outbox is looked at again.
func (s *Snapshot) timeUp(seat game.Seat) models.Millis {
	if s.Seconds == 0 || !s.WaitsForPerson(seat) {
		return 0
	}
	return s.Marks[seat].Since.Add(s.DecisionTime())
}

// reminder is when a quarter of a mailed seat's time is left, or zero.
func (s *Snapshot) reminder(seat game.Seat) models.Millis {
	if s.Deadline(seat) == 0 || s.Pace != models.ByMail || s.Marks[seat].Reminded {
		return 0
	}
	return s.Deadline(seat).Add(-s.DecisionTime() / 4)
}

func (d *draft) restartClock(seat game.Seat) {
	d.Marks[seat].Since, d.Marks[seat].Reminded = d.now, false
	if d.Paused != 0 {
		d.Marks[seat].Since = d.Paused
	}
}

func (d *draft) restartClocks() {
	for seat := range d.seats() {
		d.restartClock(seat)
	}
}

func (d *draft) nextWake() models.Millis {
	if d.Play.Over() || d.Paused != 0 {
		return 0
	}
	if _, asked := d.botPrompt(); asked {
		return d.now
	}
	next := d.Bell
	for seat := range d.seats() {
		for _, moment := range []models.Millis{d.timeUp(seat), d.reminder(seat), d.restEnds(seat), d.Closes} {
			if moment != 0 && (next == 0 || moment < next) {
				next = moment
			}
		}
	}
	return next
}

func (d *draft) passed(moment models.Millis) bool { return moment != 0 && moment <= d.now }

// keepTime does the first thing whose moment has come. The table wakes again for the next.
func (d *draft) keepTime() error {
	if d.Status != models.Playing || d.Paused != 0 {
		return nil
	}
	if d.passed(d.Closes) {
		return d.stop()
	}
	if d.passed(d.Bell) {
		d.editTerms()
		d.Bell = 0
		return d.play(game.Host, game.TableMove(game.TimeUp))
	}
	if err := d.reviewOutbox(); err != nil {
		return err
	}
	for seat := range d.seats() {
		switch {
		case d.passed(d.Deadline(seat)):
			return d.runOut(seat)
		case d.passed(d.timeUp(seat)):
			d.restartClock(seat)
		case d.passed(d.reminder(seat)):
			d.Marks[seat].Reminded = true
			d.notify(seat, models.ReminderMail)
			return nil
		case d.passed(d.restEnds(seat)):
			d.Marks[seat].Leeway = turnLeeway
			return nil
		}
	}
	return nil
}

// runOut ends a seat's time. Nobody forfeits whose mail could not be sent, and
// nobody is rated for a slow turn of which no mail told them.
func (d *draft) runOut(seat game.Seat) error {
	if d.Forfeits && !d.Unreachable(seat) {
		if d.Pace == models.ByMail && d.service.settings.Mail && !d.Seats[seat].Confirmed {
			d.editTerms()
			d.Rated = false
		}
		return d.play(seat, game.TableMove(game.Forfeit))
	}
	d.standIn(seat)
	if d.Pace == models.ByMail {
		d.notify(seat, models.StandInMail)
	}
	return nil
}

// setPaused stops or restarts play, bots and clocks.
func (d *draft) setPaused(paused bool) error {
	if d.Status != models.Playing || paused == (d.Paused != 0) {
		return errUnchanged
	}
	d.editTerms()
	if paused {
		d.Paused = d.now
		return nil
	}
	for seat := range d.seats() {
		d.Marks[seat].Since += d.now - d.Paused
	}
	if d.Bell != 0 {
		d.Bell += d.now - d.Paused
	}
	d.Paused = 0
	return nil
}

// Pause lets any player of a Timed match stop or restart its clock.
func (s *Service) Pause(ctx context.Context, id string, paused bool) (*Snapshot, error) {
	return s.change(ctx, id, func(d *draft) error {
		if !d.Timed {
			return refusal.Errorf(refusal.Forbidden, "players can pause only a match that runs against the game's own clock")
		}
		return d.setPaused(paused)
	})
}

// VotePace records whether a seat wants the other pace. The table changes over
// once every person still playing does.
func (s *Service) VotePace(ctx context.Context, id string, seat game.Seat, want models.Pace) (*Snapshot, error) {
	return s.change(ctx, id, func(d *draft) error {
		if err := d.unlessHosted("change the pace"); err != nil {
			return err
		}
		if _, err := checkTiming(d.Rules, models.Timing{Pace: want}); err != nil || want == "" {
			return refusal.Errorf(refusal.Invalid, "the pace is live or mail")
		}
		if d.Status != models.Playing {
			return refusal.Errorf(refusal.Stale, "the pace can change only during play")
		}
		d.editTerms()
		d.actor = seat
		if want == d.Pace {
			d.PaceVotes = 0 // One player's no ends the proposal.
			return nil
		}
		d.PaceVotes |= 1 << seat
		for other := range d.seats() {
			if !d.isBot(other) && !d.Play.HasResigned(other) && d.PaceVotes&(1<<other) == 0 {
				return nil
			}
		}
		d.Timing = models.Timing{Pace: want, Forfeits: d.Forfeits}
		if want == models.ByMail {
			d.Seconds = MailSeconds
		}
		d.restartClocks()
		return nil
	})
}
