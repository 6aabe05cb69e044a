// Package listing decides which matches are shown to people who have no link to
// them: tables that are open to anyone, and matches that anyone may watch.
package listing

import (
	"context"
	"slices"
	"time"

	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// How long an open table is listed after its host last had its page open, and a public match after its last change.
const (
	LiveTable = 2 * time.Minute
	SlowTable = 14 * 24 * time.Hour
	LiveMatch = 10 * time.Minute
	SlowMatch = 7 * 24 * time.Hour
)

func lasts(match *table.Snapshot) time.Duration {
	if match.Pace == models.ByMail {
		return SlowTable
	}
	return LiveTable
}

// List opens a lobby to anyone.
func List(d *table.Draft) { d.ListedUntil, d.Equals = d.Wall.Add(lasts(d.Snapshot)), true }

// Renew keeps an open table listed while its host is there. It writes only when half of the time has gone.
func Renew(ctx context.Context, tables *table.Service, match *table.Snapshot) error {
	if match.ListedUntil == 0 || time.Until(match.ListedUntil.Time()) > lasts(match)/2 {
		return nil
	}
	_, err := tables.Change(ctx, match.ID, func(d *table.Draft) error {
		if d.ListedUntil == 0 {
			return table.ErrUnchanged
		}
		List(d)
		return nil
	})
	return err
}

// Settle is the hook that lists a table only while it has a seat for anyone, and a
// match only while all of its people let anyone watch. A game night's never are.
func Settle(d *table.Draft) error {
	if d.ListedUntil != 0 && !slices.ContainsFunc(d.Seats, func(seat models.Seat) bool { return seat.Open && seat.Name == "" }) {
		d.ListedUntil = 0
	}
	d.Public = d.Status == models.Playing && d.NightID == "" && Agreed(d.Seats)
	return nil
}

// Agreed reports whether the seats have people, and all of those let anyone watch.
func Agreed(seats []models.Seat) (agreed bool) {
	for _, seat := range seats {
		if seat.Bot == "" && seat.Name != "" {
			if agreed = seat.LetsWatch; !agreed {
				break
			}
		}
	}
	return agreed
}

// Lists is a stretch of the open tables, and of the matches to watch.
type Lists struct{ Open, Public []*models.Match }

// Read lists what a profile is shown. It leaves out its own matches, and those of people whom it blocks or who block it.
func Read(ctx context.Context, store *models.Store, profileID string, wanted models.Range) (lists Lists, err error) {
	if lists.Open, err = store.OpenTables(ctx, profileID, wanted); err != nil {
		return lists, err
	}
	now := models.Now()
	lists.Public, err = store.PublicMatches(ctx, profileID, now.Add(-LiveMatch), now.Add(-SlowMatch), wanted)
	return lists, err
}
