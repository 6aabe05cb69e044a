package table

import (
	"context"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// maxCorrections bounds the strangers that one seat can be used to mail.
const maxCorrections = 3

// address gives a seat a new address, and with it a new mailed link.
func (d *draft) address(seat game.Seat, address string, confirmed bool) {
	d.Seats[seat].Mailing = models.Mailing{
		Address: address, MailSecret: secret.Text(), Confirmed: confirmed, Corrections: d.Seats[seat].Corrections,
	}
	if !confirmed || d.Seats[seat].Open {
		d.queue(seat, models.InvitationMail)
	}
}

// notify mails a seat that has asked for mail.
func (d *draft) notify(seat game.Seat, kind models.MailKind) {
	if mailing := d.Seats[seat].Mailing; mailing.Confirmed && mailing.Bounce == "" {
		d.queue(seat, kind)
	}
}

func (d *draft) queue(seat game.Seat, kind models.MailKind) {
	if !d.service.settings.Mail {
		return
	}
	if callsToTable(kind) {
		if d.Marks[seat].Unsent = ""; !d.wanted(d.Seats[seat].Address, kind) {
			d.Marks[seat].Unsent = kind
			return
		}
	}
	mail := models.Mail{
		ID: secret.ID(), Kind: kind, Address: d.Seats[seat].Address,
		MatchID: d.ID, Seat: int(seat), Stamp: d.from.Stamp + 1, Created: d.wall, Due: d.wall,
	}
	if kind == models.TurnMail {
		mail.Due = d.wall.Add(d.mailDelay())
		d.Marks[seat].MailDue = mail.Due
	}
	d.change.Mails = append(d.change.Mails, mail)
}

// noticeTurns mails each person for whom the table starts to wait, unless that
// is their own doing.
func (d *draft) noticeTurns() {
	for seat := range d.seats() {
		if !d.WaitsForPerson(seat) {
			continue
		}
		already := d.from.Play != nil && d.from.WaitsForPerson(seat) && d.from.Pace == d.Pace
		moved := d.from.Play != nil && d.Marks[seat].Moved != d.from.Marks[seat].Moved
		if (already && !moved) || d.alreadyTold(seat) {
			continue
		}
		d.Marks[seat].Waited, d.Marks[seat].MailDue = d.Stamp, 0
		if d.Marks[seat].Unsent == models.TurnMail {
			d.Marks[seat].Unsent = ""
		}
		if seat != d.actor && d.Pace == models.ByMail {
			d.notify(seat, models.TurnMail)
		}
	}
}

// StillNews reports whether a queued mail is still true and still has its reader.
func (s *Snapshot) StillNews(mail *models.Mail) bool {
	seat := game.Seat(mail.Seat)
	if s.Seats[seat].Address != mail.Address || s.Seats[seat].Bounce != "" {
		return false
	}
	switch mail.Kind {
	case models.TurnMail, models.ReminderMail:
		// A mail that was due before an undo still goes, because no second one will.
		recalled := mail.Kind == models.TurnMail && s.Marks[seat].Recalled != 0 && s.Status == models.Playing
		return s.Pace == models.ByMail && (s.WaitsForPerson(seat) || recalled) && s.Marks[seat].Waited <= mail.Stamp
	case models.StandInMail:
		return s.Seats[seat].StandIn && s.Status == models.Playing
	default:
		return true
	}
}

// MailMe lets a player give their own seat an address. It is confirmed only if
// it is that of their signed-in profile.
func (s *Service) MailMe(ctx context.Context, id string, hold models.Hold, address string, confirmed bool) (*Snapshot, error) {
	seat := game.Seat(hold.Seat)
	return s.change(ctx, id, func(d *draft) error {
		if err := d.unlessHosted("give an address"); err != nil {
			return err
		}
		d.actor = seat
		if mailing := d.Seats[seat].Mailing; mailing.Confirmed && mailing.Bounce == "" && mailing.Address != address {
			// Otherwise a forwarded link could take over the seat's mail for good.
			return refusal.Errorf(refusal.Forbidden, "this seat's mail already goes to a confirmed address")
		}
		if err := d.readdress(seat, address, confirmed); err != nil {
			return err
		}
		if confirmed && hold.ByLink && d.Seats[seat].ProfileID == "" {
			hold.Own, d.Seats[seat].ProfileID = true, hold.ProfileID
			d.change.Holds = append(d.change.Holds, hold)
		}
		if address != d.from.Seats[seat].Address {
			d.Seats[seat].Lent = hold.Borrowed()
		}
		return nil
	})
}

// Reinvite lets a table's creator correct the address of someone who has not
// confirmed, or with the same address send their invitation once more.
func (s *Service) Reinvite(ctx context.Context, id string, seat game.Seat, address string) (*Snapshot, error) {
	return s.change(ctx, id, func(d *draft) error {
		if seat < 0 || seat >= d.seats() || !d.Seats[seat].Invited() {
			return refusal.Errorf(refusal.Stale, "that seat has no unanswered invitation")
		}
		if address != d.Seats[seat].Address {
			d.change.Vacated = []int{int(seat)}
			d.editTerms()
			d.Seats[seat].Secret = secret.Text()
			d.restartClock(seat)
		}
		return d.readdress(seat, address, false)
	})
}

func (d *draft) readdress(seat game.Seat, address string, confirmed bool) error {
	d.editTerms()
	mailing := &d.Seats[seat].Mailing
	switch {
	case d.Status == models.Over:
		return d.refuseMove(game.ErrOver)
	case confirmed:
	case address == mailing.Address && mailing.Resent:
		return refusal.Errorf(refusal.Forbidden, "an invitation can be sent again only once")
	case address == mailing.Address:
		mailing.Resent, mailing.Bounce = true, ""
		d.queue(seat, models.InvitationMail)
		return nil
	case mailing.Corrections >= maxCorrections:
		return refusal.Errorf(refusal.Forbidden, "a seat's address can be changed at most %d times", maxCorrections)
	default:
		mailing.Corrections++
	}
	// Whoever came by the old address's link has proved nothing about this one.
	d.change.Unproved = []int{int(seat)}
	d.address(seat, address, confirmed)
	return nil
}

// MailNewLink sends its link to the seat with this confirmed address, if there is one.
func (s *Service) MailNewLink(ctx context.Context, id, address string) error {
	_, err := s.change(ctx, id, func(d *draft) error {
		seat := slices.IndexFunc(d.Seats, func(seat models.Seat) bool { return seat.Address == address && seat.Confirmed })
		if seat < 0 {
			return errUnchanged
		}
		d.notify(game.Seat(seat), models.NewLinkMail)
		return nil
	})
	return err
}

// Bounce records that a seat's address was refused for good.
func (s *Service) Bounce(ctx context.Context, mail *models.Mail, reason string) error {
	_, err := s.change(ctx, mail.MatchID, func(d *draft) error {
		if d.Seats[mail.Seat].Address != mail.Address {
			return errUnchanged
		}
		d.editTerms()
		d.Seats[mail.Seat].Bounce = reason
		return nil
	})
	return err
}
