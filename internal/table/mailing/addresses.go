package mailing

import (
	"cmp"
	"context"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// maxCorrections bounds the strangers that one seat can be used to mail.
const maxCorrections = 3

// SetAddress gives a seat a new address, and with it a new mailed link. Its mails
// are in the language with this tag, or with none in that of the request.
func (s *Service) SetAddress(d *table.Draft, seat game.Seat, address, lang string, confirmed bool) {
	d.Seats[seat].Mailing = models.Mailing{
		Address: address, MailSecret: secret.Text(), Confirmed: confirmed, Corrections: d.Seats[seat].Corrections, LangGuessed: lang == "" && !confirmed,
	}
	// A seat with no language is written to in English.
	if lang = cmp.Or(lang, msg.In(d.Context()).Tag()); lang != msg.English.Tag() {
		d.Seats[seat].Lang = lang
	}
	// A league has invited its people itself.
	if (!confirmed || d.Seats[seat].Open) && !beginsInLeague(d) {
		s.queue(d, seat, models.InvitationMail)
	}
}

// MailMe lets a player give their own seat an address. It is confirmed only if
// it is that of their signed-in profile.
func (s *Service) MailMe(ctx context.Context, id string, hold models.Hold, address string, confirmed bool) (*table.Snapshot, error) {
	seat := game.Seat(hold.Seat)
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if d.NightID != "" {
			return refusal.New(refusal.Forbidden, "mailing.refusal.at-night")
		}
		d.Actor = seat
		if contact := d.Seats[seat].Mailing; contact.Confirmed && contact.Bounce == "" && contact.Address != address {
			// Otherwise a forwarded link could take over the seat's mail for good.
			return refusal.New(refusal.Forbidden, "mailing.refusal.confirmed")
		}
		if err := s.readdress(d, seat, address, confirmed); err != nil {
			return err
		}
		if confirmed && hold.ByLink && d.Seats[seat].ProfileID == "" {
			hold.Own, d.Seats[seat].ProfileID = true, hold.ProfileID
			d.Rows.Holds = append(d.Rows.Holds, hold)
		}
		if address != d.From.Seats[seat].Address {
			d.Seats[seat].Lent = hold.Borrowed()
		}
		return nil
	})
}

// Reinvite lets a table's creator correct the address of someone who has not
// confirmed, or with the same address send their invitation once more.
func (s *Service) Reinvite(ctx context.Context, id string, seat game.Seat, address string) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if seat < 0 || seat >= d.SeatCount() || !d.Seats[seat].Invited() {
			return refusal.New(refusal.Stale, "mailing.refusal.no-invitation")
		}
		if address != d.Seats[seat].Address {
			d.Rows.Vacated = []int{int(seat)}
			d.Seats[seat].Secret = secret.Text()
			d.RestartClock(seat)
		}
		return s.readdress(d, seat, address, false)
	})
}

func (s *Service) readdress(d *table.Draft, seat game.Seat, address string, confirmed bool) error {
	contact := &d.Seats[seat].Mailing
	switch {
	case d.Status == models.Over:
		return d.RefuseMove(game.ErrOver)
	case confirmed:
	case address == contact.Address && contact.Resent:
		return refusal.New(refusal.Forbidden, "mailing.refusal.resent")
	case address == contact.Address:
		contact.Resent, contact.Bounce = true, ""
		s.queue(d, seat, models.InvitationMail)
		return nil
	case contact.Corrections >= maxCorrections:
		return refusal.New(refusal.Forbidden, "mailing.refusal.corrections", "Count", maxCorrections)
	default:
		contact.Corrections++
	}
	// Whoever came by the old address's link has proved nothing about this one.
	d.Rows.Unproved = []int{int(seat)}
	s.SetAddress(d, seat, address, "", confirmed)
	return nil
}

// SendNewLink sends its link to the seat with this confirmed address, if there is one.
func (s *Service) SendNewLink(ctx context.Context, id, address string) error {
	return s.change(ctx, id, func(d *table.Draft) error {
		seat := slices.IndexFunc(d.Seats, func(seat models.Seat) bool { return seat.Address == address && seat.Confirmed })
		if seat < 0 {
			return table.ErrUnchanged
		}
		s.Notify(d, game.Seat(seat), models.NewLinkMail)
		return nil
	})
}

// Bounce records that a seat's address was refused for good.
func (s *Service) Bounce(ctx context.Context, mail *models.Mail, reason string) error {
	return s.change(ctx, mail.MatchID, func(d *table.Draft) error {
		if d.Seats[mail.Seat].Address != mail.Address {
			return table.ErrUnchanged
		}
		d.Seats[mail.Seat].Bounce = reason
		return nil
	})
}
