package models

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"
)

// MailKind says what a mail is about.
type MailKind string

// The kinds of mail.
const (
	InvitationMail MailKind = "invitation"
	TurnMail       MailKind = "turn"
	ReminderMail   MailKind = "reminder"
	StandInMail    MailKind = "stand-in"
	ResultMail     MailKind = "result"
	NewLinkMail    MailKind = "new-link"
	SignInMail     MailKind = "sign-in"
)

// Mail is a row of the outbox. Its words are written when it is sent.
type Mail struct {
	ID      string
	Kind    MailKind
	Address string
	// MatchID, Seat and Stamp say what caused it. A sign-in has its token instead.
	MatchID string
	Seat    int
	Stamp   int
	SignIn  string
	Created Millis
	// Due is the next try, or the end of a sender's claim.
	Due     Millis
	Claimed bool
	// Failed is the latest failure of any kind. Tries counts those that were this
	// mail's alone, and Refused is the first of them.
	Failed, Refused Millis
	Tries           int
	// Lang is the language of the request that asked for a mail that has no seat.
	Lang string
}

// TableName overrides GORM's plural, which is "mail".
func (Mail) TableName() string { return "mails" }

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
	case TurnMail:
		return !m.Stopped && !m.NoTurns
	case ReminderMail:
		return !m.Stopped && !m.NoReminders
	case ResultMail:
		return !m.Stopped && !m.NoResults
	default:
		return !m.Stopped
	}
}

func queue(tx *gorm.DB, mails []Mail) error {
	for _, mail := range mails {
		if err := createMissing(tx, Mailbox{Address: mail.Address, Token: rand.Text()}); err != nil {
			return err
		}
	}
	return createAll(tx, mails)
}

// ClaimMail takes a mail that is due, or returns nil. One that has failed goes to
// the back, so it blocks no other. No other sender gets it until the lease ends.
func (s *Store) ClaimMail(ctx context.Context, lease time.Duration) (*Mail, error) {
	var waiting []string
	if err := s.read(ctx).Model(&Mail{}).Where("due <= ?", Now()).Limit(1).Pluck("id", &waiting).Error; err != nil || len(waiting) == 0 {
		return nil, err
	}
	var mails []Mail
	err := s.write(func(tx *gorm.DB) error {
		mails = nil
		now := Now()
		first := "SELECT id FROM mails WHERE due <= ? ORDER BY failed, due LIMIT 1"
		if s.Shared() {
			first += " FOR UPDATE SKIP LOCKED"
		}
		return tx.Raw("UPDATE mails SET due = ?, claimed = TRUE WHERE id = ("+first+") RETURNING *", now.Add(lease), now).Scan(&mails).Error
	})
	if err != nil || len(mails) == 0 {
		return nil, err
	}
	return &mails[0], nil
}

// PostponeMail counts a try that failed for this mail alone, and sets the next.
func (s *Store) PostponeMail(id string, until Millis) error {
	return s.write(func(tx *gorm.DB) error {
		now := Now()
		return tx.Exec(`UPDATE mails SET due = ?, tries = tries + 1, claimed = FALSE, failed = ?,
			refused = CASE WHEN refused = 0 THEN ? ELSE refused END WHERE id = ?`, until, now, now, id).Error
	})
}

// ReturnMail puts back a mail that failed as any other would have.
func (s *Store) ReturnMail(id string) error {
	return s.write(func(tx *gorm.DB) error {
		now := Now()
		return tx.Exec("UPDATE mails SET due = ?, failed = ?, claimed = FALSE WHERE id = ?", now, now, id).Error
	})
}

// MailsOf lists a match's mails in the outbox.
func (s *Store) MailsOf(ctx context.Context, matchID string) ([]Mail, error) {
	var mails []Mail
	err := s.read(ctx).Find(&mails, "match_id = ?", matchID).Error
	return mails, err
}

// MatchesWithMail lists the matches that have mail in the outbox.
func (s *Store) MatchesWithMail(ctx context.Context) ([]string, error) {
	var ids []string
	err := s.read(ctx).Model(&Mail{}).Where("match_id <> ''").Distinct().Pluck("match_id", &ids).Error
	return ids, err
}

// Marks reads a match's marks alone.
func (s *Store) Marks(ctx context.Context, matchID string) ([]Marks, error) {
	var match Match
	err := s.read(ctx).Select("marks").Take(&match, "id = ?", matchID).Error
	return match.Marks, err
}

// RetryMailsNow makes every failed or interrupted mail due. In a shared database
// a claim may be another server's, and is left to run out.
func (s *Store) RetryMailsNow() error {
	return s.write(func(tx *gorm.DB) error {
		return tx.Exec("UPDATE mails SET due = ?, claimed = FALSE WHERE (tries > 0 AND NOT claimed) OR (claimed AND ?)", Now(), !s.Shared()).Error
	})
}

// DeleteMail takes a mail out of the outbox.
func (s *Store) DeleteMail(id string) error {
	return s.write(func(tx *gorm.DB) error { return tx.Delete(&Mail{}, "id = ?", id).Error })
}

// Mailbox reads an address's wishes. One that was never mailed gives ErrNotFound.
func (s *Store) Mailbox(ctx context.Context, address string) (*Mailbox, error) {
	var mailbox Mailbox
	return &mailbox, s.read(ctx).Take(&mailbox, "address = ?", address).Error
}

// MailboxOf finds the mailbox that a token opens.
func (s *Store) MailboxOf(ctx context.Context, token string) (*Mailbox, error) {
	var mailbox Mailbox
	return &mailbox, s.read(ctx).Take(&mailbox, "token = ?", token).Error
}

// SaveMailbox stores an address's wishes.
func (s *Store) SaveMailbox(mailbox *Mailbox) error {
	return s.write(func(tx *gorm.DB) error { return saveAll(tx, []Mailbox{*mailbox}) })
}

// SetZone notes the time zone of an address that has a mailbox. It writes only a change.
func (s *Store) SetZone(ctx context.Context, address, zone string) error {
	var stale int64
	if err := s.read(ctx).Model(&Mailbox{}).Where("address = ? AND zone <> ?", address, zone).Count(&stale).Error; err != nil || stale == 0 {
		return err
	}
	return s.write(func(tx *gorm.DB) error {
		return tx.Exec("UPDATE mailboxes SET zone = ? WHERE address = ?", zone, address).Error
	})
}

// QueuedMails counts the outbox.
func (s *Store) QueuedMails(ctx context.Context) (count int64, err error) {
	err = s.read(ctx).Model(&Mail{}).Count(&count).Error
	return count, err
}
