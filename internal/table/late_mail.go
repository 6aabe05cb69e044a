package table

import (
	"context"
	"slices"
	"time"

	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// MailDelayed is told of a match whose mail cannot go just now.
func (s *Service) MailDelayed(ctx context.Context, id string) error {
	return s.changeInPassing(ctx, id, func(d *draft) error {
		if err := d.reviewOutbox(); err != nil {
			return err
		}
		same := func(a, b models.Marks) bool { return a.MailLate == b.MailLate && a.ClockHeld == b.ClockHeld }
		if slices.EqualFunc(d.Marks, d.from.Marks, same) {
			return errUnchanged
		}
		return nil
	})
}

// MailGone is told of a match whose mail has left the outbox. One that went on time costs no write.
func (s *Service) MailGone(ctx context.Context, id string) error {
	marks, err := s.store.Marks(ctx, id)
	if err != nil || !anyMailLate(marks) {
		return err
	}
	return s.MailDelayed(ctx, id)
}

// MailUnwanted is told of a mail that was dropped because its address has stopped such mail.
func (s *Service) MailUnwanted(ctx context.Context, mail *models.Mail) error {
	if !callsToTable(mail.Kind) {
		return nil
	}
	return s.changeInPassing(ctx, mail.MatchID, func(d *draft) error {
		if !d.StillNews(mail) {
			return errUnchanged
		}
		d.Marks[mail.Seat].Unsent = mail.Kind
		return nil
	})
}

// changeInPassing keeps no match in memory that was not there, as a whole outbox may pass.
func (s *Service) changeInPassing(ctx context.Context, id string, edit func(*draft) error) error {
	t := s.enter(id)
	cold := t.current.Load() == nil
	_, err := s.change(ctx, id, edit)
	s.mu.Lock()
	defer s.mu.Unlock()
	if t.users--; cold && t.users == 0 && s.tables[id] == t {
		delete(s.tables, id)
	}
	return err
}

func anyMailLate(marks []models.Marks) bool {
	return slices.ContainsFunc(marks, func(m models.Marks) bool { return m.MailLate })
}

// callsToTable reports whether a kind of mail is how a player learns that they are wanted.
func callsToTable(kind models.MailKind) bool {
	return kind == models.InvitationMail || kind == models.TurnMail
}

// wanted asks the mailbox, so that the table can say at once that a mail will not go.
// If that fails, the mail is queued and its writer asks again.
func (d *draft) wanted(address string, kind models.MailKind) bool {
	mailbox, err := d.service.store.Mailbox(context.Background(), address)
	return err != nil || mailbox.Wants(kind)
}

// followOutbox keeps the marks of late mail true through a change. It reads
// nothing while mail flows.
func (d *draft) followOutbox() error {
	if anyMailLate(d.Marks) || (len(d.change.Mails) > 0 && d.service.MailPaused()) {
		return d.reviewOutbox()
	}
	return nil
}

// reviewOutbox notes whose invitation or turn mail is late, and holds their
// clocks. A clock starts afresh when its mail has gone. Even a mail that has
// not failed is late once its reader's reminder or deadline is due.
func (d *draft) reviewOutbox() error {
	var waiting []models.Mail
	if d.service.settings.Mail {
		stored, err := d.service.store.MailsOf(context.Background(), d.ID)
		if err != nil {
			d.service.report("reading the outbox", err)
			return errUnreadable
		}
		waiting = slices.Concat(stored, d.change.Mails)
	}
	for seat := range d.seats() {
		marks := &d.Marks[seat]
		late, held := false, false
		overdue := d.passed(d.timeUp(seat)) || d.passed(d.reminder(seat))
		for _, mail := range waiting {
			if mail.Seat == int(seat) && callsToTable(mail.Kind) && d.StillNews(&mail) &&
				(overdue || marks.MailLate || mail.Failed != 0 || d.service.MailPaused()) {
				late, held = true, held || d.dependsOn(seat, mail.Kind)
			}
		}
		if marks.ClockHeld && !held {
			d.restartClock(seat)
		}
		marks.MailLate, marks.ClockHeld = late, held
	}
	return nil
}

// dependsOn reports whether a mail is how a seat would learn of its turn. Until an
// address is confirmed, its invitation is all that it gets.
func (s *Snapshot) dependsOn(seat game.Seat, kind models.MailKind) bool {
	return kind == models.TurnMail || s.Seats[seat].Invited() || (s.Pace == models.ByMail && !s.Seats[seat].Confirmed)
}

// Unsent is the kind of mail that the seat would have had, had its address not
// stopped it. It is empty once that no longer matters.
func (s *Snapshot) Unsent(seat game.Seat) models.MailKind {
	kind, person := s.Marks[seat].Unsent, s.Seats[seat]
	unanswered := kind == models.InvitationMail && (!person.Confirmed || person.Open)
	if person.Address != "" && (unanswered || (kind == models.TurnMail && s.WaitsForPerson(seat))) {
		return kind
	}
	return ""
}

// Unreachable reports whether the mail that should call a seat to its turn never went.
func (s *Snapshot) Unreachable(seat game.Seat) bool {
	failed := s.Seats[seat].Bounce != "" || s.Unsent(seat) == models.InvitationMail
	return failed && (s.Pace == models.ByMail || s.Seats[seat].Invited())
}

// mailDelay leaves the reader most of a short time limit.
func (d *draft) mailDelay() time.Duration {
	if d.Seconds == 0 {
		return d.service.settings.MailDelay
	}
	return min(d.service.settings.MailDelay, d.DecisionTime()/4)
}
