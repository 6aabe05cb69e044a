package daily

import (
	"time"

	"quarterdeck/internal/refusal"
)

const (
	// OpenDays is how many days' puzzles can be played, today's included.
	OpenDays = 7
	// streakDays is how long a puzzle counts for a streak: its own day and the next. Midnight
	// in UTC is teatime somewhere, and nobody should lose a streak by playing a little later.
	streakDays = 2

	secondsInDay = 24 * 60 * 60
)

// Day counts days in UTC from 1 January 1970, so that everyone has the same one.
type Day int

// DayOf is the day of a moment.
func DayOf(moment time.Time) Day { return Day(moment.Unix() / secondsInDay) }

// Start is the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// String is the date, as in 2027-03-14.
func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// Counts reports whether the day's puzzle, solved at a moment, counts for a streak.
func (d Day) Counts(solved time.Time) bool { return DayOf(solved)-d < streakDays }

// OpenDay reads the date of a puzzle that can be played now.
func OpenDay(date string, now time.Time) (Day, error) {
	start, err := time.Parse(time.DateOnly, date)
	if age := DayOf(now) - DayOf(start); err != nil || age < 0 || age >= OpenDays {
		return 0, refusal.New(refusal.Unknown, "daily.refusal.no-such-day", "Count", OpenDays)
	}
	return DayOf(start), nil
}
