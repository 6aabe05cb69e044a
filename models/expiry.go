package models

import (
	"context"
	"time"
)

// DeleteAbandoned removes up to limit unfinished matches that nobody has touched
// since a time and that belong to guests alone and to no game night or league. It returns their ids.
func (s *Store) DeleteAbandoned(ctx context.Context, since Millis, limit int) ([]string, error) {
	const abandoned = `status <> 'over' AND updated < @since AND wake = 0 AND night_id = '' AND league_id = ''
		AND NOT EXISTS (SELECT 1 FROM holds JOIN profiles ON profiles.id = profile_id WHERE match_id = matches.id AND address <> '')
		AND NOT EXISTS (SELECT 1 FROM profiles WHERE id = creator_id AND address <> '')`
	ids, err := all[string](s.read(ctx).Model(&Match{}).Select("id").Where(abandoned, args{"since": since}).Limit(limit))
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	return ids, s.expire(ctx, statements(args{"since": since, "ids": ids}, "DELETE FROM matches WHERE id IN @ids AND "+abandoned))
}

// Lifetimes says how long rows are kept that have no end of their own.
type Lifetimes struct{ Receipt, SignedOutDevice time.Duration }

// ForgetExpired removes the sign-in links, invitations, receipts and signed-out devices whose time is over.
func (s *Store) ForgetExpired(ctx context.Context, lifetimes Lifetimes) error {
	now := Now()
	named := args{"now": now, "receipts": now.Add(-lifetimes.Receipt), "devices": now.Add(-lifetimes.SignedOutDevice)}
	for _, stale := range []string{
		"FROM sign_ins WHERE expires < @now",
		"FROM invitations WHERE expires < @now",
		"FROM receipts WHERE created < @receipts",
		"FROM devices WHERE profile_id = '' AND changed < @devices",
	} {
		found, err := exists(s.read(ctx), named, "SELECT 1 "+stale)
		if found {
			err = s.expire(ctx, statements(named, "DELETE "+stale))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
