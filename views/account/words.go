package account

import (
	"fmt"
	"math"
	"time"

	"quarterdeck/models"
)

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func ago(when models.Millis) string {
	if since := time.Since(when.Time()); since >= time.Minute {
		return roughly(since) + " ago"
	}
	return "just now"
}

// roughly words a length of time in its one best unit.
func roughly(d time.Duration) string {
	amount, unit := d.Hours()/24, "day"
	switch {
	case d < time.Minute:
		amount, unit = d.Seconds(), "second"
	case d < 90*time.Minute:
		amount, unit = d.Minutes(), "minute"
	case d < 48*time.Hour:
		amount, unit = d.Hours(), "hour"
	}
	if math.Round(amount) != 1 {
		unit += "s"
	}
	return fmt.Sprintf("%.0f %s", math.Round(amount), unit)
}
