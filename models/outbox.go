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
	// NextMatchMail tells that a league has begun a match.
	NextMatchMail        MailKind = "next-match"
	LeagueInvitationMail MailKind = "league-invitation"
	LeagueResultMail     MailKind = "league-result"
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
	// LeagueID is set, in place of a match, for a mail about a whole league.
	LeagueID string
	// On the PushChannel, Address is the id of a Subscription, and Replaces that of a mail that stands by.
	Channel  Channel
	Replaces string
}

// TableName overrides GORM's plural, which is "mail".
func (Mail) TableName() string { return "mails" }

func queue(tx *gorm.DB, mails []Mail) error {
	for _, mail := range mails {
		if mail.Channel == PushChannel {
			continue
		}
		if err := createMissing(tx, Mailbox{Address: mail.Address, Token: rand.Text()}); err != nil {
			return err
		}
	}
	return createAll(tx, mails)
}

// ClaimMail takes a mail that is due, or returns nil: an empty outbox is no error. One that
// has failed goes to the back, so it blocks no other. No other sender gets it until the lease ends.
func (s *Store) ClaimMail(ctx context.Context, lease time.Duration) (*Mail, error) {
	return s.claim(ctx, MailChannel, lease)
}

func (s *Store) claim(ctx context.Context, channel Channel, lease time.Duration) (*Mail, error) {
	const due = "SELECT id FROM mails WHERE channel = @channel AND due <= @now"
	if waiting, err := exists(s.read(ctx), args{"channel": channel, "now": Now()}, due); err != nil || !waiting {
		return nil, err
	}
	first := due + " ORDER BY failed, due LIMIT 1"
	if s.Shared() {
		first += " FOR UPDATE SKIP LOCKED"
	}
	var mails []Mail
	err := s.write(ctx, func(tx *gorm.DB) (err error) {
		now := Now()
		mails, err = scan[Mail](tx, args{"channel": channel, "now": now, "until": now.Add(lease)}, "UPDATE mails SET due = @until, claimed = TRUE WHERE id = ("+first+") RETURNING *")
		return err
	})
	if err != nil || len(mails) == 0 {
		return nil, err
	}
	return &mails[0], nil
}

// RescheduleMail counts a try that failed for this mail alone, and sets the next.
func (s *Store) RescheduleMail(ctx context.Context, id string, until Millis) error {
	return s.write(ctx, statements(args{"id": id, "until": until, "now": Now()},
		`UPDATE mails SET due = @until, tries = tries + 1, claimed = FALSE, failed = @now,
			refused = CASE WHEN refused = 0 THEN @now ELSE refused END WHERE id = @id`))
}

// ReturnMail puts back a mail that failed as any other would have.
func (s *Store) ReturnMail(ctx context.Context, id string) error {
	return s.write(ctx, statements(args{"id": id, "now": Now()}, "UPDATE mails SET due = @now, failed = @now, claimed = FALSE WHERE id = @id"))
}

// MakeMailsDue makes every failed or interrupted mail due. In a shared database
// a claim may be another server's, and is left to run out.
func (s *Store) MakeMailsDue(ctx context.Context) error { return s.makeDue(ctx, MailChannel) }

func (s *Store) makeDue(ctx context.Context, channel Channel) error {
	return s.write(ctx, statements(args{"channel": channel, "now": Now(), "alone": !s.Shared()},
		"UPDATE mails SET due = @now, claimed = FALSE WHERE channel = @channel AND ((tries > 0 AND NOT claimed) OR (claimed AND @alone))"))
}

// RemoveMail takes a mail out of the outbox.
func (s *Store) RemoveMail(ctx context.Context, id string) error {
	return s.write(ctx, statements(args{"id": id}, "DELETE FROM mails WHERE id = @id"))
}

// MailsOf lists a match's mails in the outbox.
func (s *Store) MailsOf(ctx context.Context, matchID string) ([]Mail, error) {
	// Asked for one channel, SQLite would search all of that channel's rows and not the match's.
	return all[Mail](s.read(ctx).Where("match_id = ? AND channel NOT IN ('push', 'standby')", matchID))
}

// MatchesWithMail lists the matches that have mail in the outbox.
func (s *Store) MatchesWithMail(ctx context.Context) ([]string, error) {
	return scan[string](s.read(ctx), nil, "SELECT DISTINCT match_id FROM mails WHERE match_id <> '' AND channel = ''")
}

// QueuedMails counts the outbox, pushes included.
func (s *Store) QueuedMails(ctx context.Context) (int64, error) {
	return value[int64](s.read(ctx), nil, "SELECT count(*) FROM mails")
}
