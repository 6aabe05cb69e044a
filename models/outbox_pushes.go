package models

import (
	"context"
	"time"
)

// Channel is the way by which a row leaves the outbox. Each has its own sender.
type Channel string

// The channels.
const (
	MailChannel Channel = ""
	PushChannel Channel = "push"
	// StandbyChannel holds a turn mail that goes only if the pushes that replace it do not.
	StandbyChannel Channel = "standby"
)

// The kinds of push, beside TurnMail.
const (
	ChallengePush   MailKind = "challenge"
	LeagueMatchPush MailKind = "league-match"
)

// PushWorkIsDue reports whether a push, or a mail that stands by for one, is due.
func (s *Store) PushWorkIsDue(ctx context.Context) (bool, error) {
	return exists(s.read(ctx), args{"now": Now()}, "SELECT 1 FROM mails WHERE channel IN ('push', 'standby') AND due <= @now")
}

// ClaimPush is ClaimMail for pushes.
func (s *Store) ClaimPush(ctx context.Context, lease time.Duration) (*Mail, error) {
	return s.claim(ctx, PushChannel, lease)
}

// MakePushesDue is MakeMailsDue for pushes.
func (s *Store) MakePushesDue(ctx context.Context) error { return s.makeDue(ctx, PushChannel) }

// RemoveSentPush takes a push out of the outbox, with the mail that stood by for it.
func (s *Store) RemoveSentPush(ctx context.Context, push *Mail) error {
	return s.write(ctx, statements(args{"id": push.ID, "mail": push.Replaces},
		"DELETE FROM mails WHERE id = @id OR (id = @mail AND channel = 'standby')"))
}

// ReleaseStandbyMails hands the mail's sender each mail whose pushes have all been
// dropped, or are still failing when it has waited so long.
func (s *Store) ReleaseStandbyMails(ctx context.Context, patience time.Duration) error {
	const forsaken = `channel = 'standby' AND due <= @now AND NOT EXISTS (
		SELECT 1 FROM mails push WHERE push.match_id = mails.match_id AND push.replaces = mails.id AND (push.failed = 0 OR mails.due > @late))`
	named := args{"now": Now(), "late": Now().Add(-patience)}
	if found, err := exists(s.read(ctx), named, "SELECT 1 FROM mails WHERE "+forsaken); err != nil || !found {
		return err
	}
	return s.write(ctx, statements(named, "UPDATE mails SET channel = '' WHERE "+forsaken))
}
