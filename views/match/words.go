package match

import (
	"fmt"
	"math"
	"time"
)

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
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
