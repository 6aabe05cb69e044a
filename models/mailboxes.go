package models

import (
	"context"

	"gorm.io/gorm"
)

// Mailbox is what an address has asked for.
type Mailbox struct {
	Address string `gorm:"primaryKey"`
	// Token lets a mail's reader change this row, and nothing else.
	Token                           string
	Stopped                         bool
	NoTurns, NoReminders, NoResults bool
	// Zone is the reader's time zone, such as Europe/Lisbon, if it is known.
	Zone string
}

// Wants reports whether the address takes mail of a kind. What its owner asks
// for there and then always goes.
func (m *Mailbox) Wants(kind MailKind) bool {
	switch kind {
	case SignInMail, NewLinkMail:
		return true
	case TurnMail, NextMatchMail:
		return !m.Stopped && !m.NoTurns
	case ReminderMail:
		return !m.Stopped && !m.NoReminders
	case ResultMail, LeagueResultMail:
		return !m.Stopped && !m.NoResults
	default:
		return !m.Stopped
	}
}

// Mailbox reads an address's wishes. One that was never mailed gives ErrNotFound.
func (s *Store) Mailbox(ctx context.Context, address string) (*Mailbox, error) {
	return one[Mailbox](s.read(ctx).Where("address = ?", address))
}

// MailboxOf finds the mailbox that a token opens.
func (s *Store) MailboxOf(ctx context.Context, token string) (*Mailbox, error) {
	return one[Mailbox](s.read(ctx).Where("token = ?", token))
}

// SetMailbox stores an address's wishes.
func (s *Store) SetMailbox(ctx context.Context, mailbox *Mailbox) error {
	return s.write(ctx, func(tx *gorm.DB) error { return saveAll(tx, []Mailbox{*mailbox}) })
}

// SetZone notes the time zone of an address that has a mailbox. It writes only a change.
func (s *Store) SetZone(ctx context.Context, address, zone string) error {
	named := args{"address": address, "zone": zone}
	if stale, err := exists(s.read(ctx), named, "SELECT 1 FROM mailboxes WHERE address = @address AND zone <> @zone"); err != nil || !stale {
		return err
	}
	return s.write(ctx, statements(named, "UPDATE mailboxes SET zone = @zone WHERE address = @address"))
}
