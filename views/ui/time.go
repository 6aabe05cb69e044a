package ui

import (
	"math"
	"strings"
	"time"

	"quarterdeck/internal/msg"
)

// Ago says how long ago something was.
func Ago(when time.Time) msg.Msg {
	if since := time.Since(when); since >= time.Minute {
		return msg.New("ui.time.ago", "Length", Roughly(since))
	}
	return msg.New("ui.time.just-now")
}

// Roughly is a length of time in its one best unit.
func Roughly(d time.Duration) msg.Msg {
	amount, key := d.Hours()/24, "ui.time.days"
	switch {
	case d < time.Minute:
		amount, key = d.Seconds(), "ui.time.seconds"
	case d < 90*time.Minute:
		amount, key = d.Minutes(), "ui.time.minutes"
	case d < 48*time.Hour:
		amount, key = d.Hours(), "ui.time.hours"
	}
	return msg.New(key, "Count", int(math.Round(amount)))
}

// Exactly is a limit, which rounding would overstate, in the largest unit that divides it.
func Exactly(d time.Duration) msg.Msg {
	amount, key := int(d/time.Second), "ui.time.seconds"
	for _, larger := range []struct {
		holds int
		key   string
	}{{60, "ui.time.minutes"}, {60, "ui.time.hours"}, {24, "ui.time.days"}} {
		if amount%larger.holds != 0 {
			break
		}
		amount, key = amount/larger.holds, larger.key
	}
	return msg.New(key, "Count", amount)
}

// Moment is a date and time in a reader's zone, or with none in UTC.
func Moment(when time.Time, zone *time.Location) msg.Msg {
	if zone == nil || zone == time.UTC {
		return moment(when.UTC())
	}
	return msg.New("ui.time.moment-in-zone", "Moment", moment(when.In(zone)), "Zone", zone.String())
}

func moment(when time.Time) msg.Msg {
	weekday := msg.New("ui.weekday." + strings.ToLower(when.Weekday().String()))
	return msg.New("ui.time.moment", "Weekday", weekday, "Day", Day(when), "Month", Month(when), "Time", when.Format("15:04 MST"))
}

// Month is the name of a time's month.
func Month(when time.Time) msg.Msg {
	return msg.New("ui.month." + strings.ToLower(when.Month().String()))
}

// Day is the number of the day in its month, which French writes as "1er" for the first.
func Day(when time.Time) msg.Msg { return msg.New("ui.time.day", "Ordinal", when.Day()) }
