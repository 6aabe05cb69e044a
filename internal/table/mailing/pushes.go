package mailing

import (
	"context"
	"log/slog"
	"slices"

	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Push queues a push that goes at once, in any pace, to each subscribed device that
// holds a seat. Call it in a change's edit, once the seat's holds are in d.Rows.
// If that change also starts the seat's turn, this push stands for the turn push.
//
// A new kind needs a case in PushStillNews, and its words in views/mail.
func (s *Service) Push(d *table.Draft, seat game.Seat, kind models.MailKind) error {
	listeners, err := s.draftListeners(d)
	for _, listener := range listeners {
		if listener.Seat == int(seat) {
			d.Rows.Mails = append(d.Rows.Mails, newPush(d, listener, kind, d.Wall))
		}
	}
	return err
}

func newPush(d *table.Draft, to models.Listener, kind models.MailKind, due models.Millis) models.Mail {
	return models.Mail{
		ID: secret.ID(), Channel: models.PushChannel, Kind: kind, Address: to.SubscriptionID,
		MatchID: d.ID, Seat: to.Seat, Stamp: d.From.Stamp + 1, Created: d.Wall, Due: due,
	}
}

// pushTurns follows the turn mails of the seats that a change has woken.
func (s *Service) pushTurns(d *table.Draft, woken []game.Seat) error {
	if len(woken) == 0 {
		return nil
	}
	listeners, err := s.draftListeners(d)
	if err != nil {
		return err
	}
	markPushed(d.Marks, listeners)
	for _, listener := range listeners {
		if slices.Contains(woken, game.Seat(listener.Seat)) {
			s.pushTurn(d, listener)
		}
	}
	return nil
}

func (s *Service) pushTurn(d *table.Draft, to models.Listener) {
	due := d.Wall.Add(s.turnMailDelay(d))
	d.Marks[to.Seat].MailDue = due
	push := slices.IndexFunc(d.Rows.Mails, func(row models.Mail) bool { return row.Address == to.SubscriptionID && row.Seat == to.Seat })
	if push < 0 {
		push, d.Rows.Mails = len(d.Rows.Mails), append(d.Rows.Mails, newPush(d, to, models.TurnMail, due))
	}
	mail := slices.IndexFunc(d.Rows.Mails, func(row models.Mail) bool {
		return row.Channel != models.PushChannel && row.Kind == models.TurnMail && row.Seat == to.Seat
	})
	if mail >= 0 && replacesMail(to) {
		d.Rows.Mails[mail].Channel, d.Rows.Mails[push].Replaces = models.StandbyChannel, d.Rows.Mails[mail].ID
	}
}

// replacesMail is false for a borrower, who could otherwise silence the seat's own player.
func replacesMail(listener models.Listener) bool {
	return listener.TellBy == models.TellByPush && !listener.Borrowed
}

// Listeners lists the subscriptions that a match's pushes go to.
func (s *Service) Listeners(ctx context.Context, match *table.Snapshot) ([]models.Listener, error) {
	return s.listeners(ctx, &models.Change{Match: &match.Match})
}

func (s *Service) listeners(ctx context.Context, change *models.Change) ([]models.Listener, error) {
	listeners, err := s.store.Listeners(ctx, change)
	return slices.DeleteFunc(listeners, func(listener models.Listener) bool { return !s.Pushes(listener.TellBy) }), err
}

// Pushes reports whether a choice allows pushes. Without a mail server there is nothing to choose.
func (s *Service) Pushes(choice models.TellBy) bool {
	return choice != models.TellByMail || !s.Enabled()
}

func (s *Service) draftListeners(d *table.Draft) ([]models.Listener, error) {
	listeners, err := s.listeners(context.WithoutCancel(d.Context()), &d.Rows)
	if err != nil {
		slog.Error("reading a match's subscriptions", "error", err)
		return nil, table.ErrUnreadable
	}
	return listeners, nil
}

// markPushed notes which seats a push reaches, and reports whether that has changed.
func markPushed(marks []models.Marks, listeners []models.Listener) (changed bool) {
	for seat := range marks {
		pushed, only := false, false
		for _, listener := range listeners {
			if listener.Seat == seat {
				pushed, only = true, only || replacesMail(listener)
			}
		}
		changed = changed || marks[seat].Pushed != pushed || marks[seat].PushOnly != only
		marks[seat].Pushed, marks[seat].PushOnly = pushed, only
	}
	return changed
}

// CheckPushMarks returns a match with marks that are true to its listeners, and those.
// Subscriptions come and go outside any match, and a board is drawn from its snapshot alone.
// While the marks are true, it writes nothing.
func (s *Service) CheckPushMarks(ctx context.Context, match *table.Snapshot) (*table.Snapshot, []models.Listener, error) {
	listeners, err := s.Listeners(ctx, match)
	if err != nil || !markPushed(slices.Clone(match.Marks), listeners) {
		return match, listeners, err
	}
	match, err = s.tables.Change(ctx, match.ID, func(d *table.Draft) (err error) {
		if listeners, err = s.draftListeners(d); err != nil {
			return err
		}
		if d.Passive = true; !markPushed(d.Marks, listeners) {
			return table.ErrUnchanged
		}
		return nil
	})
	return match, listeners, err
}

// PushStillNews reports whether a queued push is still true.
func PushStillNews(match *table.Snapshot, push *models.Mail) bool {
	switch unmoved := match.Status != models.Over && match.Marks[push.Seat].Moved == 0; push.Kind {
	case models.ChallengePush:
		return unmoved && (match.Status == models.Playing || match.Seats[push.Seat].Open)
	case models.LeagueMatchPush:
		return unmoved
	default:
		return stillWaits(match, push)
	}
}
