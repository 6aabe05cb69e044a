package mailing

import (
	"context"
	"log/slog"
	"slices"

	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Delayed is told of a match whose mail cannot go just now.
func (s *Service) Delayed(ctx context.Context, id string) error {
	return s.change(ctx, id, func(d *table.Draft) error {
		if err := s.MarkLateMail(d); err != nil {
			return err
		}
		same := func(a, b models.Marks) bool { return a.MailLate == b.MailLate && a.ClockHeld == b.ClockHeld }
		if slices.EqualFunc(d.Marks, d.From.Marks, same) {
			return table.ErrUnchanged
		}
		return nil
	})
}

// Gone is told of a match whose mail has left the outbox. One that went on time costs no write.
func (s *Service) Gone(ctx context.Context, id string) error {
	marks, err := s.store.Marks(ctx, id)
	if err != nil || !anyMailLate(marks) {
		return err
	}
	return s.Delayed(ctx, id)
}

// Unwanted is told of a mail that was dropped because its address has stopped such mail.
func (s *Service) Unwanted(ctx context.Context, mail *models.Mail) error {
	if !callsToTable(mail.Kind) {
		return nil
	}
	return s.change(ctx, mail.MatchID, func(d *table.Draft) error {
		if !StillNews(d.Snapshot, mail) {
			return table.ErrUnchanged
		}
		d.Marks[mail.Seat].Unsent = mail.Kind
		return nil
	})
}

func anyMailLate(marks []models.Marks) bool {
	return slices.ContainsFunc(marks, func(m models.Marks) bool { return m.MailLate })
}

// callsToTable reports whether a kind of mail is how a player learns that they are wanted.
func callsToTable(kind models.MailKind) bool {
	return kind == models.InvitationMail || kind == models.TurnMail || kind == models.NextMatchMail
}

// followOutbox keeps the marks of late mail true through a change. It reads
// nothing while mail flows.
func (s *Service) followOutbox(d *table.Draft) error {
	if anyMailLate(d.Marks) || (len(d.Rows.Mails) > 0 && s.Paused()) {
		return s.MarkLateMail(d)
	}
	return nil
}

// MarkLateMail notes whose invitation or turn mail is late, and holds their
// clocks. A clock starts afresh when its mail has gone. Even a mail that has
// not failed is late once its reader's reminder or deadline is due.
func (s *Service) MarkLateMail(d *table.Draft) error {
	var waiting []models.Mail
	if s.settings.Enabled {
		stored, err := s.store.MailsCalling(context.WithoutCancel(d.Context()), &d.Match)
		if err != nil {
			slog.Error("reading the outbox", "error", err)
			return table.ErrUnreadable
		}
		waiting = slices.Concat(stored, d.Rows.Mails)
	}
	for seat := range d.SeatCount() {
		marks := &d.Marks[seat]
		late, held := false, false
		overdue := d.Passed(d.TimeUp(seat)) || d.Passed(Reminder(d.Snapshot, seat))
		for _, mail := range waiting {
			if mail.Channel == models.MailChannel && mail.Seat == int(seat) && callsToTable(mail.Kind) && StillNews(d.Snapshot, &mail) &&
				(overdue || marks.MailLate || mail.Failed != 0 || s.Paused()) {
				late, held = true, held || dependsOn(d.Snapshot, seat, mail.Kind)
			}
		}
		if marks.ClockHeld && !held {
			d.RestartClock(seat)
		}
		marks.MailLate, marks.ClockHeld = late, held
	}
	return nil
}

// dependsOn reports whether a mail is how a seat would learn of its turn. Until an
// address is confirmed, its invitation is all that it gets.
func dependsOn(match *table.Snapshot, seat game.Seat, kind models.MailKind) bool {
	if kind == models.NextMatchMail {
		return match.Pace == models.ByMail && match.Marks[seat].Moved == 0
	}
	return kind == models.TurnMail || match.Seats[seat].Invited() || (match.Pace == models.ByMail && !match.Seats[seat].Confirmed)
}

// Unsent is the kind of mail that the seat would have had, had its address not
// stopped it. It is empty once that no longer matters.
func Unsent(match *table.Snapshot, seat game.Seat) models.MailKind {
	kind, person := match.Marks[seat].Unsent, match.Seats[seat]
	unanswered := kind == models.InvitationMail && (!person.Confirmed || person.Open)
	if person.Address != "" && (unanswered || (kind == models.TurnMail && match.WaitsForPerson(seat))) {
		return kind
	}
	return ""
}

// Unreachable reports whether the mail that should call a seat to its turn never went.
func Unreachable(match *table.Snapshot, seat game.Seat) bool {
	failed := match.Seats[seat].Bounce != "" || Unsent(match, seat) == models.InvitationMail
	return failed && (match.Pace == models.ByMail || match.Seats[seat].Invited())
}
