package mail

import (
	"fmt"
	"math"
	"time"

	"quarterdeck/rules/game"
)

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

// exactly words a limit, which rounding would overstate, in the largest unit that divides it.
func exactly(d time.Duration) string {
	amount, unit := int(d/time.Second), "second"
	for _, larger := range []struct {
		holds int
		unit  string
	}{{60, "minute"}, {60, "hour"}, {24, "day"}} {
		if amount%larger.holds != 0 {
			break
		}
		amount, unit = amount/larger.holds, larger.unit
	}
	return fmt.Sprintf("%d %s", amount, either(amount == 1, unit, unit+"s"))
}

// moment words a time in a reader's zone, or with none in UTC.
func moment(when time.Time, zone *time.Location) string {
	const layout = "Monday 2 January, 15:04 MST"
	if zone == nil || zone == time.UTC {
		return when.UTC().Format(layout)
	}
	return when.In(zone).Format(layout) + " (" + zone.String() + ")"
}

func verdict(winners []game.Seat, seats int, you game.Seat) string {
	switch {
	case len(winners) == 0:
		return "Not this time."
	case len(winners) == seats && seats > 1:
		return "A draw!"
	case len(winners) > 1:
		return game.ListSeats(winners) + " share the win!"
	case winners[0] == you:
		return "You win!"
	}
	return winners[0].String() + " wins!"
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}
