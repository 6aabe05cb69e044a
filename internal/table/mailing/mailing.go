// Package mailing decides which mails and pushes a match sends, and keeps each seat's
// marks true to the outbox. They are stored with the change that causes them;
// letters words them, and packages mail and push deliver them.
package mailing

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// A player whose turn was taken back, and comes again this soon, is not mailed twice.
const recallLasts = time.Hour

// Settings tunes a Service.
type Settings struct {
	// Enabled is set when there is a mail server.
	Enabled bool
	// Delay is how long a turn mail waits.
	Delay time.Duration
}

// Service queues the mail of every match.
type Service struct {
	store    *models.Store
	tables   *table.Service
	settings Settings
	paused   atomic.Bool
}

// New returns a Service.
func New(store *models.Store, tables *table.Service, settings Settings) *Service {
	return &Service{store: store, tables: tables, settings: settings}
}

// Enabled reports whether there is a mail server.
func (s *Service) Enabled() bool { return s.settings.Enabled }

// Paused reports whether the mail server refused this server's last try, so
// that a new mail has to wait. It costs nothing to ask.
func (s *Service) Paused() bool { return s.paused.Load() }

// SetPaused is told when the outbox pauses and resumes.
func (s *Service) SetPaused(paused bool) { s.paused.Store(paused) }

// change is table's Change, for callers that have no use for the match.
func (s *Service) change(ctx context.Context, id string, edit func(*table.Draft) error) error {
	_, err := s.tables.Change(ctx, id, edit)
	return err
}

// Settle is the hook that queues the mails that a change calls for.
func (s *Service) Settle(d *table.Draft) error {
	if d.Rows.Finish != nil && d.Pace == models.ByMail {
		for seat := range d.SeatCount() {
			s.Notify(d, seat, models.ResultMail)
		}
	}
	if err := s.tellOfOpening(d); err != nil {
		return err
	}
	if err := s.pushTurns(d, s.mailTurns(d)); err != nil {
		return err
	}
	return s.followOutbox(d)
}

// mailTurns mails each person for whom the table starts to wait, unless that
// is their own doing. It returns them, whether or not they have an address.
func (s *Service) mailTurns(d *table.Draft) (woken []game.Seat) {
	for seat := range d.SeatCount() {
		if !d.WaitsForPerson(seat) {
			continue
		}
		already := d.From.Play != nil && d.From.WaitsForPerson(seat) && d.From.Pace == d.Pace
		moved := d.From.Play != nil && d.Marks[seat].Moved != d.From.Marks[seat].Moved
		if (already && !moved) || alreadyTold(d, seat) {
			continue
		}
		d.Marks[seat].Waited, d.Marks[seat].MailDue = d.Stamp, 0
		if d.Marks[seat].Unsent == models.TurnMail {
			d.Marks[seat].Unsent = ""
		}
		if seat != d.Actor && d.Pace == models.ByMail {
			// The mail about a league's new match tells of its first turn too.
			if !beginsInLeague(d) {
				s.Notify(d, seat, models.TurnMail)
			}
			woken = append(woken, seat)
		}
	}
	return woken
}

// alreadyTold reports whether the mail for a recalled turn still serves for this one.
func alreadyTold(d *table.Draft, seat game.Seat) bool {
	recalled := d.Marks[seat].Recalled
	d.Marks[seat].Recalled = 0
	return recalled != 0 && d.Wall < recalled.Add(recallLasts)
}

// Notify mails a seat that has asked for mail.
func (s *Service) Notify(d *table.Draft, seat game.Seat, kind models.MailKind) {
	if contact := d.Seats[seat].Mailing; contact.Confirmed && contact.Bounce == "" {
		s.queue(d, seat, kind)
	}
}

func (s *Service) queue(d *table.Draft, seat game.Seat, kind models.MailKind) {
	if !s.settings.Enabled {
		return
	}
	if callsToTable(kind) {
		if d.Marks[seat].Unsent = ""; !s.wanted(d, d.Seats[seat].Address, kind) {
			d.Marks[seat].Unsent = kind
			return
		}
	}
	mail := models.Mail{
		ID: secret.ID(), Kind: kind, Address: d.Seats[seat].Address,
		MatchID: d.ID, Seat: int(seat), Stamp: d.From.Stamp + 1, Created: d.Wall, Due: d.Wall,
	}
	if kind == models.TurnMail {
		mail.Due = d.Wall.Add(s.turnMailDelay(d))
		d.Marks[seat].MailDue = mail.Due
	}
	d.Rows.Mails = append(d.Rows.Mails, mail)
}

// wanted asks the mailbox, so that the table can say at once that a mail will not go.
// If that fails, the mail is queued and its writer asks again.
func (s *Service) wanted(d *table.Draft, address string, kind models.MailKind) bool {
	mailbox, err := s.store.Mailbox(context.WithoutCancel(d.Context()), address)
	if err != nil && !errors.Is(err, models.ErrNotFound) {
		slog.Error("reading a mailbox", "error", err)
	}
	return err != nil || mailbox.Wants(kind)
}

// turnMailDelay leaves the reader most of a short time limit.
func (s *Service) turnMailDelay(d *table.Draft) time.Duration {
	if d.Seconds == 0 {
		return s.settings.Delay
	}
	return min(s.settings.Delay, d.DecisionTime()/4)
}

// Reminder is when a quarter of a mailed seat's time is left, or zero.
func Reminder(match *table.Snapshot, seat game.Seat) models.Millis {
	if match.Deadline(seat) == 0 || match.Pace != models.ByMail || match.Marks[seat].Reminded {
		return 0
	}
	return match.Deadline(seat).Add(-match.DecisionTime() / 4)
}

// StillNews reports whether a queued mail is still true and still has its reader.
func StillNews(match *table.Snapshot, mail *models.Mail) bool {
	seat := game.Seat(mail.Seat)
	if match.Seats[seat].Address != mail.Address || match.Seats[seat].Bounce != "" {
		return false
	}
	switch mail.Kind {
	case models.TurnMail, models.ReminderMail:
		return stillWaits(match, mail)
	case models.NextMatchMail:
		return match.Status == models.Playing
	case models.StandInMail:
		return match.Seats[seat].StandIn && match.Status == models.Playing
	default:
		return true
	}
}

// stillWaits reports whether the wait that a mail or push tells of goes on.
func stillWaits(match *table.Snapshot, mail *models.Mail) bool {
	seat := game.Seat(mail.Seat)
	// One that was due before an undo still goes, because no second one will.
	recalled := mail.Kind == models.TurnMail && match.Marks[seat].Recalled != 0 && match.Status == models.Playing
	return match.Pace == models.ByMail && (match.WaitsForPerson(seat) || recalled) && match.Marks[seat].Waited <= mail.Stamp
}
