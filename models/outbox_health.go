package models

import "context"

// OutboxHealth is how each channel stands. It holds no address and no secret.
type OutboxHealth struct{ Mail, Push ChannelHealth }

// ChannelHealth is one channel's share of the outbox, and its last fault.
type ChannelHealth struct {
	// Queued counts its rows, and Failing those of them that have been tried in vain.
	Queued, Failing int
	// LastFault is in English, and stays after deliveries resume. It is empty if there never was one.
	LastFault   string
	LastFaultAt Millis
}

// OutboxHealth reads it for all servers. A mail that only stands by for a push is not counted.
func (s *Store) OutboxHealth(ctx context.Context) (health OutboxHealth, err error) {
	for channel, into := range map[Channel]*ChannelHealth{MailChannel: &health.Mail, PushChannel: &health.Push} {
		*into, err = value[ChannelHealth](s.read(ctx), args{"channel": channel},
			`SELECT count(*) AS queued, count(NULLIF(failed, 0)) AS failing,
				COALESCE((SELECT reason FROM delivery_faults WHERE channel = @channel), '') AS last_fault,
				COALESCE((SELECT happened FROM delivery_faults WHERE channel = @channel), 0) AS last_fault_at
			FROM mails WHERE channel = @channel`)
		if err != nil {
			return OutboxHealth{}, err
		}
	}
	return health, nil
}

// NoteDeliveryFault replaces a channel's last fault. The reason must hold no address or secret.
func (s *Store) NoteDeliveryFault(ctx context.Context, channel Channel, reason string) error {
	return s.write(ctx, statements(args{"channel": channel, "reason": reason, "now": Now()},
		`INSERT INTO delivery_faults VALUES (@channel, @reason, @now)
			ON CONFLICT (channel) DO UPDATE SET reason = excluded.reason, happened = excluded.happened`))
}
