package clocks

import (
	"time"

	"quarterdeck/internal/table"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Settle is the hook that notes when the match next has something to do.
func Settle(d *table.Draft) error {
	restartBell(d)
	d.Wake = nextWake(d)
	return nil
}

func nextWake(d *table.Draft) models.Millis {
	if d.Play == nil || d.Play.Over() || d.Paused != 0 {
		return 0
	}
	if _, asked := botPrompt(d.Snapshot); asked {
		return d.Now
	}
	next := nextDeadline(d.Snapshot)
	// The change that this brings shows every page that the game's clock has stopped.
	if stops := BellStops(d.Snapshot); stops > d.Now && (next == 0 || stops < next) {
		return stops
	}
	return next
}

// untilDeadline goes by Wake, unless that stands for a bot's move.
func (s *Service) untilDeadline(match *table.Snapshot) (time.Duration, bool) {
	moment := match.Wake
	if _, asked := botPrompt(match); asked {
		moment = nextDeadline(match)
	}
	return s.Until(moment), moment != 0
}

func (s *Service) meetDeadline(match *table.Snapshot) error {
	_, err := s.tables.Change(s.life, match.ID, s.keepTime)
	return err
}

// nextDeadline is the first moment that keepTime has to act on, or zero.
func nextDeadline(match *table.Snapshot) models.Millis {
	next := runningBell(match)
	for seat := range match.SeatCount() {
		for _, moment := range []models.Millis{match.TimeUp(seat), mailing.Reminder(match, seat), restEnds(match, seat), match.Closes} {
			if moment != 0 && (next == 0 || moment < next) {
				next = moment
			}
		}
	}
	return next
}

// keepTime does the first thing whose moment has come. The match wakes again for the next.
func (s *Service) keepTime(d *table.Draft) error {
	if d.Status != models.Playing || d.Paused != 0 {
		return nil
	}
	if d.Passed(d.Closes) {
		d.TimedOut = true
		return EndMatch(d)
	}
	if d.Passed(runningBell(d.Snapshot)) {
		d.Bell = 0
		return d.Apply(game.Host, game.TableMove(game.TimeUp))
	}
	if err := s.mail.MarkLateMail(d); err != nil {
		return err
	}
	for seat := range d.SeatCount() {
		switch {
		case d.Passed(d.Deadline(seat)):
			return s.runOut(d, seat)
		case d.Passed(d.TimeUp(seat)):
			d.RestartClock(seat)
		case d.Passed(mailing.Reminder(d.Snapshot, seat)):
			d.Marks[seat].Reminded = true
			s.mail.Notify(d, seat, models.ReminderMail)
			return nil
		case d.Passed(restEnds(d.Snapshot, seat)):
			d.Marks[seat].Leeway = turnLeeway
			return nil
		}
	}
	return nil
}

// runOut ends a seat's time. Nobody forfeits whose mail could not be sent, and
// nobody is rated for a slow turn of which no mail told them.
func (s *Service) runOut(d *table.Draft, seat game.Seat) error {
	if d.Forfeits && !mailing.Unreachable(d.Snapshot, seat) {
		if d.Pace == models.ByMail && s.mail.Enabled() && !d.Seats[seat].Confirmed {
			d.Rated = false
		}
		return d.Apply(seat, game.TableMove(game.Forfeit))
	}
	StandIn(d, seat)
	if d.Pace == models.ByMail {
		s.mail.Notify(d, seat, models.StandInMail)
	}
	return d.Note(seat, game.NewEvent("clocks.log.stand-in", "Seat", seat))
}

// EndMatch ends the match, ranked as it stands.
func EndMatch(d *table.Draft) error {
	d.Paused = 0
	return d.Apply(game.Host, game.TableMove(game.Stop))
}
